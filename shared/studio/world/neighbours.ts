import { z } from 'zod';
import { sameValue } from '#shared/core/sameValue';
import { movedScene, neighboursOf } from '#shared/world/arranging';
import { WORLD_SECTION } from '#shared/world/layout';
import { EMPTY_MAP, keyOfScene, worldMapOf, type MapScene } from '#shared/world/worldMap';
import type { Command } from '../commands/command';
import { trackedProjectFile } from '../documents/projectFiles';
import { isOpen } from '../documents/workspace';
import type { SceneEditor } from '../scene/sceneEditor';
import { defineSetting } from '../state/settings';

const showsNeighbours = defineSetting('sceneNeighbours', z.boolean(), true);

export const SHOW_NEIGHBOURS: Command<SceneEditor> = {
  id: 'world.neighbours',
  title: 'Show Neighbours',

  keys: ['Shift+B'],
  menu: { name: 'View', group: 'world' },
  checked: ({ studio }) => studio.settings.get(showsNeighbours),
  run: ({ studio: { settings } }) => settings.set(showsNeighbours, !settings.get(showsNeighbours)),
};

/** The scenes around an editor's own, placed in its pixels. The project is indexed only if its world has been arranged. */
export function neighboursAround({ studio, document }: SceneEditor): MapScene[] {
  const { file } = trackedProjectFile(document).getState();
  const { location, identity } = document;
  if (!studio.settings.get(showsNeighbours) || !location || !file?.data[WORLD_SECTION.name]) return [];
  studio.index.start();
  const { project } = studio.index.store.getState();
  const map = project ? worldMapOf(project, file) : EMPTY_MAP;
  const own = map.scenes.find(({ key }) => key === keyOfScene(location, identity));
  return own?.place ? neighboursOf(map, own).map((scene) => movedScene(scene, { x: -own.x, y: -own.y })) : [];
}

/** Tells of an editor's neighbours whenever they change, until the returned function is called. */
export function followNeighbours(editor: SceneEditor, show: (scenes: readonly MapScene[]) => void): () => void {
  const { tasks, index, settings } = editor.studio;
  let shown: readonly MapScene[] | undefined = [];
  const refresh = tasks.coalescedAfterLaunch(async () => {
    const now = shown && isOpen(editor.document) ? neighboursAround(editor) : undefined;
    if (now && !sameValue(now, shown)) show((shown = now));
  }, 30);
  refresh();
  const subscriptions = [
    ...[index.store, settings.store, trackedProjectFile(editor.document)].map((store) => store.subscribe(refresh)),
    editor.document.store.subscribe((now, before) => now.selection.member !== before.selection.member && refresh()),
  ];
  return () => {
    shown = undefined;
    subscriptions.forEach((unsubscribe) => unsubscribe());
  };
}
