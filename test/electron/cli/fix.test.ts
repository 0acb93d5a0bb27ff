import { expect, it } from 'vitest';
import { onDisk } from '#test/shared/content/diskFixtures';
import { picture, scene, sheet } from '#test/support/content';
import { runCli } from './support';

const thin = scene('s', [{ CollisionType: 'Blocking', AdjustCollisionArea: { Left: 20, Right: 20 } }]);
const files = {
  'p.gaf#a.png': picture(),
  'p.gaf#t.gts': sheet('t', { AssetsFilePath: 'p.gaf', AssetEntryName: 'a.png' }),
  's.gscn': thin,
};

it('validate --fix mends what it can, and judges what is left', async () => {
  const { root } = await onDisk({ ...files, 'u.gts': sheet('u', 'gone.png') });
  const run = (...more) => runCli(['validate', '.', ...more], { cwd: root });
  expect((await run()).stdout).toBe('Checked 3 files: 2 errors, 1 warning\nAdd --fix to fix 2 of them.\n');

  const { code, stdout } = await run('--fix', '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    diagnostics: [{ code: 'missing-picture', fix: null }],
    fixed: [
      { code: 'names-own-archive', file: 'p.gaf' },
      { code: 'box-inside-out', fix: expect.any(String) },
    ],
  });
  expect((await run('--fix')).stdout).toBe('Checked 3 files: 1 error\n');
});

it('changes no file where one would lose something, until it is forced', async () => {
  const commented = JSON.stringify({ Definitions: [thin] }).replace('"Tiles":[', '"Tiles":[/* the gate */');
  const { root, text } = await onDisk({ ...files, 's.gscn': commented });
  const run = (...more) => runCli(['validate', '.', '--fix', ...more], { cwd: root });
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect([await text('s.gscn'), await text('p.gaf#t.gts')]).toEqual([commented, expect.stringContaining('p.gaf')]);
  expect(await run('--force', '--strict')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^fixed: p\.gaf.*\nfixed: s\.gscn.*\n.*no problems\n$/),
  });
});
