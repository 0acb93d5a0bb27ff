import { Studio, expect, screenPixels, test } from './support';
import { frameColour, paintFiles, rowsOf, sceneEditor, sceneFile, type Cell } from './support/scene';
import { editor, expectDirty, identities, openByName } from './support/workbench';

const NAMES = ['tools', 'random', 'selection', 'layers', 'from', 'properties'];
let studio: Studio;

test.beforeAll(async () => {
  const scenes = Object.fromEntries(NAMES.map((name) => [`${name}.gscn`, sceneFile(name, [{ Rows: 6 }])]));
  const files = {
    ...paintFiles(),
    ...scenes,
    'sourced.gscn': sceneFile('sourced', [{}], { TilesheetSources: [{ Tilesheet: 'paint', GtsPath: 'paint.gts' }] }),
    'far/to.gscn': sceneFile('to', [{ Rows: 3 }]),
    'bare.gscn': sceneFile('bare', []),
  };
  studio = await Studio.launch({ files, open: ['.'] });
  await expect(studio.page.getByRole('treeitem', { name: 'tools.gscn' })).toBeVisible();
});
test.afterEach(() => studio.expectNoErrors());
test.afterAll(() => studio.dispose());

async function open(name: string) {
  await openByName(studio.page, name);
  const scene = sceneEditor(studio, name);
  await scene.ready();
  return scene;
}

async function press(...keys: string[]) {
  for (const key of keys) await studio.page.keyboard.press(key);
}

async function holding(key: string, action: () => Promise<void>) {
  await studio.page.keyboard.down(key);
  await action();
  await studio.page.keyboard.up(key);
}

test('a new scene is filled, built on and animated, and View Scene saves first', async () => {
  const { page } = studio;
  const scene = sceneEditor(studio, 'untitled.gscn');
  const enter = async (name: string, text: string) => {
    await expect(page.getByRole('textbox', { name, exact: true })).toBeFocused();
    await page.keyboard.type(`${text}\n`);
  };
  const actions = [
    () => studio.clickMenu('File', 'New', 'New Scene'),
    () => enter('Size', '12x10').then(scene.ready),
    () => scene.pick([3, 0]),
    () => press('f'),
    () => scene.drag([5, 5]),
    () => scene.button('Add Layer').click(),
    () => enter('Name', 'buildings'),
    () => scene.pick([0, 0], [2, 2]),
    () => scene.drag([4, 3]),
    () => scene.root.getByRole('option', { name: 'ripple' }).click(),
    () => scene.drag([1, 8], [10, 8]),
    () => studio.answerSave('village.gscn'),
    () => press('ControlOrMeta+S'),
  ];
  for (const action of actions) await action();

  await expectDirty(page, 'village.gscn', false);

  const { ID, Layers, TilesheetSources, AnimationSources } = studio.readJson('village.gscn').Definitions[0];
  expect([ID, TilesheetSources[0].GtsPath, AnimationSources[0].GaniPath]).toEqual([
    'village',
    'paint.gts',
    'ripple.gani',
  ]);
  expect(Layers).toMatchObject([
    { ID: 'ground', TileWidth: 16, ZOrder: 0 },
    { ID: 'actors', ZOrder: 2 },
    { ID: 'buildings', ZOrder: 1 },
  ]);
  expect(rowsOf(Layers[0])).toEqual(Array(10).fill('333333333333'));
  expect(rowsOf(Layers[2]).slice(2, 9)).toEqual([
    '...012......',
    '...456......',
    '...89a......',
    ...Array(3).fill('............'),
    '.dddddddddd.',
  ]);
  expect(Layers[2].Tiles.at(-1)).toMatchObject({ AnimationKey: 'ripple', StartAnimation: true });

  const saved = sceneEditor(studio, 'village.gscn');
  await press('a');
  await expect.poll(async () => (await screenPixels(saved.canvas)).count(frameColour(2, 3))).toBeGreaterThan(1000);
  await press('a');
  await saved.drag([0, 0]);
  await saved.button('View Scene').click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(studio.app.windows()).toHaveLength(1);
  await press('F5');
  await page.getByRole('button', { name: 'Save and View' }).click();
  const viewer = await studio.viewer();
  expect(rowsOf(studio.readJson('village.gscn').Definitions[0].Layers[2])[0]).toBe('d...........');
  await viewer.close();
});

test('each tool paints its cells in one named step', async () => {
  const scene = await open('tools.gscn');
  await expect(scene.canvas).toContainText('Choose a frame');
  await scene.pick([1, 0]);
  await scene.drag([0, 0], [9, 0], [9, 5]);
  await expect.poll(async () => (await studio.menuItem('Edit', 'Undo Paint Tiles'))?.enabled).toBe(true);
  await holding('Shift', () => scene.drag([6, 5]));
  await scene.pick([2, 0]);
  await press('p');
  await holding('Shift', () => scene.drag([0, 1], [3, 4]));
  await press('l');
  await scene.drag([5, 1], [8, 4]);
  await press('f');
  await scene.pick([3, 3]);
  await scene.drag([1, 2]);
  await press('e');
  await scene.drag([2, 0], [3, 0]);
  await press('b');
  await holding('Alt', () => scene.drag([0, 0]));
  await scene.drag([7, 1]);
  await scene.capture([0, 1], [1, 1]);
  await press('z');
  await scene.drag([4, 5]);
  await scene.pick([0, 1]);
  await press('Shift+F');
  await scene.drag([0, 0]);

  const [layer] = (await scene.save()).Layers;
  expect(rowsOf(layer)).toEqual(['44..444444', '2222.2.4.4', '2ff2..2..4', '2ff2...2.4', '22222...24', '....2.4444']);
  const at = (x: number, y: number) => layer.Tiles.find(({ X = 0, Y = 0 }) => X === x && Y === y);
  expect(at(1, 2)).toMatchObject({ CollisionTypeByFrame: true, AdjustCollisionAreaByFrame: true });
  expect([at(0, 1).CollisionTypeByFrame, at(4, 5).Transform]).toEqual([true, 1]);
});

test('what is previewed is what is painted, and Escape drops a stroke', async () => {
  const { page } = studio;
  const scene = await open('random.gscn');
  await scene.pick([0, 0], [3, 2]);
  await press('d', 'f', 'ControlOrMeta+G');
  await scene.hover([4, 4]);
  const cells = Array.from({ length: 60 }, (_, index): Cell => [index % 10, Math.floor(index / 10)]);
  const points = await scene.pointsOf(cells);
  const shown = async () => {
    const pixels = await screenPixels(page);
    const frames = points
      .map(({ x, y }) => pixels.at(x, y))
      .map(([red, green, blue]) => (blue === 200 ? ((red - 40) / 60 + (green - 40) / 15).toString(16) : '.'));
    return frames.join('');
  };
  await expect.poll(shown).not.toContain('.');
  const preview = await shown();
  expect(new Set(preview).size).toBeGreaterThan(8);
  await expectDirty(page, 'random.gscn', false);
  await scene.drag([4, 4]);
  expect(rowsOf((await scene.save()).Layers[0]).join('')).toBe(preview);

  await press('e');
  await page.mouse.down();
  await scene.hover([9, 4]);
  await press('Escape');
  await page.mouse.up();
  await page.mouse.move(5, 5);
  await expect.poll(shown).toBe(preview);
  await expectDirty(page, 'random.gscn', false);
});

test('a selection clips the tools, and can be moved, flipped and cleared', async () => {
  const scene = await open('selection.gscn');
  await press('r');
  await scene.drag([0, 0], [3, 2]);
  await holding('ControlOrMeta', () => scene.drag([3, 0]));
  await holding('Shift', () => scene.drag([0, 3]));
  await expect(scene.status).toContainText('12 cells selected');
  await expectDirty(studio.page, 'selection.gscn', false);
  await scene.pick([1, 0], [2, 0]);
  await expect(scene.button('Brush')).toHaveAttribute('aria-pressed', 'true');
  await expect(scene.canvas).toContainText('inside the 12 selected cells');
  await press('p');
  await scene.drag([0, 0], [9, 5]);
  await press('r');
  await scene.drag([1, 1], [5, 2]);
  await press('x', 'ArrowRight');
  expect(rowsOf((await scene.save()).Layers[0])).toEqual([
    '..........',
    '......121.',
    '.....2121.',
    '.....2121.',
    '........1.',
    '..........',
  ]);
  await press('w');
  await scene.drag([8, 1]);
  await expect(scene.status).toContainText('4 cells selected');
  await press('s');
  await scene.drag([8, 1]);
  await press('Delete');
  expect(rowsOf((await scene.save()).Layers[0]).slice(1, 4)).toEqual(['.......2..', '.....2.2..', '.....2.2..']);
});

test('layers are added, locked, hidden, reordered and resized', async () => {
  const { page } = studio;
  await openByName(page, 'bare.gscn');
  await expect(
    sceneEditor(studio, 'bare.gscn').pane('Preview').getByRole('button', { name: 'Add Layer' }),
  ).toBeVisible();
  const bare = sceneEditor(studio, 'bare.gscn');
  await bare.pane('Preview').getByRole('button', { name: 'Add Layer' }).click();
  await expect(bare.status).not.toBeEmpty();
  await bare.button('Delete Layer').click();
  await expect(bare.status).toBeEmpty();

  const scene = await open('layers.gscn');
  await scene.pick([1, 0]);
  await scene.drag([0, 0], [9, 0]);
  await scene.button('Duplicate Layer').click();
  await scene.button('Lock ground-2').click();
  await scene.drag([0, 1]);
  await scene.canvas.getByRole('button', { name: 'Unlock' }).click();
  await scene.button('Hide ground-2').click();
  await scene.drag([1, 1]);
  await scene.canvas.getByRole('button', { name: 'Show' }).click();
  await press('ControlOrMeta+PageDown');
  await scene.drag([8, 1]);
  const rows = scene.pane('Structure').getByRole('treeitem');
  await rows.last().dragTo(rows.first(), { sourcePosition: { x: 80, y: 14 }, targetPosition: { x: 80, y: 2 } });
  await expect(rows).toHaveText(['ground', 'ground-2']);

  await scene.button('Resize Layer').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('4 x 2');
  await dialog.getByRole('button', { name: 'Top right' }).click();
  await expect(dialog).toContainText('cuts off 6 tiles of "ground" and 6 tiles of "ground-2"');
  await dialog.getByRole('button', { name: 'Resize' }).click();
  const { Layers } = await scene.save();
  expect(Layers.map(({ ZOrder }) => ZOrder)).toEqual([1, 0]);
  expect(Layers.map(rowsOf)).toEqual([
    ['1111', '..1.'],
    ['1111', '....'],
  ]);
});

test('tiles go to another scene with their sources, and stamps are kept in the sidecar', async () => {
  const from = await open('from.gscn');
  await from.root.getByRole('tab', { name: 'Animations' }).click();
  await from.root.getByRole('option', { name: 'ripple' }).click();
  await from.drag([1, 1], [2, 1]);
  await from.capture([1, 1], [3, 1]);
  await press('ControlOrMeta+3', 'r');
  await from.drag([1, 1], [2, 1]);
  await press('ControlOrMeta+X', 'Escape', '3');
  await from.drag([5, 0]);
  expect(rowsOf((await from.save()).Layers[0]).slice(0, 2)).toEqual(['....dd....', '..........']);
  expect(studio.readJson('from.gscn.studio.json').members[0].stamps[3].rows).toEqual(['1 1 0']);

  await open('to.gscn');
  const to = sceneEditor(studio, 'to.gscn');
  await press('ControlOrMeta+Shift+V', 'ControlOrMeta+V');
  await to.drag([7, 2]);
  await press('ControlOrMeta+S');
  await expectDirty(studio.page, 'to.gscn', false);
  const { Layers, TilesheetSources, AnimationSources } = studio.readJson('far/to.gscn').Definitions[0];
  expect(rowsOf(Layers[0])).toEqual(['..........', '.dd.......', '......dd..']);
  expect([TilesheetSources[0].GtsPath, AnimationSources[0].GaniPath]).toEqual(['../paint.gts', '../ripple.gani']);
});

test('tile properties edit a selection, and collision and fog are painted', async () => {
  const { page } = studio;
  const scene = await open('properties.gscn');
  await scene.root.getByRole('tab', { name: 'Collision' }).click();
  await scene.button('Add Profile…').click();
  await page.keyboard.type('Water\n');
  await scene.root.getByRole('checkbox', { name: 'Water hits Projectile' }).click();
  await scene.root.getByRole('tab', { name: 'Preview' }).click();
  await press('c');
  await scene.root.getByRole('combobox', { name: 'Profile to paint' }).click();
  await page.getByRole('option', { name: 'Water' }).click();
  await scene.drag([0, 0], [1, 0]);
  await press('o');
  await scene.drag([1, 0]);

  await press('r');
  await scene.drag([1, 0], [3, 0]);
  const pane = scene.pane('Tile properties');
  await expect(pane.getByRole('checkbox', { name: 'Fog' })).toBeChecked({ indeterminate: true });
  await pane.getByRole('checkbox', { name: 'Visible' }).click();
  await scene.drag([2, 0]);
  await scene.button('Clear tile').click();
  await scene.drag([5, 5]);
  await pane.getByRole('textbox', { name: 'Nickname' }).fill('spawn');
  const { Layers, CollisionProfiles } = await scene.save();
  const blocked = { CollisionType: 'Blocking', CollisionProfileName: 'Water' };
  expect(Layers[0].Tiles).toEqual([
    { X: 0, Y: 0, ...blocked },
    { X: 1, Y: 0, ...blocked, EnableFog: true, Visible: false },
    { X: 3, Y: 0, Visible: false },
    { X: 5, Y: 5, Nickname: 'spawn' },
  ]);
  expect(CollisionProfiles).toMatchObject([{ Name: 'Water', CollidesWith: ['Actors', 'Projectiles'] }]);
});

test('View Scene offers to save a changed tilesheet that the scene uses', async () => {
  const { page } = studio;
  await openByName(page, 'paint.gts');
  await editor(page, 'paint.gts').getByRole('button', { name: 'Duplicate Definition' }).click();
  await open('sourced.gscn');
  await press('F5');
  await expect(page.getByRole('dialog')).toContainText('paint.gts has unsaved changes');
  await page.getByRole('button', { name: 'Save and View' }).click();
  await (await studio.viewer()).close();
  expect(identities(studio, 'paint.gts')).toEqual(['paint', 'paint-2']);
});

test('beside another editor, no tool option or overlay is cut off', async () => {
  const scene = await open('tools.gscn');
  await scene.pick([0, 0], [1, 1]);
  await openByName(studio.page, 'paint.gts');
  await press('g', 'ControlOrMeta+\\');
  const controls = [
    scene.button('Rotate Left'),
    scene.root.getByText('Make Terrain', { exact: true }),
    studio.page.getByRole('button', { name: 'Accept' }),
    studio.page.getByRole('group', { name: 'Overlays' }),
  ];
  for (const width of [1440, 1100]) {
    await studio.resize(width, 900);
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.99 });
  }
});
