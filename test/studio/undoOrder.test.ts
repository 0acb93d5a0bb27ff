import { expect, it } from 'vitest';
import { asDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { renameFile } from '#shared/studio/project/fileOperations';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { animation, frame, gtsSource, picture, scene, sheet } from '#test/support/content';
import { renameTo, testStudio } from '#test/support/studio';
import { placeSprite } from './wallFixtures';

const files = {
  'a.png': picture(),
  't.gts': sheet('t'),
  'a.gani': animation('a', 't', gtsSource('t', 't.gts')),
  'notes.txt': '',
};

it('Redo takes what was undone last, whether that is an edit or a change to the project', async () => {
  const user = await testStudio({ files, open: ['a.gani'] });
  await user.keys('Ctrl+A', 'Ctrl+D', 'Ctrl+Z');
  await user.act(() => duplicateFile(user.studio, user.at('notes.txt')));
  await user.keys('Ctrl+Z', 'Ctrl+Y');
  expect([Object.keys(await user.files()), user.unsaved]).toEqual([expect.arrayContaining(['notes-2.txt']), []]);

  await user.keys('Ctrl+Z', 'Ctrl+D', 'Ctrl+Z', 'Ctrl+Y');
  expect([Object.keys(await user.files()).includes('notes-2.txt'), user.unsaved]).toEqual([false, ['a.gani']]);
});

it.each(['open', 'closed'])(
  'a save that changes nothing does not stop the undo of a rename, with the file %s',
  async (state) => {
    const user = await testStudio({ files, open: ['t.gts'] });
    const before = await user.files();
    await user.press('Shift+F2', renameTo(user, 'land'));
    await user.open('a.gani');
    await user.keys('Ctrl+S', ...(state === 'closed' ? ['Ctrl+W'] : []), 'Ctrl+Z');
    expect([await user.files(), user.unsaved]).toEqual([before, []]);
  },
);

it('undoing a copy closes its tab', async () => {
  const user = await testStudio({ files });
  await user.act(() => duplicateFile(user.studio, user.at('a.gani')));
  await user.open('a-2.gani');
  await user.press('Ctrl+Z');
  expect(user.studio.workspace.state.tabs).toEqual([]);
});

it('undoing the first sprite of a scene and saving leaves no sprite file, and Redo makes it again', async () => {
  const level = scene('level', [{ Frame: frame('land') }], gtsSource('land', 'land.gts'));
  const user = await testStudio({
    files: { ...files, 'land.gts': sheet('land'), 'level.gscn': level },
    open: ['level.gscn'],
  });
  const before = await user.files();
  await placeSprite(user, 0, [1, 1]);
  await user.press('Ctrl+S');
  const withSprite = await user.files();
  expect(Object.keys(withSprite)).toContain('level.gspr');

  await user.keys('Ctrl+Z', 'Ctrl+S');
  expect([await user.files(), user.unsaved]).toEqual([before, []]);
  await user.keys('Ctrl+Y', 'Ctrl+S');
  expect([await user.files(), user.unsaved]).toEqual([withSprite, []]);
});

it('undoing a move that changed only the sidecar of a file opened since leaves no step to undo there', async () => {
  const sidecar = JSON.stringify(
    {
      version: 1,
      members: [
        {
          identity: 't',
          frameFields: [{ regionName: 'default', xTile: 0, yTile: 0, fields: { note: { file: 'notes.txt' } } }],
        },
      ],
    },
    null,
    2,
  );
  const user = await testStudio({ files: { ...files, 't.gts.studio.json': `${sidecar}\n` } });
  await user.act(() => renameFile(user.studio, user.at('notes.txt'), 'read.txt'), 'apply');
  await user.open('t.gts');
  const document = asDefinitionDocument(user.document, 'gts');
  await user.act(() => document.editMember('Edit', (old) => ({ ...old, premultiplyAlpha: true })));
  expect(JSON.stringify(document.sections)).toContain('read.txt');
  await user.keys('Ctrl+S', 'Ctrl+Z', 'Ctrl+Z');
  expect([document.state.history.past, JSON.stringify(document.sections)]).toEqual([
    [],
    expect.stringContaining('notes.txt'),
  ]);
});

it('redoing a rename is refused once an edit has taken the place of its step', async () => {
  const user = await testStudio({ files, open: ['t.gts'] });
  const before = await user.files();
  const document = asDefinitionDocument(user.document, 'gts');
  await user.press('Shift+F2', renameTo(user, 'land'));
  await user.press('Ctrl+Z');
  await user.act(() => document.editMember('Edit', (old) => ({ ...old, premultiplyAlpha: true })));
  await user.press('Ctrl+Z');
  await user.act(() => user.studio.history.reverseStep('undone'));
  user.takeErrors();
  expect([await user.files(), document.member.premultiplyAlpha]).toEqual([before, false]);
});
