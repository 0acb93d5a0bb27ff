// Drives a packaged or installed studio. Playwright's own way needs Node's inspector, which the fuses turn off.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { electronEnvironment } from '../../../scripts/setup/electron.js';
import { ensureDisplay } from '../../../scripts/setup/system.js';
import { screenPixels } from './pixels';

/** Starts the program in `folder`, opens the sample from the welcome page and views it. Gives what it logged. */
export async function openAndViewSample(program: string, args: string[], folder: string, extraEnvironment = {}) {
  await ensureDisplay();
  const profile = join(folder, 'profile');
  const child = spawn(program, [...args, `--user-data-dir=${profile}`, '--remote-debugging-port=0'], {
    cwd: folder,
    env: electronEnvironment({ TMPDIR: folder, XDG_STATE_HOME: folder, ...extraEnvironment }),
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  try {
    await expect.poll(() => log, { timeout: 60_000 }).toMatch(/DevTools listening on ws:\S+\s/);
    const browser = await chromium.connectOverCDP(/DevTools listening on (ws:\S+)/.exec(log)![1]!);
    async function pageNamed(name: string) {
      const pages = () => browser.contexts().flatMap((context) => context.pages());
      const find = () => pages().find((page) => page.url().endsWith(`/${name}.html`));
      await expect.poll(() => find() !== undefined, { message: `A ${name} is open`, timeout: 60_000 }).toBe(true);
      return find()!;
    }
    const studio = await pageNamed('studio');
    await studio.getByRole('button', { name: 'Open the Sample' }).click();
    await studio.getByRole('application', { name: 'Scene' }).focus();
    expect(readFileSync(join(profile, 'Sample/island.gscn'), 'utf8')).toContain('"island"');

    await studio.keyboard.press('F5');
    const viewer = await pageNamed('viewer');
    await expect(viewer.getByRole('img', { name: 'Scene' })).toHaveAttribute('aria-busy', 'false');
    const { count, width, height } = await screenPixels(viewer);
    expect(count([0, 0, 0], 20), 'Black pixels').toBeLessThan((width * height) / 4);
    expect([...(await studio.pageErrors()), ...(await viewer.pageErrors())]).toEqual([]);
    return log;
  } finally {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${child.pid}`, '/T', '/F']);
    else if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await exited;
  }
}
