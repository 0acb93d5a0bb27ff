// Painting a terrain. What is terrain is read back from the tiles, so the scene holds nothing else. The inside of an
// area is filled by runs, and only its rim is worked out cell by cell.

import type { GridEditor } from '../../grid/gridEditor';
import { combineMasks, forEachCellOf, forEachRun, maskHas, type SelectionMask } from '../../grid/selectionMask';
import { tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import type { Ink, Stroke } from '../scene/ink';
import { keepMarks, withMarksOf } from '../scene/marks';
import { cellsWhere } from '../scene/scan';
import { pictureKey } from '../scene/tiles';
import { CORNERS, SIDES, normalMask, type Terrain, type TerrainTile } from './model';
import { Neighbourhood, joinedBySides, takesTerrain } from './neighbourhood';
import { Pieces, basesOf, type TerrainSheet, type Variants } from './pieces';

/** A terrain with those under and on it. */
interface Stratum {
  readonly pieces: Pieces;
  base?: Stratum;
  readonly above: Stratum[];
}

function strataOf(sheet: TerrainSheet): Map<Terrain, Stratum> {
  const strata = new Map<Terrain, Stratum>(
    sheet.terrains.map((terrain) => [terrain, { pieces: new Pieces(sheet, terrain), above: [] }]),
  );
  for (const [terrain, stratum] of strata) {
    const [base] = basesOf(sheet.terrains, terrain);
    stratum.base = base && strata.get(base);
    stratum.base?.above.push(stratum);
  }
  return strata;
}

/** The corners of a cell that it shares with these neighbours. */
function sharedCorners(neighbours: number): number {
  const sides = neighbours & SIDES;
  return (neighbours | (sides << 1) | (sides >> 1) | (sides << 7)) & CORNERS;
}

/** For each neighbour, the pairs of our corner and its own that are one point. */
const MEETING_CORNERS = Array.from({ length: 8 }, (_, way) =>
  (way % 2 === 1
    ? [[0, 4]]
    : [
        [1, 3],
        [7, 5],
      ]
  ).map((pair) => pair.map((turn) => 1 << ((way + turn) % 8))),
);

class TerrainStroke {
  private readonly near: Neighbourhood;
  private readonly values = new Map<Variants, number[]>();
  private readonly masks = new Map<Pieces, Map<number, number | undefined>>();

  constructor(
    private readonly editor: GridEditor,
    private readonly stroke: Stroke,
    private readonly stateOf: (tile: TerrainTile) => TileState,
  ) {
    this.near = new Neighbourhood(stroke.layer);
  }

  /** Adds cells to a terrain, and leaves what lies on it there. */
  addCells(stratum: Stratum, cells: SelectionMask): void {
    const { pieces, base } = stratum;
    const isCornerSet = pieces.terrain.kind === 'corner';
    const inside = isCornerSet ? cells : this.near.within(cells);
    const rim = combineMasks(this.near.around(cells), 'subtract', inside);
    if (base) {
      // Edge tiles show the base around them, so that must be whole there, with nothing else on it.
      const edges = isCornerSet ? rim : combineMasks(cells, 'subtract', inside);
      this.addCells(base, base.pieces.terrain.kind === 'corner' ? edges : this.near.around(edges));
      for (const other of base.above) if (other !== stratum) this.removeCells(other, edges);
    }
    this.refitRim(stratum, rim, cells, true);
    const { tiles } = this.stroke.layer;
    const isUnfinished = (state: TileState | undefined): boolean => pieces.maskOf(state) !== pieces.full;
    const unfinished = tiles.palette.every(isUnfinished) ? inside : cellsWhere(tiles, inside, isUnfinished);
    this.fill(unfinished, pieces.variantsFor(pieces.full));
  }

  /** Takes cells out of a terrain, and out of all that lies on it. */
  removeCells(stratum: Stratum, cells: SelectionMask): void {
    const { tiles } = this.stroke.layer;
    const belongs = (state: TileState | undefined): boolean => stratum.pieces.maskOf(state) !== undefined;
    if (!tiles.palette.some(belongs)) return;
    const reach = this.near.around(cells);
    for (const above of stratum.above) this.removeCells(above, reach);
    const present = cellsWhere(tiles, reach, belongs);
    this.refitRim(stratum, combineMasks(present, 'subtract', cells), cells, false);
    this.fill(combineMasks(present, 'intersect', cells), groundOf(stratum));
  }

  /** Gives each cell of `rim` the piece that it needs once `cells` are in, or out of, the terrain. */
  private refitRim(stratum: Stratum, rim: SelectionMask, cells: SelectionMask, areIn: boolean): void {
    const { pieces } = stratum;
    const { kind } = pieces.terrain;
    const isGiven = (x: number, y: number): boolean => maskHas(cells, x, y);
    const isIn = (x: number, y: number): boolean => (isGiven(x, y) ? areIn : this.maskAt(pieces, x, y) !== undefined);
    const changes: [x: number, y: number, variants: Variants | undefined][] = [];
    forEachCellOf(this.allowed(rim), (x, y) => {
      let mask: number;
      if (kind === 'corner') {
        const touched = sharedCorners(this.near.maskWhere(x, y, false, isGiven));
        mask = areIn ? this.cornersAt(pieces, x, y) | touched : this.cornersAt(pieces, x, y) & ~touched;
      } else if (isIn(x, y)) {
        // An area goes on past the layer's edge; a road along that edge does not branch off it.
        mask = normalMask(kind, this.near.maskWhere(x, y, kind === 'blob', isIn));
      } else return;
      const isGround = kind === 'corner' && mask === 0;
      const variants = isGround ? groundOf(stratum) : pieces.variantsFor(mask);
      if (isGround || variants?.mask !== this.maskAt(pieces, x, y)) changes.push([x, y, variants]);
    });
    for (const [x, y, variants] of changes) {
      const value = variants ? (this.valuesOf(variants)[variants.at(x, y)] ?? 0) : 0;
      const state = this.editor.stateOf(value);
      const marked = state && withMarksOf(state, tileAt(this.stroke.layer.tiles, x, y));
      this.editor.setValue(x, y, marked === state ? value : this.editor.intern(marked));
    }
  }

  /** A tile that stands in for a missing piece claims too many corners, which its neighbours give away. */
  private cornersAt(pieces: Pieces, column: number, row: number): number {
    let corners = this.maskAt(pieces, column, row) ?? 0;
    if (pieces.isComplete || corners === 0) return corners;
    this.near.maskWhere(column, row, false, (x, y, way) => {
      const theirs = this.maskAt(pieces, x, y) ?? CORNERS;
      for (const [ours = 0, same = 0] of MEETING_CORNERS[way] ?? []) if (!(theirs & same)) corners &= ~ours;
      return false;
    });
    return corners;
  }

  private fill(cells: SelectionMask, variants: Variants | undefined): void {
    const values = variants && cells.count > 0 ? this.valuesOf(variants) : [];
    const value =
      variants && values.length > 1 ? (x: number, y: number): number => values[variants.at(x, y)] ?? 0 : values[0];
    const allowed = this.allowed(cells);
    forEachRun(allowed, (y, start, end) => this.editor.fillRun(start, y, end - start, value ?? 0));
    keepMarks(this.editor, this.stroke.layer.tiles, allowed);
  }

  private allowed(cells: SelectionMask): SelectionMask {
    const { selection } = this.stroke;
    return selection ? combineMasks(cells, 'intersect', selection) : cells;
  }

  private valuesOf(variants: Variants): number[] {
    const values = this.values.get(variants) ?? variants.tiles.map((tile) => this.editor.intern(this.stateOf(tile)));
    this.values.set(variants, values);
    return values;
  }

  private maskAt(pieces: Pieces, x: number, y: number): number | undefined {
    let known = this.masks.get(pieces);
    if (!known) this.masks.set(pieces, (known = new Map()));
    const value = this.editor.getValue(x, y);
    if (!known.has(value)) known.set(value, pieces.maskOf(this.editor.stateOf(value)));
    return known.get(value);
  }
}

/** What is left where a terrain is erased; undefined for an empty cell. */
function groundOf({ pieces, base }: Stratum): Variants | undefined {
  if (base) return base.pieces.variantsFor(base.pieces.full);
  return pieces.terrain.kind === 'corner' ? pieces.variantsFor(0) : undefined;
}

/** The uppermost terrain that a tile shows. */
export function terrainOfTile(sheet: TerrainSheet, state: TileState | undefined): Terrain | undefined {
  return uppermost([...strataOf(sheet).values()], state)?.terrain;
}

function uppermost(strata: readonly Stratum[], state: TileState | undefined): Pieces | undefined {
  const shows = ({ pieces }: Stratum): boolean => pieces.maskOf(state) !== undefined;
  return strata.find((stratum) => shows(stratum) && !stratum.above.some(shows))?.pieces;
}

/** `terrain` is one of the sheet's. On a hex layer the ink does nothing. */
export function terrainInk(sheet: TerrainSheet, terrain: Terrain, stateOf: (tile: TerrainTile) => TileState): Ink {
  const strata = strataOf(sheet);
  const stratum = strata.get(terrain);
  return {
    name: 'Terrain',
    trace: terrain.kind === 'corner' ? undefined : joinedBySides,
    paint(editor, stroke) {
      if (!stratum || terrain.tiles.length === 0 || !takesTerrain(stroke.layer)) return;
      const work = new TerrainStroke(editor, stroke, stateOf);
      for (const above of stratum.above) work.removeCells(above, stroke.cells);
      work.addCells(stratum, stroke.cells);
    },
    erase(editor, stroke) {
      if (stratum && takesTerrain(stroke.layer))
        new TerrainStroke(editor, stroke, stateOf).removeCells(stratum, stroke.cells);
    },
    // Fill takes all the variants of a terrain for one, and stops at a corner set's edge tiles.
    likeness(state) {
      const pieces = uppermost([...strata.values()], state);
      if (!pieces) return pictureKey(state);
      const isEdge = pieces.terrain.kind === 'corner' && pieces.maskOf(state) !== pieces.full;
      return `terrain ${isEdge} ${pieces.terrain.name}`;
    },
  };
}
