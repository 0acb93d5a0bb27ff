import { describe, expect, it } from 'vitest';
import { MemoryReader } from '#shared/content/memoryReader';
import { decodeSidecar } from '#shared/content/sidecar';
import { decodeDefinitions, encodeToBytes } from '#shared/formats/codec';
import { frameMoves } from '#shared/importers/aseprite/frameMoves';
import { checkLink } from '#shared/importers/aseprite/update';
import { filledPixels } from '#shared/pictures/paint';
import { decodePng, encodePng } from '#shared/pictures/png';
import { validateLocation } from '#shared/validation/validateLocation';
import { imported, pixelAt } from '../imported';
import { BLUE, GREEN, RED, YELLOW, aseFile, cel, layer, plainSprite, slice, tags } from './writer';

const SOURCE = { path: '/art/hero.aseprite' };
const INSETS = { left: 1, top: 1, right: 1, bottom: 0 };
const sprite = (colours, list = [['walk', 0, colours.length - 1]], options = {}) =>
  plainSprite(colours, { ...options, chunks: [tags(...list), ...(options.chunks ?? [])] });
const order = (animation) => animation.frames.map(({ xTile }) => xTile);
const seconds = ({ frames, throttleTime }) => frames.map((frame) => frame.durationSeconds ?? throttleTime);

async function linked(bytes = sprite([RED, GREEN, BLUE])) {
  const { output: disk } = await imported(new MemoryReader({ [SOURCE.path]: bytes }), SOURCE.path);
  disk.set(SOURCE, bytes);
  const read = async (format) => {
    const location = { path: `/out/hero.${format}` };
    return decodeDefinitions(format, await disk.read(location), location).definitions;
  };
  async function edit(format, change) {
    const location = { path: `/out/hero.${format}` };
    disk.set(location, encodeToBytes({ format, members: (await read(format)).members.flatMap(change) }, location));
  }
  return {
    disk,
    read,
    edit,
    editRegion: (change) => edit('gts', (sheet) => ({ ...sheet, regions: [{ ...sheet.regions[0], ...change }] })),
    region: async () => (await read('gts')).members[0].regions[0],
    animations: async () => (await read('gani')).members,
    picture: async () => decodePng(await disk.read({ path: (await read('gts')).members[0].image.filePath })),
    /** Saves the source and applies the update, which must leave valid content and nothing more to do. */
    async save(next, options = {}) {
      disk.set(SOURCE, next);
      const { update } = await checkLink(disk, '/out/hero.gts', 'hero', options);
      for (const { location, bytes: pieces, expected } of update.changes) {
        expect(expected).toBe((await disk.stat(location))?.version ?? null);
        disk.set(location, pieces[0]);
      }
      expect(
        (await validateLocation(disk, { path: '/out' })).diagnostics.filter(({ severity }) => severity === 'error'),
      ).toEqual([]);
      expect((await checkLink(disk, '/out/hero.gts', 'hero')).update).toBeUndefined();
      expect((await checkLink(disk, '/out/hero.gts', 'hero', { force: true })).update.parts).toEqual([]);
      return update;
    },
  };
}

describe('frameMoves', () => {
  it.each([
    ['abc', 'axc', [0, 1, 2]],
    ['abc', 'xyz', [0, 1, 2]],
    ['abc', 'axbc', [0, 2, 3]],
    ['abc', 'ac', [0, undefined, 1]],
    ['abc', 'cab', [1, 2, 0]],
    ['aab', 'xaab', [1, 2, 3]],
    ['abc', 'xayc', [1, 2, 3]],
  ])('follows %s to %s', (before, after, moves) =>
    expect(frameMoves({ prints: [...before] }, { prints: [...after] }).map((pair) => pair?.to)).toEqual(moves),
  );
});

describe('the update of a link', () => {
  it('has nothing to do for the source that was imported', async () => {
    expect(await checkLink((await linked()).disk, '/out/hero.gts', 'hero')).toEqual({ sources: [SOURCE.path] });
  });

  it('rewrites only the picture and the link when pixels change', async () => {
    const link = await linked();
    const { changes } = await link.save(sprite([RED, YELLOW, BLUE]));
    expect(changes.map(({ location }) => location.path)).toEqual([
      '/out/pictures/hero.png',
      '/out/hero.gts.studio.json',
    ]);
    expect(pixelAt(await link.picture(), 4, 0)).toEqual(YELLOW);
  });

  it('keeps collision edits, on the frames that they were made for', async () => {
    const link = await linked();
    await link.editRegion({ collisionType: 'Trigger', frames: [{ xTile: 1, yTile: 0, collisionAdjust: INSETS }] });
    await link.save(sprite([YELLOW, RED, GREEN, BLUE]));
    expect(await link.region()).toMatchObject({
      area: { width: 16 },
      collisionType: 'Trigger',
      frames: [{ xTile: 2, collisionAdjust: INSETS }],
    });
    expect(order((await link.animations())[0])).toEqual([0, 1, 2, 3]);
  });

  it('follows the slice until the box is edited here', async () => {
    const withSlice = (x) => sprite([RED, GREEN], undefined, { chunks: [slice('box', [0, x, 0, 1, 4])] });
    const link = await linked(withSlice(0));
    await link.save(withSlice(2));
    expect((await link.region()).collisionAdjust).toEqual({ left: 2, top: 0, right: 1, bottom: 0 });
    await link.editRegion({ collisionAdjust: INSETS });
    await link.save(withSlice(3));
    expect((await link.region()).collisionAdjust).toEqual(INSETS);
  });

  it('follows the canvas, with insets that still fit', async () => {
    const link = await linked();
    await link.editRegion({ collisionAdjust: { left: 1, top: 0, right: 3, bottom: 0 } });
    await link.save(sprite([RED, GREEN, BLUE], undefined, { side: 2 }));
    expect(await link.region()).toMatchObject({ tileSize: { width: 2 }, collisionAdjust: { left: 1, right: 1 } });
  });

  it('keeps a grid that was sliced anew here', async () => {
    const link = await linked(plainSprite([RED]));
    const frames = [{ xTile: 1, yTile: 1, collisionType: 'Blocking' }];
    await link.editRegion({ tileSize: { width: 2, height: 2 }, frames });
    await link.save(plainSprite([GREEN], { side: 8 }));
    expect(await link.region()).toMatchObject({ area: { width: 8 }, tileSize: { width: 2 }, frames });
  });

  it('merges durations frame by frame, and keeps the key and the successor given here', async () => {
    const link = await linked();
    await link.edit('gani', (one) => ({
      ...one,
      key: 'stroll',
      nextCycleKey: 'stroll',
      frames: one.frames.with(0, { ...one.frames[0], durationSeconds: 2 }),
    }));
    await link.save(sprite([RED, GREEN, BLUE], [['walk', 0, 2, 2]], { durations: [100, 100, 40] }));
    const animations = await link.animations();
    expect(animations).toMatchObject([{ key: 'stroll', nextCycleKey: 'stroll', cycleType: 'PingPong' }]);
    expect(seconds(animations[0])).toEqual([2, 0.1, 0.04]);
  });

  it('follows the tag of an animation that was both renamed and edited, here or in Aseprite', async () => {
    const link = await linked();
    await link.edit('gani', (one) => ({ ...one, key: 'stroll', frames: one.frames.slice(1) }));
    await link.save(sprite([RED, GREEN, BLUE], undefined, { durations: [100, 100, 40] }));
    expect((await link.animations()).map((one) => [one.key, seconds(one)])).toEqual([['stroll', [0.1, 0.04]]]);

    const other = await linked();
    await other.save(sprite([RED, GREEN, BLUE, YELLOW], [['run', 0, 3]]), {
      usedKeys: async () => new Set(['hero.walk']),
    });
    expect((await other.animations()).map((one) => [one.key, order(one)])).toEqual([['hero.walk', [0, 1, 2, 3]]]);
  });

  it('places frames that were all redrawn by their tags', async () => {
    const link = await linked(
      sprite(
        [RED, GREEN, BLUE, YELLOW],
        [
          ['a', 0, 1],
          ['b', 2, 3],
        ],
      ),
    );
    await link.editRegion({ frames: [{ xTile: 3, yTile: 0, collisionAdjust: INSETS }] });
    await link.save(
      sprite(
        [1, 2, 3].map((grey) => [grey, grey, grey, 255]),
        [
          ['a', 0, 0],
          ['b', 1, 2],
        ],
      ),
    );
    expect((await link.region()).frames).toMatchObject([{ xTile: 2, collisionAdjust: INSETS }]);
  });

  it('keeps a comment and an unknown property with their frame when the source changes the frames', async () => {
    const link = await linked();
    const location = { path: '/out/hero.gani' };
    const text = async () => Buffer.from(await link.disk.read(location)).toString();
    link.disk.set(location, (await text()).replace('"XTile": 1', '"Sound": "step", /* foot down */ "XTile": 1'));
    await link.save(sprite([YELLOW, RED, GREEN, BLUE]));
    expect(await text()).toMatch(/\/\* foot down \*\/\s+"XTile": 2,\s+"YTile": 0,\s+"Sound": "step"/);
  });

  it('keeps an order of frames made here, as a copy once the tag changes too', async () => {
    const link = await linked();
    await link.edit('gani', (one) => ({ ...one, frames: [one.frames[2], one.frames[0]] }));
    await link.save(sprite([YELLOW, RED, GREEN, BLUE], [['walk', 1, 3]]));
    expect((await link.animations()).map(order)).toEqual([[3, 1]]);
    const { notes } = await link.save(sprite([YELLOW, RED, GREEN, BLUE], [['walk', 0, 1]]));
    expect((await link.animations()).map((one) => [one.key, order(one)])).toEqual([
      ['hero.walk', [0, 1]],
      ['hero.walk-edited', [3, 1]],
    ]);
    expect(notes).toEqual([expect.stringContaining('hero.walk-edited')]);
  });

  it('adds and removes tags, but keeps an animation that is used and does not bring back a deleted one', async () => {
    const colours = [RED, GREEN, BLUE];
    const link = await linked(
      sprite(colours, [
        ['a', 0, 0],
        ['b', 1, 1],
        ['c', 2, 2],
        ['d', 0, 2],
      ]),
    );
    await link.edit('gani', (one) => (one.key === 'hero.d' ? [] : one));
    await link.save(
      sprite(colours, [
        ['d', 0, 2],
        ['e', 0, 1],
        ['renamed', 2, 2],
      ]),
      { usedKeys: async () => new Set(['hero.b', 'hero.c']) },
    );
    expect((await link.animations()).map(({ key }) => key)).toEqual(['hero.b', 'hero.c', 'hero.e']);
  });

  it('leaves an animation alone that now draws from another tilesheet', async () => {
    const link = await linked();
    await link.edit('gts', (sheet) => [sheet, { ...sheet, name: 'twin' }]);
    await link.edit('gani', (one) => ({
      ...one,
      tilesheetSources: [{ ...one.tilesheetSources[0], selector: 'twin' }],
      frames: one.frames.map((frame) => ({ ...frame, tilesheet: 'twin' })),
    }));
    const before = await link.animations();
    await link.save(sprite([RED, GREEN, BLUE, YELLOW]));
    expect(await link.animations()).toEqual(before);
  });

  it('makes the animation file when a still sprite gets frames', async () => {
    const link = await linked(plainSprite([RED]));
    await link.save(sprite([RED, GREEN]));
    expect(await link.animations()).toMatchObject([
      { key: 'hero.walk', tilesheetSources: [{ path: '/out/hero.gts' }] },
    ]);
  });

  it('does not overwrite a picture that was painted on by other means', async () => {
    const link = await linked();
    const [location, painted] = [
      { path: '/out/pictures/hero.png' },
      encodePng(filledPixels({ width: 12, height: 4 }, BLUE)),
    ];
    link.disk.set(location, painted);
    await link.save(sprite([YELLOW, GREEN, BLUE]));
    expect(await link.disk.read(location)).toBe(painted);
    expect(pixelAt(await link.picture(), 0, 0)).toEqual(YELLOW);
  });

  it('merges into a value with unsaved changes as into the file', async () => {
    const link = await linked();
    const {
      members: [sheet],
    } = await link.read('gts');
    const unsaved = {
      definitions: {
        format: 'gts',
        members: [{ ...sheet, regions: [{ ...sheet.regions[0], collisionAdjust: INSETS }] }],
      },
      sidecar: decodeSidecar(await link.disk.read({ path: '/out/hero.gts.studio.json' }), { path: '/out/hero.gts' }),
    };
    const { tilesheet } = await link.save(sprite([RED, GREEN, BLUE, YELLOW]));
    expect(tilesheet.merge(unsaved).definitions.members[0].regions).toEqual([
      { ...(await link.region()), collisionAdjust: INSETS },
    ]);
  });

  it('gives no update for a source that is half written or partly broken', async () => {
    const { disk } = await linked();
    const whole = sprite([YELLOW, GREEN]);
    const broken = aseFile({ frames: [[layer(), cel({ pixels: [RED], width: 2, height: 2 })]] });
    for (const bytes of [new Uint8Array(), whole.subarray(0, 128), whole.subarray(0, -1), broken]) {
      disk.set(SOURCE, bytes);
      await expect(checkLink(disk, '/out/hero.gts', 'hero')).rejects.toThrow(/hero\.aseprite/);
    }
  });
});
