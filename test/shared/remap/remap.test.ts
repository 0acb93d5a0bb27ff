import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readProject } from '#shared/content/project/referenceIndex';
import { boxOf, type Point } from '#shared/core/geometry';
import { decodeDefinitions } from '#shared/formats/codec';
import type { Tilesheet } from '#shared/formats/gts/model';
import { tileAt } from '#shared/grid/tileGrid';
import { printOf, shownPixels } from '#shared/pictures/frames/prints';
import { copyPixels } from '#shared/pictures/paint';
import { createPixels, type Pixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { comparePicture, judgePicture, type PictureVerdict } from '#shared/remap/comparePicture';
import { planRemap } from '#shared/remap/planRemap';
import { needsRemap } from '#shared/remap/rearrangement';
import { rememberSheet } from '#shared/remap/remembering';
import { at, game, SECTIONS, textOf } from '#test/support/content';
import {
  artTile,
  artTiles,
  BLANK_TILE,
  landFrame,
  landScene,
  landSheet,
  recoloured,
  renderedScene,
  retouched,
  samePixels,
  shuffled,
  SIDE,
} from '#test/support/rearranging';
import { layOut, paintPixels } from '#test/support/sheets';

const sheetOf = (sheet: object) =>
  decodeDefinitions('gts', Buffer.from(textOf(sheet)), at('land.gts')).definitions.members[0];

function compare(sheet: Tilesheet, before: Pixels, after: Pixels) {
  return comparePicture(sheet, rememberSheet(sheet, { pixels: before, digest: 'old' })!, {
    pixels: after,
    digest: 'new',
  });
}

function compareTiles(before: Pixels[], after: Pixels[], columns = 4) {
  const found = compare(
    sheetOf(landSheet(columns, before.length / columns)),
    layOut(before, { columns }),
    layOut(after, { columns }),
  );
  const index = ({ xTile, yTile }) => yTile * columns + xTile;
  return {
    ...found,
    places: Object.fromEntries(found.moves.map(({ from, to, basis }) => [index(from), `${index(to)} ${basis}`])),
    lost: found.lost.map(index),
  };
}

/** Remaps a scene of `used` frames from one picture to another, and gives it as drawn and its tilesheet. */
async function remapped(tiles: Pixels[], columns: number, used: number[], after: Pixels) {
  const stored = landSheet(columns, Math.ceil(tiles.length / columns), {
    Frames: [
      { ...landFrame(used[0], columns), Tilesheet: undefined, RegionName: undefined, CollisionType: 'Blocking' },
    ],
  });
  const { reader, loader } = game({
    'land.gts': stored,
    'land.png': encodePng(after),
    'a.gscn': landScene('a', used, columns),
  });
  const sheet = { member: (await loader.load('gts', at('land.gts'))).members[0], location: at('land.gts') };
  const rearrangement = compare(sheet.member, layOut(tiles, { columns }), after);
  const plan = await planRemap(await readProject(reader, '/game', SECTIONS), loader, [{ sheet, rearrangement }]);
  for (const change of plan.changes) reader.set(change.location, Buffer.concat([...change.bytes]));
  const [region] = (await loader.load('gts', at('land.gts'))).members[0].regions;
  const first = tileAt((await loader.load('gscn', at('a.gscn'))).members[0].layers[0].tiles, 0, 0)!.frame!;
  expect(region.frames).toMatchObject([{ xTile: first.xTile, yTile: first.yTile, collisionType: 'Blocking' }]);
  expect(plan.warnings).toEqual([]);
  return renderedScene(reader, at('a.gscn'));
}

describe('scenes look the same after a remap', () => {
  const cases = fc.record({
    count: fc.integer({ min: 4, max: 30 }),
    columns: fc.integer({ min: 2, max: 7 }),
    newColumns: fc.integer({ min: 1, max: 9 }),
    seed: fc.nat(999),
  });
  const added = (count: number) =>
    Array.from({ length: count }, (_, index) => (index % 3 ? artTile(100 + index) : BLANK_TILE));
  const same = (tile: Pixels) => tile;

  it.each<[string, (tiles: Pixels[], used: Pixels[], seed: number) => Pixels[], (tile: Pixels) => Pixels]>([
    ['shuffled', (tiles, _, seed) => shuffled(tiles, seed), same],
    [
      'grown, with tiles inserted',
      (tiles, _, seed) => tiles.toSpliced(seed % tiles.length, 0, ...added(1 + (seed % 7))),
      same,
    ],
    ['cropped to the tiles in use', (tiles, used) => tiles.filter((tile) => used.includes(tile)), same],
    ['recoloured and shuffled', (tiles, _, seed) => shuffled(tiles, seed), recoloured],
    ['retouched, grown and shuffled', (tiles, _, seed) => shuffled([...tiles, ...added(4)], seed), retouched],
    [
      'recoloured, retouched and shuffled',
      (tiles, _, seed) => shuffled(tiles, seed),
      (tile) => retouched(recoloured(tile)),
    ],
  ])('of a sheet that was %s', async (_, rearrange, repaint) => {
    const property = fc.asyncProperty(cases, async ({ count, columns, newColumns, seed }) => {
      const tiles = Array.from({ length: count }, (__, index) => artTile(seed * 31 + 200 + index));
      const used = shuffled([...tiles.keys()], seed + 1).slice(0, Math.ceil(count * 0.7));
      const shown = used.map((index) => tiles[index]);
      const after = layOut(rearrange(tiles, shown, seed).map(repaint), { columns: newColumns });
      expect(
        samePixels(await remapped(tiles, columns, used, after), layOut(shown.map(repaint), { columns: used.length })),
      ).toBe(true);
    });
    await fc.assert(property, { seed: 19, numRuns: 20 });
  });

  it.each([
    ['a margin', { margin: 3 }],
    ['gutters', { margin: 1, spacing: 2 }],
    ['twice the size', { scale: 2 }],
  ])('of a sheet that was given %s', async (_, layout) => {
    const tiles = artTiles(12);
    const drawn = await remapped(tiles, 4, [5, 0, 11], layOut(tiles, { columns: 4, ...layout }));
    expect(samePixels(drawn, layOut([tiles[5], tiles[0], tiles[11]], { columns: 3 }))).toBe(true);
  });

  it('where a blank frame that is a wall has its cell taken', async () => {
    const [a, b, c] = artTiles(3);
    const drawn = await remapped([a, BLANK_TILE, b, c], 2, [1, 0], layOut([b, a, c, BLANK_TILE], { columns: 2 }));
    expect(samePixels(drawn, layOut([BLANK_TILE, a], { columns: 2 }))).toBe(true);
  });
});

describe('matching', () => {
  const tiles = artTiles(12);

  it.each([
    ['one tile is painted over', tiles.with(5, artTile(50))],
    ['one is painted like another', tiles.with(5, tiles[6])],
    ['one is erased', tiles.with(5, BLANK_TILE)],
    ['all are recoloured', tiles.map(recoloured)],
    ['all are redrawn', tiles.map((_, index) => artTile(50 + index))],
    ['a row is added', [...tiles, ...tiles.slice(0, 4)]],
    ['the last row is cut off', tiles.slice(0, 8)],
  ])('finds no move where %s', (_, after) => expect(needsRemap(compareTiles(tiles, after))).toBe(false));

  it('finds no move where tiles of one plain colour each get another', () => {
    const plain = (blue: number) =>
      Array.from({ length: 40 }, (_, index) => paintPixels(SIDE, SIDE, () => [6 * index, 90, blue]));
    expect(needsRemap(compareTiles(plain(10), plain(200)))).toBe(false);
  });

  it('places a redrawn tile, and copies of one tile, by their neighbours', () => {
    const before = tiles.with(2, tiles[1]);
    const { places } = compareTiles(before, [artTile(60), ...before.with(6, artTile(61))]);
    expect([places[1], places[2], places[6]]).toEqual(['2 identical', '3 identical', '7 neighbours']);
  });

  it('lists a deleted tile, and guesses no place for it', () => {
    expect(compareTiles(tiles, tiles.toSpliced(5, 1))).toMatchObject({
      lost: [5],
      displaced: [{ xTile: 1, yTile: 1 }],
    });
  });

  it('does not take tiles for repainted where all around them has moved', () => {
    const fresh = [60, 61, 62, 63].map((seed) => artTile(seed));
    const { lost, redrawn } = compareTiles(tiles, [...tiles.slice(2, 8), tiles[0], tiles[1], ...fresh]);
    expect([lost, redrawn]).toEqual([[8, 9, 10, 11], []]);
  });

  describe('of tiles that differ only in colour, in a recoloured sheet', () => {
    const variants = (blue: number) =>
      [40, 90, 140, 190].map((red) => paintPixels(SIDE, SIDE, (x, y) => [red, (x + 2 * y) % 5 < 2 ? 30 : 200, blue]));
    const [old, now] = [variants(10), variants(200)];

    it('takes no hint from one tile that has moved', () => {
      const { lost } = compareTiles([tiles[0], ...old], [now[2], recoloured(tiles[0]), now[3], now[0], now[1]], 5);
      expect(lost).toEqual([1, 2, 3, 4]);
    });

    it('says that only their neighbours have placed them', () => {
      const [a, b] = tiles.map(recoloured);
      const { places } = compareTiles([tiles[0], tiles[1], ...old, BLANK_TILE], [BLANK_TILE, a, b, ...now], 7);
      expect([places[1], places[2], places[5]]).toEqual(['2 recoloured', '3 neighbours', '6 neighbours']);
    });
  });

  it('finds a tile that was cut in one save and pasted in the next', () => {
    const sheet = sheetOf(landSheet(4, 3));
    const saves = [
      tiles.with(11, BLANK_TILE),
      tiles.with(11, BLANK_TILE).with(2, BLANK_TILE),
      tiles.with(11, tiles[2]).with(2, BLANK_TILE),
    ];
    let verdict: PictureVerdict = { memory: undefined };
    for (const [index, save] of saves.entries()) {
      verdict = judgePicture(layOut(save, { columns: 4 }), {
        sheet,
        digest: String(index),
        memories: verdict.memory ? [verdict.memory] : [],
      });
    }
    expect(verdict.rearrangement?.moves[0]).toMatchObject({ from: { xTile: 2, yTile: 0 }, to: { xTile: 3, yTile: 2 } });
  });

  it('moves the regions of a repacked atlas, and no reference', () => {
    const [tree, rock] = [artTile(1, 20), artTile(2, 12)];
    const atlas = (...corners: Point[]) => {
      const pixels = createPixels(64, 40);
      [tree, rock].forEach((one, index) => copyPixels(pixels, one, corners[index]));
      return pixels;
    };
    const Regions = [
      { Name: 'tree', Area: '0, 0, 20, 20', TileSize: '20, 20' },
      { Name: 'rock', Area: '22, 0, 12, 12', TileSize: '12, 12' },
    ];
    const found = compare(
      sheetOf({ ...landSheet(1, 1), Regions }),
      atlas({ x: 0, y: 0 }, { x: 22, y: 0 }),
      atlas({ x: 31, y: 7 }, { x: 3, y: 5 }),
    );
    expect(found).toMatchObject({
      moves: [],
      shifted: ['tree', 'rock'],
      regions: [{ area: { x: 31, y: 7 } }, { area: { x: 3, y: 5 } }],
    });
  });

  it('does not grow a grid over a region that was added with the new part of the picture', () => {
    const plain = landSheet(4, 2);
    const added = { Name: 'mirrored', Area: `0, ${2 * SIDE}, ${4 * SIDE}, ${SIDE}`, TileSize: `${SIDE}, ${SIDE}` };
    const sheet = sheetOf({ ...plain, Regions: [...plain.Regions, added] });
    const found = compare(sheet, layOut(tiles.slice(0, 8), { columns: 4 }), layOut(tiles, { columns: 4 }));
    expect(found.regions).toEqual(sheet.regions);
  });

  it('keeps the prints that earlier releases have stored', () => {
    const picture = paintPixels(8, 8, (x, y) => (x + y < 3 ? undefined : [30 * (x >> 1), 200, 40 * (y % 3)]));
    expect(printOf(shownPixels(picture), boxOf(picture))).toMatchInlineSnapshot(
      `"y3J52CAqKD5ke0psrgDUKDAfSSRLLLWLLLWLLLMnXVVVVVVvtttttt"`,
    );
  });
});
