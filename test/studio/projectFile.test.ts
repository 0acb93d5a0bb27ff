import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { findUnused } from '#shared/content/project/queries';
import {
  decodeProjectData,
  encodeProjectData,
  withProjectItem,
  type ProjectSection,
} from '#shared/content/projectFile';
import { changed, visitFrame } from '#shared/formats/references/visitor';
import { editProjectFile, openProjectFile } from '#shared/studio/documents/projectFiles';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { renameFile } from '#shared/studio/project/fileOperations';
import { renameEverywhere } from '#shared/studio/project/renaming';
import { picture, scene, sheet } from '#test/support/content';
import { renameTo, testStudio, type TestStudio } from '#test/support/studio';
import { temporaryFolder } from '#test/support/temporary';

const FILE = 'gondwana-studio.json';
const BADGES: ProjectSection<{ frame?; path?: string }> = {
  name: 'badges',
  noun: 'badge',
  format: 'project',
  mergeKey: 'property',
  schema: z.object({ frame: z.any().optional(), path: z.string().optional() }),
  visit: (badge, { visitor, use, path }) =>
    changed(badge, {
      frame: badge.frame && visitFrame(visitor, badge.frame, use),
      path: badge.path && path(badge.path),
    }),
};
const FILES = { 'a.png': picture(), 'b.png': picture(), 't.gts': sheet('t'), 'levels/pond.gscn': scene('pond', []) };
const FRAME = { tilesheet: 't', regionName: 'default', xTile: 0, yTile: 0 };
const saved = (data: object) => JSON.stringify({ version: 1, ...data });

const start = (files = {}) =>
  testStudio({ files: { ...FILES, ...files }, open: ['levels/pond.gscn'], extensions: [{ sections: [BADGES] }] });
const setBadge = (user: TestStudio, name: string, badge: object) =>
  user.act(() => editProjectFile(user.document, 'Set Badge', (data) => withProjectItem(data, BADGES, name, badge)));

describe('the project file', () => {
  it('is made in the opened folder by the first save, and goes again when that edit is undone', async () => {
    const user = await start();
    const before = await user.files();
    await setBadge(user, 'gold', {});
    expect(await user.files()).toEqual(before);
    expect((await user.studio.library.loadProjectFile('/game/levels')).data).toEqual({ badges: { gold: {} } });
    await user.press('Ctrl+S');
    expect(await user.json(FILE)).toEqual({ version: 1, badges: { gold: {} } });
    await user.keys('Ctrl+Z', 'Ctrl+S');
    expect([await user.files(), user.unsaved]).toEqual([before, []]);
  });

  it('is found above the opened folder, and keeps what it does not know', async () => {
    const user = await start({ [`../${FILE}`]: saved({ later: [1], badges: { odd: 5, old: { extra: true } } }) });
    await setBadge(user, 'gold', {});
    await user.press('Ctrl+S');
    expect(await user.json(`../${FILE}`)).toEqual({
      version: 1,
      later: [1],
      badges: { odd: 5, old: { extra: true }, gold: {} },
    });
  });

  it('comes back after a crash, and takes in what another program changes meanwhile', async () => {
    const user = await start();
    await setBadge(user, 'gold', {});
    await user.start();
    await user.write({ [FILE]: saved({ badges: { iron: {} } }) });
    await user.press('Ctrl+S');
    expect((await user.json(FILE)).badges).toEqual({ gold: {}, iron: {} });
  });

  it.each([
    ['{\n<<<<<<< HEAD\n}', /:2:1: This line is a git conflict marker/],
    ['{"version": 2}', /has version 2/],
    ['{"version": 1, "badges": {"a": {}, "a": {}}}', /appears twice/],
  ])('is not replaced while it cannot be read: %s', async (text, message) => {
    const user = await start({ [FILE]: text });
    await setBadge(user, 'gold', {});
    expect(user.takeErrors()).toEqual([expect.stringMatching(message)]);
    expect(await user.text(FILE)).toBe(text);
  });

  it.each(['open', 'closed'])('follows a rename and a move, there and back, while it is %s', async (state) => {
    const user = await start({ [FILE]: encodeProjectData({ badges: { gold: { frame: FRAME, path: 'b.png' } } }) });
    const before = await user.files();
    if (state === 'open') await user.act(() => openProjectFile(user.document));
    const target = { kind: 'tilesheet', location: user.at('t.gts'), name: 't' } as const;
    await user.act(() => renameEverywhere(user.studio, target), renameTo(user, 'town'));
    await user.act(() => renameFile(user.studio, user.at('b.png'), 'c.png'), 'apply');
    const badges = { gold: { frame: { ...FRAME, tilesheet: 'town' }, path: 'c.png' } };
    expect([(await user.json(FILE)).badges, user.unsaved]).toEqual([badges, []]);
    expect((await user.studio.library.loadProjectFile('/game')).data).toEqual({ badges });
    await user.keys('Ctrl+Z', 'Ctrl+Z');
    expect([await user.files(), user.unsaved]).toEqual([before, []]);
    await user.keys('Ctrl+Y', 'Ctrl+Y');
    expect([(await user.json(FILE)).badges, user.unsaved]).toEqual([badges, []]);
  });

  it('names the copies in the copy of its folder', async () => {
    const user = await start({
      'dlc/u.gts': sheet('u', '../a.png'),
      [`dlc/${FILE}`]: saved({ badges: { gold: { frame: { ...FRAME, tilesheet: 'u' }, path: '../b.png' } } }),
    });
    await user.act(() => duplicateFile(user.studio, user.at('dlc')));
    expect((await user.json(`dlc-2/${FILE}`)).badges.gold).toEqual({
      frame: { ...FRAME, tilesheet: 'u-2' },
      path: '../b.png',
    });
  });

  it('keeps in use what its unsaved edits name', async () => {
    const user = await start();
    await setBadge(user, 'gold', { frame: FRAME, path: 'b.png' });
    await user.act(async () => expect(findUnused(await user.studio.index.around(user.at('t.gts')))).toEqual([]));
  });

  it('lets git merge items that two people add', () => {
    const folder = temporaryFolder();
    const base = { m: { path: 'm.png' } };
    const sides = { ours: { ...base, z: { path: 'z.png' } }, base, theirs: { ...base, a: { path: 'a.png' } } };
    for (const [name, badges] of Object.entries(sides))
      writeFileSync(`${folder}/${name}`, encodeProjectData({ badges }));
    const merged = execFileSync('git', ['merge-file', '-p', 'ours', 'base', 'theirs'], { cwd: folder });
    expect(decodeProjectData(merged, { path: FILE })).toEqual({ badges: { ...sides.ours, ...sides.theirs } });
  });
});
