import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { NO_ART, NO_FRAME, type Art } from '#shared/drawing/art';
import { planExport } from '#shared/exporters/animation/exportAnimation';
import { encodeGif, gifDelays } from '#shared/exporters/animation/gif';
import { filledPixels } from '#shared/pictures/paint';
import { createPixels, type Pixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';
import { animationOf, plain } from '../editing/animation/support';

/** The first frame, by Skia's decoder. The Electron tests read whole animations with Chromium's. */
async function decoded(pieces: Iterable<Uint8Array>) {
  const image = await loadImage(Buffer.concat([...pieces]));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

const stillOf = (pixels: Pixels, scale = 1) => decoded(encodeGif([{ pixels, delay: 10 }], { loops: true, scale }));

function noise(width: number, height: number, colours: number) {
  const pixels = createPixels(width, height);
  for (let at = 0, seed = colours; at < pixels.data.length; at += 4) {
    seed = (seed * 48_271) % 2_147_483_647;
    const index = seed % (colours + 1);
    if (index > 0) pixels.data.set([index, (index * 7) & 255, 255 - index, 255], at);
  }
  return pixels;
}

describe('a GIF', () => {
  it.each([0, 1, 2, 3, 4, 15, 16, 127, 255])('holds %i colours and transparency exactly', async (colours) => {
    for (const pixels of [noise(1, 1, colours), noise(17, 5, colours), noise(300, 200, colours)]) {
      expect(Buffer.from((await stillOf(pixels)).data).equals(Buffer.from(pixels.data))).toBe(true);
    }
  });

  it('decodes wherever the data ends among the changes of code width', async () => {
    for (let width = 1; width < 300; width++) {
      const pixels = noise(width, 1, 5);
      expect([...(await stillOf(pixels)).data]).toEqual([...pixels.data]);
    }
  });

  it('stays close to a picture of 16,384 colours', async () => {
    const pixels = createPixels(128, 128);
    for (let at = 0; at < 128 * 128; at++)
      pixels.data.set([(at % 128) * 2, (at >> 7) * 2, (at % 128) + (at >> 7), 255], at * 4);
    const { data } = await stillOf(pixels);
    const errors = Array.from(data, (value, at) => Math.abs(value - pixels.data[at]!));
    expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThanOrEqual(16);
  });

  it('enlarges by repeating pixels', async () => {
    const pixels = noise(3, 2, 9);
    const { data, width, height } = await stillOf(pixels, 3);
    expect([width, height]).toEqual([9, 6]);
    const expected = Array.from(
      data,
      (_, at) => pixels.data[(Math.floor(at / 108) * 3 + Math.floor((at % 36) / 12)) * 4 + (at % 4)],
    );
    expect([...data]).toEqual(expected);
  });

  it('gives each showing of a picture its own delay, and splits one that is too long', () => {
    const pixels = noise(3, 2, 9);
    const frames = [7, 300, 70_000].map((delay) => ({ pixels, delay }));
    const reader = new GifReader(Buffer.concat([...encodeGif(frames, { loops: false, scale: 1 })]));
    const delays = Array.from({ length: reader.numFrames() }, (_, index) => reader.frameInfo(index).delay);
    expect([delays, reader.loopCount()]).toEqual([[7, 300, 65_535, 4465], null]);
  });

  it('rounds delays without drift, and gives none that a browser would lengthen', () => {
    expect(gifDelays(Array(6).fill(1 / 12))).toEqual([8, 9, 8, 8, 9, 8]);
    expect(gifDelays([0.001])).toEqual([2]);
    const property = fc.property(
      fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 200 }),
      (milliseconds) => {
        const delays = gifDelays(milliseconds.map((value) => value / 1000));
        const sum = (values: number[]) => values.reduce((a, b) => a + b);
        expect(sum(delays)).toBe(Math.max(2, Math.round(sum(milliseconds) / 10)));
        expect(delays).not.toContain(1);
      },
    );
    fc.assert(property, { seed: 3 });
  });
});

describe('an export', () => {
  /** Column `i` is a square of side `2 + 2i`, half-transparent red. */
  const art: Art = {
    ...NO_ART,
    frame: ({ xTile }) => ({
      ...NO_FRAME,
      missing: undefined,
      source: { x: 0, y: 0, width: 2 + 2 * xTile, height: 2 + 2 * xTile },
      picture: {
        width: 99,
        height: 99,
        image: undefined as never,
        read: (area) => filledPixels(area, [200, 0, 0, 102]),
      },
    }),
  };
  const gif = { format: 'gif', scale: 1, loops: true } as const;

  it('stands frames of different sizes on one line in a strip, with their alpha', () => {
    const [bytes] = planExport(plain(2), art, { ...gif, format: 'png' }).encode();
    const { data, width } = decodePng(bytes!);
    const rows = Array.from({ length: 4 }, (_, y) =>
      Array.from({ length: width }, (_, x) => (data[(y * width + x) * 4 + 3] === 102 ? '#' : '.')).join(''),
    );
    expect(rows).toEqual(['....####', '....####', '.##.####', '.##.####']);
  });

  it('blends soft pixels with the background', async () => {
    const { data } = await decoded(planExport(plain(1), art, { ...gif, background: '#0000ff' }).encode());
    expect([...data.slice(0, 4)]).toEqual([80, 0, 153, 255]);
  });

  it('unrolls a ping-pong, ends where playback would, and counts what is too short', () => {
    expect(planExport(plain(4, { cycleType: 'PingPong' }), art, gif).frameCount).toBe(6);
    expect(planExport(animationOf([0.1, undefined, 0.1], { throttleTime: 0 }), art, gif).frameCount).toBe(2);
    expect(planExport(animationOf([0.1, 0.004, 0.1]), art, gif)).toMatchObject({ frameCount: 2, skipped: 1 });
  });

  it('wraps a strip that would be too wide', () => {
    expect(planExport(plain(40), art, { ...gif, format: 'png', scale: 8 })).toMatchObject({
      width: 25 * 640,
      height: 2 * 640,
    });
  });

  it('refuses what it cannot make, saying why', () => {
    expect(() => planExport(plain(2), NO_ART, gif)).toThrow('Frame 1 has no picture. Locate');
    expect(() => planExport(plain(0), art, gif)).toThrow('has no frames');
    expect(() => planExport(plain(100), art, { ...gif, scale: 32 })).toThrow('Choose a smaller scale');
  });
});
