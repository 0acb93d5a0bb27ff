import type { Content } from '#shared/content/sidecar';
import { updateMember } from '#shared/editing/members';
import { layersOfCollidingSprites, withSpritesMoved, withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import type { Sprite } from '#shared/formats/gspr/model';
import { everCollides } from '#shared/runtime/storedCollision';
import { isDefinitionDocument } from '../documents/documentTypes';
import { spriteDocumentsOf } from '../documents/spriteSets';
import type { Attachment } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';

/** Moves the sprites of some layers to wall layers, which it adds where need be, as one step with `options.serial`. */
export function moveSpritesAmongWalls(
  editor: SceneEditor,
  label: string,
  layerIds: readonly string[],
  serial: number,
): void {
  const { document, derivationInput } = editor;
  const result = withWallLayersFor(derivationInput, layerIds);
  const options = { from: document, serial };
  const { scene, sidecar } = result;
  document.edit(
    label,
    (content) => ({ ...updateMember(content, document.memberIndex, () => scene), sidecar }),
    options,
  );
  for (const sprites of spriteDocumentsOf(document)) {
    const move = (content: Content<'gspr'>, _: unknown, index: number): Content<'gspr'> =>
      updateMember(content, index, (set) => withSpritesMoved(set, result));
    sprites.edit(label, (content) => content.definitions.members.reduce(move, content), options);
  }
}

function spritesIn(content: Content<'gspr'> | undefined): Sprite[] {
  return content?.definitions.members.flatMap(({ sprites }) => sprites) ?? [];
}

/** Sees to it that the walls stop each sprite which is placed with collision, or is given some. */
export class SpritePlacement implements Attachment {
  readonly dispose: () => void;
  private lastSerial: number;

  constructor(private readonly editor: SceneEditor) {
    const { workspace, history, tasks } = editor.studio;
    this.lastSerial = history.nextSerial();
    this.dispose = workspace.documentChanged.subscribe((document) => {
      const { serial, origin } = document.state.history.present.note;
      if (origin !== editor.document.id || serial <= this.lastSerial || !isDefinitionDocument(document, 'gspr')) return;
      this.lastSerial = serial;
      // The action may go on to edit other sets, and to select what it has placed.
      tasks.run(() => Promise.resolve().then(() => this.follow(serial)));
    });
  }

  private follow(serial: number): void {
    const { editor } = this;
    const { document, derivationInput } = editor;
    const sets = spriteDocumentsOf(document);
    if ([document, ...sets].some(({ inGesture, state }) => inGesture || state.history.present.note.serial > serial))
      return;
    const edited = sets.map(({ state }) => state.history).filter(({ present }) => present.note.serial === serial);
    const colliding = (sprites: Sprite[]): Sprite[] =>
      sprites.filter((sprite) => everCollides(sprite, derivationInput.dependencies));
    const before = new Set(colliding(edited.flatMap(({ past }) => spritesIn(past.at(-1)?.value))));
    const after = colliding(edited.flatMap(({ present }) => spritesIn(present.value)));
    // Moving an older sprite, or choosing its layer, is no reason to rearrange the scene.
    if (after.length <= before.size) return;
    const layerIds = layersOfCollidingSprites(
      derivationInput,
      after.filter((sprite) => !before.has(sprite)),
    );
    moveSpritesAmongWalls(editor, edited[0]?.present.label ?? 'Place Sprite', layerIds, serial);
  }
}
