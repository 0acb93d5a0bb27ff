import { describe, expect, it } from 'vitest';
import { boxOf, type Point } from '#shared/core/geometry';
import { keyChangeProblem, mirroredKey } from '#shared/editing/animation/copies';
import { namedCells, type NamingPlan } from '#shared/editing/animation/naming';
import type { Animation } from '#shared/formats/gani/model';
import type { FrameRef } from '#shared/grid/tileState';
import { turned } from '#shared/pictures/paint';
import { encodePng } from '#shared/pictures/png';
import { scene } from '#test/support/content';
import { figureTile, groundTile, layOut, tilesOf } from '#test/support/sheets';
import { testStudio, type TestStudio } from '#test/support/studio';
import { dragPoints, pointerAt } from '#test/support/studio/pointer';

const pictureOf = (columns: number, rows: number, make = figureTile) =>
  encodePng(layOut(tilesOf(columns * rows, make, 16), { columns }));
const sheetOf = (name: string, columns: number, rows: number) => ({
  Name: name,
  Image: { FilePath: `${name}.png` },
  Regions: [
    {
      Name: 'default',
      Area: `0, 0, ${16 * columns}, ${16 * rows}`,
      TileSize: '16, 16',
    },
  ],
});
const FILES = {
  'knight.png': pictureOf(3, 12),
  'knight.gts': sheetOf('knight', 3, 12),
  'orc.png': pictureOf(3, 12, groundTile),
  'orc.gts': sheetOf('orc', 3, 12),
  'shore.png': pictureOf(12, 4, groundTile),
  'shore.gts': sheetOf('shore', 12, 4),
};
const accept = ({ initial }) => initial;
const animations = (user: TestStudio) => user.document.value.definitions.members as Animation[];
const keys = (user: TestStudio) => animations(user).map(({ key }) => key);
const cellsOfKey = (user: TestStudio, key: string) =>
  animations(user)
    .find((one) => one.key === key)!
    .frames.map(({ xTile, yTile }) => `${xTile},${yTile}`)
    .join(' ');

/** With the active animation's art. */
function pixelsOf(user: TestStudio, frame: FrameRef) {
  const { picture, source } = user.document.content.art.frame(frame);
  return picture!.read(source);
}

async function knight(files = {}, directions = 'down, left, right, up') {
  const user = await testStudio({ files: { ...FILES, ...files }, open: ['knight.gts'] });
  await user.press('Shift+A', ({ initial }) => ({ ...initial, actions: 'idle, walk, slash', directions }));
  await user.press('Ctrl+S', ({ defaultPath }) => defaultPath);
  return user;
}

describe('naming by action and direction', () => {
  it('saves twelve animations in one file with a key, a field, a click, a save and a file choice', async () => {
    const user = await knight();
    expect((await user.json('knight.gani')).Definitions).toHaveLength(12);
    expect(keys(user).slice(3, 6)).toEqual(['knight.idle.up', 'knight.walk.down', 'knight.walk.left']);
    expect(cellsOfKey(user, 'knight.slash.right')).toBe('0,10 1,10 2,10');
    expect(await user.validate()).toEqual([]);
  });

  it.each([
    [
      { along: 'column', actions: 'walk 4, -, jump' },
      { width: 2, height: 6 },
      ['walk.l 0,0 0,1 0,2 0,3', 'walk.r 1,0 1,1 1,2 1,3', 'jump.l 0,5', 'jump.r 1,5'],
    ],
    [
      { actions: 'idle, run' },
      { width: 4, height: 2 },
      ['idle.l 0,0 1,0', 'idle.r 0,1 1,1', 'run.l 2,0 3,0', 'run.r 2,1'],
    ],
    [
      { actions: 'idle 1, run', isByDirection: true },
      { width: 2, height: 4 },
      ['idle.l 0,0', 'idle.r 0,2', 'run.l 0,1 1,1', 'run.r 0,3 1,3'],
    ],
  ])('reads the layout %j', (plan, size, expected) => {
    const whole = { character: '', directions: 'l, r', along: 'row', isByDirection: false, ...plan } as NamingPlan;
    const named = namedCells(whole, boxOf(size), ({ x, y }) => x === 3 && y === 1);
    expect(named.map(({ key, cells }) => [key, ...cells.map(({ x, y }) => `${x},${y}`)].join(' '))).toEqual(expected);
  });
});

describe('several animations together', () => {
  it('animates sixteen shore pieces with a drag, a key and a click, and retimes them with a key and a field', async () => {
    const user = await testStudio({ files: FILES, open: ['shore.gts'] });
    await user.act(() =>
      dragPoints(user.editor, [
        { x: 8, y: 8 },
        { x: 56, y: 56 },
      ]),
    );
    await user.press('B', accept);
    expect(keys(user)).toHaveLength(16);
    expect(cellsOfKey(user, 'shore-1-2')).toBe('1,2 5,2 9,2');

    const before = animations(user);
    await user.press('Ctrl+Shift+A');
    await user.act(() => user.editor.editChosen('Set default time', (one) => ({ ...one, throttleTime: 0.4 })));
    expect(animations(user).map(({ throttleTime }) => throttleTime)).toEqual(Array(16).fill(0.4));
    await user.press('S', 0.5);
    expect(animations(user).map(({ throttleTime }) => throttleTime)).toEqual(Array(16).fill(0.2));
    await user.keys('Ctrl+Z', 'Ctrl+Z');
    expect(animations(user)).toEqual(before);
  });

  it('renames them in one step, with the scenes that play them', async () => {
    const user = await knight();
    await user.press('Ctrl+Shift+A');
    await user.run('gani.renameTogether', { find: 'slash', replacement: 'cut' });
    expect(keys(user).filter((key) => key.includes('cut'))).toHaveLength(4);
    await user.press('Ctrl+Z');

    await user.write({
      'yard.gscn': scene('yard', [{ AnimationKey: 'knight.walk.up' }, { X: 1, AnimationKey: 'knight.walk.left' }]),
    });
    const before = await user.files();
    await user.run('gani.renameTogether', { find: '.walk.', replacement: '.run.' }, 'apply');
    expect((await user.member('yard.gscn')).Layers[0].Tiles.map((tile) => tile.AnimationKey)).toEqual([
      'knight.run.up',
      'knight.run.left',
    ]);
    await user.press('Ctrl+Z');
    expect(await user.files()).toEqual(before);
  });

  it('refuses names that would clash', () => {
    expect(keyChangeProblem(['a.x', 'b.x'], ['a.x', 'b.x', 'B.y'], { find: 'x', replacement: 'y' })).toBe(
      'The name "b.y" is taken.',
    );
  });

  it('removes them in one step', async () => {
    const user = await knight();
    await user.act(() => user.editor.choose([0, 2, 11]));
    await user.run('gani.removeTogether');
    expect(keys(user).slice(0, 2)).toEqual(['knight.idle.left', 'knight.idle.up']);
    expect(keys(user)).toHaveLength(9);
  });

  it('reuses them on another sheet that has their frames', async () => {
    const user = await knight();
    await user.act(() =>
      user.editor.editChosen('Then play', (one) => ({ ...one, throttleTime: 0.3, nextCycleKey: 'knight.walk.up' })),
    );
    await user.run('gani.reuse', ({ items }) => (expect(items).toHaveLength(1), 'orc'));
    await user.press('Ctrl+S', ({ defaultPath }) => defaultPath);
    expect(await user.member('orc.gani')).toMatchObject({
      Key: 'orc.idle.down',
      ThrottleTime: 0.3,
      NextCycleKey: 'orc.walk.up',
    });
    expect(pixelsOf(user, user.editor.animation.frames[1])).toEqual(groundTile(1, 16));
    expect(await user.validate()).toEqual([]);
  });
});

describe('hitboxes and mirrored frames', () => {
  const dragBox = (user: TestStudio, from: Point, to: Point, held = {}) =>
    user.act(() => (user.editor.hitbox.press(pointerAt(from)), user.editor.hitbox.release(pointerAt(to, held))));
  async function showBoxes(user: TestStudio) {
    await user.press('C');
    user.editor.viewport.setCamera({ x: 0, y: 0, zoom: 16 });
  }
  const collisionOf = (user: TestStudio, index: number) =>
    user.document.content.art.frame(user.editor.animation.frames[index]).collision;

  it('draws, resizes and moves a box in the preview, and undoes and saves it from there', async () => {
    const user = await knight();
    await showBoxes(user);
    await dragBox(user, { x: -4.5, y: -9.5 }, { x: 2.5, y: -3.5 });
    expect(collisionOf(user, 0)).toEqual({ type: 'Blocking', adjust: { left: 3, top: 6, right: 5, bottom: 3 } });
    expect(collisionOf(user, 1).type).toBe('None');
    await dragBox(user, { x: 3, y: -6.5 }, { x: 5, y: -6.5 });
    await dragBox(user, { x: 0, y: -6.5 }, { x: 0, y: -3.5 }, { shift: true });
    expect(collisionOf(user, 2).adjust).toEqual({ left: 3, top: 9, right: 3, bottom: 0 });
    await user.keys('Ctrl+Z', 'Ctrl+S');
    expect((await user.member('knight.gts')).Regions[0].Frames).toMatchObject([
      { XTile: 0, YTile: 0, CollisionAdjust: { Right: 3, Bottom: 3 } },
    ]);
    expect(user.unsaved).toEqual([]);
  });

  it('bakes mirrored frames and their boxes into the sheet, as one step that leaves no trace when undone', async () => {
    const user = await knight({}, 'down, right, -, up');
    await user.act(() => user.editor.choose([1, 4]));
    await showBoxes(user);
    await dragBox(user, { x: -6.5, y: -9.5 }, { x: 2.5, y: -3.5 });
    await user.press('Ctrl+S');
    const [before, original] = [await user.files(), user.editor.animation.frames];
    const pixels = original.map((frame) => pixelsOf(user, frame));

    await user.press('Shift+M', 'apply');
    expect(user.editor.chosen.map(({ key }) => key)).toEqual(['knight.idle.left', 'knight.walk.left']);
    expect(user.editor.animation.frames.map((frame) => pixelsOf(user, frame))).toEqual(
      pixels.map((one) => turned(one, 'FlipHorizontal')),
    );
    expect(original.map((frame) => pixelsOf(user, frame))).toEqual(pixels);
    expect(collisionOf(user, 0).adjust).toMatchObject({ left: 5, right: 1 });
    expect(Object.keys(await user.files())).toEqual(Object.keys(before));
    expect(await user.validate()).toEqual([]);

    await user.press('Ctrl+Z');
    expect(await user.files()).toEqual(before);
  });

  it('leaves a packed picture alone, and gives the mirrored frames a sheet of their own', async () => {
    const packed = { ...sheetOf('knight', 3, 12), Image: { AssetsFilePath: 'art.gaf', AssetEntryName: 'knight.png' } };
    const user = await knight({ 'knight.gts': packed, 'art.gaf#knight.png': FILES['knight.png'] });
    await user.press('Shift+M', 'apply');
    expect(user.editor.animation.key).toBe('knight.idle.down.mirrored');
    expect(user.editor.animation.frames[0].tilesheet).toBe('knight-mirrored');
    expect(pixelsOf(user, user.editor.animation.frames[2])).toEqual(turned(figureTile(2, 16), 'FlipHorizontal'));
    expect(await user.validate()).toEqual([]);
  });

  it.each([
    ['hero_Right_2', 'hero_Left_2'],
    ['runWest', 'runEast'],
    ['LEFT', 'RIGHT'],
    ['bright-beast', 'bright-beast.mirrored'],
  ])('calls the mirror of %s %s', (key, expected) => expect(mirroredKey(key)).toBe(expected));
});
