import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { SettingsFile } from '#electron/node/settingsFile';
import { temporaryFolder } from '#test/support/temporary';

test('settings reach the disk by themselves, and at once on a flush', async () => {
  const path = `${temporaryFolder()}/new/settings.json`;
  const settings = new SettingsFile(path);
  settings.set('layout', { panes: [1, 2] });
  settings.set('gone', 1);
  await expect
    .poll(() => new SettingsFile(path).all(), { timeout: 30_000 })
    .toEqual({ layout: { panes: [1, 2] }, gone: 1 });
  settings.set('gone', undefined);
  expect(() => settings.set('bad', 1n)).toThrow();
  await settings.flush();
  expect(new SettingsFile(path).all()).toEqual({ layout: { panes: [1, 2] } });
  expect(settings.get('layout', z.string())).toBeUndefined();
});

test.each(['', '{"version":1,"values":{"a"', 'null', '{"version":1,"values":[]}', '{"version":2,"values":{"a":1}}'])(
  'damaged settings are absent, and are kept beside the new ones: %j',
  async (text) => {
    const folder = temporaryFolder();
    const path = `${folder}/settings.json`;
    writeFileSync(path, text);
    const settings = new SettingsFile(path);
    expect(settings.all()).toEqual({});
    settings.set('b', true);
    await settings.flush();
    expect(new SettingsFile(path).all()).toEqual({ b: true });
    const others = readdirSync(folder).filter((name) => name !== 'settings.json');
    expect(others.map((name) => readFileSync(`${folder}/${name}`, 'utf8'))).toEqual([text]);
  },
);
