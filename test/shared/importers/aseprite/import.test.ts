import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MemoryReader } from '#shared/content/memoryReader';
import { plannedBytes } from '#shared/importers/output';
import { encodePng } from '#shared/pictures/png';
import { frameOf, imported, pixelAt } from '../imported';
import { damagedBytes, damagedValues, expectValidOrRefused } from '../mutations';
import {
  BLUE,
  CLEAR,
  GREEN,
  RED,
  YELLOW,
  aseFile,
  cel,
  chunk,
  layer,
  palette,
  plainSprite,
  slice,
  tags,
  tileset,
} from './writer';

const load = (bytes) => imported(new MemoryReader({ '/art/hero.aseprite': bytes }), '/art/hero.aseprite');
const allPixels = ({ data }) =>
  Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(at * 4, at * 4 + 4)]);
const drawn = async (options, index = 0) => allPixels(frameOf(await load(aseFile(options)), index));
const order = (animation) => animation.frames.map(({ xTile }) => xTile);

describe('pixels of an .aseprite file', () => {
  it('reads raw, packed and linked cels, cut to the canvas', async () => {
    const frames = [
      [layer(), cel({ x: -1, pixels: [RED, GREEN], raw: true })],
      [cel({ x: 1, pixels: [BLUE, RED] })],
      [cel({ x: 1, link: 1 })],
    ];
    expect(await drawn({ width: 2, frames })).toEqual([GREEN, CLEAR]);
    expect(await drawn({ width: 2, frames }, 2)).toEqual([CLEAR, BLUE]);
  });

  it('reads greyscale', async () => {
    expect(await drawn({ depth: 16, frames: [[layer(), cel({ pixels: [[70, 200]] })]] })).toEqual([[70, 70, 70, 200]]);
  });

  it('hides the transparent index, except on the background', async () => {
    const sprite = (flags) => ({
      width: 2,
      depth: 8,
      transparent: 1,
      frames: [[palette(RED, GREEN), layer({ flags }), cel({ pixels: [0, 1] })]],
    });
    expect(await drawn(sprite(1))).toEqual([RED, CLEAR]);
    expect(await drawn(sprite(9))).toEqual([RED, GREEN]);
  });

  it('reads an old palette, and one that changes from a frame on', async () => {
    const frames = [
      [chunk(0x11, [1, 0, 1, 1, 0, 0, 63]), layer(), cel({ pixels: [1] })],
      [palette(RED, GREEN), cel({ link: 0 })],
    ];
    expect([await drawn({ depth: 8, frames }), await drawn({ depth: 8, frames }, 1)]).toEqual([[BLUE], [GREEN]]);
  });

  it('multiplies the opacity of cel and layer, where the header says that layers have one', async () => {
    const frames = [[layer({ opacity: 128 }), cel({ opacity: 128, pixels: [RED] })]];
    expect(await drawn({ frames })).toEqual([[255, 0, 0, 64]]);
    expect(await drawn({ frames, flags: 0 })).toEqual([[255, 0, 0, 128]]);
  });

  it('leaves out reference layers and what a hidden group holds, and says so', async () => {
    const layers = [layer(), layer({ type: 1, flags: 0 }), layer({ level: 1 }), layer({ name: 'photo', flags: 65 })];
    const result = await load(
      aseFile({
        frames: [
          [...layers, cel({ pixels: [RED] }), cel({ layer: 2, pixels: [GREEN] }), cel({ layer: 3, pixels: [BLUE] })],
        ],
      }),
    );
    expect(pixelAt(result.pictures[0], 0, 0)).toEqual(RED);
    expect(result.codes).toEqual(['hidden-layer', 'hidden-layer']);
  });

  it('blends a group as one layer only where the header asks for it', async () => {
    const frames = [
      [
        layer({ type: 1, opacity: 128 }),
        layer({ level: 1 }),
        layer({ level: 1 }),
        cel({ layer: 1, pixels: [RED] }),
        cel({ layer: 2, pixels: [GREEN] }),
      ],
    ];
    expect(await drawn({ frames, flags: 3 })).toEqual([[0, 255, 0, 128]]);
    expect(await drawn({ frames })).toEqual([GREEN]);
  });

  it.each([
    [0, 0, BLUE],
    [1, 0, BLUE],
    [2, 0, RED],
    [0, -2, RED],
  ])('orders cels with z-indexes %i and %i, counting the hidden layer between them', async (low, high, top) => {
    const cels = [cel({ z: low, pixels: [RED] }), cel({ layer: 2, z: high, pixels: [BLUE] })];
    expect(await drawn({ frames: [[layer(), layer({ flags: 0 }), layer(), ...cels]] })).toEqual([top]);
  });

  it('draws tilemaps with their flips', async () => {
    const tiles = tileset(2, [RED, RED, RED, RED], [RED, GREEN, BLUE, YELLOW]);
    const cells = [0, 1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001];
    const pixels = await drawn({ width: 12, height: 2, frames: [[tiles, layer({ type: 2 }), cel({ tiles: cells })]] });
    expect(pixels.slice(0, 12)).toEqual([CLEAR, CLEAR, RED, GREEN, GREEN, RED, BLUE, YELLOW, RED, BLUE, BLUE, RED]);
  });

  // Skia is an implementation of the W3C formulas that owes nothing to ours.
  const W3C =
    'multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity lighter';
  const blended = (mode, under, over) =>
    drawn({
      width: under.length,
      frames: [[layer(), layer({ mode }), cel({ pixels: under }), cel({ layer: 1, pixels: over })]],
    });

  it.each(W3C.split(' ').flatMap((name, index) => (name === 'exclusion' ? [] : [[name, index + 1]])))(
    'blends %s as Skia does',
    async (name, mode) => {
      const { createCanvas } = await import('@napi-rs/canvas');
      const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.constant(255));
      const [under, over] = [1, 2].map((seed) => fc.sample(fc.noBias(colour), { seed, numRuns: 100 }));
      const context = createCanvas(100, 1).getContext('2d');
      for (const [colours, operation] of [
        [under, 'source-over'],
        [over, name],
      ]) {
        context.globalCompositeOperation = operation;
        colours.forEach(([red, green, blue], x) => {
          context.fillStyle = `rgb(${red},${green},${blue})`;
          context.fillRect(x, 0, 1, 1);
        });
      }
      const expected = context.getImageData(0, 0, 100, 1).data;
      const differences = (await blended(mode, under, over)).flat().map((value, at) => Math.abs(value - expected[at]));
      expect(Math.max(...differences)).toBeLessThanOrEqual(1);
    },
  );

  // Skia rounds this product coarsely before it doubles it, so the formula itself is the measure.
  it('blends exclusion within 1 of b + s - 2bs', async () => {
    const greys = (step) => Array.from({ length: 256 }, (_, index) => [...Array(3).fill((index * step) % 256), 255]);
    const [under, over] = [greys(1), greys(37)];
    const exact = (at) => under[at][0] + over[at][0] - (2 * under[at][0] * over[at][0]) / 255;
    const differences = (await blended(11, under, over)).map(([red], at) => Math.abs(red - exact(at)));
    expect(Math.max(...differences)).toBeLessThanOrEqual(1);
  });

  it('subtracts and divides, and draws normally over nothing', async () => {
    const [under, over] = [
      [[200, 50, 0, 255], CLEAR],
      [[50, 100, 0, 255], GREEN],
    ];
    expect(await blended(17, under, over)).toEqual([[150, 0, 0, 255], GREEN]);
    expect(await blended(18, under, over)).toEqual([[255, 128, 0, 255], GREEN]);
  });
});

describe('tags and slices', () => {
  const COLOURS = [RED, GREEN, BLUE];

  it.each([
    [0, 0, 'Repeating', [0, 1, 2]],
    [1, 0, 'Repeating', [2, 1, 0]],
    [2, 0, 'PingPong', [0, 1, 2]],
    [3, 0, 'PingPong', [2, 1, 0]],
    [0, 2, 'Simple', [0, 1, 2, 0, 1, 2]],
    [2, 1, 'Simple', [0, 1, 2]],
    [3, 3, 'Simple', [2, 1, 0, 1, 2, 1, 0]],
  ])('plays direction %i, %i times', async (direction, repeat, cycleType, frames) => {
    const { gani } = await load(plainSprite(COLOURS, { chunks: [tags(['walk', 0, 2, direction, repeat])] }));
    expect([gani[0].key, gani[0].cycleType, order(gani[0])]).toEqual(['hero.walk', cycleType, frames]);
  });

  it('makes one animation of a sprite without tags, storing only the durations that differ', async () => {
    const { gani } = await load(plainSprite(COLOURS, { durations: [250, 80, 80] }));
    expect(gani).toMatchObject([{ key: 'hero', throttleTime: 0.08 }]);
    expect(gani[0].frames.map((frame) => frame.durationSeconds)).toEqual([0.25, undefined, undefined]);
  });

  it('keeps tags apart whose names clash, and reports those beyond the frames', async () => {
    const result = await load(
      plainSprite(COLOURS, { chunks: [tags(['a', 0, 0], ['A', 1, 9], ['', 2, 2], ['far', 7, 9])] }),
    );
    expect(result.gani.map(({ key }) => key)).toEqual(['hero.a', 'hero.A-2', 'hero.tag']);
    expect([result.codes, result.problems]).toEqual([['tag-range', 'tag-range'], []]);
  });

  it('takes the collision box from the slice named for it, frame by frame', async () => {
    const chunks = [
      slice('hat', [0, 0, 0, 1, 1]),
      slice('Collision', [0, 1, 0, 2, 4], [1, 0, 0, 0, 0], [2, 0, 1, 4, 3]),
    ];
    const { gts, codes } = await load(plainSprite(COLOURS, { chunks }));
    expect(gts[0].regions[0]).toMatchObject({
      collisionType: 'Blocking',
      collisionAdjust: { left: 1, top: 0, right: 1, bottom: 0 },
      frames: [
        { xTile: 1, collisionType: 'None' },
        { xTile: 2, collisionAdjust: { left: 0, top: 1, right: 0, bottom: 0 } },
      ],
    });
    expect(codes).toEqual(['slice', 'slice-collision']);
  });

  it('fills the default region in order, and gives the same bytes each time', async () => {
    const bytes = plainSprite(Array.from({ length: 20 }, (_, index) => [index, 0, 0, 255]));
    const [first, second] = [await load(bytes), await load(bytes)];
    expect(first.gts[0].regions[0]).toMatchObject({ name: 'default', area: { width: 64, height: 8 } });
    expect(pixelAt(first.pictures[0], 4, 4)).toEqual([17, 0, 0, 255]);
    expect(first.plan.files.map(plannedBytes)).toEqual(second.plan.files.map(plannedBytes));
  });
});

const SHEET = encodePng({
  width: 3,
  height: 2,
  data: Uint8ClampedArray.from([RED, GREEN, BLUE, CLEAR, CLEAR, YELLOW].flat()),
});
const box = (x, y, w, h) => ({ x, y, w, h });
const FRAMES = [
  {
    frame: box(0, 0, 2, 1),
    trimmed: true,
    spriteSourceSize: box(0, 1, 2, 1),
    sourceSize: { w: 2, h: 2 },
    duration: 50,
  },
  {
    frame: box(2, 0, 2, 1),
    rotated: true,
    spriteSourceSize: box(0, 0, 2, 1),
    sourceSize: { w: 2, h: 2 },
    duration: 70,
  },
];
const META = {
  image: 'C:\\far\\away\\sheet.png',
  frameTags: [{ name: 'go', from: 0, to: 1, direction: 'pingpong', repeat: '2' }],
  slices: [{ name: 'box', keys: [{ frame: 0, bounds: box(0, 1, 2, 1) }] }],
};
const loadSheet = (text, picture = SHEET) =>
  imported(new MemoryReader({ '/art/hero.json': text, '/art/sheet.png': picture }), '/art/hero.json');

describe('a sheet with JSON', () => {
  it.each([
    ['an array', JSON.stringify(FRAMES)],
    ['a hash', JSON.stringify({ 'walk 1': FRAMES[0], 'jump 0': FRAMES[1] })],
    ['a hash whose keys were sorted as text', JSON.stringify({ 'a2 10.ase': FRAMES[1], 'a2 9.ase': FRAMES[0] })],
  ])('restores trimmed and turned frames from %s', async (_, frames) => {
    const result = await loadSheet(`{"frames":${frames},"meta":${JSON.stringify(META)}}`);
    expect(allPixels(frameOf(result, 0))).toEqual([CLEAR, CLEAR, RED, GREEN]);
    expect(allPixels(frameOf(result, 1))).toEqual([BLUE, YELLOW, CLEAR, CLEAR]);
    expect([order(result.gani[0]), result.gani[0].throttleTime]).toEqual([[0, 1, 0], 0.05]);
    expect(result.gts[0].regions[0].collisionAdjust).toEqual({ left: 0, top: 1, right: 0, bottom: 0 });
    expect(result.problems).toEqual([]);
  });

  it('reports a frame outside the picture, and keeps the others', async () => {
    const { errors, gani } = await loadSheet(
      JSON.stringify({ frames: [...FRAMES, { frame: box(9, 0, 2, 2) }], meta: META }),
    );
    expect([errors.map(({ code }) => code), gani.length]).toEqual([['frame-outside'], 1]);
  });

  it('names an LFS pointer, and the line of a wrong value', async () => {
    const text = JSON.stringify({ frames: FRAMES, meta: META }, null, 1);
    await expect(loadSheet(text, 'version https://git-lfs.github.com/spec/v1')).rejects.toThrow(/sheet\.png.*Git LFS/);
    await expect(loadSheet(text.replace('"x": 0', '"x": "left"'))).rejects.toThrow(
      /hero\.json:5:.*"x" must be a number, not "left"/,
    );
  });
});

describe('bad input', () => {
  const RICH = aseFile({
    width: 4,
    height: 2,
    depth: 8,
    flags: 3,
    frames: [
      [
        palette(RED, GREEN, BLUE),
        tileset(1, [0], [2]),
        layer({ type: 1 }),
        layer({ level: 1, mode: 12 }),
        layer({ type: 2 }),
        tags(['a', 0, 1, 2, 3]),
        slice('s', [0, 1, 0, 2, 2]),
        cel({ layer: 1, pixels: [1, 2] }),
        cel({ layer: 2, y: 1, tiles: [1, 0] }),
      ],
      [cel({ layer: 1, link: 0 })],
    ],
  });

  it('refuses a file cut short at any byte', async () => {
    expect((await load(RICH)).errors).toEqual([]);
    for (let length = 6; length < RICH.length; length++)
      await expect(load(RICH.subarray(0, length))).rejects.toThrow(/hero\.aseprite.*incomplete/);
  });

  it('leaves out a cel that declares more than it holds, and keeps the rest', async () => {
    const cels = [cel({ pixels: [RED] }), cel({ layer: 1, pixels: [BLUE], width: 16_000, height: 16_000 })];
    const { errors, pictures } = await load(aseFile({ frames: [[layer(), layer({ name: 'top' }), ...cels]] }));
    expect(errors[0].message).toMatch(/"top" is left out.*fewer pixels/);
    expect(pixelAt(pictures[0], 0, 0)).toEqual(RED);
  });

  it('refuses frames that no picture can hold', async () => {
    await expect(load(aseFile({ width: 9000, height: 9000, frames: [[], []] }))).rejects.toThrow(
      /cannot hold 2 frames/,
    );
  });

  it('survives damage to the binary form', () =>
    fc.assert(
      fc.asyncProperty(damagedBytes(RICH), (bytes) => expectValidOrRefused(load(bytes))),
      { seed: 9, numRuns: 500 },
    ));

  it('survives damage to the JSON', () => {
    const text = JSON.stringify({ frames: FRAMES, meta: META });
    return fc.assert(
      fc.asyncProperty(fc.oneof(damagedValues(text), damagedBytes(Buffer.from(text))), (json) =>
        expectValidOrRefused(loadSheet(json)),
      ),
      { seed: 9, numRuns: 300 },
    );
  });
});
