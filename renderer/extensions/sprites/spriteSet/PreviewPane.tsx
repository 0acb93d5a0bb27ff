import { Map } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { ScenePainter } from '#renderer/canvas/ScenePainter';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { useStudio } from '#renderer/studio/context';
import { useContent, useSignal } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { locationKey, nameOf, type Location } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import { sceneBounds } from '#shared/formats/gscn/extent';
import type { Scene } from '#shared/formats/gscn/model';
import { Playback } from '#shared/runtime/playback';
import { OPEN_SCENE, VIEW_COMMANDS } from '#shared/studio/sprites/spriteSetCommands';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import { drawEntities } from '../entities/entityMarks';
import { Labels } from '../entities/marks';
import { SpriteDrops } from '../spriteDrops';
import { drawSpriteMarks } from '../spriteMarks';
import { SpriteButtons } from '../SpritePanes';

const GRID_OPACITY = 0.35;
const MOST_OFFERED_SCENES = 6;

interface Props {
  editor: SpriteSetEditor;
}

function Canvas({ editor, scene }: Props & { scene: Scene }): ReactNode {
  const studio = useStudio();
  const { viewport, pointer, art, layer } = editor;
  const [drops, setDrops] = useState<SpriteDrops>();
  useEffect(() => {
    const created = new SpriteDrops(pointer);
    setDrops(created);
    return () => created.dispose();
  }, [pointer]);
  const { showsGrid, showsCollision, isPlaying } = editor.store.getState();
  const [painter] = useState(() => new ScenePainter());
  useEffect(() => {
    const unsubscribe = viewport.subscribe(() => viewport.view.width === 0 && painter.release());
    return () => (unsubscribe(), painter.release());
  }, [viewport, painter]);
  useEffect(() => viewport.fit(), [viewport, scene.id]);
  const playback = useMemo(() => (isPlaying ? new Playback((key) => art.animation(key)) : undefined), [isPlaying, art]);
  const [start] = useState(() => performance.now());

  const draw: Draw = (context, view) => {
    if (!editor.isSceneArtLoaded) return false;
    playback?.seek((performance.now() - start) / 1000);
    const { complete } = painter.paint(context, {
      ...{ scene, art, playback, sprites: pointer.shown, flat: true },
      ...{ camera: { position: view, zoom: view.zoom }, viewport: view, pixelRatio: view.pixelRatio },
      styleOf: (one) => ({ grid: showsGrid && one === layer && GRID_OPACITY, collision: showsCollision && 'filled' }),
    });
    return !complete || isPlaying;
  };
  const showing = (work: (at: ZoomPointer) => void) => (at: ZoomPointer) => {
    studio.tasks.run(() => work(at));
    viewport.invalidateOverlay();
    editor.showStatus();
  };
  const leave = (): void => (pointer.leave(), viewport.invalidateOverlay(), editor.showStatus());
  return (
    <ZoomView
      label="Scene"
      {...{ viewport, draw }}
      bounds={sceneBounds(scene) ?? { x: 0, y: 0, width: 0, height: 0 }}
      drawOverlay={(context, view) => {
        drawEntities(context, view, pointer, new Labels(context, view.zoom));
        drawSpriteMarks(context, view, pointer);
      }}
      cursor={() => pointer.cursor}
      onPointerDown={showing((at) => (at.button === 'left' ? pointer.press(at) : pointer.pressRight()))}
      onPointerMove={showing((at) => pointer.move(at))}
      onPointerUp={showing((at) => (pointer.release(at), pointer.hover(at)))}
      onPointerLeave={leave}
      onCancel={() => pointer.cancel()}
      onDragOver={(at, data) => drops?.accepts(at, data) ?? false}
      onDrop={(at, data) => drops?.drop(at, data)}
    />
  );
}

function NoScene({ editor }: Props): ReactNode {
  const studio = useStudio();
  const [places, setPlaces] = useState<readonly Location[]>([]);
  useEffect(
    () => studio.tasks.run(async () => setPlaces(await studio.catalogue.places({ withNeighbours: true }))),
    [studio],
  );
  const scenes = places.filter((place) => formatOf(place) === 'gscn').slice(0, MOST_OFFERED_SCENES);
  const action = (
    <>
      {scenes.map((location) => (
        <Button
          key={locationKey(location)}
          icon={Map}
          onClick={() => studio.tasks.run(() => editor.openScenes(location))}
        >
          {nameOf(location)}
        </Button>
      ))}
      <CommandButton command={OPEN_SCENE} context={editor} caption="Browse…" />
    </>
  );
  return (
    <EmptyState icon={Map} title="Choose a scene" action={action}>
      Every sprite stands on a layer of a scene.
    </EmptyState>
  );
}

export function PreviewPane({ editor }: Props): ReactNode {
  const { board, scene, scenes, layer, store, viewport } = editor;
  const { isLoaded } = useContent(editor.document);
  useSignal(board.changed);
  if (!scene) return isLoaded && <NoScene editor={editor} />;
  const options = (ids: Iterable<string>, word: string): { value: string; label: string }[] =>
    Array.from(ids, (value) => ({ value, label: `${word} ${value}` }));
  const layers = scene.layers.filter(({ visible, id }) => visible && id !== '').map(({ id }) => id);
  return (
    <div className="pane">
      <Toolbar label="Preview">
        {scenes.size > 1 && (
          <Select
            label="Scene shown"
            value={scene.id}
            options={options(scenes.keys(), 'Scene')}
            onChange={(sceneId) => store.setState({ sceneId })}
          />
        )}
        <Select
          label="Layer for new sprites"
          value={layer?.id}
          options={options(layers, 'Place on')}
          onChange={(layerId) => store.setState({ layerId })}
        />
        <CommandButton command={OPEN_SCENE} context={editor} />
        <ToolbarSeparator />
        <SpriteButtons board={board} />
        <ToolbarSpacer />
        <ZoomControls viewport={viewport} />
        <ToolbarSeparator />
        {VIEW_COMMANDS.map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
      </Toolbar>
      <Canvas {...{ editor, scene }} />
    </div>
  );
}
