import { GifWriter } from 'omggif';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ContentError } from '#shared/core/diagnostics';
import { boxOf, overlaps, totalArea, union } from '#shared/core/geometry';
import { setDurations } from '#shared/editing/animation/timing';
import { cellNoise } from '#shared/editing/scene/inks';
import { decodeDefinitions } from '#shared/formats/codec';
import type { Animation } from '#shared/formats/gani/model';
import { findRegion, frameRect } from '#shared/formats/gts/slicing';
import { packTightly } from '#shared/importers/atlas/skyline';
import { decodeGif } from '#shared/pictures/gif';
import { cropPixels } from '#shared/pictures/pixels';
import { decodePng, encodePng } from '#shared/pictures/png';
import { dropItems } from '#shared/studio/documents/opening';
import { renameFile } from '#shared/studio/project/fileOperations';
import { renameWithUsers } from '#shared/studio/project/renaming';
import { scene } from '#test/support/content';
import { figureTile, groundTile, tilesOf } from '#test/support/sheets';
import { testStudio, type TestStudio } from '#test/support/studio';

const png = (index: number, width = 12, height = width) => encodePng(groundTile(index, width, height));
const step = (index: number) => encodePng(figureTile(index, 40, 48));
const numbered = (count: number, name: (index: number) => string, make: (index: number) => Uint8Array) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), make(index)]));

/** Red all over, then a green dot that is cleared again, then a blue one. */
function spark(delays = [50, 10, 10]) {
  const bytes = new Uint8Array(1024);
  const gif = new GifWriter(bytes, 2, 1, { palette: [0xff0000, 0x00ff00, 0x0000ff, 0], loop: 0 });
  gif.addFrame(0, 0, 2, 1, [0, 0], { delay: delays[0] });
  gif.addFrame(0, 0, 1, 1, [1], { delay: delays[1], disposal: 2 });
  gif.addFrame(1, 0, 1, 1, [2], { delay: delays[2] });
  return bytes.slice(0, gif.end());
}

const LOOSE = {
  ...numbered(12, (index) => `art/walk${index}.png`, step),
  ...numbered(
    19,
    (index) => `art/items/${index + 1}.png`,
    (index) => png(index, 8 + (index % 5)),
  ),
  ...numbered(
    5,
    (index) => `art/gem_${index}.png`,
    (index) => png(20 + index),
  ),
  ...numbered(
    20,
    (index) => `art/props/${String.fromCharCode(97 + index)}.png`,
    (index) => png(30 + index, 10 + index, 30 - index),
  ),
  'art/spark.gif': spark(),
};
const accept = ({ initial }) => initial;
const frame = (RegionName: string) => ({ Tilesheet: 'art', RegionName, XTile: 0, YTile: 0 });
const yard = (...regions: string[]) =>
  scene(
    'yard',
    regions.map((name, X) => ({ X, Frame: frame(name), CollisionTypeByFrame: true, AdjustCollisionAreaByFrame: true })),
  );
const drop = (user: TestStudio, names: string[], ...answers: unknown[]) =>
  user.act(
    () =>
      dropItems(
        user.studio,
        names.map((name) => ({ ...user.at(name), kind: name.includes('.') ? 'file' : 'folder' })),
      ),
    ...answers,
  );

async function packed(files = {}) {
  const user = await testStudio({ files: LOOSE });
  await drop(user, ['art'], accept);
  await user.write(files);
  return user;
}

/** What saved frames show, from the saved sheet and picture. */
async function pixelsOf(user: TestStudio, frames: { RegionName: string }[], file = 'art.gts') {
  const [sheet] = decodeDefinitions('gts', await user.disk.read(user.at(file)), user.at(file)).definitions.members;
  const picture = decodePng(await user.disk.read({ path: sheet.image.filePath! }));
  return frames.map(({ RegionName }) => cropPixels(picture, frameRect(findRegion(sheet, RegionName)!, 0, 0)));
}
const shownInYard = async (user: TestStudio) =>
  pixelsOf(
    user,
    (await user.member('yard.gscn')).Layers[0].Tiles.map((tile) => tile.Frame),
  );
const animation = async (user: TestStudio, key: string) =>
  (await user.json('art.gani')).Definitions.find(({ Key }) => Key === key);
const regionNames = async (user: TestStudio) => (await user.member('art.gts')).Regions.map(({ Name }) => Name);

describe('loose pictures', () => {
  it('makes 57 pictures usable with a drop and a click, which one Undo takes back', async () => {
    expect(Object.keys(LOOSE)).toHaveLength(57);
    const user = await packed();
    expect(await regionNames(user)).toEqual(expect.arrayContaining(['walk11', 'items-19', 'gem_0', 't', 'spark-2']));
    expect(await pixelsOf(user, [frame('items-3'), frame('t')])).toEqual([groundTile(2, 10), groundTile(49, 29, 11)]);
    expect((await user.json('art.gani')).Definitions.map(({ Key }) => Key)).toEqual(['art.spark', 'art.walk']);
    expect(await pixelsOf(user, (await animation(user, 'art.walk')).Frames)).toEqual(tilesOf(12, figureTile, 40, 48));
    expect(await user.validate()).toEqual([]);
    await user.press('Ctrl+Z');
    expect(Object.keys(await user.files()).sort()).toEqual(Object.keys(LOOSE).sort());
  });

  it('takes the user’s word on which numbered pictures are frames, also at the next packing', async () => {
    const user = await testStudio({ files: LOOSE });
    await drop(user, ['art'], ({ initial, content }) => ({
      ...initial,
      decisions: new Map(content.sequences.map(({ id, name }) => [id, name === 'gem'])),
    }));
    await user.write({ 'art/gem_5.png': png(77) });
    expect((await user.json('art.gani')).Definitions.map(({ Key, Frames }) => `${Key} ${Frames.length}`)).toEqual([
      'art.gem 6',
    ]);
  });

  it('opens an animated GIF as an animation with its timing, and follows its new times', async () => {
    const user = await testStudio({ files: { 'spark.gif': spark() } });
    await user.open('spark.gif', accept);
    const saved = await user.member('spark.gani');
    expect(saved).toMatchObject({ Key: 'spark', ThrottleTime: 0.1, Frames: [{ DurationSeconds: 0.5 }, {}, {}] });
    expect((await pixelsOf(user, saved.Frames, 'spark.gts')).map(({ data }) => [...data].join())).toEqual([
      '255,0,0,255,255,0,0,255',
      '0,255,0,255,255,0,0,255',
      '0,0,0,0,0,0,255,255',
    ]);
    await user.write({ 'spark.gif': spark([30, 30, 1]) });
    expect(await user.member('spark.gani')).toMatchObject({
      ThrottleTime: 0.3,
      Frames: [{}, {}, { DurationSeconds: 0.1 }],
    });
    await user.open('spark.gif');
    expect(user.document.name).toBe('spark.gts');
  });

  it('refuses every damaged GIF clearly, or reads it', () => {
    // The library remarks on pixel data of the wrong length.
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const whole = spark();
    const damaged = [...whole.keys()].flatMap((at) => [whole.slice(0, at), whole.with(at, 0xff)]);
    const failures = damaged.flatMap((bytes) => {
      try {
        return (decodeGif(bytes), []);
      } catch (error) {
        return [error];
      }
    });
    expect(failures.length).toBeGreaterThan(20);
    expect(failures.filter((error) => !(error instanceof ContentError))).toEqual([]);
  });

  it('repacks for a changed, an added and a removed file without touching a scene', async () => {
    const user = await packed({ 'yard.gscn': yard('a', 'b', 'items-7') });
    const [before, text] = [await shownInYard(user), await user.text('yard.gscn')];
    await user.write({
      'art/props/a.png': png(99, 70),
      'art/props/new.png': png(98, 50),
      'art/props/b.png': undefined,
      'art/props/c.png': undefined,
    });
    expect(await shownInYard(user)).toEqual([groundTile(99, 70), before[1], before[2]]);
    expect(await user.text('yard.gscn')).toBe(text);
    expect((await regionNames(user)).filter((name) => ['b', 'c', 'new'].includes(name))).toEqual(['new', 'b']);
    expect(user.notices.at(-1)?.message).toContain('keeps "b"');
    expect(await user.validate()).toEqual([]);
  });

  it('follows frames that are renumbered around a new one or a removed one, with their times and collision', async () => {
    const user = await packed({ 'yard.gscn': yard('walk1', 'walk5', 'walk11') });
    await user.act(
      () => (
        user.document.selectMember(1),
        user.document.editMember('Hold', (one) => setDurations(one as Animation, [5], 2))
      ),
    );
    await user.press('Ctrl+S');
    await user.open('art.gts');
    await user.act(() =>
      user.editor.editRegions('Block', (one) => ({ ...one, collisionType: 'Blocking' }), [
        user.editor.sheet.regions.findIndex(({ name }) => name === 'walk5'),
      ]),
    );
    await user.press('Ctrl+S');
    const before = await shownInYard(user);
    const renumber = async (order: number[]) => {
      await user.write(
        Object.fromEntries(
          Array.from({ length: 13 }, (_, at) => [`art/walk${at}.png`, at in order ? step(order[at]) : undefined]),
        ),
      );
      expect(await shownInYard(user)).toEqual(before);
      const { Frames } = await animation(user, 'art.walk');
      expect(await pixelsOf(user, Frames)).toEqual(order.map((index) => decodePng(step(index))));
      expect(Frames.findIndex(({ DurationSeconds }) => DurationSeconds === 2)).toBe(order.indexOf(5));
      expect(
        user.editor.sheet.regions.flatMap(({ name, collisionType }) => (collisionType === 'Blocking' ? name : [])),
      ).toEqual([`walk${order.indexOf(5)}`]);
      expect(await user.validate()).toEqual([]);
    };
    await renumber([0, 1, 2, 40, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    await renumber([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });

  it('stays linked after its folder, a region and an animation are renamed', async () => {
    const user = await packed();
    await user.act(() => renameFile(user.studio, user.at('art'), 'drawn'), 'apply');
    await user.open('art.gts');
    await user.act(() =>
      user.editor.renameRegion(
        user.editor.sheet.regions.findIndex(({ name }) => name === 'a'),
        'barrel',
      ),
    );
    await user.press('Ctrl+S');
    await user.open('art.gani');
    await user.act(() => user.document.selectMember(1));
    await user.act(() => renameWithUsers(user.document, 'Rename', undefined, 'stroll'));
    await user.press('Ctrl+S');
    await user.write({ 'drawn/props/a.png': png(99), 'drawn/walk12.png': step(50) });
    expect(await pixelsOf(user, [frame('barrel')])).toEqual([groundTile(99, 12)]);
    expect((await animation(user, 'stroll')).Frames).toHaveLength(13);
  });

  it('opens a dropped folder that holds content as a project, without a question', async () => {
    const user = await testStudio({
      files: { '/other/a.png': png(1), '/other/b.png': png(2), '/other/maps/yard.gscn': scene('yard', []) },
    });
    await drop(user, ['/other']);
    expect(user.studio.folder.path).toBe('/other');
  });

  it('packs rectangles of any sizes tightly and apart', () => {
    for (const seed of [1, 2, 3]) {
      const sizes = Array.from({ length: 300 }, (_, index) => ({
        width: 4 + Math.floor(cellNoise(index, 0, seed) * 60),
        height: 4 + Math.floor(cellNoise(index, 1, seed) * 60),
      }));
      const { areas, ...size } = packTightly(sizes);
      expect(areas).toMatchObject(sizes);
      expect(areas.filter((area, index) => areas.slice(0, index).some((other) => overlaps(area, other)))).toEqual([]);
      expect(areas.reduce(union)).toEqual(boxOf(size));
      expect(totalArea(sizes) / totalArea([size])).toBeGreaterThan(0.85);
    }
  });
});
