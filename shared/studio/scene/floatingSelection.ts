import { countOf } from '#shared/core/text';
import { pickUpTiles, putDownTiles, type Floating } from '#shared/editing/scene/floating';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { idsOfCopies, noteCopiedTiles } from './clipboard';
import type { SceneEditor } from './sceneEditor';

interface Held {
  readonly floating: Floating;
  /** Of its undo step. */
  readonly serial: number;
  readonly outside: number;
  /** The scene and selection that it gave. Anything that changes either drops it. */
  readonly scene: Scene;
  readonly selection: unknown;
}

/**
 * A selection that has been moved or turned. The document always holds it as if it were dropped, so that a save or a
 * crash needs no care, and each further move takes the place of that one step.
 */
export class FloatingSelection {
  private held: Held | undefined;

  constructor(private readonly editor: SceneEditor) {}

  /** What floats already, if that is these cells; otherwise their tiles, newly picked up. */
  pickUp(layer: Layer, cells: SelectionMask): Floating {
    return this.held && cells === this.editor.selected ? this.held.floating : pickUpTiles(layer, cells);
  }

  /** Without `staysSelected`, the tiles are dropped at once. */
  place(label: string, floating: Floating, staysSelected = true): void {
    const { editor, held } = this;
    const { document } = editor;
    const continued = held?.floating.below === floating.below ? held : undefined;
    if (floating.isCopy && !continued) noteCopiedTiles(editor, floating.stamp);
    const { layer, outside } = putDownTiles(floating, editor.spareTileCount, idsOfCopies(editor));
    if (continued) this.held = undefined;
    else this.drop();
    const serial = continued?.serial ?? editor.studio.history.nextSerial();
    if (document.state.history.present.note.serial === serial) document.retractStep();
    const select = (): void => editor.select(staysSelected ? floating.cells : undefined);
    editor.editScene(label, editor.sceneWith(layer), select, serial);
    this.held = { floating, serial, outside, scene: editor.scene, selection: document.state.selection };
    if (!staysSelected || !editor.selected) this.drop();
  }

  /** For whenever the document's state has changed. */
  follow(isSaved: boolean): void {
    const { held, editor } = this;
    const { selection, history } = editor.document.state;
    if (held && history.future[0]?.note.serial === held.serial) this.held = undefined;
    else if (isSaved || held?.scene !== editor.scene || held.selection !== selection) this.drop();
  }

  private drop(): void {
    const outside = this.held?.outside ?? 0;
    this.held = undefined;
    if (outside === 0) return;
    const message = `${countOf(outside, 'tile')} fell outside the layer. Undo brings ${outside === 1 ? 'it' : 'them'} back.`;
    this.editor.studio.prompts.notify({ severity: 'warning', message });
  }
}
