import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { expect, test } from './support';
import { archiveInfo, confirm, entryNames, expectNews, fileRow, readEntry } from './support/project';
import { editor, expectDirty, renameDefinition, tab } from './support/workbench';

test('the archive editor', async ({ launch }) => {
  const studio = await launch({ sample: true, files: { 'notes.txt': 'notes' }, open: ['.'] });
  let { page } = studio;
  const list = () => page.getByRole('tree', { name: 'Entries' });
  const entry = (name: string) =>
    list()
      .getByRole('treeitem')
      .filter({ has: page.getByText(name, { exact: true }) });
  const member = async (archive, name, password?) =>
    JSON.parse(String(await readEntry(studio, archive, name, password))).Definitions[0];
  async function save(name = 'game.gaf') {
    await tab(page, name).click();
    await page.keyboard.press('ControlOrMeta+S');
    await expectDirty(page, name, false);
  }
  async function renameEntry(from, to) {
    await entry(from).click();
    await page.keyboard.press('F2');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill(to);
    await page.keyboard.press('Enter');
  }
  async function enterPassword(password) {
    await page.getByLabel('New password', { exact: true }).fill(password);
    await page.getByLabel('Repeat it').fill(password);
    await page.keyboard.press('Enter');
  }

  await test.step('makes one from chosen, dropped and dragged files, with all that they need', async () => {
    await expect(fileRow(page, 'water.gani')).toBeVisible();
    await studio.clickMenu('File', 'New', 'New Archive');
    await studio.answerOpen('water.gani', 'torch.gani');
    await page.getByRole('toolbar', { name: 'Archive' }).getByRole('button', { name: 'Add Files…' }).click();
    await expect(entry('art/terrain.png')).toContainText('added');
    await studio.drop(['sounds/swing.wav', 'notes.txt'], list());
    await expect(entry('notes.txt')).toBeVisible();
    await fileRow(page, 'campfire.gani').dragTo(list());
    await expect(entry('campfire.gani')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(entry('campfire.gani')).toBeHidden();
    mkdirSync(studio.path('packs'));
    await studio.answerSave('packs/game.gaf');
    await page.keyboard.press('ControlOrMeta+S');
    await expectDirty(page, 'game.gaf', false);
    expect(await entryNames(studio, 'packs/game.gaf')).toEqual([
      ...['art/props.png', 'art/terrain.png', 'notes.txt', 'props.gts', 'sounds/swing.wav'],
      ...['terrain.gts', 'torch.gani', 'water.gani'],
    ]);
    expect((await member('packs/game.gaf', 'terrain.gts')).Image).toEqual({
      AssetEntryName: 'art/terrain.png',
    });
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  });

  await test.step('searches and previews', async () => {
    await page.getByRole('searchbox', { name: 'Search entries' }).fill('terr png');
    await expect(list().getByRole('treeitem')).toHaveText([/Pictures \(1\)/, /art\/terrain\.png\s+\d.* kB/]);
    await entry('art/terrain.png').click();
    await expect(page.getByRole('application', { name: 'Entry preview' })).toBeVisible();
    await page.getByRole('searchbox', { name: 'Search entries' }).fill('');
    await entry('water.gani').click();
    await expect(page.getByRole('toolbar', { name: 'Preview' })).toContainText(/\d frames/);
    await entry('sounds/swing.wav').click();
    await expect(page.getByRole('button', { name: 'Play' })).toBeEnabled();
  });

  await test.step('two open entries and the archive itself save without disturbing each other', async () => {
    await entry('notes.txt').click();
    await page.keyboard.press('Delete');
    await expect(entry('notes.txt')).toBeHidden();
    for (const name of ['water', 'torch']) {
      await tab(page, 'game.gaf').click();
      await entry(`${name}.gani`).dblclick();
      await expect(editor(page, `${name}.gani`)).toBeVisible();
      await renameDefinition(page, `packed-${name}`, name === 'water' ? 'Only Here' : undefined);
    }
    await save('torch.gani');
    await tab(page, 'game.gaf').click();
    await renameEntry('water.gani', 'Sea.gani');
    await expect(entry('sea.gani')).toContainText('renamed');
    await save();
    await save('sea.gani');
    expect((await member('packs/game.gaf', 'sea.gani')).Key).toBe('packed-water');
    expect((await member('packs/game.gaf', 'torch.gani')).Key).toBe('packed-torch');
    expect(await entryNames(studio, 'packs/game.gaf')).not.toEqual(expect.arrayContaining(['notes.txt']));
    await expect(page.getByText(/another program/i)).toHaveCount(0);
  });

  await test.step('renames an entry that is in use everywhere, replaces it and extracts it', async () => {
    await tab(page, 'game.gaf').click();
    await renameEntry('art/props.png', 'things.png');
    await confirm(page, 'Rename Everywhere…');
    await confirm(page, 'Rename');
    await entry('things.png').click();
    expect((await member('packs/game.gaf', 'props.gts')).Image.AssetEntryName).toBe('things.png');
    await studio.answerOpen('art/terrain.png');
    await page.getByRole('button', { name: 'Replace Entry' }).click();
    await expect(entry('things.png')).toContainText('replaced');
    await save();
    mkdirSync(studio.path('../out'));
    await studio.answerOpen('../out');
    await page.getByRole('button', { name: 'Extract' }).click();
    await expectNews(page, 'Extracted things.png into out.');
    expect(readFileSync(studio.path('../out/things.png'))).toEqual(readFileSync(studio.path('art/terrain.png')));
  });

  await test.step('keeps a pending password out of the backup, and asks for it again after a crash', async () => {
    await studio.clickMenu('Edit', 'Set Password…');
    await enterPassword('sésame');
    const backups = () =>
      readdirSync(`${studio.profile}/Backups`, { recursive: true, withFileTypes: true })
        .filter((file) => file.isFile() && !file.name.startsWith('.'))
        .map((file) => readFileSync(`${file.parentPath}/${file.name}`, 'latin1'))
        .join();
    await expect.poll(backups).toContain('secret');
    expect(backups()).not.toContain('same');
    await studio.kill();
    page = await studio.relaunch();
    await tab(page, 'game.gaf').click();
    await page.keyboard.press('ControlOrMeta+S');
    await enterPassword('sésame');
    await expectDirty(page, 'game.gaf', false);
    expect((await archiveInfo(studio, 'packs/game.gaf')).encryption).toBe('aes');
    expect((await member('packs/game.gaf', 'sea.gani', 'sésame')).Key).toBe('packed-water');
  });

  await test.step('Save As makes a copy that stands alone, here without the password', async () => {
    await studio.clickMenu('Edit', 'Remove Password');
    await expectDirty(page, 'game.gaf');
    await studio.answerSave('../out/copy.gaf');
    await page.keyboard.press('ControlOrMeta+Shift+S');
    await expectDirty(page, 'copy.gaf', false);
    expect((await archiveInfo(studio, 'packs/game.gaf')).encryption).toBe('aes');
    expect((await member('../out/copy.gaf', 'terrain.gts')).Image).toEqual({ AssetEntryName: 'art/terrain.png' });
    expect(await entryNames(studio, '../out/copy.gaf')).toEqual(await entryNames(studio, 'packs/game.gaf'));
  });

  await test.step('a locked archive is searched once it is unlocked, and a state gets no password unasked', async () => {
    await studio.clickMenu('File', 'Close All Tabs');
    page = await studio.relaunch();
    await fileRow(page, 'packs').click();
    await fileRow(page, 'game.gaf').dblclick();
    await entry('terrain.gts').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Find Uses' }).click();
    const pane = page.getByRole('region', { name: 'References' });
    await pane.getByRole('button', { name: 'Unlock…' }).click();
    await page.getByRole('dialog').getByLabel('Password').fill('sésame');
    await page.keyboard.press('Enter');
    await expect(pane.getByRole('treeitem').first()).toContainText('sea.gani');
    await expect(page.getByText(/is locked/)).toHaveCount(0);

    await fileRow(page, 'game.gaf').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Export EngineState…' }).click();
    await confirm(page, 'Export');
    await expect(page.getByRole('dialog')).toContainText('does not hold its password');
    await confirm(page, 'Export');
    await expectNews(page, 'Exported state.json.');
    expect(studio.readJson('state.json').AssetsFiles).toEqual([
      { FilePath: 'packs/game.gaf', Password: null, UseEncryption: true },
    ]);
  });
});
