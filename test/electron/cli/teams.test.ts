import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { LAND, painted, WALL_SIDECAR, level as walledLevel } from '#test/studio/wallFixtures';
import { frame, gtsSource, picture, sheet, sprite, sprites, textOf } from '#test/support/content';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

const level = (columns: Record<number, number>) => ({
  ID: 'level',
  ...gtsSource('land', 'land.gts'),
  Layers: [
    {
      ID: 'ground',
      Columns: 8,
      Rows: 1,
      Tiles: Object.entries(columns).map(([X, n]) => ({ X: Number(X), Y: 0, Frame: frame('land', n) })),
    },
  ],
});
const people = (...names: string[]) =>
  sprites(
    'level',
    names.map((Nickname) => sprite('level', { Nickname })),
  );
const fields = (sceneFields: object) => ({ version: 1, members: [{ identity: 'level', sceneFields }] });

function folderWith(files: object, root = temporaryFolder()) {
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(root, name), content.version ? JSON.stringify(content) : textOf(content));
  return root;
}

const memberIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).Definitions[0];
const columnsIn = (path: string) =>
  Object.fromEntries(memberIn(path).Layers[0].Tiles.map(({ X, Frame }) => [X, Frame.XTile]));

it('merge keeps our side of a conflict, names it, and merges the rest', async () => {
  const cwd = folderWith({ base: level({ 0: 0 }), ours: level({ 0: 1, 1: 1 }), theirs: level({ 2: 1 }) });
  const { code, stderr } = await runCli(['merge', '--path', 'level.gscn', 'base', 'ours', 'theirs'], { cwd });
  expect([code, columnsIn(join(cwd, 'ours'))]).toEqual([1, { 0: 1, 1: 1, 2: 1 }]);
  expect(stderr).toContain('level.gscn: Both sides changed scene "level", layer "ground", cell 0, 0.');
});

it('merge derives a wall layer again', async () => {
  const Tiles = [painted(0, 1)];
  const doubled = walledLevel({ ID: 'ground', Tiles }, { ID: 'actors' }, { ID: 'props', Tiles });
  const cwd = folderWith({ ...LAND, 'level.gscn.studio.json': WALL_SIDECAR, 'level.gscn': doubled });
  await runCli(['derive', 'level.gscn'], { cwd });
  const base = memberIn(join(cwd, 'level.gscn'));
  const without = (index: number) => ({
    ...base,
    Layers: base.Layers.with(index, { ...base.Layers[index], Tiles: [] }),
  });
  folderWith({ base, 'level.gscn': without(0), theirs: without(2) }, cwd);
  expect(base.Layers[1].Tiles).toHaveLength(1);

  expect(await runCli(['merge', 'base', 'level.gscn', 'theirs'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  expect(memberIn(join(cwd, 'level.gscn')).Layers.flatMap(({ Tiles = [] }) => Tiles)).toEqual([]);
});

it('merge follows a renamed member in a sidecar', async () => {
  const renamed = (json) => ({ ...json, members: [{ ...json.members[0], identity: 'cave' }] });
  const cwd = folderWith({ base: fields({ a: 1 }), ours: renamed(fields({ a: 1 })), theirs: fields({ a: 1, b: 2 }) });
  const { code } = await runCli(['merge', '--path', 'a.gscn.studio.json', 'base', 'ours', 'theirs'], { cwd });
  expect([code, JSON.parse(readFileSync(join(cwd, 'ours'), 'utf8'))]).toEqual([0, renamed(fields({ a: 1, b: 2 }))]);
});

it('merge names a version that cannot be read, and leaves ours alone', async () => {
  const cwd = folderWith({ 'base.gscn': level({}), 'ours.gscn': level({ 1: 1 }), 'theirs.gscn': '{ "ID": ' });
  const { code, stderr } = await runCli(['merge', 'base.gscn', 'ours.gscn', 'theirs.gscn'], { cwd });
  expect([code, stderr, readFileSync(join(cwd, 'ours.gscn'), 'utf8')]).toEqual([
    1,
    expect.stringMatching(/^error: theirs.gscn/),
    textOf(level({ 1: 1 })),
  ]);
});

it('merge takes different fields of one type, and keeps sections that it does not know', async () => {
  const project = (names: string[], more = {}) => ({
    version: 1,
    entityTypes: { Door: { colour: '#ff0000', shape: 'point', fields: names.map((name) => ({ name, kind: 'text' })) } },
    ...more,
  });
  const cwd = folderWith({
    base: project(['a']),
    ours: project(['a', 'b']),
    theirs: project(['c', 'a'], { mine: [1] }),
  });
  const { code } = await runCli(['merge', '--path', 'gondwana-studio.json', 'base', 'ours', 'theirs'], { cwd });
  expect([code, JSON.parse(readFileSync(join(cwd, 'ours'), 'utf8'))]).toEqual([
    0,
    project(['c', 'a', 'b'], { mine: [1] }),
  ]);
});

it('diff lists changes and exits with 1, or with 0 for files that differ only in spelling', async () => {
  const cwd = folderWith({
    'a.gscn': level({ 0: 0 }),
    'b.gscn': level({ 0: 1, 2: 0, 5: 0 }),
    'c.gscn': JSON.stringify(level({ 0: 0 }), null, 1),
  });
  expect(await runCli(['diff', 'a.gscn', 'c.gscn'], { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await runCli(['diff', 'a.gscn', 'b.gscn'], { cwd })).toMatchObject({
    code: 1,
    stdout:
      'b.gscn: changed scene "level", layer "ground", cell 0, 0\nb.gscn: added scene "level", layer "ground", 2 cells from 2, 0 to 5, 0\n',
  });
  expect(JSON.parse((await runCli(['diff', '--json', 'a.gscn', 'b.gscn'], { cwd })).stdout).changes[1]).toEqual({
    kind: 'added',
    path: ['scene "level"', 'layer "ground"'],
    cells: { x: 2, y: 0, width: 4, height: 1, count: 2 },
  });
});

it('git-setup says so when there is no git', async () => {
  expect(await runCli(['git-setup'], { cwd: temporaryFolder(), env: { PATH: temporaryFolder() } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Git was not found.'),
  });
});

it('after git-setup, git merges, rebases and compares by meaning', { timeout: 120_000 }, async () => {
  const home = temporaryFolder();
  const [root, program] = [join(home, 'my game'), join(home, "it's 100%.cjs")];
  const stdin = {
    contents: "require('#electron/cli/index').main(process.argv.slice(2), '1')",
    resolveDir: process.cwd(),
  };
  await build({
    stdin,
    bundle: true,
    platform: 'node',
    outfile: program,
    external: ['@napi-rs/canvas'],
    tsconfig: 'tsconfig.base.json',
    logLevel: 'error',
  });
  const env = { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  const options = { cwd: root, env, encoding: 'utf8', stdio: 'pipe' } as const;
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  const git = (...words: string[]) => execFileSync('git', [...identity, ...words], options);
  function commit(branch: string, files: object) {
    git('checkout', '-b', branch, ...(branch === 'base' ? [] : ['base']));
    folderWith(files, root);
    git('add', '.');
    git('commit', '-m', branch);
  }
  const version = (columns, name?: string) => ({
    'level.gscn': level(columns),
    'level.gspr': people(...(name ? [name] : [])),
    'level.gscn.studio.json': fields({ music: 'calm', ...(name && { [name]: true }) }),
  });

  mkdirSync(root);
  git('init');
  folderWith({ '.gitattributes': '*.png binary' }, root);
  const setUp = () => runCli(['git-setup'], { cwd: root, env, command: [process.execPath, program] });
  expect([(await setUp()).stdout, (await setUp()).stdout]).toEqual([
    expect.stringContaining('added 7 lines'),
    expect.not.stringContaining('added'),
  ]);
  expect(readFileSync(join(root, '.gitattributes'), 'utf8')).toMatch(/^\*.png binary\n\*.gts merge=/);
  commit('base', { 'a.png': picture(), 'land.gts': sheet('land'), ...version({ 0: 0 }) });
  commit('rival', { 'level.gscn': level({ 0: 0, 1: 0, 7: 0 }) });
  commit('east', version({ 0: 0, 2: 1 }, 'smith'));
  commit('west', version({ 0: 0, 1: 1 }, 'baker'));
  expect(git('diff', 'base', '--', 'level.gspr')).toBe('level.gspr: added sprite set "level", sprite "baker"\n');

  git('checkout', '-b', 'rebased');
  git('rebase', 'east');
  git('checkout', 'west');
  git('merge', '--no-edit', 'east');
  const json = (name: string) => JSON.parse(readFileSync(join(root, name), 'utf8'));
  expect([
    columnsIn(join(root, 'level.gscn')),
    memberIn(join(root, 'level.gspr')).Sprites.map(({ Nickname }) => Nickname),
    json('level.gscn.studio.json'),
  ]).toEqual([{ 0: 0, 1: 1, 2: 1 }, ['baker', 'smith'], fields({ music: 'calm', baker: true, smith: true })]);
  expect(git('diff', 'rebased')).toBe('');

  expect(spawnSync('git', [...identity, 'merge', 'rival'], options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cell 1, 0'),
  });
  expect([columnsIn(join(root, 'level.gscn')), git('status', '--short')]).toEqual([
    { 0: 0, 1: 1, 2: 1, 7: 0 },
    'UU level.gscn\n',
  ]);
});
