// The merge of one layer's cells. Every cell here is counted as in the base, whatever a resize has done to it.
import { contains, type Rect } from '../core/geometry';
import { memo } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { GridEditor } from '../grid/gridEditor';
import { EMPTY_GRID, forEachTile, identityAt, tileAt, valueAt, type TileEntry, type TileGrid } from '../grid/tileGrid';
import { tileKey, type TileIdentity, type TileState } from '../grid/tileState';
import { eachSide, inside, mergeValue, winnerAt, type Merging, type Side, type Three } from './values';

/** A layer's tiles, and the cells that it covers. */
export interface Sheet {
  readonly tiles: TileGrid;
  readonly frame: Rect;
}

interface Cell extends TileIdentity {
  readonly tile: string;
}

function stateAt({ tiles, frame }: Sheet, x: number, y: number): TileState | undefined {
  return tileAt(tiles, x - frame.x, y - frame.y);
}

function identityOf({ tiles, frame }: Sheet, x: number, y: number): TileIdentity | undefined {
  return tiles.identities.size === 0 ? undefined : identityAt(tiles, x - frame.x, y - frame.y);
}

function cellAt(sheet: Sheet, x: number, y: number): Cell | undefined {
  const state = stateAt(sheet, x, y);
  return state && { tile: tileKey(state), ...identityOf(sheet, x, y) };
}

/** Numbers equal states alike across palettes, so that a million cells are compared as numbers. */
function numbered(...grids: readonly TileGrid[]): Uint32Array[] {
  const numbers = new Map<string, number>();
  return grids.map(({ palette }) =>
    Uint32Array.of(0, ...palette.map((state) => memo(numbers, tileKey(state), () => numbers.size + 1))),
  );
}

/** The cells that a side painted, erased or changed. Those that it only cut off are not among them. */
function forEachChange(base: Sheet, side: Sheet, visit: (x: number, y: number) => void): void {
  if (sameValue(base, side)) return;
  const [oldNumbers, numbers] = numbered(base.tiles, side.tiles);
  const { x: left, y: top } = side.frame;
  forEachTile(side.tiles, (column, row) => {
    const [x, y] = [column + left, row + top];
    const isSame = oldNumbers?.[valueAt(base.tiles, x, y)] === numbers?.[valueAt(side.tiles, column, row)];
    if (!isSame || !sameValue(identityOf(base, x, y), identityOf(side, x, y))) visit(x, y);
  });
  forEachTile(base.tiles, (x, y) => {
    if (valueAt(side.tiles, x - left, y - top) === 0 && contains(side.frame, { x, y })) visit(x, y);
  });
}

/** Each axis comes from the side that resized it, unless that would cut off what the other side painted. */
function mergeFrames(sheets: Three<Sheet>, at: Merging): Rect {
  let isContested = false;
  function decide(): Side {
    isContested = true;
    return 'ours';
  }
  const quietly = { path: [], referee: { decide } };
  const across = mergeValue(
    eachSide(sheets, ({ frame: { x, width } }) => ({ x, width })),
    quietly,
  );
  const down = mergeValue(
    eachSide(sheets, ({ frame: { y, height } }) => ({ y, height })),
    quietly,
  );
  const frame = { ...sheets[0].frame, ...across, ...down };
  for (const side of [sheets[1], sheets[2]].filter((one) => !sameValue(one.frame, frame)))
    forEachChange(sheets[0], side, (x, y) => {
      if (stateAt(side, x, y) && !contains(frame, { x, y })) isContested = true;
    });

  const size = inside(at, 'size');
  if (isContested) return sheets[winnerAt(size)].frame;
  if (!sameValue(frame, sheets[1].frame)) at.referee.onChange?.({ path: size.path, kind: 'changed' });
  return frame;
}

/** A cell comes from one side whole. A conflict names it as the merged layer counts. */
export function mergeCells(sheets: Three<Sheet>, at: Merging): Sheet {
  const [base, ours, theirs] = sheets;
  const frame = mergeFrames(sheets, at);
  const isOwnFrame = sameValue(frame, ours.frame);
  const editor = new GridEditor(isOwnFrame ? ours.tiles : EMPTY_GRID);
  function take(from: Sheet, x: number, y: number): void {
    if (!contains(frame, { x, y })) return;
    editor.set(x - frame.x, y - frame.y, stateAt(from, x, y));
    editor.setIdentity(x - frame.x, y - frame.y, identityOf(from, x, y));
  }
  const ownAt = (x: number, y: number): Sheet => (contains(ours.frame, { x, y }) ? ours : base);

  if (!isOwnFrame) {
    forEachTile(ours.tiles, (x, y) => take(ours, x + ours.frame.x, y + ours.frame.y));
    forEachTile(base.tiles, (x, y) => ownAt(x, y) === base && take(base, x, y));
  }
  forEachChange(base, theirs, (x, y) => {
    if (!contains(frame, { x, y })) return;
    const sides = eachSide([base, ownAt(x, y), theirs], (sheet) => cellAt(sheet, x, y));
    if (mergeValue(sides, { ...at, cell: { x: x - frame.x, y: y - frame.y } }) !== sides[1]) take(theirs, x, y);
  });

  const straysOf = (sheet: Sheet): TileEntry[] =>
    sheet.tiles.strays.map((one) => ({
      ...one,
      x: one.x + sheet.frame.x - frame.x,
      y: one.y + sheet.frame.y - frame.y,
    }));
  const strays = mergeValue(eachSide(sheets, straysOf), inside(at, 'tiles outside the layer')) ?? [];
  return { frame, tiles: { ...editor.finish(), strays } };
}
