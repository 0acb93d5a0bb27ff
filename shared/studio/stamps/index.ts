// Stamps under the digit keys, kept in the scene's sidecar.
import type { Stamp } from '#shared/editing/scene/stamp';
import { MAX_STORED_CELLS, STAMPS_SECTION, storedStamp, toStoredStamp } from '#shared/editing/scene/storedStamps';
import { listingVisitor } from '#shared/formats/references';
import type { NameReference } from '#shared/formats/references/visitor';
import type { Command } from '../commands/command';
import { choicesFor } from '../documents/catalogue';
import type { Extension } from '../extension';
import { BRUSH_MENU } from '../scene/commands/brushCommands';
import type { SceneEditor } from '../scene/sceneEditor';
import { visitStamp } from '../scene/sceneState';

export const STAMP_SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

type SceneCommand = Command<SceneEditor>;

export function storeStamp({ studio, stamp, document, state }: SceneEditor, slot: number): void {
  if (!stamp) return;
  if (state.brush.piece)
    return void studio.prompts.notify({ message: 'A stored stamp has one layer. Make a prefab to keep several.' });
  if (stamp.width * stamp.height > MAX_STORED_CELLS) {
    const message = `A stored stamp covers ${MAX_STORED_CELLS.toLocaleString('en')} cells at most. Use Copy and Paste for more.`;
    return void studio.prompts.notify({ severity: 'warning', message });
  }
  document.editItem(`Store Stamp ${slot}`, STAMPS_SECTION, String(slot), toStoredStamp(stamp));
  studio.prompts.notify({ message: `Stamp stored. Press ${slot} to take it up again.` });
}

export function removeStamp({ document }: SceneEditor, slot: number): void {
  document.editItem(`Remove Stamp ${slot}`, STAMPS_SECTION, String(slot), undefined);
}

/** Finds, by name, what a stored stamp needs and the scene does not use yet. */
async function offerArtOf({ studio, document, scene, art }: SceneEditor, stamp: Stamp): Promise<void> {
  const names: NameReference[] = [];
  visitStamp(listingVisitor({ names }), scene.id, stamp);
  for (const { kind, name } of names) {
    if (kind === 'gscn' || document.content.locate(kind, name)) continue;
    const choices = choicesFor(kind, (await studio.catalogue.load())[kind], art.dependencies, document.location);
    const found = choices.find((choice) => choice.name === name);
    if (found) document.content.offer(kind, name, found.location);
  }
}

export async function recallStamp(editor: SceneEditor, slot: number): Promise<void> {
  const stamp = storedStamp(editor.document.sections, slot);
  if (!stamp) {
    return void editor.studio.prompts.notify({
      message: `No stamp is stored under ${slot}. Ctrl+${slot} stores the one in hand.`,
    });
  }
  editor.chooseBrush({ stamp });
  await offerArtOf(editor, stamp);
}

const COMMANDS: readonly SceneCommand[] = [
  ...STAMP_SLOTS.map((slot): SceneCommand => ({
    id: `scene.storeStamp${slot}`,
    title: `Store Stamp ${slot}`,
    keys: [`Ctrl+${slot}`],
    menu: { ...BRUSH_MENU, submenu: 'Store Stamp' },
    enabled: ({ stamp }) => stamp !== undefined,
    run: (editor) => storeStamp(editor, slot),
  })),
  ...STAMP_SLOTS.map((slot): SceneCommand => ({
    id: `scene.recallStamp${slot}`,
    title: `Recall Stamp ${slot}`,
    keys: [String(slot)],
    menu: { ...BRUSH_MENU, submenu: 'Recall Stamp' },
    run: (editor) => recallStamp(editor, slot),
  })),
];

export const STAMPS_EXTENSION: Extension = { sections: [STAMPS_SECTION], scene: { commands: COMMANDS } };
