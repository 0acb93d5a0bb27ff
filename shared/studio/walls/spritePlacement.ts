import { newlyColliding, settleSprites } from '#shared/editing/walls/settleSprites';
import { withSpritesMoved, withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import type { SpriteSet } from '#shared/formats/gspr/model';
import { isDefinitionDocument } from '../documents/documentTypes';
import { spriteDocumentsOf } from '../documents/spriteSets';
import type { Attachment } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';
import { applySettlement, hasMovedOn, spritesIn, type LevelDocuments } from './settling';

function levelOf({ document }: SceneEditor): LevelDocuments {
  return { scene: document, sceneIndex: document.memberIndex, sets: spriteDocumentsOf(document) };
}

/** Moves the sprites of some layers to wall layers, which it adds where need be, as one step with `serial`. */
export function moveSpritesAmongWalls(
  editor: SceneEditor,
  label: string,
  layerIds: readonly string[],
  serial: number,
): void {
  const result = withWallLayersFor(editor.derivationInput, layerIds);
  const settlement = { ...result, settled: (set: SpriteSet) => withSpritesMoved(set, result) };
  applySettlement(levelOf(editor), settlement, label, { from: editor.document, serial });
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
    const { document, derivationInput } = this.editor;
    const level = levelOf(this.editor);
    if (hasMovedOn(level, serial)) return;
    const edited = level.sets.map(({ state }) => state.history).filter(({ present }) => present.note.serial === serial);
    const fresh = newlyColliding(
      edited.flatMap(({ past }) => spritesIn(past.at(-1)?.value)),
      edited.flatMap(({ present }) => spritesIn(present.value)),
      derivationInput.dependencies,
    );
    if (fresh.length === 0) return;
    const all = level.sets.flatMap(({ value }) => spritesIn(value));
    const label = edited[0]?.present.label ?? 'Place Sprite';
    applySettlement(level, settleSprites(derivationInput, fresh, all), label, { from: document, serial });
  }
}
