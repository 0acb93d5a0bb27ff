import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '#test/support/temporary';
import { bytes, contentsOf, entry, project, unzipped } from '../node/support';

/** A command in a process of its own, stopped just before `call` is made on a path that ends in `ending`. */
async function pausedAt(call, ending, ...command) {
  const script = fileURLToPath(new URL('pausingCli.ts', import.meta.url));
  const env = { ...process.env, TSX_TSCONFIG_PATH: 'tsconfig.base.json', XDG_STATE_HOME: temporaryFolder() };
  const child = spawn(process.execPath, ['--import', 'tsx', script, call, ending, ...command], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  expect(String((await once(child.stdout, 'data'))[0])).toBe('stopped\n');
  return { child, exited };
}

it('a second writer waits for the first, and the archive gets the entries of both', async () => {
  const { store, at } = project({ 'content/theirs': 't', 'game.gaf': zipSync({ Misc_old: bytes('o')[0] }) });
  const { path } = at('game.gaf');
  const { child, exited } = await pausedAt(
    'rename',
    '/game.gaf',
    'assets',
    'pack',
    at('content').path,
    '-o',
    path,
    '--append',
  );
  const tries = vi.spyOn((await import('proper-lockfile')).default, 'lockSync');
  const ours = store.write(entry(path, 'ours'), bytes('u'));
  await expect.poll(() => tries.mock.calls.length, { timeout: 30_000 }).toBeGreaterThan(3);
  expect(unzipped(path)).toEqual({ Misc_old: 'o' });
  child.stdin.write('\n');
  await ours;
  expect(await exited).toEqual([0, null]);
  expect(unzipped(path)).toEqual({ Misc_old: 'o', Misc_theirs: 't', Misc_ours: 'u' });
});

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  it('ends a command that is busy', async () => {
    const { child, exited } = await pausedAt('readdir', '/art', 'validate', project({ 'art/a': '' }).folder);
    child.kill('SIGINT');
    expect(await exited).toEqual([null, 'SIGINT']);
  });

  it.each([
    ['takes back a change that is being prepared', 'open', '.new', { a: 'old', b: 'old' }],
    ['finishes a change that has begun', 'rename', '/out/b', { a: 'new', b: 'new', sub: 'folder', 'sub/c': 'new' }],
  ])('%s', async (_what, call, ending, contents) => {
    const [fresh] = bytes('new');
    const archive = zipSync({ Misc_a: fresh, Misc_b: fresh, 'Misc_sub/c': fresh });
    const { at } = project({ 'game.gaf': archive, 'out/a': 'old', 'out/b': 'old' });
    const { child, exited } = await pausedAt(
      call,
      ending,
      'assets',
      'unpack',
      at('game.gaf').path,
      '-o',
      at('out').path,
      '--force',
    );
    child.kill('SIGINT');
    expect(await exited).toEqual([130, null]);
    expect(contentsOf(at('out').path)).toEqual(contents);
  });
});
