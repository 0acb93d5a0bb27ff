// Painting terrains that lie on each other. The inside of an area is filled by runs, and only its rim is worked out
// cell by cell.
import { memo } from '../../core/memo';
import { combineMasks, EMPTY_MASK, forEachCellOf, maskHas, type SelectionMask } from '../../grid/selectionMask';
import type { TileState } from '../../grid/tileState';
import { cellsWhere } from '../scene/scan';
import { normalMask } from './model';
import { Neighbourhood } from './neighbourhood';
import type { Pieces, Variants } from './pieces';
import type { PieceWriter } from './pieceWriter';
import type { TileShape } from './shape';
import { groundOf, type Stratum } from './strata';

export class LayeredStroke {
  private readonly near: Neighbourhood;
  private readonly masks = new Map<Pieces, Map<number, number | undefined>>();

  constructor(
    private readonly writer: PieceWriter,
    shape: TileShape,
  ) {
    this.near = new Neighbourhood(writer.stroke.layer, shape);
  }

  /** Adds cells to a terrain, and leaves what lies on it there. */
  addCells(stratum: Stratum, cells: SelectionMask): void {
    const { pieces, base, rivals } = stratum;
    const { kind } = pieces.terrain;
    const inside = coversItsCells(stratum) ? cells : this.near.within(cells);
    const rim = kind === 'plain' ? EMPTY_MASK : combineMasks(this.near.around(cells), 'subtract', inside);
    // Edge tiles show the base around them, so that must be whole there, with nothing else on it.
    const edges = kind === 'corner' ? rim : cells;
    const outside =
      kind === 'plain' ? cells : combineMasks(this.near.spread(edges, pieces.extraOffsets), 'subtract', inside);
    if (base) this.addCells(base, coversItsCells(base) ? outside : this.near.around(outside));
    for (const rival of rivals) this.clearCells(rival, outside);
    this.refitRim(stratum, rim, cells, true);
    const { tiles } = this.writer.stroke.layer;
    const isUnfinished = (state: TileState | undefined): boolean => pieces.maskOf(state) !== pieces.full;
    const unfinished = tiles.palette.every(isUnfinished) ? inside : cellsWhere(tiles, inside, isUnfinished);
    this.writer.fill(unfinished, pieces.variantsFor(pieces.full));
    this.refitExtras(stratum, rim);
  }

  /** Leaves nothing of a terrain in some cells, not even the extra tiles of pieces elsewhere. */
  clearCells(stratum: Stratum, cells: SelectionMask): void {
    this.removeCells(stratum, this.withOwners(stratum.pieces, cells));
  }

  /** An extra tile is erased with its piece. */
  eraseCells(stratum: Stratum, cells: SelectionMask): void {
    const { pieces } = stratum;
    const extras = this.extrasAmong(pieces, cells);
    this.removeCells(stratum, combineMasks(cells, 'add', this.withOwners(pieces, extras)));
  }

  /** Takes cells out of a terrain, and out of all that lies on it. */
  private removeCells(stratum: Stratum, cells: SelectionMask): void {
    const { pieces } = stratum;
    const { tiles } = this.writer.stroke.layer;
    const belongs = (state: TileState | undefined): boolean => pieces.maskOf(state) !== undefined;
    if (!tiles.palette.some(belongs)) return;

    const reach = this.near.around(cells);
    for (const above of stratum.above) this.clearCells(above, reach);
    const present = cellsWhere(tiles, reach, belongs);
    this.refitRim(stratum, combineMasks(present, 'subtract', cells), cells, false);
    const gone = combineMasks(combineMasks(present, 'intersect', cells), 'add', this.extrasAmong(pieces, cells));
    this.writer.fill(gone, groundOf(stratum));
    if (pieces.extraOffsets.length > 0)
      this.refitExtras(stratum, combineMasks(reach, 'subtract', this.near.within(cells)));
  }

  private extrasAmong(pieces: Pieces, cells: SelectionMask): SelectionMask {
    const { tiles } = this.writer.stroke.layer;
    return pieces.extraOffsets.length > 0 ? cellsWhere(tiles, cells, (state) => pieces.isExtra(state)) : EMPTY_MASK;
  }

  /** The cells, and those from which a piece could put an extra tile in them. */
  private withOwners({ extraOffsets }: Pieces, cells: SelectionMask): SelectionMask {
    return this.near.spread(
      cells,
      extraOffsets.map(({ x, y }) => ({ x: -x, y: -y })),
    );
  }

  /** Gives each cell of `rim` the piece that it needs once `cells` are in, or out of, the terrain. */
  private refitRim(stratum: Stratum, rim: SelectionMask, cells: SelectionMask, areIn: boolean): void {
    const { pieces } = stratum;
    const { kind, hex } = pieces.terrain;
    const isGiven = (x: number, y: number): boolean => maskHas(cells, x, y);
    const isIn = (x: number, y: number): boolean => (isGiven(x, y) ? areIn : this.maskAt(pieces, x, y) !== undefined);
    const changes: [x: number, y: number, variants: Variants | undefined][] = [];
    forEachCellOf(this.writer.allowed(rim), (x, y) => {
      let mask: number;
      if (kind === 'corner') {
        const touched = this.near.cornersWith(this.near.maskWhere(x, y, false, isGiven));
        mask = areIn ? this.cornersAt(pieces, x, y) | touched : this.cornersAt(pieces, x, y) & ~touched;
      } else if (isIn(x, y)) {
        // An area goes on past the layer's edge; a road along that edge does not branch off it.
        mask = normalMask(kind, this.near.maskWhere(x, y, kind === 'blob', isIn), hex);
      } else return;
      const isGround = kind === 'corner' && mask === 0;
      const variants = isGround ? groundOf(stratum) : pieces.variantsFor(mask);
      if (isGround || variants?.mask !== this.maskAt(pieces, x, y)) changes.push([x, y, variants]);
    });
    for (const [x, y, variants] of changes) this.writer.put(x, y, variants);
  }

  /** Lays and clears the extra tiles around cells whose pieces may have changed. They never cover a piece. */
  private refitExtras(stratum: Stratum, changed: SelectionMask): void {
    const { pieces } = stratum;
    const { editor } = this.writer;
    if (pieces.extraOffsets.length === 0) return;
    forEachCellOf(this.writer.allowed(this.near.spread(changed, pieces.extraOffsets)), (x, y) => {
      if (this.maskAt(pieces, x, y) !== undefined) return;
      for (const offset of pieces.extraOffsets) {
        const owner = this.near.cellAt(x - offset.x, y - offset.y);
        const extra = owner && pieces.extraOf(editor.get(owner.x, owner.y), offset);
        if (extra) return this.writer.putExtra(x, y, extra);
      }
      if (pieces.isExtra(editor.get(x, y))) this.writer.put(x, y, groundOf(stratum));
    });
  }

  /** A tile that stands in for a missing piece claims too many corners, which its neighbours give away. */
  private cornersAt(pieces: Pieces, column: number, row: number): number {
    let corners = this.maskAt(pieces, column, row) ?? 0;
    if (pieces.isComplete || corners === 0) return corners;
    for (const way of this.near.ways) {
      const cell = this.near.neighbour(column, row, way);
      const theirs = (cell && this.maskAt(pieces, cell.x, cell.y)) ?? pieces.full;
      for (const [ours, same] of way.corners) if (!(theirs & same)) corners &= ~ours;
    }
    return corners;
  }

  private maskAt(pieces: Pieces, x: number, y: number): number | undefined {
    const { editor } = this.writer;
    const value = editor.getValue(x, y);
    return memo(
      memo(this.masks, pieces, () => new Map()),
      value,
      () => pieces.maskOf(editor.stateOf(value)),
    );
  }
}

/** Whether the cells that are painted with it get no edges. */
function coversItsCells({ pieces: { terrain } }: Stratum): boolean {
  return terrain.kind === 'corner' || terrain.kind === 'plain';
}
