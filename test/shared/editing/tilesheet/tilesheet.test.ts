import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_EDGES } from '#shared/core/geometry';
import { animationOf, stripsOf } from '#shared/editing/tilesheet/animations';
import { allowedMove, resizeBox } from '#shared/editing/tilesheet/boxes';
import {
  distinctCollisions,
  pruneOverrides,
  strayOverrides,
  updateOverrides,
} from '#shared/editing/tilesheet/collision';
import { cellsOf, countCells, withBlock, withoutBlock } from '#shared/editing/tilesheet/frameSelection';
import { gridOf } from '#shared/editing/tilesheet/grid';
import {
  addRegion,
  addSprites,
  extendRegions,
  reachingEdges,
  sheetOfPicture,
  withArea,
} from '#shared/editing/tilesheet/regions';
import { findOverride, frameRect, regionGrid } from '#shared/formats/gts/slicing';
import { validateMember } from '#shared/formats/validate';

const size = (width, height = width) => ({ width, height });
const rect = (x, y, width, height) => ({ x, y, width, height });
const sheetOf = (picture, tile, margin = 0, spacing = 0) =>
  sheetOfPicture({ path: '/art/a.png' }, picture, {
    tileSize: size(tile),
    margin: size(margin),
    spacing: size(spacing),
  });
const between = (min, max) => fc.integer({ min, max });

describe('grids', () => {
  it('loses no column and invents none, whatever follows the last tile', () => {
    const property = fc.property(
      between(1, 40),
      between(0, 12),
      between(0, 12),
      between(1, 9),
      between(0, 2),
      (tile, margin, spacing, count, ending) => {
        const trailing = [margin, 0, spacing][ending];
        const side = margin + count * (tile + spacing) - spacing + trailing;
        // Such a picture reads just as well with a margin on both sides.
        fc.pre(trailing === margin || (margin - trailing) % (tile + spacing) !== 0);
        const sheet = sheetOf(size(side), tile, margin, spacing);
        const [region] = sheet.regions;
        expect(regionGrid(region)).toEqual({ columns: count, rows: count });
        expect(frameRect(region, count - 1, 0).x).toBe(side - trailing - tile);
        expect(gridOf(region)).toEqual({ tileSize: size(tile), margin: size(margin), spacing: size(spacing) });
        expect(validateMember('gts', sheet)).toEqual([]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it('gives gaps that are only between tiles a negative trailing margin', () => {
    expect(sheetOf(size(628, 475), 16, 0, 1).regions[0].regionMargin).toEqual({
      left: 0,
      top: 0,
      right: -1,
      bottom: -1,
    });
  });
});

describe('regions', () => {
  const sheet = sheetOf(size(64, 32), 16);

  it('tiles a drawn region only if the tiles fill it, and keeps a single frame whole when resized', () => {
    const [, tiled, single] = addRegion(
      addRegion(sheet, rect(0, 0, 32, 16), size(16)),
      rect(3, 3, 20, 9),
      size(16),
    ).regions;
    expect([tiled.name, tiled.tileSize, single.name, single.tileSize]).toEqual([
      'region',
      size(16),
      'region-2',
      size(20, 9),
    ]);
    expect(withArea(single, rect(0, 0, 7, 5)).tileSize).toEqual(size(7, 5));
    expect(withArea(tiled, rect(0, 0, 48, 16)).tileSize).toEqual(size(16));
  });

  it('adds only the sprites that have no region yet', () => {
    const once = addSprites(sheet, [rect(0, 0, 5, 5)]);
    const names = addSprites(once, [rect(0, 0, 5, 5), rect(9, 0, 5, 5)]).regions.map(({ name }) => name);
    expect(names).toEqual(['default', 'sprite-1', 'sprite-2']);
  });

  it('extends a grid only where a grown picture gives it more frames', () => {
    expect(extendRegions(sheet, size(64, 32), size(96, 32)).regions[0].area).toEqual(rect(0, 0, 96, 32));
    expect(extendRegions(sheet, size(64, 32), size(70, 40))).toBe(sheet);
    expect(extendRegions(sheet, size(64, 32), size(32, 32))).toBe(sheet);
    expect(extendRegions(sheet, size(80, 48), size(96, 64))).toBe(sheet);
    expect(reachingEdges({ ...sheet.regions[0], area: rect(16, 0, 64, 16) }, size(48, 32)).area).toEqual(
      rect(16, 0, 32, 32),
    );
  });

  it('keeps dragged boxes whole and within their limits', () => {
    const [box, limits] = [rect(4, 4, 8, 8), rect(0, 0, 16, 16)];
    expect(resizeBox(box, { x: -1, y: 1 }, { x: -9.4, y: 1.6 }, limits)).toEqual(rect(0, 4, 12, 10));
    expect(resizeBox(box, { x: 1, y: -1 }, { x: -30, y: 30 }, limits)).toEqual(rect(4, 11, 1, 1));
    expect(allowedMove(box, { x: 30, y: -30 }, limits)).toEqual({ x: 4, y: -4 });
    expect(allowedMove(rect(0, 0, 40, 8), { x: 3, y: 3 }, limits)).toEqual({ x: 0, y: 3 });
  });
});

describe('selected frames', () => {
  it('behave as a set of cells', () => {
    const block = fc.record({ x: between(0, 6), y: between(0, 6), width: between(1, 5), height: between(1, 5) });
    const keys = (blocks) => Array.from(cellsOf(blocks), ({ x, y }) => `${x},${y}`);
    const property = fc.property(fc.array(fc.tuple(fc.boolean(), block)), (steps) => {
      const cells = new Set();
      let blocks = [];
      for (const [adds, one] of steps) {
        blocks = (adds ? withBlock : withoutBlock)(blocks, one);
        for (const key of keys([one])) cells[adds ? 'add' : 'delete'](key);
      }
      expect(keys(blocks).sort()).toEqual([...cells].sort());
      expect(countCells(blocks)).toBe(cells.size);
    });
    fc.assert(property, { seed: 5 });
  });

  it('make an animation in the order of choosing, with its source', () => {
    const cells = [...cellsOf(withBlock([rect(3, 1, 1, 1)], rect(0, 0, 2, 1)))];
    const animation = animationOf(
      'walk',
      { tilesheet: 'a', regionName: 'default', location: { path: '/a.gts' } },
      cells,
    );
    expect(animation.frames.map(({ xTile }) => xTile)).toEqual([3, 0, 1]);
    expect(JSON.stringify(animation.tilesheetSources)).toContain('/a.gts');
    expect(validateMember('gani', animation).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it('make strips without their blank ends', () => {
    const art = ['x.x.', '....', 'xx..'];
    const lengths = (by) =>
      stripsOf(cellsOf([rect(0, 0, 4, 3)]), by, ({ x, y }) => art[y][x] === '.').map(([number, strip]) => [
        number,
        strip.length,
      ]);
    expect(lengths('row')).toEqual([
      [0, 3],
      [2, 2],
    ]);
    expect(lengths('column')).toEqual([
      [0, 3],
      [1, 3],
      [2, 1],
    ]);
  });
});

describe('collision overrides', () => {
  const [region] = sheetOf(size(64, 32), 16).regions;
  const last = [{ x: 3, y: 1 }];
  const overridden = updateOverrides(region, last, () => ({ collisionType: 'None', collisionAdjust: NO_EDGES }));

  it('stay when equal to the region’s values, and go one at a time when reset', () => {
    expect(overridden.frames).toEqual([{ xTile: 3, yTile: 1, collisionType: 'None', collisionAdjust: NO_EDGES }]);
    const half = updateOverrides(overridden, last, (own) => ({ ...own, collisionType: undefined }));
    expect(half.frames).toEqual([{ xTile: 3, yTile: 1, collisionAdjust: NO_EDGES }]);
    expect(updateOverrides(half, last, () => ({})).frames).toEqual([]);
  });

  it('show as mixed only beside frames that inherit', () => {
    expect(distinctCollisions(overridden, [rect(3, 1, 1, 1)])).toHaveLength(1);
    expect(distinctCollisions(overridden, [rect(0, 0, 4, 2)])).toHaveLength(2);
  });

  it('are told apart wherever their frames lie', () => {
    const places = [-1, 0, 1, 32767, 32768, 2 ** 31 - 1];
    const cells = places.flatMap((x) => places.map((y) => ({ x, y })));
    const all = updateOverrides(region, cells, (_, { x, y }) => ({
      collisionAdjust: { ...NO_EDGES, left: x, top: y },
    }));
    for (const { x, y } of cells) expect(findOverride(all, x, y).collisionAdjust).toMatchObject({ left: x, top: y });
  });

  it('outlast a smaller grid until they are pruned', () => {
    const smaller = withArea(overridden, rect(0, 0, 48, 32));
    expect(strayOverrides(smaller)).toEqual(overridden.frames);
    expect(pruneOverrides(smaller).frames).toEqual([]);
    expect(pruneOverrides(overridden)).toBe(overridden);
  });
});
