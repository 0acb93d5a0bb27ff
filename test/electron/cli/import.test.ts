import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvLayer, ldtk, ldtkLayer, ldtkLevel, png, tileset, tmx } from '#test/shared/importers/mapFixtures';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

function setUp() {
  const cwd = temporaryFolder();
  const walls = [ldtkLayer('Walls', { intGridCsv: [1, 0, 0, 0, 0, 0] })];
  const worlds = ['Over', 'Under'].map((identifier) => ({
    identifier,
    levels: [ldtkLevel('A', walls), ldtkLevel('B', walls)],
  }));
  const files = {
    'land.png': png(32, 16),
    'town.tmx': tmx(tileset() + csvLayer('a', [1, 2, 3, 4, 5, 6]), { future: 'yes' }),
    'field.tmx': tmx(tileset() + csvLayer('a', [1, 1, 1, 1, 1, 1], 'opacity="0.5"') + csvLayer('bad', [1])),
    'game.ldtk': JSON.stringify(ldtk([], {}, { worlds })),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, content);
  const cli = (line) => runCli(line.split(' '), { cwd });
  const contentOf = (folder) =>
    readdirSync(`${cwd}/${folder}`, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.') && !name.startsWith('.'))
      .sort()
      .map((name) => [name, readFileSync(`${cwd}/${folder}/${name}`, 'latin1')]);
  return { cwd, cli, contentOf };
}

test('writes a folder that validates and renders, with the same bytes wherever it lies', async () => {
  const { cli, contentOf } = setUp();
  const { code, stdout, stderr } = await cli('import town.tmx -o out');
  expect(code).toBe(0);
  expect(stdout).toBe(
    'create  out/land.gts\ncreate  out/land.gts.studio.json\ncreate  out/pictures/land.png\ncreate  out/town.gscn\nWrote 4 files to out: 1 loss.\n',
  );
  expect(stderr).toMatch(/^warning: town.tmx: .*"future"/);
  await cli('import town.tmx -o far/away');
  expect(contentOf('far/away')).toEqual(contentOf('out'));
  expect((await cli('validate out --strict')).code).toBe(0);
  expect((await cli('render out/town.gscn -o town.png')).code).toBe(0);
});

test('a dry run lists the files and writes nothing', async () => {
  const { cwd, cli } = setUp();
  expect(JSON.parse((await cli('import town.tmx -o out --dry-run --json')).stdout)).toMatchObject({
    version: 1,
    kind: 'tiled',
    written: false,
    files: ['land.gts', 'land.gts.studio.json', 'pictures/land.png', 'town.gscn'].map((path) => ({
      path,
      action: 'create',
    })),
    report: [{ severity: 'warning', code: 'unused', file: 'town.tmx' }],
  });
  expect(existsSync(`${cwd}/out`)).toBe(false);
});

test('replaces a file only with --force, and otherwise writes nothing at all', async () => {
  const { cwd, cli, contentOf } = setUp();
  mkdirSync(`${cwd}/out`);
  writeFileSync(`${cwd}/out/town.gscn`, 'mine');
  expect(await cli('import town.tmx -o out')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/out\/town.gscn: .*--force/),
  });
  expect(contentOf('out')).toEqual([['town.gscn', 'mine']]);
  expect(await cli('import town.tmx -o out --force')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('replace out/town.gscn'),
  });
  expect((await cli('validate out')).code).toBe(0);
});

test('a second map shares the tileset, and a broken layer gives exit code 1 with the rest written', async () => {
  const { cli } = setUp();
  await cli('import town.tmx -o out');
  const { code, stdout } = await cli('import field.tmx -o out');
  expect(code).toBe(1);
  expect(stdout).toMatch(/keep +out\/land.gts[^]*Wrote 4 files to out: no losses, 1 asset left out/);
  expect((await cli('validate out --strict')).code).toBe(0);
});

test.skipIf(process.platform === 'win32')('does not write through a link that leaves the folder', async () => {
  const { cwd, cli } = setUp();
  for (const folder of ['out', 'elsewhere']) mkdirSync(`${cwd}/${folder}`);
  symlinkSync(`${cwd}/elsewhere`, `${cwd}/out/pictures`);
  expect((await cli('import town.tmx -o out')).code).toBe(1);
  expect([readdirSync(`${cwd}/elsewhere`), readdirSync(`${cwd}/out`)]).toEqual([[], ['pictures']]);
});

test('lists what can be chosen, takes the choice, and refuses a name that is not there', async () => {
  const { cli, contentOf } = setUp();
  expect((await cli('import game.ldtk --list')).stdout).toMatch(/^level {2}Over\/A\n[^]*collision layer {2}Walls\n$/);
  expect((await cli('import game.ldtk -o out --only Over/B --folder Under --collision-layer Walls')).code).toBe(0);
  expect(
    contentOf('out')
      .filter(([, text]) => text.includes('Blocking'))
      .map(([name]) => name),
  ).toEqual(['Over-B.gscn', 'Under-A.gscn', 'Under-B.gscn', 'gondwana-studio.json']);
  expect((await cli('import game.ldtk -o out --only C')).stderr).toMatch(/no part "C". Choose from A, B/);
  expect((await cli('import game.ldtk -o out --collision-layer Roof')).stderr).toMatch(/Choose from Walls/);
});

test('refusals are JSON too, and bad usage has its own exit code', async () => {
  const { cli } = setUp();
  const { code, stdout } = await cli('import land.png -o out --json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { kind: null, written: false, report: [{ code: 'unknown-format' }] },
  ]);
  expect((await cli('import town.tmx -o land.png')).stderr).toMatch(/This is a file/);
  expect((await cli('import town.tmx')).code).toBe(2);
});
