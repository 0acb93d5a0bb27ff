// Makes the move of sprites to a wall layer a step of the scene and of its sprite sets.
import type { Content } from '#shared/content/sidecar';
import { updateMember } from '#shared/editing/members';
import type { Settlement } from '#shared/editing/walls/settleSprites';
import type { Sprite } from '#shared/formats/gspr/model';
import { changed } from '#shared/formats/references/visitor';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import { addCompanion } from '../documents/workspace';

export interface LevelDocuments {
  readonly scene: DefinitionDocument<'gscn'>;
  /** Among the members of `scene`. */
  readonly sceneIndex: number;
  readonly sets: readonly DefinitionDocument<'gspr'>[];
}

export function spritesIn(content: Content<'gspr'> | undefined): Sprite[] {
  return content?.definitions.members.flatMap(({ sprites }) => sprites) ?? [];
}

/** Whether the user has gone on since the step with this serial, so that nothing can be added to it. */
export function hasMovedOn({ scene, sets }: LevelDocuments, serial: number): boolean {
  return [scene, ...sets].some(({ inGesture, state }) => inGesture || state.history.present.note.serial > serial);
}

/** `from` is the document whose editor makes the step. Whatever else changes becomes its companion. */
export function applySettlement(
  { scene: sceneDocument, sceneIndex, sets }: LevelDocuments,
  { scene, sidecar, settled, apartFrom }: Settlement,
  label: string,
  options: { readonly from: StudioDocument; readonly serial: number },
): void {
  const { from } = options;
  function edit<V>(document: StudioDocument<V>, value: V): void {
    if (value === document.value) return;
    if (document !== from) addCompanion(from, document);
    document.edit(label, () => value, options);
  }
  const withScene = updateMember(sceneDocument.value, sceneIndex, () => scene);
  edit(sceneDocument, changed(withScene, { sidecar }));
  for (const set of sets) {
    const { value } = set;
    edit(
      set,
      value.definitions.members.reduce((result, _, member) => updateMember(result, member, settled), value),
    );
  }
  if (apartFrom === undefined) return;
  const message = `To be drawn as it is, the sprite stands on a new wall layer, and will not meet those of "${apartFrom}". Choose that layer for it if it should.`;
  from.studio.prompts.notify({ message });
}
