import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { NO_EDGES } from '#shared/core/geometry';
import { masksOf, type TerrainKind } from '#shared/editing/terrain/model';
import { layoutsFor } from '#shared/editing/terrain/reading/layouts';
import { readingsOf } from '#shared/editing/terrain/reading/readings';
import { COMPASS, placeOnTile, pointBySide, sidesOf } from '#shared/editing/terrain/shape';
import { createPixels, cropPixels, type Pixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { blobBlock } from '../../../../scripts/sample/terrain/blob';
import { BROOK_MASKS, brookBlock } from '../../../../scripts/sample/terrain/brook';
import { cornerBlock } from '../../../../scripts/sample/terrain/corners';
import * as edges from '../../../../scripts/sample/terrain/edges';

const WANG = [32, 10, 168, 40, 136, 42, 170, 162, 2, 130, 138, 160, 0, 8, 34, 128];
const PATCH = [8, 40, 32, 10, 170, 160, 2, 130, 128];
function guess(pixels: Pixels[], columns: number, diamond = false) {
  const [{ kind, masks }] = readingsOf({ pixels, columns, overhang: NO_EDGES, diamond });
  return { kind, masks };
}
const shuffled = <T>(list: T[]) => list.map((_, index) => list[(index * 7 + 3) % list.length]);

/** A speckled tile, as a grid of three by three areas of terrain or ground. */
function tile(kind: TerrainKind, mask: number, diamond = false) {
  const box = { x: 0, y: 0, width: diamond ? 64 : 24, height: diamond ? 32 : 24 };
  const pixels = createPixels(box.width, box.height);
  for (let at = 0; at < pixels.width * pixels.height; at++) {
    const point = { x: (at % pixels.width) + 0.5, y: Math.floor(at / pixels.width) + 0.5 };
    const place = placeOnTile(box, diamond, point);
    if (Math.max(Math.abs(place.x - 0.5), Math.abs(place.y - 0.5)) > 0.5) continue;
    const way = (value: number) => (kind === 'corner' ? Math.sign(value - 0.499) : Math.round((value - 0.5) * 2));
    const [east, south] = [way(place.x), way(place.y)];
    const bit = COMPASS.findIndex(({ x, y }) => x === east && y === south);
    const speck = (Math.imul(at + mask * 977, 2654435761) >>> 27) - 16;
    pixels.data.set(bit < 0 || (mask >> bit) & 1 ? [150 + speck, 100, 60, 255] : [70, 160 + speck, 70, 255], at * 4);
  }
  return pixels;
}

describe('the likeliest reading', () => {
  it.each(['grassOnSand', 'pathOnGrass', 'meadow', 'cliff', 'shallows', 'shore', 'trail'])(
    'reads the sample’s %s',
    (name) => {
      const frames = cornerBlock(edges[name]).flatMap((row) => row.map(({ pixels }) => pixels));
      const isClear = name === 'shore' || name === 'trail';
      expect(guess(frames, 4)).toEqual({
        kind: 'corner',
        masks: WANG.map((mask) => (isClear && !mask ? undefined : mask)),
      });
      const patch = PATCH.map((mask) => frames[WANG.indexOf(mask)]);
      expect(guess(patch, 3)).toEqual({ kind: 'corner', masks: PATCH });
    },
  );

  it('reads the sample’s field, in order and shuffled', () => {
    const frames = blobBlock().flatMap((row) => row.map(({ pixels }) => pixels));
    const masks = [...masksOf('blob'), undefined];
    expect(guess(frames, 8)).toEqual({ kind: 'blob', masks });
    expect(guess(shuffled(frames), 8)).toEqual({ kind: 'blob', masks: shuffled(masks) });
  });

  it('reads the sample’s brook, in order and shuffled', () => {
    const frames = brookBlock().flatMap((row) => row.map(({ pixels }) => pixels));
    expect(guess(frames, 4)).toEqual({ kind: 'edge', masks: BROOK_MASKS });
    expect(guess(shuffled(frames), 4)).toEqual({ kind: 'edge', masks: shuffled(BROOK_MASKS) });
  });

  it('tells apart all known layouts, each of which has no piece twice', () => {
    const sizes = [
      [4, 4],
      [3, 3],
      [5, 3],
      [12, 4],
      [8, 6],
      [7, 7],
      [8, 2],
      [16, 1],
    ];
    for (const { kind, masks, columns, title } of sizes.flatMap(([columns, rows]) => layoutsFor(columns, rows))) {
      const pieces = masks.filter((mask) => mask !== undefined);
      expect(masksOf(kind).filter((mask) => pieces.includes(mask))).toHaveLength(pieces.length);
      const frames = masks.map((mask) => (mask === undefined ? createPixels(24, 24) : tile(kind, mask)));
      expect(guess(frames, columns), `${kind} ${title} ${columns}`).toEqual({ kind, masks });
    }
  });

  it.each([false, true])('reads any arrangement, with variants (diamonds: %s)', (diamond) => {
    for (const kind of ['corner', 'edge', 'blob'] as const) {
      const full = masksOf(kind).slice(-1);
      for (const masks of [shuffled(masksOf(kind)), [...shuffled(masksOf(kind)), ...full, ...full]]) {
        const found = guess(
          masks.map((mask) => tile(kind, mask, diamond)),
          masks.length === 16 ? 4 : masks.length,
          diamond,
        );
        // With as much terrain as ground, nothing says which of a corner set's two is meant.
        const isSwapped = kind === 'corner' && masks.length === 16 && found.masks[0] !== masks[0];
        expect(found).toEqual({ kind, masks: isSwapped ? masks.map((mask) => mask ^ 170) : masks });
      }
    }
  });

  it.each(['flat', 'pointed'] as const)('reads %s-top hexagons', (hex) => {
    for (const kind of ['corner', 'edge'] as const) {
      const masks = shuffled(masksOf(kind, hex));
      const box = { x: 0, y: 0, width: 32, height: 32 };
      const spots = sidesOf({ hex }).flatMap((side) => [
        { bit: side.fromBit, point: pointBySide(box, side, 0, 0), isMarked: kind === 'corner' },
        ...(kind === 'edge' ? [{ bit: side.bit, point: pointBySide(box, side, 0.5, 0), isMarked: true }] : []),
      ]);
      const pixels = masks.map((mask) => {
        const drawn = createPixels(32, 32);
        for (let at = 0; at < 1024; at++) {
          const away = ({ x, y }) => Math.hypot(x - (at % 32) - 0.5, y - (at >> 5) - 0.5);
          const { bit, isMarked } = spots.reduce((best, spot) => (away(spot.point) < away(best.point) ? spot : best));
          const isIn = (kind === 'edge' && away({ x: 16, y: 16 }) < 6) || (isMarked && (mask >> bit) & 1);
          drawn.data.set(isIn ? [150, 100, 60, 255] : [70, 160, 70, 255], at * 4);
        }
        return drawn;
      });
      const readings = readingsOf({ pixels, columns: 8, overhang: NO_EDGES, hex });
      expect(readings.slice(0, kind === 'corner' ? 2 : 1)).toContainEqual(expect.objectContaining({ kind, masks }));
    }
  });

  describe.skipIf(!hasCorpus)('on other people’s art', () => {
    function read(file: string, left: number, top: number, columns: number, rows: number) {
      const picture = decodePng(readFileSync(corpusPath(file)));
      const pixels = Array.from({ length: columns * rows }, (_, at) =>
        cropPixels(picture, {
          x: (left + (at % columns)) * 16,
          y: (top + Math.floor(at / columns)) * 16,
          width: 16,
          height: 16,
        }),
      );
      const [{ title, masks, extras }] = readingsOf({ pixels, columns, overhang: NO_EDGES });
      return [title, masks.map((mask) => mask ?? '-').join(' '), [...(extras?.values() ?? [])].flat().length];
    }

    it('finds a pond inside its bank, dirt on grass, and cliffs with their faces', () => {
      const ninja = 'art/ninja-tileset.png';
      expect(read(ninja, 18, 6, 5, 5)).toEqual([
        'Wide border',
        '- - - - - - 8 40 32 - - 10 170 160 - - 2 130 128 - - - - - -',
        16,
      ]);
      expect(read(ninja, 18, 15, 5, 3)[1]).toMatch(/^162 138 8 40 32 168 42 10 170 160 - . 2 130 128$/);
      expect(read(ninja, 0, 12, 3, 5)).toEqual(['Tall cliff', `${PATCH.join(' ')} - - - - - -`, 6]);
      // The column with the stairs is left out.
      expect(read(ninja, 12, 24, 7, 5)).toEqual(['Tall cliff', expect.stringMatching(/^8 40 40 40 - /), 10]);
    });

    it('finds inner corners wherever they lie beside a patch', () => {
      expect(read('art/kenney-tiny-town.png', 0, 0, 7, 4)[1]).toMatch(/ 2 130 128 42 168 162 138$/);
    });
  });

  it('finds no piece in empty frames', () => {
    expect(guess([createPixels(8, 8), createPixels(1, 1)], 2).masks).toEqual([undefined, undefined]);
  });

  it.skipIf(!hasCorpus)('agrees with the Wang set of Tiled’s desert on its bricks', () => {
    const folder = 'tiled/tiled-examples';
    const picture = decodePng(readFileSync(corpusPath(`${folder}/tmw_desert_spacing.png`)));
    const text = readFileSync(corpusPath(`${folder}/desert.tsx`), 'utf8');
    const ids = [0, 1, 2, 8, 9, 10, 16, 17, 18, 19, 20, 27, 28];
    const colours = (id: number) => new RegExp(`tileid="${id}" wangid="([^"]+)"`).exec(text)?.[1].split(',') ?? [];
    const masks = ids.map((id) =>
      colours(id).reduce((mask, one, bit) => mask | ((Number(one === colours(9)[1]) * (bit % 2)) << bit), 0),
    );
    const frames = ids.map((id) =>
      cropPixels(picture, { x: 1 + (id % 8) * 33, y: 1 + (id >> 3) * 33, width: 32, height: 32 }),
    );
    expect(guess(frames, ids.length)).toEqual({ kind: 'corner', masks });
  });
});
