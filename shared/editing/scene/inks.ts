import { NO_DEPENDENCIES } from '../../content/dependencies';
import { remainder, type Point } from '../../core/geometry';
import type { CollisionType } from '../../formats/common';
import type { GridEditor } from '../../grid/gridEditor';
import { edgesUpTo, forEachRun } from '../../grid/selectionMask';
import { cellOfKey, valueAt } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { everCollides, regionShowing } from '../../runtime/storedCollision';
import { staggeredAxis, systemOf } from './cellSpace';
import type { Ink, Stroke } from './ink';
import { keepMarks } from './marks';
import { mapCells } from './scan';
import { stampCells, type Stamp } from './stamp';
import { isDefaultTile, pictureKey } from './tiles';

export function clearCells(editor: GridEditor, { layer, cells }: Pick<Stroke, 'layer' | 'cells'>): void {
  mapCells(editor, layer.tiles, cells, () => undefined);
}

/** For the eraser, before anything has been chosen to paint with. */
export const NO_TILES: Ink = { name: 'Tiles', paint: () => undefined, erase: clearCells };

/** Covers the cells with copies of a stamp, one of which has its first cell at `corner`. */
export function repeatStamp(
  editor: GridEditor,
  { layer, cells }: Pick<Stroke, 'layer' | 'cells'>,
  stamp: Stamp,
  corner: Point,
): void {
  const { width, height, tiles, parity } = stamp;
  const values: number[] = [];
  const intern = (value: number): number => (values[value] ??= editor.intern(tiles.palette[value - 1]));
  if (width * height === 1 && tiles.count === 1) {
    return forEachRun(cells, (y, start, end) => editor.fillRun(start, y, end - start, intern(valueAt(tiles, 0, 0))));
  }
  const axis = staggeredAxis(systemOf(layer));
  function valueFor(x: number, y: number): number {
    let column = remainder(x - corner.x, width);
    let row = remainder(y - corner.y, height);
    // A copy that starts on a hex line of the other parity has every second line moved by one cell.
    if (axis === 'x' && column & 1) row = remainder(row + parity.x - ((x - column) & 1), height);
    if (axis === 'y' && row & 1) column = remainder(column + parity.y - ((y - row) & 1), width);
    const value = valueAt(tiles, column, row);
    return value === 0 ? editor.getValue(x, y) : intern(value);
  }
  forEachRun(cells, (y, start, end) => editor.fillRun(start, y, end - start, valueFor));
}

/**
 * The stamp repeats from where the gesture began, so dragging lays whole copies side by side and never smears. The
 * brush holds it by its middle; an area starts with its corner.
 */
export function stampInk(stamp: Stamp, heldBy: 'middle' | 'corner' = 'middle'): Ink {
  const { width, height } = stamp;
  const cornerAt = (cell: Point): Point => (heldBy === 'middle' ? cornerWhenHeldAt(stamp, cell) : cell);
  const dab: Ink['dab'] = (layer, { x, y }, start) => {
    const first = cornerAt(start);
    const corner = { x: x - remainder(x - first.x, width), y: y - remainder(y - first.y, height) };
    return stampCells(stamp, systemOf(layer), corner);
  };
  return {
    ...NO_TILES,
    paint(editor, stroke) {
      repeatStamp(editor, stroke, stamp, cornerAt(stroke.start));
      keepMarks(editor, stroke.layer.tiles, stroke.cells);
    },
    dab: width * height > 1 ? dab : undefined,
  };
}

/** From 0 up to but not including 1, and always the same for one cell and seed. */
export function cellNoise(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Scatters the stamp's tiles. One that it has twice comes twice as often. */
export function randomInk({ tiles }: Stamp, seed: number): Ink {
  const uses = usedStates(tiles);
  let total = 0;
  const thresholds = uses.map(({ count }) => (total += count));
  return {
    ...NO_TILES,
    paint(editor, { layer, cells }) {
      const values: number[] = [];
      function valueFor(x: number, y: number): number {
        const index = edgesUpTo(thresholds, cellNoise(x, y, seed) * total);
        return (values[index] ??= editor.intern(uses[index]?.state));
      }
      forEachRun(cells, (y, start, end) => editor.fillRun(start, y, end - start, valueFor));
      keepMarks(editor, layer.tiles, cells);
    },
  };
}

type Change = (state: TileState) => TileState;

/** Changes properties and leaves pictures. An entry that was only there for the property goes with it. */
function propertyInk(name: string, set: Change, unset: Change, likeness: Ink['likeness']): Ink {
  return {
    name,
    likeness,
    paint: (editor, { layer, cells }) => mapCells(editor, layer.tiles, cells, (state) => set(state ?? DEFAULT_TILE)),
    erase(editor, { layer: { tiles }, cells }) {
      mapCells(editor, tiles, cells, (state) => {
        const bare = state && unset(state);
        return bare && isDefaultTile(bare) ? undefined : bare;
      });
      // A cell with an Id or a nickname keeps its entry.
      for (const [key, identity] of tiles.identities) {
        const { x, y } = cellOfKey(key);
        if (editor.getValue(x, y) !== 0) continue;
        editor.set(x, y, DEFAULT_TILE);
        editor.setIdentity(x, y, identity);
      }
    },
  };
}

/** Without a profile, tiles take their layer's. An erased tile follows its frame again, unless that would make it collide. */
export function collisionInk(
  type: Exclude<CollisionType, 'None'>,
  profile?: string,
  dependencies = NO_DEPENDENCIES,
): Ink {
  function erase(state: TileState): TileState {
    const bare = { ...state, collisionType: 'None', collisionProfileName: undefined } as const;
    const collides = everCollides({ ...bare, collisionTypeByFrame: true }, dependencies);
    const isKnown = state.frame !== undefined && regionShowing(dependencies, state.frame) !== undefined;
    if (!collides) return { ...bare, collisionTypeByFrame: isKnown && state.adjustCollisionAreaByFrame };
    // This flag marks the passage as meant; see `lacksCollisionFlags`.
    return { ...bare, collisionTypeByFrame: false, adjustCollisionAreaByFrame: true };
  }
  return propertyInk(
    'Collision',
    (state) => ({ ...state, collisionType: type, collisionTypeByFrame: false, collisionProfileName: profile }),
    erase,
    (state) => `${state?.collisionType ?? 'None'} ${pictureKey(state)}`,
  );
}

export const FOG_INK: Ink = propertyInk(
  'Fog',
  (state) => ({ ...state, enableFog: true }),
  (state) => ({ ...state, enableFog: false }),
  (state) => String(state?.enableFog ?? false),
);

export function cornerWhenHeldAt({ width, height }: Stamp, { x, y }: Point): Point {
  return { x: x - (width >> 1), y: y - (height >> 1) };
}
