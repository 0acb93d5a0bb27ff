import { describe, expect, it } from 'vitest';
import { describeGrid } from '#shared/editing/tilesheet/grid';
import { proposeGrids, proposeSprites } from '#shared/pictures/grid/analyse';
import { copyPixels } from '#shared/pictures/paint';
import { createPixels } from '#shared/pictures/pixels';
import { figureTile, groundTile, layOut, paintPixels, tilesOf } from '#test/support/sheets';

const best = (pixels, scope = undefined, known = undefined) =>
  describeGrid(proposeGrids(pixels, scope, known).grids[0]);
const ground = (size, layout = {}) => layOut(tilesOf(30, groundTile, size), { columns: 6, ...layout });
const both = (side) => ({ width: side, height: side });

describe('grids', () => {
  it.each([
    ['16×16', 16, {}],
    ['24×24', 24, {}],
    ['8×8', 8, {}],
    ['35×35', 35, {}],
    ['16×16, spacing 1', 16, { spacing: 1 }],
    ['32×32, margin 1, spacing 1', 32, { margin: 1, spacing: 1, ground: [0, 0, 0] }],
    ['10×10, margin 10, spacing 10', 10, { margin: 10, spacing: 10 }],
    ['16×16, margin 4', 16, { margin: 4 }],
    ['16×16, margin 1, spacing 2', 16, { margin: 1, spacing: 2, extrude: true }],
    ['48×48, spacing 3', 16, { spacing: 1, scale: 3 }],
  ])('finds %s among tiles of ground', (expected, size, layout) => {
    expect(best(ground(size, layout))).toBe(expected);
  });

  it.each([
    [32, 32, 4, 12],
    [53, 41, 5, 14],
    [48, 64, 6, 6],
  ])('takes the space around %i×%i figures for no gutter', (width, height, columns, count) => {
    expect(best(layOut(tilesOf(count, figureTile, width, height), { columns }))).toBe(`${width}×${height}`);
  });

  it('finds drawn grid lines although a caption runs across a third of them', () => {
    const pixels = layOut(tilesOf(143, groundTile, 16), { columns: 13, spacing: 1, ground: [255, 255, 0] });
    const caption = paintPixels(84, 33, (x, y) => (y % 11 < 7 && (x * 7 + y) % 5 < 2 ? [0, 0, 0] : [255, 255, 0]));
    copyPixels(pixels, caption, { x: 136, y: 153 });
    expect(best(pixels)).toBe('16×16, spacing 1');
  });

  it('takes diamonds that touch at their tips whole', () => {
    const diamond = (index: number) =>
      paintPixels(64, 32, (x, y) =>
        Math.abs(x - 31.5) / 2 + Math.abs(y - 15.5) <= 16.5 ? [index * 15, 140, 60] : undefined,
      );
    expect(
      best(
        layOut(
          Array.from({ length: 16 }, (_, index) => diamond(index)),
          { columns: 4 },
        ),
      ),
    ).toBe('64×32');
  });

  it('offers runners-up that differ', () => {
    const offered = proposeGrids(ground(16)).grids.map(describeGrid);
    expect(new Set(offered).size).toBe(4);
  });

  it('looks only at an area, and keeps to what is known', () => {
    expect(best(ground(16, { margin: 5 }), { area: { x: 21, y: 5, width: 64, height: 64 } })).toBe('16×16');
    expect(best(ground(16, { spacing: 1 }), {}, { tileSize: both(33) })).toBe('33×33, spacing 1');
    expect(best(ground(16), {}, { spacing: both(2) })).toBe('14×14, spacing 2');
  });

  it.each([
    [1, 1],
    [1, 300],
    [3, 2],
    [64, 64],
    [1100, 5],
  ])('has an answer that fits a blank %i×%i picture', (width, height) => {
    const [{ tileSize }] = proposeGrids(createPixels(width, height)).grids;
    expect(tileSize.width).toBeLessThanOrEqual(width);
    expect(tileSize.height).toBeLessThanOrEqual(height);
  });
});

describe('backgrounds', () => {
  const on = (colour) => proposeGrids(layOut(tilesOf(12, figureTile, 32), { columns: 4, ground: colour }));

  it('is sure of magenta, only suggests white, and finds the grid on both', () => {
    expect(on([255, 0, 255]).background).toEqual({ red: 255, green: 0, blue: 255, isKey: true });
    expect(on([255, 255, 255]).background).toEqual({ red: 255, green: 255, blue: 255, isKey: false });
    expect(describeGrid(on([255, 255, 255]).grids[0])).toBe('32×32');
  });

  it('finds none in a transparent or a wholly painted picture', () => {
    expect(on(undefined).background).toBeUndefined();
    expect(proposeGrids(ground(16)).background).toBeUndefined();
  });
});

describe('sprites', () => {
  const drawn = (boxes, ground = undefined) =>
    paintPixels(64, 48, (x, y) =>
      boxes.some(([l, t, w, h]) => x >= l && y >= t && x < l + w && y < t + h) ? [9, 90, 9] : ground,
    );
  const found = (pixels, scope = undefined) =>
    proposeSprites(pixels, scope).map(({ x, y, width, height }) => [x, y, width, height]);

  it('lists uneven sprites in reading order, on transparency or a plain ground', () => {
    const boxes = [
      [1, 4, 10, 12],
      [12, 1, 20, 18],
      [40, 6, 7, 7],
      [3, 25, 30, 20],
    ];
    expect(found(drawn(boxes))).toEqual(boxes);
    expect(found(drawn(boxes, [255, 255, 255]))).toEqual(boxes);
    expect(found(drawn(boxes), { area: { x: 0, y: 22, width: 64, height: 26 } })).toEqual([boxes[3]]);
  });

  it('keeps the arms of a U, what lies within it, and a spark beside it together', () => {
    const parts = [
      [2, 2, 3, 20],
      [22, 2, 3, 20],
      [2, 20, 23, 2],
      [9, 4, 8, 8],
      [27, 5, 2, 2],
    ];
    expect(found(drawn(parts))).toEqual([[2, 2, 27, 20]]);
  });

  it('finds none in noise', () => {
    expect(found(paintPixels(400, 400, (x, y) => (x % 2 || y % 2 ? undefined : [0, 0, 0])))).toEqual([]);
  });
});
