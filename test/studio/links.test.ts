import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MemoryReader } from '#shared/content/memoryReader';
import { tileAt } from '#shared/grid/tileGrid';
import { aseArtwork } from '#shared/importers/aseprite/flatten';
import { parseAseFile } from '#shared/importers/aseprite/parse';
import { ImportReport } from '#shared/importers/common/report';
import { plannedBytes } from '#shared/importers/output';
import { planImport } from '#shared/studio/importing/planning';
import { animation, frame, gtsSource, scene } from '#test/support/content';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { recoloured } from '#test/support/rearranging';
import { testStudio, type TestStudio } from '#test/support/studio';
import { aseFile, BLUE, cel, GREEN, layer, plainSprite, RED, tags, YELLOW } from '../shared/importers/aseprite/writer';

const walking = (colours) => plainSprite(colours, { chunks: [tags(['walk', 0, colours.length - 1])] });
const columns = (frames) => frames.map(({ XTile = 0 }) => XTile);
const placed = async (user: TestStudio) =>
  columns((await user.member('a.gscn')).Layers[0].Tiles.map(({ Frame }) => Frame));

async function linked(source: Uint8Array, open: string[] = []) {
  const files = { '/game/hero.aseprite': source };
  const { destinations } = await planImport(
    { reader: new MemoryReader(files) },
    { paths: ['/game/hero.aseprite'], folder: '/game', options: {} },
  );
  return testStudio({
    open,
    files: {
      ...files,
      ...Object.fromEntries(destinations.map(({ file }) => [file.path, plannedBytes(file)])),
      'a.gscn': scene('a', [{ Frame: frame('hero', 1) }, { Frame: frame('hero', 2) }], gtsSource('hero', 'hero.gts')),
      'more.gani': animation('wave', 'hero', { Frames: [frame('hero', 2), frame('hero', 0)] }),
    },
  });
}

describe('the Aseprite link', () => {
  it('takes placed tiles and the animations of other files along when a frame is inserted', async () => {
    const user = await linked(walking([RED, GREEN, BLUE]));
    await user.write({ 'hero.aseprite': walking([RED, YELLOW, GREEN, BLUE]) });
    expect([await placed(user), columns((await user.member('more.gani')).Frames)]).toEqual([
      [2, 3],
      [3, 0],
    ]);
    expect(user.notices).toMatchObject([
      { severity: 'success', message: expect.stringContaining('followed in 2 other files') },
    ]);
    expect(await user.validate()).toEqual([]);
  });

  it('warns of a deleted frame that is in use', async () => {
    const user = await linked(walking([RED, GREEN, BLUE]));
    await user.write({ 'hero.aseprite': walking([RED, BLUE]) });
    expect(user.notices).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/default 1, 0 .* 1 tile in a\.gscn/) },
    ]);
  });

  it('is undone whole from the animations, and then waits to be asked', async () => {
    const user = await linked(walking([RED, GREEN, BLUE]), ['hero.gts', 'hero.gani']);
    await user.put({ 'hero.aseprite': walking([YELLOW, RED, GREEN, BLUE]) });
    const before = await user.files();
    await user.settle();
    const after = await user.files();
    expect([user.editor.animation.frames.length, user.unsaved]).toEqual([4, []]);

    await user.press('Ctrl+Z');
    expect([await user.files(), user.editor.animation.frames.length, user.unsaved]).toEqual([before, 3, []]);
    await user.open('hero.gts');
    await user.run('links.update');
    expect([await user.files(), user.unsaved]).toEqual([after, []]);
  });

  it('saves nobody’s work, and stays out of the way of Undo where it changed nothing', async () => {
    const user = await linked(walking([RED, GREEN, BLUE]), ['a.gscn']);
    await user.pick('hero.gts', [0, 0]);
    await user.drag([[5, 0]]);
    await user.write({ 'hero.aseprite': walking([YELLOW, RED, GREEN, BLUE]) });
    const painted = (x: number) => tileAt(user.editor.layer!.tiles, x, 0)?.frame?.xTile;
    expect([await placed(user), painted(5), user.unsaved]).toEqual([[2, 3], 1, ['a.gscn']]);

    await user.drag([[6, 0]]);
    await user.write({ 'hero.aseprite': walking([[9, 9, 9, 255], RED, GREEN, BLUE]) });
    expect(painted(6)).toBe(1);
    await user.press('Ctrl+Z');
    expect([painted(6), await placed(user)]).toEqual([undefined, [2, 3]]);
  });

  it.skipIf(!hasCorpus)(
    'keeps collision on its frames when a real sprite is recoloured and loses a frame',
    async () => {
      const source = readFileSync(`${corpusPath('aseprite')}/peachy/examples/man.aseprite`);
      const artwork = aseArtwork(parseAseFile(source), new ImportReport({ path: '' }));
      const user = await linked(source);
      const sheet = await user.member('hero.gts');
      sheet.Regions[0].Frames = [
        { XTile: 8, YTile: 0, CollisionType: 'Blocking' },
        { XTile: 11, YTile: 0, CollisionType: 'Trigger' },
      ];
      await user.write({ 'hero.gts': sheet });

      const { width, height } = artwork;
      const shifted = artwork.tags.map(({ name, from, to }) => [name, from - Number(from > 2), to - Number(to >= 2)]);
      const frames = [...artwork.durations.keys()]
        .toSpliced(2, 1)
        .map((index) => [
          ...(index === 0 ? [layer(), tags(...shifted)] : []),
          cel({ width, height, pixels: [...recoloured(artwork.frame(index)).data] }),
        ]);
      await user.write({ 'hero.aseprite': aseFile({ width, height, frames }) });
      expect((await user.member('hero.gts')).Regions[0].Frames).toMatchObject([
        { XTile: 7, CollisionType: 'Blocking' },
        { XTile: 10, CollisionType: 'Trigger' },
      ]);
    },
  );
});
