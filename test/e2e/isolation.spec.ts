import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ContentStore } from '#electron/node/contentStore';
import { CALLS } from '#shared/ipc/contract';
import { expect, Studio, test } from './support';
import { call } from './support/bridge';

let studio: Studio;
let viewer: Page;

test.beforeAll(async () => {
  studio = await Studio.launch({ sample: true, open: ['.'] });
  await call(studio.page, 'viewScene', { path: studio.path('island.gscn') });
  viewer = await studio.viewer();
});

test.afterAll(() => studio.dispose());

test('neither page can reach Node', async () => {
  for (const page of [studio.page, viewer]) {
    const names = ['require', 'process', 'Buffer', 'module', 'global', '__dirname', 'electron', 'ipcRenderer'];
    expect(await page.evaluate((names) => names.filter((name) => name in globalThis), names)).toEqual([]);
    const preferences = await (
      await studio.app.browserWindow(page)
    ).evaluate((window) => window.webContents.getLastWebPreferences());
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  }
  expect(await studio.page.evaluate(() => Object.keys(gondwana))).toEqual(['call', 'listen', 'grantDropped']);
  expect(await viewer.evaluate(() => Object.keys(gondwana))).toEqual(['call', 'listen']);
});

test('the viewer is a window of 1024×768 in a process of its own, and is reused', async () => {
  await expect.poll(() => viewer.evaluate(() => [innerWidth, innerHeight])).toEqual([1024, 768]);
  await call(studio.page, 'viewScene', { path: studio.path('island.gscn') });
  const processes = await studio.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.webContents.getOSProcessId()),
  );
  expect(processes).toHaveLength(2);
  expect(new Set(processes).size).toBe(2);
  await call(viewer, 'resizeViewer', 640, 360);
  await expect.poll(() => viewer.evaluate(() => [innerWidth, innerHeight])).toEqual([640, 360]);
  await call(viewer, 'resizeViewer', 10, 10);
  await expect.poll(() => viewer.evaluate(() => [innerWidth, innerHeight])).toEqual([320, 240]);
});

test('the viewer reads, but cannot write', async () => {
  const scene = { path: studio.path('island.gscn') };
  const before = studio.read('island.gscn');
  expect(await call(viewer, 'stat', scene)).toMatchObject({ kind: 'file' });

  const allowed = Object.entries(CALLS).flatMap(([name, { windows }]) => (windows.includes('viewer') ? [name] : []));
  expect(allowed.sort().join(' ')).toBe(
    'appInfo archiveInfo closeStream closeWindow followSceneId listArchive listFolder openStream read readStream resizeViewer ' +
      'saveScreenshot stat unlock viewerTarget watch',
  );
  for (const name of [...Object.keys(CALLS).filter((name) => !allowed.includes(name)), 'constructor']) {
    await expect(call(viewer, name, scene), name).rejects.toThrow('denied');
  }
  await expect(call(viewer, 'moveToTrash', scene.path)).rejects.toThrow('denied');
  expect(studio.read('island.gscn')).toBe(before);
});

test('the viewer saves a screenshot only as a PNG, and only where the user says', async () => {
  await expect(call(viewer, 'saveScreenshot', new Uint8Array([1, 2, 3]))).rejects.toThrow('denied');
  await studio.answerSave('shot.gscn');
  expect(await call(viewer, 'saveScreenshot', new Uint8Array(await viewer.screenshot()))).toBe(
    studio.path('shot.gscn.png'),
  );
  expect(existsSync(studio.path('shot.gscn.png'))).toBe(true);
  expect(existsSync(studio.path('shot.gscn'))).toBe(false);
});

test('an archive that is unlocked in the studio can be read in the viewer', async () => {
  const location = { path: studio.path('../secret.gaf'), entry: { type: 'Misc' as const, name: 'note' } };
  const store = new ContentStore({ journalFolder: studio.path('../journal') });
  await store.createArchive(location.path, 'sesame');
  await store.write(location, [new Uint8Array([1, 2, 3])]);
  await expect(call(viewer, 'read', location)).rejects.toThrow('password-required');
  await expect(call(studio.page, 'unlock', location.path, 'barley')).rejects.toThrow('wrong-password');
  await call(studio.page, 'unlock', location.path, 'sesame');
  expect(await call(viewer, 'read', location)).toEqual(new Uint8Array([1, 2, 3]));
});

test('the studio keeps to what was opened, and refuses bad arguments', async () => {
  studio.write('../outside/notes.txt', 'private');
  const notes = { path: `${studio.folder}/../outside/notes.txt` };
  await expect(call(studio.page, 'read', notes)).rejects.toThrow('denied');
  await expect(call(studio.page, 'beginWrite', notes)).rejects.toThrow('denied');
  await expect(call(studio.page, 'moveToTrash', notes.path)).rejects.toThrow('denied');
  const copy = { kind: 'copy', from: notes, location: { path: studio.path('notes.txt') } };
  await expect(call(studio.page, 'beginChanges', [copy], {})).rejects.toThrow('denied');
  expect(await call(studio.page, 'listFolder', studio.path('../outside'))).toEqual([]);
  await expect(call(studio.page, 'read', { path: 'relative.gts' })).rejects.toThrow('bad-call');
  const forged = await studio.page.evaluate((path) => gondwana.grantDropped([new File([], path)]), notes.path);
  expect(forged).toEqual({ value: [] });
});

test('a page runs no script but its own, and opens no other page', async () => {
  studio.allowErrors(/Content Security Policy|Not allowed to load local resource/);
  const address = `file://${studio.path('island.gscn')}`;
  for (const page of [studio.page, viewer]) {
    const outcome = await page.evaluate(async (address) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'globalThis.injected = true' }));
      const fetched = await fetch(address).then(Boolean, () => false);
      return { injected: 'injected' in globalThis, fetched, opened: open('about:blank') !== null };
    }, address);
    expect(outcome).toEqual({ injected: false, fetched: false, opened: false });
  }
});
