import { memo } from '../../core/memo';
import type { GridEditor } from '../../grid/gridEditor';
import { combineMasks, forEachRun, type SelectionMask } from '../../grid/selectionMask';
import { tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import type { Stroke } from '../scene/ink';
import { keepMarks, withMarksOf } from '../scene/marks';
import { turnTile } from '../scene/tiles';
import type { ExtraTile, TerrainFrame } from './model';
import type { Variants } from './pieces';

/** What a tile of a terrain puts in a cell. */
export type StateOfFrame = (art: TerrainFrame) => TileState;

/** Lays the pieces of one stroke, inside the selection, and keeps the cells' fog and painted collision. */
export class PieceWriter {
  private readonly values = new Map<Variants, number[]>();

  constructor(
    readonly editor: GridEditor,
    readonly stroke: Pick<Stroke, 'layer' | 'selection'>,
    private readonly stateOf: StateOfFrame,
  ) {}

  allowed(cells: SelectionMask): SelectionMask {
    const { selection } = this.stroke;
    return selection ? combineMasks(cells, 'intersect', selection) : cells;
  }

  /** By runs. Without variants, the cells are emptied. */
  fill(cells: SelectionMask, variants: Variants | undefined): void {
    const values = variants && cells.count > 0 ? this.valuesOf(variants) : [];
    const value =
      variants && values.length > 1 ? (x: number, y: number): number => values[variants.at(x, y)] ?? 0 : values[0];
    const allowed = this.allowed(cells);
    forEachRun(allowed, (y, start, end) => this.editor.fillRun(start, y, end - start, value ?? 0));
    keepMarks(this.editor, this.stroke.layer.tiles, allowed);
  }

  /** In one cell, which must be allowed. */
  put(x: number, y: number, variants: Variants | undefined): void {
    this.putValue(x, y, variants ? (this.valuesOf(variants)[variants.at(x, y)] ?? 0) : 0);
  }

  putExtra(x: number, y: number, extra: ExtraTile): void {
    this.putValue(x, y, this.editor.intern(this.stateOf(extra)));
  }

  private putValue(x: number, y: number, value: number): void {
    const state = this.editor.stateOf(value);
    const marked = state && withMarksOf(state, tileAt(this.stroke.layer.tiles, x, y));
    this.editor.setValue(x, y, marked === state ? value : this.editor.intern(marked));
  }

  private valuesOf(variants: Variants): number[] {
    return memo(this.values, variants, () =>
      variants.tiles.map((piece) => {
        const state = this.stateOf(piece);
        return this.editor.intern(piece.transform ? turnTile(state, piece.transform) : state);
      }),
    );
  }
}
