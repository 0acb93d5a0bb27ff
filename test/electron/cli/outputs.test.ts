import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { csvLayer, png, tileset, tmx } from '#test/shared/importers/mapFixtures';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

/** A map, its import in `game/`, and `packed.gaf` made of `game/`. */
async function workspace() {
  const cwd = temporaryFolder();
  const cli = (line, env = {}) => runCli(line.split(' '), { cwd, env });
  const read = (name) => readFileSync(`${cwd}/${name}`);
  function write(name, content) {
    mkdirSync(dirname(`${cwd}/${name}`), { recursive: true });
    writeFileSync(`${cwd}/${name}`, content);
  }
  async function makeSources(tile) {
    write('land.png', png(16 + 16 * tile, 32));
    write('town.tmx', tmx(tileset() + csvLayer('a', [tile, 1, 1, 1, 1, tile])));
    expect((await cli('import town.tmx -o game')).code).toBe(0);
    expect((await cli('assets pack game -o packed.gaf')).code).toBe(0);
  }
  await makeSources(1);
  const everything = () =>
    readdirSync(cwd, { recursive: true, withFileTypes: true })
      .filter((item) => item.isFile())
      .map(({ parentPath, name }) => [parentPath, name, readFileSync(`${parentPath}/${name}`, 'latin1')]);
  return { cwd, cli, read, write, makeSources, everything };
}

const REFUSED = { code: 1, stderr: expect.stringContaining('--force') };
const ZIP = zipSync({ 'thesis.txt': Uint8Array.of(1) });

describe.each([
  ['assets pack game -o out.zip', 'out.zip', ZIP],
  ['assets unpack packed.gaf -o out', 'out/town.gscn', 'mine'],
  ['render game/town.gscn -o out.png', 'out.png', png(3, 3)],
  ['slice land.png --tile 16 -o out.gts', 'out.gts', 'mine'],
  ['import town.tmx -o out', 'out/town.gscn', 'mine'],
  ['export state game -o package.json', 'package.json', '{ "name": "mine" }'],
  ['export state game --mode separate -o s.json', 's.scenes/town.gscn', 'mine'],
])('%s', (line, output, foreign) => {
  it('replaces a file that it did not make only with --force', async () => {
    const { cli, read, write, everything } = await workspace();
    write(output, foreign);
    const before = everything();
    expect(await cli(line)).toMatchObject(REFUSED);
    expect(everything()).toEqual(before);
    expect((await cli(`${line} --force`)).code).toBe(0);
    expect(read(output)).not.toEqual(Buffer.from(foreign));
  });

  it('runs again, on another machine too, and follows its source until the output is edited', async () => {
    const { cwd, cli, read, makeSources } = await workspace();
    expect((await cli(line)).code).toBe(0);
    expect((await cli(line)).code).toBe(0);
    const first = read(output);
    await makeSources(2);
    expect((await cli(line)).code).toBe(0);
    expect(read(output)).not.toEqual(first);
    const otherMachine = { XDG_STATE_HOME: temporaryFolder() };
    expect((await cli(line, otherMachine)).code).toBe(0);

    if (output === 'out.zip') {
      const entries = { ...unzipSync(read(output)), 'SceneDefinition_town.gscn': Uint8Array.of(1) };
      writeFileSync(`${cwd}/${output}`, zipSync(entries));
    } else appendFileSync(`${cwd}/${output}`, 'edited');
    const edited = read(output);
    for (const env of [{}, otherMachine]) expect(await cli(line, env)).toMatchObject(REFUSED);
    expect(read(output)).toEqual(edited);
  });
});

it('pack does not replace the archive of another folder, or one that has gained entries', async () => {
  const { cli, write, read } = await workspace();
  write('more/a.txt', 'a');
  expect(await cli('assets pack more -o packed.gaf')).toMatchObject(REFUSED);
  expect((await cli('assets pack more -o packed.gaf --append')).code).toBe(0);
  expect(await cli('assets pack game -o packed.gaf')).toMatchObject(REFUSED);
  expect(Object.keys(unzipSync(read('packed.gaf')))).toHaveLength(4);
});

it('an import with errors replaces nothing, not even with --force', async () => {
  const { cwd, cli, everything } = await workspace();
  rmSync(`${cwd}/land.png`);
  const before = everything();
  for (const flags of ['', ' --force']) {
    const refusal = { code: 1, stderr: expect.stringContaining('replaces no file') };
    expect(await cli(`import town.tmx -o game${flags}`)).toMatchObject(refusal);
    expect(everything()).toEqual(before);
  }
});

it('a dry run refuses what the real run would', async () => {
  const { cli, write } = await workspace();
  write('game/town.gscn', 'mine');
  expect(await cli('import town.tmx -o game --dry-run')).toMatchObject(REFUSED);
});

it('export gamemaker does not replace a sprite that was changed in GameMaker', async () => {
  const { cwd, cli, write, everything } = await workspace();
  for (const name of ['hero.gts', 'hero.gani', 'art/hero.png']) cpSync(`resources/sample/${name}`, `${cwd}/${name}`);
  write('Game.yyp', '{"resourceType":"GMProject","resources":[],}');
  const key = JSON.parse(readFileSync(`${cwd}/hero.gani`, 'utf8')).Definitions[0].Key;
  const line = `export gamemaker hero.gani --project Game.yyp --name sHero --key ${key}`;
  expect((await cli(line)).code).toBe(0);
  const frame = readdirSync(`${cwd}/sprites/sHero`).find((name) => name.endsWith('.png'));
  write(`sprites/sHero/${frame}`, png(5, 5));
  const before = everything();
  expect(await cli(line)).toMatchObject(REFUSED);
  expect(everything()).toEqual(before);
  expect((await cli(`${line} --force`)).stdout).toContain('Updated');
});

describe.skipIf(process.platform === 'win32')('pack and a link', () => {
  it.each([
    ['a file', '../private/key.txt', 'Misc_link'],
    ['a folder', '../private', 'Misc_link/key.txt'],
  ])('to %s outside the folder needs --allow-outside', async (_what, target, entry) => {
    const { cwd, cli, write, read } = await workspace();
    write('private/key.txt', 'secret');
    symlinkSync(target, `${cwd}/game/link`);
    const refusal = { code: 1, stderr: expect.stringMatching(/^error: game\/link: .*--allow-outside/) };
    expect(await cli('assets pack game -o packed.gaf')).toMatchObject(refusal);
    expect(unzipSync(read('packed.gaf'))).not.toHaveProperty([entry]);
    expect((await cli('assets pack game -o packed.gaf --allow-outside')).code).toBe(0);
    expect(unzipSync(read('packed.gaf'))).toHaveProperty([entry]);
  });

  it('that stays inside the folder needs nothing', async () => {
    const { cwd, cli } = await workspace();
    symlinkSync('pictures', `${cwd}/game/link`);
    expect((await cli('assets pack game -o packed.gaf')).stdout).toContain('4 assets');
  });
});
