import { existsSync, readdirSync, rmSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { COORDINATE_SYSTEMS } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { expect, screenPixels, test, type Studio } from './support';
import { SQUARES, centreOf, dragThrough, frameColour, paintFiles, sceneEditor, sceneFile } from './support/scene';
import { editor, expectDirty, openByName, renameDefinition } from './support/workbench';
import { pagePoints } from './support/zoomView';

const setIn = (studio: Studio, path: string) => studio.readJson(path).Definitions[0];
const placesIn = (studio: Studio, path: string) => setIn(studio, path).Sprites.map(({ Position: { X, Y } }) => [X, Y]);

async function expectListed(root: Locator, count: number) {
  await root.getByRole('tab', { name: 'Sprites' }).click();
  await expect(root.getByRole('region', { name: 'Sprites', exact: true }).getByRole('treeitem')).toHaveCount(count);
}

test('sprites are placed, moved and turned on a scene, and saved beside it', async ({ launch }) => {
  const systems = COORDINATE_SYSTEMS.map((ID, CoordinateSystemType) => ({
    ID,
    CoordinateSystemType,
    TileWidth: 32,
    Visible: true,
  }));
  const files = { ...paintFiles(), 'room.gscn': sceneFile('room'), 'all.gscn': sceneFile('all', systems) };
  const studio = await launch({ files, open: ['.', 'room.gscn'] });
  const { page } = studio;
  const room = sceneEditor(studio, 'room.gscn');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const saved = async () => (await room.save(), setIn(studio, 'room.gspr'));
  await room.ready();

  await test.step('a ghost, a click and a drop', async () => {
    await press('v');
    await room.pick([3, 3]);
    const before = await screenPixels(room.canvas);
    await room.hover([2, 2]);
    await expect.poll(async () => (await screenPixels(room.canvas)).differences(before)).toBeGreaterThan(1000);
    await room.drag([2, 2]);
    await expect.poll(async () => (await screenPixels(room.canvas)).count(frameColour(3, 3))).toBeGreaterThan(1000);
    const [{ x, y }, box] = [(await room.pointsOf([[6, 4]]))[0]!, (await room.canvas.boundingBox())!];
    await room
      .pane('Animations')
      .getByText('ripple')
      .dragTo(room.canvas, { targetPosition: { x: x - box.x, y: y - box.y } });
    await expect(room.pane('Sprite').getByRole('combobox', { name: 'Animation' })).toHaveValue('ripple');
    expect(await saved()).toMatchObject({
      Key: 'room',
      Sprites: [
        {
          SceneId: 'room',
          SceneLayerId: 'actors',
          Position: { X: 2, Y: 2 },
          CollisionTypeByFrame: true,
          CollisionsEnabled: true,
        },
        {
          Position: { X: 6, Y: 4 },
          AnimationKey: 'ripple',
          StartAnimation: true,
          Frame: { XTile: 1, YTile: 3 },
          CollisionsEnabled: false,
        },
      ],
      SceneSources: [{ SceneId: 'room', GscnPath: 'room.gscn' }],
      TilesheetSources: [{ GtsPath: 'paint.gts' }],
      AnimationSources: [{ GaniPath: 'ripple.gani' }],
    });
  });

  await test.step('drags, keys and the handle', async () => {
    await room.drag([2, 2], [3.3, 4.8]);
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Shift+ArrowUp');
    const [top, right] = await pagePoints(room.canvas, [
      { x: 60, y: 64 },
      { x: 100, y: 72 },
    ]);
    await dragThrough(page, [{ x: top!.x, y: top!.y - 22 }, right!]);
    expect((await saved()).Sprites[0]).toMatchObject({ Position: { X: 3.25, Y: 4 }, Rotation: 90 });

    await room.drag([1, 1], [8, 6]);
    await page.keyboard.down('ControlOrMeta');
    await room.drag([6, 4], [6, 4.5]);
    await page.keyboard.up('ControlOrMeta');
    await press('ControlOrMeta+D');
    await saved();
    expect(placesIn(studio, 'room.gspr')).toEqual([
      [3.25, 4.5],
      [6, 4.5],
      [4.25, 4.5],
      [7, 4.5],
    ]);
    await press('Delete');
    expect((await saved()).Sprites).toHaveLength(2);
  });

  await test.step('undo runs through scene and sprites in order', async () => {
    const unpainted = studio.read('room.gscn');
    await press('b');
    await room.drag([0, 0]);
    await press('v', 'Escape');
    await room.drag([6, 4.5]);
    await press('Delete', 'ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z');
    await room.save();
    expect(studio.read('room.gscn'), 'Only the sprites have changed').toBe(unpainted);
    expect(placesIn(studio, 'room.gspr')).toHaveLength(4);
    await press('ControlOrMeta+Y', 'ControlOrMeta+Y');
    expect((await room.save()).Layers[0].Tiles).toHaveLength(1);
    expect(placesIn(studio, 'room.gspr')).toHaveLength(2);
  });

  await test.step('sprites follow their scene and layer, in one step', async () => {
    await renameDefinition(page, 'hall');
    await room.pane('Structure').getByText('actors').dblclick();
    await room.pane('Structure').getByRole('textbox').fill('floor');
    await press('Enter');
    const moved = { SceneId: 'hall', SceneLayerId: 'floor' };
    expect(await saved()).toMatchObject({
      Sprites: [moved, moved],
      SceneSources: [{ SceneId: 'hall', GscnPath: 'room.gscn' }],
    });
    await room.button('Delete Layer').click();
    await expect(page.getByText('2 sprites went with the layer')).toBeVisible();
    await expectListed(room.root, 0);
    await room.root.getByRole('tab', { name: 'Frames' }).click();
    await press('ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z');
    expect((await saved()).Sprites).toMatchObject([0, 1].map(() => ({ SceneId: 'room', SceneLayerId: 'actors' })));
  });

  await test.step('sprites move with the tiles when their layer grows', async () => {
    await room.button('Resize Layer').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').fill('13 x 8');
    await dialog.getByRole('button', { name: 'Top right' }).click();
    await dialog.getByRole('button', { name: 'Resize' }).click();
    expect((await saved()).Sprites).toMatchObject([{ Position: { X: 6.25, Y: 4.5 } }, { Position: { X: 9, Y: 4.5 } }]);
  });

  await test.step('in all seven projections a sprite stands where it is put and dragged', async () => {
    await openByName(page, 'all.gscn');
    const all = sceneEditor(studio, 'all.gscn');
    await all.ready();
    await press('v');
    for (const coordinateSystemType of COORDINATE_SYSTEMS) {
      const geometry = { ...SQUARES, tileWidth: 32, coordinateSystemType };
      await all.pane('Structure').getByText(coordinateSystemType, { exact: true }).click();
      await all.pick([1, 1]);
      const [from, to] = await pagePoints(all.canvas, [centreOf(geometry, [1, 1]), centreOf(geometry, [5, 6])]);
      await dragThrough(page, [from!]);
      await dragThrough(page, [from!, to!]);
      await all.save();
      const NudgeX = projectionOf(geometry).boxOffsetX + 0;
      expect(setIn(studio, 'all.gspr').Sprites.at(-1)).toMatchObject({
        SceneLayerId: coordinateSystemType,
        Position: { X: 5, Y: 6 },
        RenderSize: '16, 16',
        NudgeX,
      });
    }
  });

  await test.step('the sprites of an untitled scene outlive a kill, and take its name when it is saved', async () => {
    await studio.clickMenu('File', 'New', 'New Scene');
    await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click();
    const fresh = sceneEditor(studio, 'untitled.gscn');
    await fresh.ready();
    await press('v');
    await fresh.pick([0, 0]);
    await fresh.drag([4, 3]);
    const backups = `${studio.profile}/Backups`;
    await expect
      .poll(() => existsSync(backups) && readdirSync(backups).filter((name) => !name.includes('tmp')).length)
      .toBe(2);
    await studio.kill();
    await studio.relaunch();
    await expectListed(editor(studio.page, 'untitled.gscn'), 1);
    await studio.answerSave('cave.gscn');
    await studio.page.keyboard.press('ControlOrMeta+S');
    await expectDirty(studio.page, 'cave.gscn', false);
    expect(setIn(studio, 'cave.gspr')).toMatchObject({
      Key: 'cave',
      Sprites: [{ SceneId: 'cave', Position: { X: 4, Y: 3 } }],
      SceneSources: [{ SceneId: 'cave', GscnPath: 'cave.gscn' }],
    });

    studio.write('deep/keep.txt', '');
    await studio.answerSave('deep/pit.gscn');
    await studio.page.keyboard.press('ControlOrMeta+Shift+S');
    await expect.poll(() => existsSync(studio.path('deep/pit.gspr'))).toBe(true);
    expect(setIn(studio, 'deep/pit.gspr')).toMatchObject({
      SceneSources: [{ SceneId: 'pit', GscnPath: 'pit.gscn' }],
      TilesheetSources: [{ GtsPath: '../paint.gts' }],
    });
    expect(setIn(studio, 'cave.gspr').SceneSources).toMatchObject([{ GscnPath: 'cave.gscn' }]);
  });
});

test('a sprite set opens in its own editor, in step with its scene', async ({ launch }) => {
  // Without sources, which the set's own editor would record at once.
  const bare = JSON.stringify({
    Definitions: [{ Key: 'more', Sprites: [{ SceneId: 'island', SceneLayerId: 'ground', AnimationKey: 'torch' }] }],
  });
  const studio = await launch({ sample: true, files: { 'more.gspr': bare }, open: ['.', 'island.gscn'] });
  const { page } = studio;
  const island = sceneEditor(studio, 'island.gscn');
  await expectListed(island.root, 12);
  await expectDirty(page, 'island.gscn', false);
  rmSync(studio.path('more.gspr'));
  await expectListed(island.root, 11);
  await expectDirty(page, 'island.gscn', false);

  await openByName(page, 'island.gspr');
  const set = sceneEditor(studio, 'island.gspr');
  const fields = set.pane('Properties');
  const fill = async (role, name: string, text: string) => {
    await fields.getByRole(role, { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const choose = async (name: string, option: string) => {
    await fields.getByRole('combobox', { name, exact: true }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };
  await set.ready();
  await set.drag([28, 23.5], [10, 30]);
  await fill('textbox', 'Nickname', 'hero');
  await expect(page.getByText('Another sprite has the nickname')).toBeVisible();
  await fill('textbox', 'Nickname', 'cockerel');
  await fill('textbox', 'Id', '0F8FAD5B-D9CB-469F-A165-70867728950E');
  for (const [name, text] of Object.entries({
    'Nudge X': '2',
    'Nudge Y': '-3',
    Rotation: '12,5',
    'Z order': '4',
    'Size width': '20',
    'Size height': '24',
    'Frame x': '1',
    'Insets left': '5',
  }))
    await fill('spinbutton', name, text);
  await fill('combobox', 'Profile', 'Sensor');
  await choose('Layer', 'ground');
  await choose('Align across', 'Left');
  await choose('Align down', 'Middle');
  await choose('Type', 'Trigger');
  for (const name of ['Start playing', 'Visible', 'Fog', 'Insets by frame'])
    await fields.getByRole('checkbox', { name, exact: true }).click();

  await set.pane('Animations').getByText('campfire').click();
  await set.hover([40, 20]);
  await expect(async () => {
    await page.keyboard.press('Shift');
    await expect(set.status).toContainText('campfire at 40, 20', { timeout: 500 });
  }).toPass();
  await set.drag([40, 20]);
  const { Sprites, AnimationSources } = await set.save();
  expect(Sprites[3]).toEqual({
    Id: '0f8fad5b-d9cb-469f-a165-70867728950e',
    Nickname: 'cockerel',
    SceneId: 'island',
    // It collides, so it stands on a wall layer just in front of the chosen one.
    SceneLayerId: 'actors-2',
    Position: { IsEmpty: false, X: 10, Y: 30 },
    Frame: { Tilesheet: 'critters', RegionName: 'default', XTile: 1, YTile: 1 },
    AnimationKey: 'hen',
    StartAnimation: false,
    Visible: false,
    ZOrder: 4,
    Rotation: 12.5,
    HorizAlign: 'Left',
    VertAlign: 'Middle',
    NudgeX: 2,
    NudgeY: -3,
    RenderSize: '20, 24',
    EnableFog: true,
    AdjustCollisionArea: { Top: 0, Bottom: 0, Left: 5, Right: 0 },
    AdjustCollisionAreaByFrame: true,
    CollisionType: 'Trigger',
    CollisionTypeByFrame: false,
    CollisionProfileName: 'Sensor',
    CollisionsEnabled: true,
  });
  expect(Sprites[11]).toMatchObject({
    AnimationKey: 'campfire',
    SceneLayerId: 'actors',
    Position: { X: 40, Y: 20 },
    RenderSize: '16, 32',
  });
  expect(AnimationSources.at(-1)).toMatchObject({ GaniPath: 'campfire.gani' });
  await openByName(page, 'island.gscn');
  await expectListed(island.root, 12);
});
