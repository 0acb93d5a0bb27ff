import { Globe, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { ZoomView } from '#renderer/canvas/ZoomView';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { Button } from '#renderer/ui/controls/Button';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { ContextMenu } from '#renderer/ui/menus/ContextMenu';
import type { MenuItem } from '#renderer/ui/menus/MenuItems';
import { grownBy } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { newFileCommands } from '#shared/studio/commands/commandTable';
import { FILE_COMMANDS } from '#shared/studio/commands/fileCommands';
import type { ProjectEditor } from '#shared/studio/documents/projectEditor';
import { FIND_SCENE, NEW_NEIGHBOURS, OPEN_SELECTED } from '#shared/studio/world/commands';
import { worldOf, type WorldEditor } from '#shared/studio/world/worldEditor';
import { boundsOfScenes } from '#shared/world/worldMap';
import { WorldCanvas } from './worldCanvas';
import './world.css';

/** Of the map's size, on each side: room to drag into, and for the buttons that add a scene. */
const MARGIN = 0.06;

function BrokenLinks({ world }: { world: WorldEditor }): ReactNode {
  const broken = useStore(world.store, ({ links }) => links).filter(({ isBroken }) => isBroken);
  if (broken.length === 0) return null;
  async function choose(): Promise<void> {
    const items = broken.map(({ description, from }) => ({ text: description, value: from.key }));
    const key = await world.studio.prompts.pickFrom('Show which broken link?', items);
    const scene = world.map.scenes.find((one) => one.key === key);
    if (scene) world.show(scene);
  }
  return (
    <Button
      variant="ghost"
      className="world-broken"
      icon={TriangleAlert}
      onClick={() => world.studio.tasks.run(choose)}
    >
      {countOf(broken.length, 'broken link')}
    </Button>
  );
}

function NoScenes({ world: { studio, project } }: { world: WorldEditor }): ReactNode {
  if (studio.folder.path !== undefined && !project) return <EmptyState icon={Globe} title="Reading the project…" />;
  const command = project ? newFileCommands(studio).find(({ id }) => id === 'file.new.gscn') : FILE_COMMANDS.openFolder;
  const action = command && <CommandButton command={command} context={{ studio }} caption variant="primary" />;
  return (
    <EmptyState icon={Globe} title="The world has no scenes" action={action}>
      Every saved scene of the opened folder appears here.
    </EmptyState>
  );
}

export function WorldPane({ editor }: { editor: ProjectEditor }): ReactNode {
  const world = worldOf(editor);
  const canvas = useMemo(() => new WorldCanvas(world), [world]);
  useEffect(() => canvas.connect(), [canvas]);
  useStore(editor.studio.index.store, ({ project }) => project);
  useStore(editor.document.store, ({ value }) => value);
  const { scenes } = world.map;
  const bounds = boundsOfScenes(scenes);
  if (!bounds) return <NoScenes world={world} />;
  const { pointer, draw, drawOverlay } = canvas;
  const items = (): MenuItem[] => [
    commandItem(OPEN_SELECTED, editor),
    'separator',
    ...NEW_NEIGHBOURS.map((command) => commandItem(command, editor)),
  ];
  return (
    <>
      <Toolbar label="World">
        <CommandButton command={FIND_SCENE} context={editor} />
        <CommandButton command={OPEN_SELECTED} context={editor} caption variant="ghost" />
        <span className="world-hint muted truncate">
          {countOf(scenes.length, 'scene')} · Drag to arrange · Double-click to open · Select one to add a neighbour
        </span>
        <BrokenLinks world={world} />
        <ZoomControls viewport={editor.viewport} />
      </Toolbar>
      <ContextMenu items={items}>
        <div className="world-map">
          <ZoomView
            label="World"
            viewport={editor.viewport}
            bounds={grownBy(bounds, Math.ceil(MARGIN * Math.max(bounds.width, bounds.height)))}
            checkerboard={false}
            cursor={() => pointer.cursor}
            draw={draw}
            drawOverlay={drawOverlay}
            onPointerDown={pointer.press}
            onPointerMove={pointer.move}
            onPointerUp={pointer.release}
            onDoubleClick={pointer.doubleClick}
            onPointerLeave={pointer.leave}
            onCancel={pointer.cancel}
          />
        </div>
      </ContextMenu>
    </>
  );
}
