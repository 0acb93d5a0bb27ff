import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { COMMAND_NAMES, run } from '#electron/cli/index';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

/** The hero of the sample project in `game/`, and a command line that starts beside it. */
function workspace() {
  const cwd = temporaryFolder();
  for (const name of ['hero.gts', 'hero.gani', 'art/hero.png'])
    cpSync(`resources/sample/${name}`, `${cwd}/game/${name}`);
  return {
    cwd,
    cli: (line, options = {}) => runCli(line.split(' '), { cwd, ...options }),
    read: (name) => readFileSync(`${cwd}/${name}`, 'utf8'),
    write: (name, content) => writeFileSync(`${cwd}/${name}`, content),
  };
}

describe('the program', () => {
  it('prints its version, and help for every command', async () => {
    expect(await runCli(['--version'])).toEqual({ code: 0, stdout: '1.2.3\n', stderr: '' });
    for (const name of [...COMMAND_NAMES.filter((name) => name !== 'help'), 'assets pack']) {
      expect(await runCli([...name.split(' '), '--help'])).toEqual({
        code: 0,
        stdout: expect.stringContaining(`Usage: gondwana-studio ${name}`),
        stderr: '',
      });
    }
  });

  it.each([
    'valdate',
    'validate',
    'validate a --jsn',
    'assets',
    'assets pack a',
    'assets pack a -o b.gts',
    'format a.gts --check -o b.gts',
    'format a.gts b.gts -o c.gts',
    'format a.gts -o a.gani',
    'format a.gts -o a.png',
  ])('exits with 2 for “%s”', async (line) => {
    expect(await runCli(line.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('help') });
  });

  it.each([
    'format none.gts',
    'assets list none.gaf',
    'assets unpack none.gaf -o out',
    'assets pack none -o a.gaf',
    'validate none',
  ])('exits with 1 and one line for “%s”', async (line) => {
    expect(await workspace().cli(line)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: none[.a-z]*: .*\n$/),
    });
  });
});

it('validate warns where it finds nothing to check', async () => {
  const { cli } = workspace();
  expect(await cli('validate game/art')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^warning: game\/art/),
  });
  expect((await cli('validate game/art --strict')).code).toBe(1);
});

it.each([
  ['hero.gts', 'art/hero.png', 'art\\\\hero.png', 'warning', 'path-separator'],
  ['hero.gts', 'art/hero.png', 'Art/Hero.png', 'warning', 'path-case'],
  ['hero.gts', 'art/hero.png', '/home/ann/old/art/hero.png', 'warning', 'foreign-path'],
  ['hero.gani', 'hero.gts', '.\\\\hero.gts', 'note', 'path-separator'],
  ['hero.gani', 'hero.gts', 'Hero.gts', 'note', 'path-case'],
])('validate reports that %s spells %s as %s', async (name, right, wrong, severity, code) => {
  const { cli, read, write } = workspace();
  write(`game/${name}`, read(`game/${name}`).replace(`"${right}"`, `"${wrong}"`));
  const result = await cli('validate game --json');
  const found = JSON.parse(result.stdout).diagnostics.filter(({ code }) => code !== 'playback-differs');
  expect([result.code, found]).toMatchObject([0, [{ severity, code, file: `game/${name}` }]]);
  expect((await cli('validate game --strict')).code).toBe(severity === 'warning' ? 1 : 0);
});

it('paths inside a message are relative too', async () => {
  const { cli, cwd } = workspace();
  rmSync(`${cwd}/game/art/hero.png`);
  expect((await cli('validate game/hero.gts')).stderr).toContain('"hero", game/art/hero.png, cannot be found');
});

describe('format', () => {
  it('checks, prints and rewrites, and then leaves the file alone', async () => {
    const { cli, read, write, cwd } = workspace();
    const canonical = read('game/hero.gts');
    const untidy = `\uFEFF${JSON.stringify(JSON.parse(canonical))}`;
    write('game/hero.gts', untidy);
    expect(await cli('format --check game/hero.gts game/hero.gani')).toMatchObject({
      code: 1,
      stdout: 'game/hero.gts: not in canonical form\n',
    });
    expect((await cli('format game/hero.gts -o -')).stdout).toBe(canonical);
    expect(read('game/hero.gts')).toBe(untidy);
    expect((await cli('format game/hero.gts')).code).toBe(0);
    expect(read('game/hero.gts')).toBe(canonical);
    const { ino } = statSync(`${cwd}/game/hero.gts`);
    expect(await cli('format game/hero.gts')).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(statSync(`${cwd}/game/hero.gts`).ino).toBe(ino);
    write('game/hero.gts', `${canonical}\n\n`);
    expect((await cli('format --check game/hero.gts')).code).toBe(1);
  });

  it('rebases paths for -o', async () => {
    const { cli, read } = workspace();
    await cli('format game/hero.gts -o else/where/hero.gts');
    expect(read('else/where/hero.gts')).toContain('"../../game/art/hero.png"');
  });

  it('leaves an unreadable file as it is, and goes on to the next', async () => {
    const { cli, read, write } = workspace();
    write('bad.gts', '{\n  "Name": oops');
    write('game/hero.gts', ` ${read('game/hero.gts')}`);
    expect(await cli('format bad.gts game/hero.gts')).toEqual({
      code: 1,
      stdout: 'game/hero.gts: rewritten\n',
      stderr: expect.stringMatching(/^error: bad.gts:2:\d+: /),
    });
    expect(read('bad.gts')).toBe('{\n  "Name": oops');
  });

  it('replaces its own earlier output, and another file only with --force', async () => {
    const { cli, read, write } = workspace();
    expect((await cli('format game/hero.gts -o game/copy.gts')).code).toBe(0);
    write('game/hero.gts', `// new\n${read('game/hero.gts')}`);
    expect((await cli('format game/hero.gts -o game/copy.gts')).code).toBe(0);
    expect(read('game/copy.gts')).toBe(read('game/hero.gts'));
    write('Game.cs', 'class Game {}');
    expect((await cli('format game/hero.gts -o Game.cs')).code).toBe(1);
    expect(read('Game.cs')).toBe('class Game {}');
    expect((await cli('format game/hero.gts -o Game.cs --force')).code).toBe(0);
  });

  it('never rewrites text that is not UTF-8, and keeps its comment once it is converted', async () => {
    const { cli, read, write, cwd } = workspace();
    const text = '{"Definitions":[\n{"Key":"héros", /* to the music */"ThrottleTime":"0,1"}]}';
    write('a.gani', Buffer.from(text, 'latin1'));
    expect(await cli('format a.gani --force')).toMatchObject({ code: 1, stderr: expect.stringMatching(/a.gani:2: /) });
    expect(readFileSync(`${cwd}/a.gani`, 'latin1')).toBe(text);
    write('a.gani', text);
    expect((await cli('format a.gani')).code).toBe(0);
    expect(read('a.gani')).toMatch(/"héros",\s+\/\* to the music \*\/\s+"ThrottleTime": "0,1"/);
  });

  it('drops a comment inside Tiles only with --force', async () => {
    const { cli, read, write } = workspace();
    const text = '{"ID": "a", "Layers": [{"Tiles": [\n// the moat\n]}]}';
    write('a.gscn', text);
    for (const output of ['', ' -o -', ' -o b.gscn']) {
      const stderr = expect.stringMatching(/error: a.gscn:2:1: .*--force/);
      expect(await cli(`format a.gscn${output}`)).toEqual({ code: 1, stdout: '', stderr });
    }
    expect(await cli('format a.gscn --check')).toMatchObject({ code: 1, stdout: 'a.gscn: not in canonical form\n' });
    expect(read('a.gscn')).toBe(text);
    expect((await cli('format a.gscn --force')).code).toBe(0);
    expect(read('a.gscn')).toContain('"Tiles": []');
  });

  it('stops quietly when its reader goes away', async () => {
    const written = [];
    const io = {
      version: '1',
      cwd: process.cwd(),
      env: {},
      stdout: async () => written.push('out') < 0,
      stderr: (text) => written.push(text),
    };
    expect(await run(['format', 'resources/sample/island.gscn', '-o', '-'], io)).toBe(0);
    expect(written).toEqual(['out']);
  });
});

describe('validate', () => {
  it('counts each file once, and finds a missing picture unless told not to look', async () => {
    const { cli, cwd } = workspace();
    expect(await cli('validate game game/hero.gts')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Checked 2 files/),
    });
    rmSync(`${cwd}/game/art/hero.png`);
    expect(await cli('validate game/hero.gts')).toMatchObject({
      code: 1,
      stdout: 'Checked 1 file: 1 error\n',
      stderr: expect.stringMatching(/^error: game\/hero.gts: .*hero.png/),
    });
    expect((await cli('validate game --no-references')).code).toBe(0);
  });

  it('gives scripts every key', async () => {
    const { cli, cwd } = workspace();
    rmSync(`${cwd}/game/art/hero.png`);
    const { code, stdout, stderr } = await cli('validate game/hero.gts --json');
    expect([code, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout)).toEqual({
      version: 1,
      valid: false,
      counts: { files: 1, errors: 1, warnings: 0, notes: 0 },
      diagnostics: [
        {
          severity: 'error',
          code: 'missing-picture',
          message: expect.any(String),
          remedy: expect.any(String),
          fix: null,
          file: 'game/hero.gts',
          entry: null,
          member: 'hero',
          path: 'Image',
          cell: null,
          line: null,
          column: null,
        },
      ],
    });
  });
});

describe('assets', () => {
  const listing = async (cli) => JSON.parse((await cli('assets list game.gaf --json')).stdout);

  it('packs and unpacks content that resolves at each stage', async () => {
    const { cli, cwd, read } = workspace();
    const originals = ['hero.gts', 'hero.gani', 'art/hero.png'].map((name) => [name, read(`game/${name}`)]);
    expect(await cli('assets pack game -o game.gaf')).toMatchObject({
      code: 0,
      stdout: 'Packed 3 assets into game.gaf, not encrypted\n',
    });
    rmSync(`${cwd}/game`, { recursive: true });
    expect((await listing(cli)).entries.map(({ type, name }) => `${type} ${name}`)).toEqual([
      'Image art/hero.png',
      'TilesheetDefinition hero.gts',
      'AnimationDefinition hero.gani',
    ]);
    expect((await cli('validate game.gaf --strict')).code).toBe(0);
    expect((await cli('assets unpack game.gaf -o out')).code).toBe(0);
    for (const [name, content] of originals) expect(read(`out/${name}`)).toBe(content);
  });

  it('does not replace an archive with nothing', async () => {
    const { cli, cwd } = workspace();
    mkdirSync(`${cwd}/empty`);
    await cli('assets pack game -o a.gaf');
    expect((await cli('assets pack empty -o a.gaf')).code).toBe(1);
    expect((await cli('assets list a.gaf')).stdout).toContain('3 assets');
  });

  it('keeps the other entries with --append, and drops them with --force', async () => {
    const { cli, write } = workspace();
    write('game.gaf', zipSync({ Misc_old: Uint8Array.of(1) }));
    await cli('assets pack game -o game.gaf --append');
    expect((await listing(cli)).entries).toHaveLength(4);
    await cli('assets pack game -o game.gaf --force');
    expect((await listing(cli)).entries).toHaveLength(3);
  });

  it('takes the password from the environment or a prompt, and never drops it unasked', async () => {
    const { cli, cwd } = workspace();
    expect((await cli('assets pack game -o game.gaf --encrypt', { answers: ['pé', 'pe'] })).code).toBe(2);
    expect((await cli('assets pack game -o game.gaf --encrypt', { answers: ['pé', 'pé'] })).code).toBe(0);
    expect((await cli('assets pack game -o game.gaf')).code).toBe(2);
    expect((await listing(cli)).encryption).toBe('aes');
    expect((await cli('validate game.gaf')).stderr).toMatch(/^error: game.gaf: .*GONDWANA_PASSWORD.*\n$/);
    expect((await cli('validate game.gaf', { answers: ['pé'] })).code).toBe(0);
    expect(await cli('assets unpack game.gaf -o out', { env: { GONDWANA_PASSWORD: 'no' } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('password is wrong'),
    });
    expect(existsSync(`${cwd}/out`)).toBe(false);
    expect((await cli('assets unpack game.gaf -o out', { env: { GONDWANA_PASSWORD: 'pé' } })).code).toBe(0);
  });

  it.each(['', ' --force', ' --encrypt', ' --append', ' --append --encrypt'])(
    'pack%s does not change the password to a mistyped one',
    async (flags) => {
      const { cli, read } = workspace();
      const pack = (GONDWANA_PASSWORD, more = '') =>
        cli(`assets pack game -o game.gaf${more}`, { env: { GONDWANA_PASSWORD } });
      await pack('right');
      const before = read('game.gaf');
      expect(await pack('rihgt', flags)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('password is wrong'),
      });
      expect(read('game.gaf')).toBe(before);
      expect(await pack('right', flags)).toMatchObject({ code: 0, stdout: expect.stringContaining('with AES') });
    },
  );

  it('at a terminal keeps the password, and changes it with --encrypt once the old one is given', async () => {
    const { cli } = workspace();
    await cli('assets pack game -o game.gaf --encrypt', { answers: ['old', 'old'] });
    expect((await cli('assets pack game -o game.gaf', { answers: ['old'] })).code).toBe(0);
    expect((await cli('assets pack game -o game.gaf --encrypt', { answers: ['old', 'new', 'new'] })).code).toBe(0);
    expect((await cli('validate game.gaf', { answers: ['new'] })).code).toBe(0);
  });

  it.each(['../escaped', '..\\escaped', 'link/escaped'])('does not unpack %s', async (name) => {
    const { cli, cwd, write } = workspace();
    symlinkSync('..', `${cwd}/game/link`);
    write('bad.gaf', zipSync({ Misc_fine: Uint8Array.of(1), [`Misc_${name}`]: Uint8Array.of(1) }));
    expect((await cli('assets unpack bad.gaf -o game')).code).toBe(1);
    expect(readdirSync(cwd)).toEqual(['bad.gaf', 'game']);
    expect(existsSync(`${cwd}/game/fine`)).toBe(false);
  });

  it('lists names as text that cannot steer the terminal', async () => {
    const { cli, write } = workspace();
    write('odd.gaf', zipSync({ 'Misc_é\x1b[2J': Uint8Array.of(1), readme: Uint8Array.of() }));
    expect(await cli('assets list odd.gaf')).toEqual({
      code: 0,
      stdout: 'Misc  1  é\\x1b[2J\n1 asset, 1 byte, not encrypted\n',
      stderr: expect.stringMatching(/^warning: odd.gaf: “readme”/),
    });
  });
});
