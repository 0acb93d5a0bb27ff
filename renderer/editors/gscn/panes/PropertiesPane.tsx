import { useMemo, type ReactNode } from 'react';
import { useViews } from '#renderer/studio/context';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Slider } from '#renderer/ui/controls/Slider';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { enumProperty, type Property, type PropertySection } from '#renderer/ui/properties/properties';
import type { SceneAndSidecar } from '#shared/content/derived/derivation';
import { clamp } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import { countOf } from '#shared/core/text';
import { layerIdProblem } from '#shared/editing/scene/layers';
import { isWallLayer, possibleWallSources, takesWallsFrom, withWallSource } from '#shared/editing/walls/wallLayers';
import { allProfiles, findProfile } from '#shared/formats/gscn/collision';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { layersInDrawOrder } from '#shared/runtime/placement';
import { runCommand } from '#shared/studio/commands/command';
import { LAYER_COMMANDS } from '#shared/studio/scene/commands/layerCommands';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { CommandButton } from '../../common/frame/CommandButton';
import { MemberProperties } from '../../common/problems/MemberProperties';
import { PROJECTION_OPTIONS } from '../projectionNames';
import { SceneSources } from './SceneSources';

type Flag = 'visible' | 'wrapHorizontally' | 'wrapVertically' | 'showGridLines' | 'showCollisionBoxes';

function flag(name: Flag, label: string, help?: string): Property<Layer> {
  const property = name.charAt(0).toUpperCase() + name.slice(1);
  return {
    kind: 'bool',
    label,
    help,
    property,
    get: (layer) => layer[name],
    set: (layer, value) => ({ ...layer, [name]: value }),
  };
}

function gridFields(editor: SceneEditor): Property<Layer>[] {
  const side = { min: 1, max: LIMITS.imageSide, unit: 'px' };
  return [
    enumProperty<Layer, Layer['coordinateSystemType']>({
      label: 'Projection',
      property: 'CoordinateSystemType',
      options: PROJECTION_OPTIONS,
      get: (layer) => layer.coordinateSystemType,
      set: (layer, coordinateSystemType) => ({ ...layer, coordinateSystemType }),
    }),
    {
      kind: 'custom',
      label: 'Size',
      property: 'Columns',
      render: ([layer]) => (
        <Button
          className="scene-size"
          aria-label={`Resize from ${layer?.columns} × ${layer?.rows}`}
          onClick={() => runCommand(LAYER_COMMANDS.resize, editor)}
        >
          <span className="truncate">
            {layer?.columns} × {layer?.rows}
          </span>
        </Button>
      ),
    },
    {
      ...side,
      kind: 'int',
      label: 'Tile width',
      property: 'TileWidth',
      get: (layer) => layer.tileWidth,
      set: (layer, tileWidth) => ({ ...layer, tileWidth }),
    },
    {
      ...side,
      kind: 'int',
      label: 'Tile height',
      property: 'TileHeight',
      get: (layer) => layer.tileHeight,
      set: (layer, tileHeight) => ({ ...layer, tileHeight }),
    },
    {
      kind: 'point',
      label: 'Origin',
      property: 'OriginPx',
      help: 'In pixels. A positive origin moves the layer left and up.',
      get: (layer) => layer.originPx,
      set: (layer, originPx) => ({ ...layer, originPx }),
    },
  ];
}

function gameFields(editor: SceneEditor, scene: Scene): Property<Layer>[] {
  function slide(parallax: number): void {
    // Only the game view shows parallax.
    editor.set({ isGameView: true });
    editor.editLayer('Change Parallax', (layer) => ({ ...layer, parallax }));
  }
  return [
    flag('visible', 'Visible'),
    {
      kind: 'int',
      label: 'Z order',
      property: 'ZOrder',
      help: 'Higher is in front.',
      get: (layer) => layer.zOrder,
      set: (layer, zOrder) => ({ ...layer, zOrder }),
    },
    {
      kind: 'float',
      label: 'Parallax',
      property: 'Parallax',
      step: 0.05,
      help: '1 moves with the camera, less lags behind it, and 0 stays put. Game View shows it.',
      get: (layer) => layer.parallax,
      set: (layer, parallax) => ({ ...layer, parallax }),
    },
    {
      kind: 'custom',
      label: 'Far to near',
      help: 'The parallax, from 0 to 1.',
      render: ([layer]) => (
        <Slider
          label="Far to near"
          min={0}
          max={1}
          step={0.05}
          value={clamp(layer?.parallax ?? 1, 0, 1)}
          onChange={slide}
        />
      ),
    },
    flag('wrapHorizontally', 'Wrap across', 'Repeats the layer horizontally. Game View shows it.'),
    flag('wrapVertically', 'Wrap down', 'Repeats the layer vertically. Game View shows it.'),
    enumProperty({
      label: 'Tile profile',
      property: 'DefaultTileCollisionProfile',
      help: 'The collision profile of tiles that name none.',
      options: allProfiles(scene).map(({ name }) => name),
      get: ({ defaultTileCollisionProfile: name }) => findProfile(scene, name)?.name ?? name,
      set: (layer, defaultTileCollisionProfile) => ({ ...layer, defaultTileCollisionProfile }),
    }),
  ];
}

function wallSections(
  editor: SceneEditor,
  content: SceneAndSidecar,
  layer: Layer | undefined,
): PropertySection<Layer>[] {
  if (!layer || !isWallLayer(content, layer.id)) return [];
  const tick = (id: string, isTaken: boolean): void =>
    editor.document.editSidecar('Choose Walls', () => withWallSource(editor.derivationInput, layer.id, id, isTaken));
  const render = (): ReactNode => (
    <div className="scene-wall-sources">
      <p className="muted">Sprites on this layer are stopped by the walls of:</p>
      {layersInDrawOrder(possibleWallSources(content, layer))
        .reverse()
        .map(({ id }, index) => (
          <Checkbox
            key={index}
            label={id || '(no name)'}
            checked={takesWallsFrom(content, layer.id, id)}
            onChange={(isTaken) => tick(id, isTaken)}
          />
        ))}
    </div>
  );
  return [{ title: 'Walls', fields: [{ kind: 'custom', label: 'Walls from', wide: true, render }] }];
}

function sectionsOf(editor: SceneEditor, content: SceneAndSidecar, index: number): PropertySection<Layer>[] {
  const { scene } = content;
  const identity: Property<Layer>[] = [
    {
      kind: 'text',
      label: 'Layer ID',
      property: 'ID',
      validate: (id) => layerIdProblem(scene, editor.layerIndex, id),
      get: (layer) => layer.id,
      set: (layer, id) => ({ ...layer, id }),
    },
    { kind: 'readonly', label: 'Holds', get: ({ tiles }) => countOf(tiles.count, 'tile') },
    {
      kind: 'custom',
      label: 'Strays',
      help: 'Entries of the file that repeat a cell or lie outside the layer.',
      when: ({ tiles }) => tiles.strays.length > 0,
      render: ([layer]) => (
        <CommandButton
          command={LAYER_COMMANDS.removeStrays}
          context={editor}
          caption={`Remove ${layer?.tiles.strays.length}`}
        />
      ),
    },
  ];
  const debugging = [flag('showGridLines', 'Grid lines'), flag('showCollisionBoxes', 'Collision boxes')];
  return [
    { fields: identity },
    ...wallSections(editor, content, scene.layers[index]),
    { title: 'Grid', fields: gridFields(editor) },
    { title: 'In the game', fields: gameFields(editor, scene) },
    { title: 'Debug in the game', fields: debugging },
  ];
}

export function PropertiesPane({ editor }: { editor: SceneEditor }): ReactNode {
  const scene = useEditorValue(editor, () => editor.scene);
  const index = useEditorValue(editor, () => editor.layerIndex);
  const sidecar = useEditorValue(editor, () => editor.document.value.sidecar);
  const sections = useMemo(() => sectionsOf(editor, { scene, sidecar }, index), [editor, scene, sidecar, index]);
  const views = useViews().scene;
  const layer = scene.layers[index];
  function change(label: string, update: (layer: Layer) => Layer): void {
    const now = editor.layer;
    if (now && update(now).id !== now.id) editor.studio.tasks.run(() => renameLayer(editor, index, update(now).id));
    else editor.editLayer(label, update);
  }
  return (
    <div className="scene-fields">
      {layer ? (
        <MemberProperties
          key={index}
          document={editor.document}
          items={[layer]}
          sections={sections}
          path={['Layers', index]}
          onChange={change}
        />
      ) : (
        <EmptyState title="No layer">A layer's properties appear here.</EmptyState>
      )}
      {views.map(({ LayerProperties }, at) => LayerProperties && <LayerProperties key={at} editor={editor} />)}
      <SceneSources editor={editor} scene={scene} />
    </div>
  );
}
