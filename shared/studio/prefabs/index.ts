// Prefabs: small scenes that are placed with a click, and whose instances follow them.
import { PREFAB_SECTION, prefabOriginIn } from '#shared/content/prefabMark';
import { cellsOver } from '#shared/editing/pieces/piece';
import { withoutInstances, type LaidInstance } from '#shared/editing/prefabs/instances';
import { INSTANCES_SECTION, VERSIONS_SECTION } from '#shared/editing/prefabs/sections';
import { unionOf } from '#shared/grid/selectionMask';
import type { Command } from '../commands/command';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { openLocation } from '../documents/opening';
import type { Extension } from '../extension';
import { levelOf } from '../scene/levels';
import type { SceneEditor } from '../scene/sceneEditor';
import type { Studio } from '../studio';
import { showPane } from '../view/layouts';
import { PrefabLibrary, type Prefab } from './prefabLibrary';
import { choosePrefab, prefabInHand, PREFABS_PANE, ScenePrefabs } from './scenePrefabs';

type SceneCommand = Command<SceneEditor>;

/** The save of a scene is followed by those of its sprite sets. */
const OFFER_DELAY_MS = 300;

function prefabCommand(name: string, command: Omit<SceneCommand, 'id'>): SceneCommand {
  return { id: `scene.prefab.${name}`, menu: { name: 'Edit', group: 'layers', submenu: 'Prefab' }, ...command };
}

function selectedInstances(editor: SceneEditor): LaidInstance[] {
  return editor.attachment(ScenePrefabs).selected;
}

/** The prefab of the selected instance, or else the one in hand, or else the scene itself if it is one. */
function nameAtHand(editor: SceneEditor): string | undefined {
  const { scene, document } = editor;
  const own = prefabOriginIn(document.value.sidecar, scene.id) && scene.id;
  return selectedInstances(editor)[0]?.instance.prefab ?? prefabInHand(editor) ?? own;
}

function onPrefab(work: (studio: Studio, prefab: Prefab) => unknown): Pick<SceneCommand, 'enabled' | 'run'> {
  return {
    enabled: (editor) => nameAtHand(editor) !== undefined,
    async run(editor) {
      const [{ studio }, name] = [editor, nameAtHand(editor)];
      const prefab = (await studio.part(PrefabLibrary).load()).find((one) => one.name === name);
      if (prefab) await work(studio, prefab);
      else studio.prompts.notify({ severity: 'warning', message: `The opened folder has no prefab "${name}".` });
    },
  };
}

export function editPrefab(studio: Studio, { location, name }: Prefab): Promise<void> {
  return openLocation(studio, location, { member: name });
}

export async function updatePrefab(studio: Studio, prefab: Prefab): Promise<void> {
  await (await import('./updatePlan')).updateAllInstances(studio, prefab);
}

export const PREFAB_COMMANDS = {
  make: prefabCommand('make', {
    title: 'Make Prefab…',
    icon: 'House',
    keys: ['Shift+U'],
    enabled: ({ selected }) => selected !== undefined,
    run: async (editor) => (await import('./makePrefab')).makePrefab(editor),
  }),
  choose: prefabCommand('choose', {
    title: 'Choose Prefab…',
    keys: ['U'],
    async run(editor) {
      const { prompts } = editor.studio;
      const items = (await editor.studio.part(PrefabLibrary).load()).map((value) => ({ value, text: value.name }));
      if (items.length === 0) return showPane(editor.document, PREFABS_PANE);
      const prefab = await prompts.pickFrom('Prefab to place', items);
      if (prefab) choosePrefab(editor, prefab);
    },
  }),
  edit: prefabCommand('edit', { title: 'Edit Prefab', icon: 'Pencil', ...onPrefab(editPrefab) }),
  update: prefabCommand('update', { title: 'Update Instances', icon: 'RefreshCw', ...onPrefab(updatePrefab) }),
  select: prefabCommand('select', {
    title: 'Select Whole Instance',
    icon: 'Scan',
    enabled: (editor) => selectedInstances(editor).length > 0,
    run(editor) {
      const instances = selectedInstances(editor);
      const ids = instances.flatMap(({ instance }) => instance.layers.map(({ to }) => to));
      editor.chooseLayers(editor.scene.layers.flatMap(({ id }, index) => (ids.includes(id) ? index : [])));
      const { layer } = editor;
      if (layer) editor.select(unionOf(instances.map(({ place, cells }) => cellsOver(place.layer, cells, layer))));
    },
  }),
  detach: prefabCommand('detach', {
    title: 'Detach Instance',
    icon: 'Unlink',
    enabled: (editor) => selectedInstances(editor).length > 0,
    run: (editor) =>
      editor.document.editSidecar('Detach Instance', () =>
        withoutInstances(levelOf(editor), selectedInstances(editor)),
      ),
  }),
};

function offerUpdatesAfterSaves(studio: Studio): void {
  const saved = new Set<DefinitionDocument<'gscn'>>();
  const offers = new Map<StudioDocument, (() => void)[]>();
  const offer = studio.tasks.coalesced(async () => {
    for (const document of saved) {
      saved.delete(document);
      offers.get(document)?.forEach((dismiss) => dismiss());
      if (document.location)
        offers.set(document, await (await import('./updatePlan')).offerUpdates(studio, document.location));
    }
  }, OFFER_DELAY_MS);
  studio.workspace.documentSaved.subscribe((document) => {
    const hosts = studio.workspace.state.companions.flatMap((link) =>
      link.document === document && link.beside ? link.host : [],
    );
    for (const one of [document, ...hosts]) {
      if (!isDefinitionDocument(one, 'gscn') || !prefabOriginIn(one.committed.sidecar, one.identity)) continue;
      saved.add(one);
      offer();
    }
  });
}

export const PREFABS_EXTENSION: Extension = {
  sections: [PREFAB_SECTION, VERSIONS_SECTION, INSTANCES_SECTION],
  scene: {
    panes: { [PREFABS_PANE]: { title: 'Prefabs', home: 'palette' } },
    commands: Object.values(PREFAB_COMMANDS),
    Attachment: ScenePrefabs,
  },
  start: offerUpdatesAfterSaves,
};
