import { describe, expect, it } from 'vitest';
import { onDisk } from '#test/shared/content/diskFixtures';
import { frame, picture, scene, sheet } from '#test/support/content';
import { runCli } from './support';

const files = {
  'p.gaf#a.png': picture(),
  'p.gaf#t.gts': sheet('t', { AssetEntryName: 'a.png' }),
  's.gscn': scene('s', [{ Frame: frame('t') }]),
};

describe('export state', () => {
  it('takes a mode for each kind, and writes a password only when asked', async () => {
    const { root, store, text } = await onDisk(files);
    await store.setPassword(`${root}/p.gaf`, 'secret');
    const run = (...more) =>
      runCli(['export', 'state', '.', '-o', 'save.json', ...more], { cwd: root, env: { GONDWANA_PASSWORD: 'secret' } });

    expect(await run('--scenes', 'separate')).toMatchObject({
      code: 0,
      stdout: 'Wrote save.json and 1 file beside it.\n',
      stderr: expect.stringContaining('password'),
    });
    expect(await text('save.json')).not.toContain('secret');
    expect(JSON.parse(await text('save.json')).Scenes[0].GscnPath).toBe('save.scenes/s.gscn');

    expect(await run('--include-password')).toMatchObject({ code: 0, stderr: '' });
    expect(JSON.parse(await text('save.json')).AssetsFiles).toEqual([
      { FilePath: 'p.gaf', Password: 'secret', UseEncryption: true },
    ]);
  });

  it('tells bad usage from bad content', async () => {
    const { root } = await onDisk(files);
    const codeOf = async (...argv) => (await runCli(['export', 'state', ...argv], { cwd: root })).code;
    expect([
      await codeOf('.'),
      await codeOf('.', '-o', 'x.json', '--mode', 'x'),
      await codeOf('gone', '-o', 'x.json'),
      await codeOf('.', '-o', 's.gscn'),
    ]).toEqual([2, 2, 1, 1]);
  });
});

describe('import of a state', () => {
  it.each([
    ['its own password', 'secret', {}, 0],
    ['the given password where its own is wrong', 'old', { GONDWANA_PASSWORD: 'secret' }, 0],
    ['neither, and says so', 'old', {}, 1],
  ])('unlocks an archive with %s', async (_how, Password, env, code) => {
    const state = {
      AssetsFiles: [{ FilePath: 'p.gaf', Password, UseEncryption: true }],
      Tilesheets: { t: { AssetsFilePath: 'p.gaf', AssetEntryName: 't.gts' } },
    };
    const { root, store, problems } = await onDisk({ ...files, 'save.json': JSON.stringify(state) });
    await store.setPassword(`${root}/p.gaf`, 'secret');
    const result = await runCli(['import', 'save.json', '-o', 'out'], { cwd: root, env });
    expect(result).toMatchObject({ code, stderr: code ? expect.stringContaining('GONDWANA_PASSWORD') : '' });
    expect(result.stdout + result.stderr).not.toContain('secret');
    if (code === 0) expect(await problems('out/t.gts')).toEqual([]);
    expect(result.stdout.includes('out/pictures/a.png')).toBe(code === 0);
  });
});
