import type { Content } from '#shared/content/sidecar';
import { updateMember } from '#shared/editing/members';
import { mapSprites } from '#shared/editing/sprites/sprites';
import { sharedWallLayerFor } from '#shared/editing/walls/sharedWallLayer';
import { layersOfCollidingSprites, withSpritesMoved, withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import type { Sprite, SpriteSet } from '#shared/formats/gspr/model';
import { changed } from '#shared/formats/references/visitor';
import { everCollides } from '#shared/runtime/storedCollision';
import { isDefinitionDocument } from '../documents/documentTypes';
import { spriteDocumentsOf } from '../documents/spriteSets';
import type { Attachment } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';

function editSets(
  { document }: SceneEditor,
  label: string,
  serial: number,
  change: (set: SpriteSet) => SpriteSet,
): void {
  const changeAll = (content: Content<'gspr'>): Content<'gspr'> =>
    content.definitions.members.reduce((result, _, index) => updateMember(result, index, change), content);
  for (const sprites of spriteDocumentsOf(document)) sprites.edit(label, changeAll, { from: document, serial });
}

/** Moves the sprites of some layers to wall layers, which it adds where need be, as one step with `options.serial`. */
export function moveSpritesAmongWalls(
  editor: SceneEditor,
  label: string,
  layerIds: readonly string[],
  serial: number,
): void {
  const { document, derivationInput } = editor;
  const result = withWallLayersFor(derivationInput, layerIds);
  const { scene, sidecar } = result;
  document.edit(label, (content) => ({ ...updateMember(content, document.memberIndex, () => scene), sidecar }), {
    serial,
  });
  editSets(editor, label, serial, (set) => withSpritesMoved(set, result));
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
    const label = edited[0]?.present.label ?? 'Place Sprite';
    const inhabited = layersOfCollidingSprites(
      derivationInput,
      sets.flatMap(({ value }) => spritesIn(value)),
    );
    const fresh = after.filter((sprite) => !before.has(sprite) && sprite.sceneId === editor.scene.id);
    const shared = new Map(fresh.map((sprite) => [sprite, sharedWallLayerFor(derivationInput, sprite, inhabited)?.id]));
    editSets(editor, label, serial, (set) =>
      mapSprites(set, (sprite) => changed(sprite, { sceneLayerId: shared.get(sprite) ?? sprite.sceneLayerId })),
    );
    const apart = layersOfCollidingSprites(
      derivationInput,
      fresh.filter((sprite) => !shared.get(sprite)),
    );
    moveSpritesAmongWalls(editor, label, apart, serial);
    const other = inhabited.find((id) => isWallLayer(derivationInput, id));
    if (other === undefined || editor.scene.layers.length === derivationInput.scene.layers.length) return;
    const message = `To be drawn as it is, the sprite stands on a new wall layer, and will not meet those of "${other}". Choose that layer for it if it should.`;
    editor.studio.prompts.notify({ message });
  }
}
