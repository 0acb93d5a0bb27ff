import type { Sidecar } from '#shared/content/sidecar';
import { countOf } from '#shared/core/text';
import type { Entity } from '#shared/entities/entity';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { spriteDocumentsOf } from '../documents/spriteSets';
import { pickUp, type Carried } from './carried';
import { editLevel, levelOf } from './levels';
import type { SceneEditor } from './sceneEditor';

interface Held {
  readonly floating: Carried;
  /** Of its undo step. */
  readonly serial: number;
  readonly outside: number;
  /** The scene and selection that it gave. Anything that changes either drops it. */
  readonly scene: Scene;
  readonly selection: unknown;
  readonly sidecar: Sidecar;
  readonly entities: readonly Entity[];
}

/**
 * A selection that has been moved or turned. The document always holds it as if it were dropped, so that a save or a
 * crash needs no care, and each further move takes the place of that one step.
 */
export class FloatingSelection {
  private held: Held | undefined;

  constructor(private readonly editor: SceneEditor) {}

  /** What floats already, if that is these cells; otherwise their tiles, newly picked up. */
  pickUp(layer: Layer, cells: SelectionMask): Carried {
    const { held, editor } = this;
    const isAsLeft = held?.sidecar === editor.document.value.sidecar && held.entities === editor.entities;
    return isAsLeft && cells === editor.selected ? held.floating : pickUp(editor, layer, cells);
  }

  /** Without `staysSelected`, the tiles are dropped at once. */
  place(label: string, floating: Carried, staysSelected = true): void {
    const { editor, held } = this;
    const { document } = editor;
    const { level, outside } = floating.putDown();
    const continued = held?.floating.below === floating.below ? held : undefined;

    if (continued) this.held = undefined;
    else this.drop();
    const serial = continued?.serial ?? editor.studio.history.nextSerial();
    for (const edited of [...spriteDocumentsOf(document), document]) {
      if (edited.state.history.present.note.serial === serial) edited.retractStep();
    }
    const select = (): void => editor.select(staysSelected ? floating.cells : undefined);
    editLevel(editor, label, level, select, serial);
    this.held = { floating, serial, outside, ...levelOf(editor), selection: document.state.selection };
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
