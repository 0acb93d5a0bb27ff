import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support';
import {
  archiveInfo,
  confirm,
  entryNames,
  expectNews,
  fileMenu,
  fileRow,
  problemsIn,
  snapshot,
} from './support/project';
import { viewerPixels } from './support/viewer';
import { animationFile, editor, expectDirty, identities, openByName, renameDefinition, tab } from './support/workbench';

const references = (page: Page) => page.getByRole('tree', { name: 'References' }).getByRole('treeitem');
const definitionIn = (page: Page, file: string) => editor(page, file).getByRole('combobox', { name: 'Definition' });

async function renameFile(page: Page, from: string, to: string) {
  await fileRow(page, from).click();
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(to);
  await page.keyboard.press('Enter');
}

test('finds uses, renames everywhere, and takes that back as one', async ({ launch }) => {
  const files = {
    'notes.gani': animationFile(['notes']),
    'art/spare.png': readFileSync('resources/sample/art/hero.png'),
  };
  const studio = await launch({ sample: true, files, open: ['.', 'notes.gani', 'terrain.gts'] });
  const { page } = studio;
  const original = snapshot(studio);

  await test.step('lists uses, unsaved ones too, and goes to them', async () => {
    await expect(editor(page, 'terrain.gts')).toBeVisible();
    await page.keyboard.press('Shift+F12');
    await expect(references(page).filter({ hasText: 'island.gscn' })).toBeVisible();
    await expect(references(page).filter({ hasText: /\d+ tiles on layer water/ })).toBeVisible();
    await references(page).filter({ hasText: 'notes.gani' }).filter({ hasText: '1 frame' }).click();
    await expect(editor(page, 'notes.gani')).toBeVisible();
    await renameDefinition(page, 'memo');
    await expect(references(page).filter({ hasText: 'memo' })).toHaveCount(1);

    await page.getByRole('radio', { name: 'Unused' }).click();
    await references(page).filter({ hasText: 'spare.png' }).click();
    await expect(fileRow(page, 'spare.png')).toHaveAttribute('aria-selected', 'true');
    await fileMenu(page, 'notes.gani', 'Show Dependencies');
    await page.getByRole('checkbox', { name: 'Also indirectly' }).click();
    // The tilesheet's terrains play it.
    await expect(references(page)).toContainText([/terrain.*Tilesheet/, /water.*Animation/]);
  });

  await test.step('shows every change, refuses a taken name, and saves the unsaved edit along', async () => {
    await tab(page, 'terrain.gts').click();
    await page.keyboard.press('Shift+F2');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox', { name: 'New name' }).fill('props');
    await expect(dialog.getByRole('alert')).toContainText('defines "props" already');
    await dialog.getByRole('textbox', { name: 'New name' }).fill('land');
    await expect(dialog.getByRole('listbox', { name: 'Changes' })).toContainText(
      'point 1 source and 4 frames at "land"',
    );
    await expect(dialog.getByRole('list', { name: 'Warnings' })).toContainText(
      /game code.*notes\.gani: Its unsaved edits/s,
    );
    await page.keyboard.press('Enter');
    await expectNews(page, /Done: Rename tilesheet "terrain" to "land"/);
    expect(studio.readJson('notes.gani').Definitions).toMatchObject([{ Key: 'memo', Frames: [{ Tilesheet: 'land' }] }]);
    expect(studio.read('island.gscn')).not.toContain('"terrain"');
    expect(await problemsIn(studio)).toEqual([]);
    await expect(definitionIn(page, 'terrain.gts')).toHaveText('land');
    await expectDirty(page, 'terrain.gts', false);
    await expectDirty(page, 'notes.gani', false);
  });
  const renamed = snapshot(studio);

  await test.step('is undone and redone from a document that was opened since, and from one that it left alone', async () => {
    await openByName(page, 'water.gani');
    await page.keyboard.press('ControlOrMeta+Z');
    await expectNews(page, /Undone/);
    expect(snapshot(studio)).toEqual(original);
    await expectDirty(page, 'notes.gani');
    await expectDirty(page, 'terrain.gts', false);
    await expectDirty(page, 'water.gani', false);
    await openByName(page, 'sounds.gsnd');
    await page.keyboard.press('ControlOrMeta+Y');
    await expectNews(page, /Redone/);
    expect(snapshot(studio)).toEqual(renamed);
    await expectDirty(page, 'notes.gani', false);
  });

  await test.step('is never undone by halves', async () => {
    await tab(page, 'notes.gani').click();
    await renameDefinition(page, 'later');
    await tab(page, 'terrain.gts').click();
    await page.keyboard.press('ControlOrMeta+Z');
    await expectNews(page, /cannot be undone, since notes\.gani/);
    await expect(definitionIn(page, 'terrain.gts')).toHaveText('land');
    expect(snapshot(studio)).toEqual(renamed);

    await tab(page, 'notes.gani').click();
    await page.keyboard.press('ControlOrMeta+Z');
    await page.keyboard.press('ControlOrMeta+Z');
    await expectNews(page, /Undone/);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(definitionIn(page, 'notes.gani')).toHaveText('notes');
    await expectDirty(page, 'notes.gani', false);
    expect(snapshot(studio)).toEqual(original);
    await expect(page.getByText(/another program/i)).toHaveCount(0);
  });

  await test.step('renames a region of an open tilesheet in an open scene', async () => {
    await openByName(page, 'island.gscn');
    await tab(page, 'terrain.gts').click();
    await studio.clickMenu('Tools', 'Rename Everywhere…');
    await page.getByRole('combobox', { name: 'What to rename' }).click();
    await page.getByRole('option', { name: 'Region terrain › shore' }).click();
    await page.getByRole('textbox', { name: 'New name' }).fill('beach');
    await page.keyboard.press('Enter');
    await expectNews(page, /Done: Rename region "shore"/);
    expect(studio.read('island.gscn')).toContain('"beach"');
    expect(await problemsIn(studio)).toEqual([]);
    await expectDirty(page, 'island.gscn', false);
    await tab(page, 'island.gscn').click();
    await page.keyboard.press('ControlOrMeta+Z');
    await expectNews(page, /Undone: Rename region/);
    await expectDirty(page, 'island.gscn', false);
  });

  await test.step('lists the users before deleting', async () => {
    await fileMenu(page, 'props.gts', 'Move to Trash');
    await expect(page.getByRole('dialog', { name: 'props.gts is in use' })).toContainText('island.gscn');
    await expect(page.getByRole('listbox', { name: 'Uses' }).getByRole('option')).toHaveCount(8);
    await confirm(page, 'Cancel');
    await openByName(page, 'hero.gani');
    await page.getByRole('button', { name: 'Remove Definition' }).click();
    await expect(page.getByRole('dialog')).toContainText('island.gspr');
    await confirm(page, 'Cancel');
    await expectDirty(page, 'hero.gani', false);
    expect(snapshot(studio)).toEqual(original);
  });
});

test('moves files and folders with every path rewritten, and open documents follow', async ({ launch }) => {
  const emptyZip = Buffer.concat([Buffer.from('PK\x05\x06'), Buffer.alloc(18)]);
  const files = { 'notes.gani': animationFile(['notes']), 'game.gaf': emptyZip, 'tiles/readme.txt': '' };
  const studio = await launch({ sample: true, files, open: ['.', 'terrain.gts', 'notes.gani'] });
  const { page } = studio;
  async function expectTabAt(path: string) {
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(async () => {
      await tab(page, 'terrain.gts').click({ button: 'right' });
      await page.getByRole('menuitem', { name: 'Reveal in File Manager' }).click();
      expect((await studio.native()).revealed.at(-1)).toBe(studio.path(path));
    }).toPass();
  }
  mkdirSync(studio.path('art/empty'));
  const original = snapshot(studio);
  await expect(editor(page, 'notes.gani')).toBeVisible();
  await renameDefinition(page, 'memo');

  await test.step('refuses a name that differs only in case from another, and takes one that is its own', async () => {
    await renameFile(page, 'notes.gani', 'WATER.gani');
    await expect(page.getByRole('alert')).toContainText('water.gani is already here');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Notes.gani');
    await page.keyboard.press('Enter');
    await expectNews(page, /Done: Rename notes\.gani to Notes\.gani/);
    await expectDirty(page, 'Notes.gani');
    expect(readdirSync(studio.folder).filter((name) => /^notes/i.test(name))).toEqual(['Notes.gani']);
    expect(identities(studio, 'Notes.gani')).toEqual(['notes']);
  });

  await test.step('renames a folder, drags into a folder, and moves into and out of an archive', async () => {
    await renameFile(page, 'art', 'pictures');
    await expect(page.getByRole('dialog')).toContainText('Move to pictures/hero.png');
    await page.keyboard.press('Enter');
    await expectNews(page, /Done: Rename art to pictures/);
    expect(existsSync(studio.path('pictures/empty'))).toBe(true);

    await fileRow(page, 'terrain.gts').dragTo(fileRow(page, 'tiles'));
    await confirm(page, 'Move');
    await expectNews(page, /Done: Move terrain\.gts/);
    expect(studio.readJson('tiles/terrain.gts').Definitions[0].Image.FilePath).toBe('../pictures/terrain.png');
    expect(await problemsIn(studio)).toEqual([]);

    await fileMenu(page, 'terrain.gts', 'Move to…');
    await page.getByRole('dialog').getByRole('combobox').fill('game.gaf');
    await page.keyboard.press('Enter');
    await confirm(page, 'Move');
    await expectTabAt('game.gaf');
    expect(await entryNames(studio, 'game.gaf')).toEqual(['tiles/terrain.gts']);
    expect(await problemsIn(studio)).toEqual([]);

    await fileRow(page, 'tiles/terrain.gts').dragTo(fileRow(page, 'sounds'));
    await confirm(page, 'Move');
    await expectTabAt('sounds/terrain.gts');
    expect(await entryNames(studio, 'game.gaf')).toEqual([]);
    expect(await problemsIn(studio)).toEqual([]);
    await expectDirty(page, 'terrain.gts', false);
    await expect(page.getByText(/another program/i)).toHaveCount(0);
  });

  await test.step('undoes them all with no document open, and keeps the edit that a move saved', async () => {
    await studio.clickMenu('File', 'Close All Tabs');
    await expect(tab(page, 'terrain.gts')).toBeHidden();
    for (const gone of ['sounds/terrain.gts', undefined, 'tiles/terrain.gts', 'pictures', 'Notes.gani']) {
      await page.keyboard.press('ControlOrMeta+Z');
      await expect.poll(() => existsSync(studio.path(gone ?? 'tiles/terrain.gts'))).toBe(gone === undefined);
    }
    await expectNews(page, /Undone: Rename notes\.gani/);
    expect({ ...snapshot(studio), 'notes.gani': '' }).toEqual({ ...original, 'notes.gani': '' });
    expect(studio.readJson('notes.gani').Definitions).toMatchObject([
      { Key: 'memo', TilesheetSources: [{ GtsPath: 'terrain.gts' }] },
    ]);
  });
});

test('exports a state, and packs a scene that plays with nothing else present', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.'] });
  const { page } = studio;

  await test.step('exports the chosen content, each kind in its own way', async () => {
    await fileMenu(page, 'island.gscn', 'Export EngineState…');
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('checkbox', { name: 'island.gspr' })).toBeChecked();
    await dialog.getByRole('checkbox', { name: 'campfire.gani' }).click();
    await dialog
      .getByRole('radiogroup', { name: 'Tilesheets' })
      .getByRole('radio', { name: 'Existing Source' })
      .click();
    await dialog.getByRole('radiogroup', { name: 'Scenes' }).getByRole('radio', { name: 'Separate Files' }).click();
    await dialog.getByRole('checkbox', { name: 'Compress with gzip' }).click();
    await confirm(page, 'Export');
    await expectNews(page, 'Exported state.json and 1 file beside it.');
    expect(JSON.parse(gunzipSync(readFileSync(studio.path('state.json'))).toString())).toMatchObject({
      Tilesheets: { terrain: { GtsPath: 'terrain.gts', Definition: null } },
      Cycles: { campfire: {}, water: { GaniPath: null, Definition: { Key: 'water' } } },
      Scenes: [{ GscnPath: 'state.scenes/island.gscn' }],
      Audio: null,
    });
  });

  await test.step('packs a folder and unpacks it', async () => {
    rmSync(studio.path('state.scenes'), { recursive: true });
    await studio.answerOpen('.');
    await studio.answerSave('../all.gaf');
    await studio.clickMenu('Tools', 'Pack Folder…');
    await confirm(page, 'Pack');
    await expectNews(page, /into all\.gaf/);
    mkdirSync(studio.path('../loose'));
    await studio.answerOpen('../all.gaf');
    await studio.answerOpen('../loose');
    await studio.clickMenu('Tools', 'Unpack…');
    await confirm(page, 'Unpack');
    await expectNews(page, /Unpacked \d+ files into loose/);
    expect(studio.read('../loose/terrain.gts')).toContain('"FilePath": "art/terrain.png"');
    expect(await problemsIn(studio, '../loose')).toEqual([]);
  });

  await test.step('packs a scene over an older archive', async () => {
    rmSync(studio.path('../loose'), { recursive: true });
    await studio.answerSave('../all.gaf');
    await fileMenu(page, 'island.gscn', 'Pack Scene…');
    await page.getByRole('checkbox', { name: 'Encrypt with a password' }).check();
    for (const label of ['Password', 'Repeat it']) await page.getByLabel(label, { exact: true }).fill('sesame');
    await confirm(page, 'Pack');
    const view = page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'View Scene' });
    await view.hover();
    expect(await entryNames(studio, '../all.gaf')).not.toContain('realm.gscn');
    for (const name of readdirSync(studio.folder)) rmSync(studio.path(name), { recursive: true });
    await view.click();
    const { data } = await viewerPixels(await studio.viewer());
    expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(10);
    expect(await problemsIn(studio, '../all.gaf', 'sesame')).toEqual([]);
    expect((await archiveInfo(studio, '../all.gaf')).encryption).toBe('aes');
  });
});
