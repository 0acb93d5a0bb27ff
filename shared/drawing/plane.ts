import { type Edges, type Rect } from '../core/geometry';
import type { Sprite } from '../formats/gspr/model';
import { CHUNK_CELLS, CHUNK_SIDE, type TileGrid } from '../grid/tileGrid';
import { compareDrawOrder, type DrawOrder } from '../runtime/placement';
import type { Band, Lattice } from './lattice';
import type { Graphic } from './graphic';
import type { PlaneKind } from './stylists';

/** The graphic of each cell value: 0 for no entry, then the palette. */
export interface GraphicTable {
  readonly graphics: readonly (Graphic | undefined)[];
  /** Around all the graphics; absent if there is none. */
  readonly reach: Rect | undefined;
  /** Whether any is a quarter turn that changes its tile's depth. */
  readonly hasDepths: boolean;
}

export interface PlacedSprite extends DrawOrder {
  readonly sprite: Sprite;
  readonly graphic: Graphic;
}

/** All that decides the pixels of one layer's pictures, fog, grid or collision boxes, as an immutable value. */
export interface Plane {
  readonly kind: PlaneKind;
  readonly lattice: Lattice;
  readonly grid: TileGrid;
  readonly table: GraphicTable;
  readonly sprites: readonly PlacedSprite[];
}

/** One copy of a tile or of a sprite. */
export interface DrawItem extends DrawOrder {
  readonly graphic: Graphic;
  /** What the graphic is measured from: a tile's anchor, with the copy's shift; for a sprite, the shift alone. */
  readonly x: number;
  readonly y: number;
  /** -1 for a sprite. */
  readonly column: number;
  readonly row: number;
  readonly sprite?: Sprite;
}

export const EMPTY_CHUNK = new Uint32Array(CHUNK_CELLS);

export function isPlaneEmpty({ table, sprites }: Plane): boolean {
  return !table.reach && sprites.length === 0;
}

/** Rounded outwards, which changes no answer of `touches`. */
export function edgesOf({ x, y, width, height }: Rect): Edges {
  return { left: Math.floor(x), top: Math.floor(y), right: Math.ceil(x + width), bottom: Math.ceil(y + height) };
}

/** Unlike `overlaps`, it is true for an outline of no width, and allocates nothing. */
export function touches(graphic: Rect, x: number, y: number, { left, top, right, bottom }: Edges): boolean {
  return (
    x + graphic.x < right &&
    x + graphic.x + graphic.width > left &&
    y + graphic.y < bottom &&
    y + graphic.y + graphic.height > top
  );
}

export function bandsOf({ lattice, grid, table }: Plane, area: Rect): Band[] {
  return table.reach ? lattice.bandsIn(area, table.reach, table.graphics[0] ? undefined : [grid]) : [];
}

/** Each copy of each cell that shows in a world area, chunk by chunk. */
export function forEachCell(
  plane: Plane,
  area: Rect,
  visit: (graphic: Graphic, x: number, y: number, column: number, row: number) => void,
): void {
  const { offsetsX, offsetsY } = plane.lattice;
  const { graphics } = plane.table;
  const edges = edgesOf(area);
  for (const block of bandsOf(plane, area).flat()) {
    const values = plane.grid.chunks.get(block.key) ?? EMPTY_CHUNK;
    for (let row = block.top; row < block.bottom; row++) {
      for (let column = block.left, at = row * CHUNK_SIDE + column; column < block.right; column++, at++) {
        const graphic = graphics[values[at] ?? 0];
        if (!graphic) continue;
        const x = block.anchorX + (offsetsX[at] ?? 0);
        const y = block.anchorY + (offsetsY[at] ?? 0);
        if (touches(graphic, x, y, edges)) visit(graphic, x, y, block.column + column, block.row + row);
      }
    }
  }
}

function tilesInOrder(plane: Plane, area: Rect): DrawItem[] {
  const { isWrapped } = plane.lattice;
  // Few depths have many tiles each, mostly in order already or in reverse, so this beats one sort of them all.
  const byDepth = new Map<number, DrawItem[]>();
  forEachCell(plane, area, (graphic, x, y, column, row) => {
    const item = {
      graphic,
      x,
      y,
      column,
      row,
      z: 0,
      depth: y + graphic.depth,
      across: isWrapped ? x + graphic.x : column,
    };
    const level = byDepth.get(item.depth);
    if (level) level.push(item);
    else byDepth.set(item.depth, [item]);
  });
  const items: DrawItem[] = [];
  for (const [, level] of [...byDepth].sort(([a], [b]) => a - b)) {
    for (const item of level.sort((a, b) => a.across - b.across)) items.push(item);
  }
  return items;
}

/** Draws the same within `area`, and spares going through every sprite for each small part of it. */
export function planeWithin(plane: Plane, area: Rect): Plane {
  const { sprites, lattice } = plane;
  const edges = edgesOf(area);
  const isNear = ({ graphic }: PlacedSprite): boolean =>
    lattice.wrapping ? lattice.copiesOf(graphic, area).length > 0 : touches(graphic, 0, 0, edges);
  return sprites.length === 0 ? plane : { ...plane, sprites: sprites.filter(isNear) };
}

export function spritesInOrder({ sprites, lattice }: Plane, area: Rect): DrawItem[] {
  const items: DrawItem[] = [];
  const edges = edgesOf(area);
  for (const placed of sprites) {
    if (!lattice.wrapping && !touches(placed.graphic, 0, 0, edges)) continue;
    const { sprite, graphic, z, depth, across } = placed;
    for (const { x, y } of lattice.copiesOf(graphic, area)) {
      items.push({ graphic, x, y, column: -1, row: -1, sprite, z, depth: depth + y, across: across + x });
    }
  }
  return items.sort(compareDrawOrder);
}

/** Everything that shows in a world area, back to front, in the engine's order. */
export function drawList(plane: Plane, area: Rect): DrawItem[] {
  return tilesInOrder(plane, area).concat(spritesInOrder(plane, area));
}
