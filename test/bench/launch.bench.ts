// From starting the process to the sample's island drawn in its editor and taking input, against an empty window of the same size.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { electronEnvironment, findElectron, sandboxArguments } from '../../scripts/setup/electron.js';
import { fromRoot, root } from '../../scripts/setup/project.js';
import { bestOf } from './support/timing';

/** The first two only fill Chromium's cache of compiled code. */
const ROUNDS = 22;

const EMPTY_APP = `
const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 930 }).loadFile('empty.html'));`;

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'gondwana-'));
  const probe = ['--require', fromRoot('test/bench/support/launchProbe.cjs')];

  function launch(app: string, profile: string, ...args: string[]) {
    const all = [...sandboxArguments, ...probe, app, `--user-data-dir=${join(folder, profile)}`, ...args];
    const [electron, env] = [findElectron(), electronEnvironment({ XDG_STATE_HOME: folder })];
    const start = Date.now();
    const printed = execFileSync(electron, all, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', timeout: 60_000 });
    const [usable, filled] = /usable at (\d+), filled at (\d+)/.exec(printed)!.slice(1).map(Number);
    return { usable: usable - start, filled: filled - start };
  }

  try {
    cpSync(fromRoot('resources/sample'), join(folder, 'sample'), { recursive: true });
    writeFileSync(join(folder, 'empty.cjs'), EMPTY_APP);
    writeFileSync(join(folder, 'empty.html'), '<!doctype html><title>Empty</title>');
    const sample = ['sample', 'sample/island.gscn'];
    let profiles = 0;
    let filled = Infinity;
    let empty = 0;
    const ratios: number[] = [];
    const best = await bestOf(ROUNDS, {
      empty: () => (empty = launch(join(folder, 'empty.cjs'), 'empty').usable),
      studio() {
        const times = launch(root, 'studio', ...sample);
        filled = Math.min(filled, times.filled);
        ratios.push(times.usable / empty);
        return times.usable;
      },
      first: () => launch(root, `new-${profiles++}`, ...sample).usable,
    });
    const ratio = best.studio / best.empty;
    return [
      { name: 'An empty Electron window', value: best.empty, unit: 'ms' },
      { name: 'Launch to the sample scene', value: best.studio, unit: 'ms' },
      { name: 'The same, against the empty window', value: ratio, unit: '×', target: '≤ 2', met: ratio <= 2 },
      { name: 'The same, in the median round', value: ratios.sort((a, b) => a - b)[ROUNDS / 2]!, unit: '×' },
      { name: 'Until the side panes are filled too', value: filled / best.empty, unit: '×' },
      { name: 'The very first launch, with nothing cached', value: best.first / best.empty, unit: '×' },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
