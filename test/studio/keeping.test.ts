import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BackupFiles } from '#electron/node/backups';
import { ContentStore } from '#electron/node/contentStore';
import { previewImport, writeImport } from '#shared/studio/importing/importFile';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { renameFile } from '#shared/studio/project/fileOperations';
import { animation, frame, gtsSource, picture, scene, sheet, textOf } from '#test/support/content';
import { renameTo, SAMPLE_FILES, testStudio, type TestStudio } from '#test/support/studio';
import { temporaryFolder } from '#test/support/temporary';

const SOURCE = gtsSource('t', 't.gts');
const GAME = { 'a.png': picture(), 't.gts': sheet('t'), 's.gscn': scene('s', [{ Frame: frame('t') }], SOURCE) };
const LICENCE = '// Licence: CC0\n';

it('comments outlive Save, Rename Everywhere in a closed file, Duplicate and Pack Scene', async () => {
  const files = { ...GAME, 't.gts': LICENCE + textOf(GAME['t.gts']), 's.gscn': LICENCE + textOf(GAME['s.gscn']) };
  const user = await testStudio({ files, open: ['t.gts'] });
  await user.press('Ctrl+S');
  await user.press('Shift+F2', renameTo(user, 'land'));
  await user.act(() => duplicateFile(user.studio, user.at('s.gscn')));
  await user.open('s.gscn');
  await user.run('project.packScene', '../p.gaf', {});
  for (const name of ['t.gts', 's.gscn', 's-2.gscn', '../p.gaf#t.gts', '../p.gaf#s.gscn'])
    expect(await user.text(name), name).toContain(LICENCE);
});

describe('a comment that cannot be kept is dropped only after a question', () => {
  const files = { ...GAME, 's.gscn': textOf(GAME['s.gscn']).replace('"Tiles":[', '"Tiles":[/* the gate */') };
  const ways = {
    Save: ['s.gscn', 's.gscn', (user: TestStudio, answer) => user.press('Ctrl+S', answer)],
    'Rename Everywhere': [
      't.gts',
      's.gscn',
      (user: TestStudio, answer) => user.press('Shift+F2', renameTo(user, 'land'), answer),
    ],
    'a move': [
      't.gts',
      's.gscn',
      (user: TestStudio, answer) => user.act(() => renameFile(user.studio, user.at('t.gts'), 'u.gts'), 'apply', answer),
    ],
    'Pack Scene': [
      's.gscn',
      'p.gaf#s.gscn',
      (user: TestStudio, answer) => user.run('project.packScene', 'p.gaf', {}, answer),
    ],
  } as const;

  it.each(Object.entries(ways))('in %s', async (_, [open, written, act]) => {
    const user = await testStudio({ files, open: [open] });
    const before = await user.files();
    await act(user, 'Cancel');
    expect(user.asked.at(-1)!.question.message).toMatch(/^s\.gscn:1:\d+: Comments inside Tiles/);
    expect(await user.files()).toEqual(before);
    await act(user, 'Write Without It');
    expect(await user.text(written)).not.toContain('the gate');
  });

  it('which is asked once', async () => {
    const user = await testStudio({ files, open: ['s.gscn'] });
    await user.press('Ctrl+S', 'Write Without It');
    await user.keys('Ctrl+L', 'Ctrl+S');
    expect((await user.member('s.gscn')).Layers).toHaveLength(2);
  });
});

it('a file that is not UTF-8 does not open, and Rename Everywhere leaves it as it is', async () => {
  const latin = Buffer.from(`\n${textOf(scene('café', [{ Frame: frame('t') }], SOURCE))}`, 'latin1');
  const user = await testStudio({ files: { ...GAME, 'old.gscn': latin }, open: ['old.gscn', 't.gts'] });
  expect(user.takeErrors()).toEqual([expect.stringMatching(/old\.gscn:2: .*not valid UTF-8/)]);
  await user.press('Shift+F2', renameTo(user, 'land'));
  expect((await user.files())['old.gscn']).toBe(latin.toString('latin1'));
});

describe('after a branch switch has removed open files', () => {
  async function switched() {
    const files = { ...GAME, 'p.gaf#notes.txt': 'notes', 'more.txt': 'more' };
    const user = await testStudio({ files, open: ['t.gts', 's.gscn', 'p.gaf'] });
    await user.open('s.gscn');
    await user.press('Ctrl+L');
    await user.write({ 't.gts': undefined, 's.gscn': undefined, 'p.gaf': undefined });
    return { user, names: async () => (await user.disk.listFolder(user.root)).map(({ name }) => name).sort() };
  }

  it('Save All brings back only the edited one, and Save any that the studio holds', async () => {
    const { user, names } = await switched();
    await user.press('Ctrl+K');
    expect(await names()).toEqual(['a.png', 'more.txt', 's.gscn']);
    await user.open('t.gts');
    await user.press('Ctrl+S');
    expect((await user.member('t.gts')).Name).toBe('t');
  });

  it('an archive is not made again without its entries', async () => {
    const { user, names } = await switched();
    await user.open('p.gaf');
    await user.press('Ctrl+S');
    await user.run('archive.addFiles', 'more.txt');
    await user.press('Ctrl+S');
    expect(user.takeErrors()).toEqual(Array(2).fill(expect.stringContaining('The archive is gone')));
    expect(await names()).not.toContain('p.gaf');

    await user.write({ 'p.gaf#notes.txt': 'notes' });
    await user.press('Ctrl+S');
    expect([await user.text('p.gaf#notes.txt'), await user.text('p.gaf#more.txt')]).toEqual(['notes', 'more']);
  });
});

it('packing over an archive asks first where content uses an entry that would go', async () => {
  const source = {
    TilesheetSources: [
      { Tilesheet: 'u', Kind: 'PackedDefinitionFile', AssetsFilePath: 'packs/p.gaf', AssetEntryName: 'u.gts' },
    ],
  };
  const files = { ...GAME, 'packs/p.gaf#u.gts': sheet('u', '../a.png'), 'a.gani': animation('a', 'u', source) };
  const user = await testStudio({ files, open: ['s.gscn'] });
  const before = await user.files();
  await user.run('project.packScene', 'packs/p.gaf', undefined);
  expect([user.asked.at(-1)!.question.title, await user.files()]).toEqual(['u.gts is in use', before]);
});

describe('on a real disk', () => {
  const open = () =>
    testStudio({ realDisk: true, files: { ...GAME, 'package.json': '{ "name": "mine" }' }, open: ['s.gscn'] });
  const infoOf = (user: TestStudio, name: string) => user.disk.archiveInfo(user.at(name).path);

  it('Pack Scene sets, keeps and removes a password as it is told', async () => {
    const user = await open();
    const opensWith = (password: string) =>
      user.disk.unlock(user.at('../p.gaf').path, password).then(
        () => true,
        () => false,
      );
    await user.run('project.packScene', '../p.gaf', { password: 'sesame' });
    await user.run('project.packScene', '../p.gaf', {});
    expect(user.asked.at(-1)!.question.isEncrypted).toBe(true);
    expect([await opensWith('sesame'), await opensWith('barley')]).toEqual([true, false]);
    await user.run('project.packScene', '../p.gaf', { password: null });
    expect((await infoOf(user, '../p.gaf')).encryption).toBe('none');
  });

  it('an export replaces its own earlier output unasked, and any other file only on request', async () => {
    const user = await open();
    const named =
      (name: string) =>
      ({ initial }) => ({ ...initial, name });
    await user.run('project.exportState', named('state.json'));
    await user.press('Ctrl+L');
    await user.run('project.exportState', named('state.json'));
    await user.run('project.exportState', named('package.json'), 'Cancel');
    expect(await user.json('package.json')).toEqual({ name: 'mine' });
    await user.run('project.exportState', named('package.json'), 'Replace');
    expect(await user.text('package.json')).toBe(await user.text('state.json'));
  });

  it('Pack Folder asks before it follows a link out of the folder', async () => {
    const user = await open();
    await user.write({ '../private.txt': 'private' });
    symlinkSync(user.at('../private.txt').path, user.at('link.txt').path);
    await user.run('project.packFolder', '.', '../p.gaf', 'Cancel');
    expect(await user.disk.stat(user.at('../p.gaf'))).toBeUndefined();
    await user.run('project.packFolder', '.', '../p.gaf', 'Pack Anyway', {});
    expect(await user.text('../p.gaf#link.txt')).toBe('private');
  });

  it('an entry of an encrypted archive is still backed up after the archive and its folder are renamed', async () => {
    const user = await open();
    await user.run('project.packScene', 'packs/p.gaf', { password: 'sesame' });
    await user.open('packs/p.gaf#s.gscn');
    await user.act(() => renameFile(user.studio, user.at('packs/p.gaf'), 'q.gaf'), 'apply');
    await user.act(() => renameFile(user.studio, user.at('packs'), 'boxes'));
    await user.press('Ctrl+L');

    const [{ id, location, value }] = user.profile.backups.values();
    expect(location).toEqual(user.at('boxes/q.gaf#s.gscn'));
    const backups = new BackupFiles(temporaryFolder(), (path) => user.disk.passwordOf(path));
    await backups.put({ id, location, isWritable: true }, value);
    expect([(await backups.list())[0].seal, await backups.get(id)]).toEqual([expect.anything(), value]);
  });

  it('importing a state asks for the password of an archive that it needs', async () => {
    const user = await open();
    const locked = new ContentStore({ journalFolder: temporaryFolder() });
    await locked.apply(
      [{ kind: 'write', location: user.at('p.gaf#hit.wav'), bytes: [SAMPLE_FILES['sounds/swing.wav']] }],
      {
        archives: [{ path: user.at('p.gaf').path, password: 'sesame' }],
      },
    );
    const Audio = {
      Definition: {
        Key: 'noise',
        Resources: [{ Key: 'hit', SourceKind: 'PackedAsset', AssetsFilePath: 'p.gaf', AssetEntryName: 'hit.wav' }],
      },
    };
    await user.write({
      'state.json': JSON.stringify({
        AssetsFiles: [{ FilePath: 'p.gaf', UseEncryption: true }],
        Tilesheets: {},
        Audio,
      }),
    });
    await user.act(
      async () =>
        writeImport(
          user.studio,
          await previewImport(user.studio, [user.at('state.json').path], user.at('out').path, {}),
          false,
        ),
      'sesame',
    );
    expect([user.asked.at(-1)!.question.title, await user.validate('out')]).toEqual(['Unlock p.gaf', []]);
  });
});
