import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { onDisk } from '#test/shared/content/diskFixtures';
import { frame, gtsSource, picture, sheet } from '#test/support/content';
import { drawing, ruleSetOf } from '#test/support/rules';
import { runCli } from './support';

const GRID = { Columns: 4, Rows: 1, TileWidth: 16, TileHeight: 16 };
const WALL = { CollisionType: 'Blocking', CollisionProfileName: 'wall' };

/** Two cells of wall, for which nothing has been derived. */
async function project(art: object[] = []) {
  const { root } = await onDisk({
    'art/a.png': picture(),
    'art/land.gts': sheet('land'),
    'gondwana-studio.json': JSON.stringify({
      version: 1,
      ruleSets: {
        set: {
          ...ruleSetOf([{ pattern: { '0,0': 'wall' }, results: drawing(1) }]),
          sources: [{ kind: 'gts', name: 'land', path: 'art/land.gts' }],
        },
      },
    }),
    'level.gscn': {
      ID: 'level',
      CollisionProfiles: [{ Name: 'wall', CollisionGroup: 'WorldStatic', CollidesWith: ['Actors'] }],
      ...(art.length > 0 && gtsSource('land', 'art/land.gts')),
      Layers: [
        { ...GRID, ID: 'kinds', Tiles: [0, 1].map((X) => ({ X, Y: 0, ...WALL })) },
        { ...GRID, ID: 'art', Tiles: art },
        { ...GRID, ID: 'actors' },
      ],
    },
    'level.gscn.studio.json': JSON.stringify({
      version: 1,
      members: [
        {
          identity: 'level',
          groundLayers: [{ layerId: 'kinds', ruleSet: 'set' }],
          drawnLayers: [{ layerId: 'art', ground: 'kinds', shows: 'art' }],
          wallLayers: [{ layerId: 'actors' }],
        },
      ],
    }),
  });
  const text = () => readFileSync(`${root}/level.gscn`, 'utf8');
  const columns = () => JSON.parse(text()).Definitions[0].Layers.map(({ Tiles }) => Tiles.map(({ X }) => X));
  return { text, columns, run: (...argv: string[]) => runCli(argv, { cwd: root }) };
}

it('derive draws the rules and the walls, and --check only tells', async () => {
  const { run, text, columns } = await project();
  const before = text();
  expect(await run('derive', '.', '--check')).toEqual({
    code: 1,
    stderr: '',
    stdout: [
      'level.gscn: "art" of "level" is out of date in 2 cells',
      'level.gscn: "actors" of "level" is out of date in 2 cells',
      'Checked 3 derived layers: 2 out of date\n',
    ].join('\n'),
  });
  expect(text()).toBe(before);
  expect((await run('derive', 'level.gscn', '.')).code).toBe(0);
  expect(columns()).toEqual([
    [0, 1],
    [0, 1],
    [0, 1],
  ]);
  expect(await run('derive', '.', '--check')).toMatchObject({
    code: 0,
    stdout: 'Checked 3 derived layers: 0 out of date\n',
  });
  expect(await run('validate', '.', '--strict')).toMatchObject({ code: 0, stderr: '' });
});

it('a tile that was painted by hand goes only with --force', async () => {
  const { run, columns } = await project([{ X: 3, Y: 0, Frame: frame('land', 0) }]);
  expect(await run('derive', '.')).toMatchObject({ code: 1, stderr: expect.stringContaining('"art" keeps 1 tile') });
  expect(columns()[1]).toEqual([0, 1, 3]);
  expect((await run('derive', '.', '--force')).code).toBe(0);
  expect(columns()[1]).toEqual([0, 1]);
});

it('a wrong path does not pass', async () => {
  const { run } = await project();
  expect([(await run('derive', 'art', '--check')).code, (await run('derive', 'gone')).code]).toEqual([1, 1]);
});
