import { describe, expect, it } from 'vitest';
import { stampOfRows } from '#shared/editing/scene/stamp';
import { toStoredStamp } from '#shared/editing/scene/storedStamps';
import { tileOfFrame } from '#shared/editing/scene/tiles';
import { tileAt } from '#shared/grid/tileGrid';
import { copyArea } from '#shared/pictures/paint';
import { decodePng } from '#shared/pictures/png';
import { withChosenPlace } from '#shared/remap/rearrangement';
import { doubtsOf } from '#shared/studio/remap/preview';
import { FrameWatcher } from '#shared/studio/remap/watching';
import { animation, codes, gtsSource, sprite, sprites } from '#test/support/content';
import {
  artTile,
  artTiles,
  landFrame,
  landScene,
  landSheet,
  rememberingSidecar,
  renderedScene,
  samePixels,
  sheetPicture,
} from '#test/support/rearranging';
import { testStudio, type TestStudio } from '#test/support/studio';
import { dragPoints, middleOfCell } from '#test/support/studio/pointer';

const TILES = artTiles(8);
const [OLD, REVERSED] = [sheetPicture(TILES, 4), sheetPicture(TILES.toReversed(), 4)];
const SHEET = landSheet(4, 2, { Frames: [{ XTile: 1, YTile: 0, CollisionType: 'Blocking' }] });
const follow = ({ rearrangement }) => rearrangement;
const indexOf = ({ XTile = 0, YTile = 0, xTile = XTile, yTile = YTile }) => 4 * yTile + xTile;

function project(more = {}, open: string[] = []) {
  const files = {
    'land.gts': SHEET,
    'land.png': OLD,
    'land.gts.studio.json': rememberingSidecar(SHEET, OLD),
    'a.gscn': landScene('a', [0, 1, 5], 4),
    ...more,
  };
  return testStudio({ files: Object.fromEntries(Object.entries(files).filter(([, content]) => content)), open });
}

const WITHOUT_SIDECAR = { 'land.gts.studio.json': undefined };
const saved = async (user: TestStudio, name = 'a.gscn') =>
  (await user.member(name)).Layers[0].Tiles.map(({ Frame }) => indexOf(Frame));
const shown = ({ editor }: TestStudio) => [0, 1, 2].map((x) => indexOf(tileAt(editor.layer!.tiles, x, 0)!.frame!));
const upset = ({ studio }: TestStudio) =>
  studio
    .part(FrameWatcher)
    .store.getState()
    .upset.map(({ name }) => name);
const manyScenes = () =>
  Object.fromEntries(
    Array.from({ length: 30 }, (_, index) => [`s${index}.gscn`, landScene(`s${index}`, [1, index % 8, 1], 4)]),
  );

describe('a rearranged sheet', () => {
  it('keeps 30 scenes intact in two clicks, which one Undo takes back', async () => {
    const user = await project(manyScenes());
    const look = () => Promise.all(Object.keys(manyScenes()).map((name) => renderedScene(user.disk, user.at(name))));
    const before = await look();
    await user.write({ 'land.png': REVERSED });
    const files = await user.files();
    expect(await user.validate()).toContain('frames-moved s7.gscn');

    await user.act(user.notices.at(-1)!.actions![0].run, follow);
    expect((await look()).every((pixels, index) => samePixels(pixels, before[index]))).toBe(true);
    expect([await user.validate(), upset(user)]).toEqual([[], []]);

    await user.press('Ctrl+Z');
    expect([await user.files(), upset(user)]).toEqual([files, ['land']]);
  });

  it('is followed by animations, sprites, collision, stamps and the brush', async () => {
    const Frame = landFrame(1, 4);
    const stamps = {
      1: toStoredStamp(stampOfRows([[tileOfFrame({ tilesheet: 'land', regionName: 'default', xTile: 2, yTile: 0 })]])),
    };
    const user = await project(
      {
        'far/wave.gani': animation('wave', 'land', { Frames: [Frame], ...gtsSource('land', '../land.gts') }),
        'a.gspr': sprites('a', [sprite('a', { Frame })]),
        'a.gscn.studio.json': JSON.stringify({ version: 1, members: [{ identity: 'a', stamps }] }),
        'other/land.gts': SHEET,
        'other/land.png': OLD,
        'other/b.gscn': landScene('b', [1], 4),
      },
      ['a.gscn'],
    );
    await user.pick('land.gts', [0, 0], [2, 1]);
    await user.write({ 'land.png': REVERSED });
    await user.run('remap.follow', follow);

    expect({
      animation: indexOf((await user.member('far/wave.gani')).Frames[0]),
      sprite: indexOf((await user.member('a.gspr')).Sprites[0].Frame),
      collision: (await user.member('land.gts')).Regions[0].Frames.map(indexOf),
      stamp: indexOf((await user.json('a.gscn.studio.json')).members[0].stamps[1].tiles[0].frame),
      brush: [0, 1].map((x) => indexOf(tileAt(user.editor.stamp!.tiles, x, 0)!.frame!)),
      namesake: await saved(user, 'other/b.gscn'),
    }).toEqual({ animation: 6, sprite: 6, collision: [6], stamp: 5, brush: [7, 6], namesake: [1] });
  });

  it('is followed by rules, so that what they have drawn is still up to date', async () => {
    const user = await testStudio({ sample: true, open: ['cliffs.gscn'] });
    const look = () => renderedScene(user.disk, user.at('cliffs.gscn'));
    const [before, problems] = [await look(), await user.validate()];
    const picture = (await user.member('cliffs.gts')).Image.FilePath;
    const pixels = decodePng(await user.disk.read(user.at(picture)));
    const tiles = Array.from({ length: 40 }, (_, index) =>
      copyArea(pixels, { x: 16 * (index % 10), y: 16 * Math.floor(index / 10), width: 16, height: 16 }),
    );
    const rules = await user.json('gondwana-studio.json');
    await user.write({ [picture]: sheetPicture(tiles.toReversed(), 10) });
    await user.run('remap.follow', follow);
    expect(await user.json('gondwana-studio.json')).not.toEqual(rules);
    expect([samePixels(await look(), before), await user.validate()]).toEqual([true, problems]);
    expect(user.unsaved).toEqual([]);
  });

  it('is followed in unsaved work, which stays unsaved', async () => {
    const user = await project({}, ['a.gscn']);
    await user.pick('land.gts', [3, 0]);
    await user.drag([[0, 0]]);
    await user.write({ 'land.png': REVERSED });
    await user.run('remap.follow', follow);
    expect([shown(user), await saved(user), user.unsaved]).toEqual([[4, 6, 2], [7, 6, 2], ['a.gscn']]);
    await user.press('Ctrl+Z');
    expect([shown(user), await saved(user), user.unsaved]).toEqual([[3, 1, 5], [0, 1, 5], ['a.gscn']]);
  });

  it('is not painted with until it has been followed, which would move the new tiles too', async () => {
    const user = await project({}, ['a.gscn']);
    await user.write({ 'land.png': REVERSED });
    await user.pick('land.gts', [1, 0]);
    await user.drag([[0, 0]]);
    expect([shown(user), user.unsaved]).toEqual([[0, 1, 5], []]);
    expect(user.notices.at(-1)!.message).toContain('That edit was not made');

    await user.act(user.notices.at(-1)!.actions![0].run, follow);
    await user.pick('land.gts', [1, 0]);
    await user.drag([[0, 0]]);
    expect(shown(user)).toEqual([1, 6, 2]);
  });

  it('leaves its tiles free to be erased, and a namesake to be painted with', async () => {
    const other = { 'other/land.gts': SHEET, 'other/land.png': OLD, 'other/b.gscn': landScene('b', [0, 1, 5], 4) };
    const user = await project(other, ['a.gscn']);
    await user.write({ 'land.png': REVERSED });
    await user.press('E');
    await user.drag([[0, 0]]);
    await user.open('other/b.gscn');
    await user.pick('other/land.gts', [3, 0]);
    await user.drag([[0, 0]]);
    expect([shown(user), user.unsaved.length]).toEqual([[3, 1, 5], 2]);
  });

  it('gets no collision on a moved frame until it has been followed', async () => {
    const user = await project({}, ['land.gts']);
    await user.write({ 'land.png': REVERSED });
    const frames = [{ xTile: 2, yTile: 0, collisionType: 'Blocking' }];
    await user.act(() => user.editor.editRegions('Set', (region) => ({ ...region, frames })));
    expect(user.unsaved).toEqual([]);
  });

  it.each([
    ['its sidecar', {}],
    ['this machine alone', WITHOUT_SIDECAR],
  ])('is noticed at the next launch, by %s', async (_, more) => {
    const user = await project(more);
    await user.disk.write(user.at('land.png'), [REVERSED]);
    await user.start();
    await user.run('remap.follow', follow);
    expect(await saved(user)).toEqual([7, 6, 2]);
  });

  it.each([
    ['with', {}],
    ['without', WITHOUT_SIDECAR],
  ])('is not followed again after a teammate has done it, %s a sidecar before', async (_, more) => {
    const [user, teammate] = [await project(more), await project(more)];
    await teammate.write({ 'land.png': REVERSED });
    await teammate.run('remap.follow', follow);
    await user.write({ 'land.png': REVERSED });
    expect(upset(user)).toEqual(['land']);
    await user.write(
      Object.fromEntries(
        Object.entries(await teammate.files()).map(([name, text]) => [name, Buffer.from(text, 'latin1')]),
      ),
    );
    expect([upset(user), await user.validate()]).toEqual([[], []]);
  });

  it('knows a tile that was repainted earlier, which asked nothing and changed no file', async () => {
    const user = await project();
    const repainted = TILES.with(1, artTile(77));
    await user.put({ 'land.png': sheetPicture(repainted, 4) });
    const files = await user.files();
    await user.settle();
    expect([user.notices, await user.files()]).toEqual([[], files]);
    await user.write({ 'land.png': sheetPicture(repainted.toReversed(), 4) });
    await user.run('remap.follow', follow);
    expect(await saved(user)).toEqual([7, 6, 2]);
  });

  it('lists a frame that is gone, and takes the place that the user gives it', async () => {
    const user = await project();
    await user.write({ 'land.png': sheetPicture(TILES.with(1, artTile(77)).toReversed(), 4) });
    await user.run('remap.follow', (request) => {
      const [doubt, ...others] = doubtsOf(request);
      expect([doubt.verdict, indexOf(doubt.frame), others]).toEqual(['Not found', 1, []]);
      return withChosenPlace(request.rearrangement, doubt.frame, { regionName: 'default', xTile: 2, yTile: 1 });
    });
    expect(await saved(user)).toEqual([7, 6, 2]);
  });

  it('changes no user that is said to be right, and asks no more', async () => {
    const user = await project();
    await user.write({ 'land.png': REVERSED });
    await user.run('remap.follow', 'keep');
    expect([await saved(user), upset(user), await user.validate()]).toEqual([[0, 1, 5], [], []]);
  });

  it('is shown again if the picture changes while the dialog is open', async () => {
    const user = await project();
    await user.write({ 'land.png': REVERSED });
    const saveMeanwhile = async (request) => (
      await user.put({ 'land.png': sheetPicture([TILES[7], ...TILES.slice(0, 7)], 4) }),
      follow(request)
    );
    await user.run('remap.follow', saveMeanwhile, follow);
    expect(await saved(user)).toEqual([1, 2, 6]);
  });

  it('is still known after the sheet and its region are renamed', async () => {
    const user = await project({}, ['land.gts']);
    await user.write({ 'land.png': REVERSED });
    await user.press('F2', 'ground', 'Rename Everywhere');
    await user.act(() => user.editor.renameRegion(0, 'tiles'), 'Rename Everywhere');
    await user.run('remap.follow', follow);
    expect([await saved(user), user.unsaved]).toEqual([[7, 6, 2], []]);
  });

  it('is remembered in the sidecar only with an edit of the sheet, and never while its frames are astray', async () => {
    const user = await project(WITHOUT_SIDECAR, ['land.gts']);
    const edit = (collisionType) =>
      user.act(() => user.editor.editRegions('Set', (region) => ({ ...region, collisionType })));
    expect([user.unsaved, Object.keys(await user.files())]).toEqual([[], ['a.gscn', 'land.gts', 'land.png']]);
    await edit('Trigger');
    await user.press('Ctrl+S');
    await user.write({ 'land.png': REVERSED });
    await edit('Blocking');
    await user.press('Ctrl+S');
    expect([upset(user), await user.validate()]).toEqual([['land'], ['frames-moved a.gscn']]);
  });

  it('is followed from an older picture where nothing is remembered', async () => {
    const user = await project({ ...WITHOUT_SIDECAR, 'land.png': REVERSED, 'old.png': OLD }, ['land.gts']);
    await user.run('remap.fromPicture', 'old.png', follow);
    await user.run('remap.fromPicture', 'old.png');
    expect(await saved(user)).toEqual([7, 6, 2]);
  });
});

describe('Replace Everywhere in the whole project', () => {
  it('replaces a tile in 30 scenes in five actions, but not on a locked layer or in a namesake', async () => {
    const lock = JSON.stringify({ version: 1, members: [{ identity: 's0', lockedLayers: [{ layerId: 'ground' }] }] });
    const others = {
      'more.gts': { ...SHEET, Name: 'more' },
      's0.gscn.studio.json': lock,
      'other/land.gts': SHEET,
      'other/land.png': OLD,
      'other/b.gscn': landScene('b', [1], 4),
    };
    const user = await project({ ...manyScenes(), ...others }, ['a.gscn']);
    const files = await user.files();
    await user.pick('more.gts', [3, 1]);
    await user.press('Shift+F');
    user.editor.set({ replacesInProject: true });
    await user.act(
      () => dragPoints(user.editor, [middleOfCell(user.editor.layer!, [1, 0])]),
      ({ plan }) => {
        expect([plan.title, codes(plan.warnings)]).toEqual(['Replace a tile in 30 scenes', ['locked-layer']]);
        return 'apply';
      },
    );
    expect([
      shown(user),
      await saved(user, 's29.gscn'),
      await saved(user, 's0.gscn'),
      await saved(user, 'other/b.gscn'),
    ]).toEqual([[0, 7, 5], [7, 5, 7], [1, 0, 1], [1]]);
    expect((await user.member('s29.gscn')).TilesheetSources.map(({ Tilesheet }) => Tilesheet)).toEqual([
      'land',
      'more',
    ]);
    await user.press('Ctrl+Z');
    expect(await user.files()).toEqual(files);
  });
});
