import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gtsSource, textOf } from '#test/support/content';
import { artTile, artTiles, landScene, landSheet, sheetPicture } from '#test/support/rearranging';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

const TILES = artTiles(8);

/** The sheet and a scene lie in `art`, and another scene above that. */
function project() {
  const cwd = temporaryFolder();
  mkdirSync(`${cwd}/art`);
  const put = (name, content) => writeFileSync(`${cwd}/${name}`, textOf(content));
  put('old.png', sheetPicture(TILES, 4));
  put('art/land.png', sheetPicture(TILES, 4));
  put('art/land.gts', landSheet(4, 2));
  put('art/a.gscn', landScene('a', [0, 1, 7], 4));
  put('b.gscn', { ...landScene('b', [1], 4), ...gtsSource('land', 'art/land.gts') });
  const frames = (name) =>
    JSON.parse(readFileSync(`${cwd}/${name}`, 'utf8')).Definitions[0].Layers[0].Tiles.map(
      ({ Frame }) => `${Frame.XTile},${Frame.YTile}`,
    );
  return { put, frames, run: (...args) => runCli(args, { cwd }) };
}

describe('remap', () => {
  it('follows what slice remembered through the project, after validate has warned', async () => {
    const { put, frames, run } = project();
    put('gondwana-studio.json', '{ "version": 1 }');
    await run('slice', 'art/land.png', '-o', 'art/land.gts', '--tile', '16', '--no-key', '--force');
    put('art/land.png', sheetPicture([artTile(40), ...TILES], 3));
    expect((await run('validate', '.')).stderr).toMatch(/warning: b\.gscn.*rearranged/);

    const dry = JSON.parse((await run('remap', 'art/land.gts', '--dry-run', '--json')).stdout);
    expect(dry.files.sort()).toEqual(['art/a.gscn', 'art/land.gts', 'art/land.gts.studio.json', 'b.gscn']);
    expect(dry.tilesheets[0]).toMatchObject({ lost: [], refitted: [{ region: 'default', columns: 3, rows: 3 }] });
    expect(frames('b.gscn')).toEqual(['1,0']);

    expect(await run('remap', 'art/land.gts')).toMatchObject({ code: 0, stderr: '' });
    expect([frames('art/a.gscn'), frames('b.gscn')]).toEqual([['1,0', '2,0', '2,2'], ['2,0']]);
    expect(await run('validate', '.', '--strict')).toMatchObject({ code: 0 });
  });

  it('needs --from where nothing is remembered, lists what is gone, and does not move frames twice', async () => {
    const { put, frames, run } = project();
    put('art/land.png', sheetPicture(TILES.slice(1), 4));
    expect(await run('remap', 'art/land.gts')).toMatchObject({ code: 1, stderr: expect.stringContaining('--from') });
    expect((await run('remap', 'art/land.gts', '--from', 'old.png')).stderr).toMatch(
      /default 0, 0 .* 1 tile in a\.gscn/,
    );
    expect((await run('remap', 'art/land.gts', '--from', 'old.png')).stdout).toContain('Changed 0 files');
    expect([frames('art/a.gscn'), frames('b.gscn')]).toEqual([['0,0', '0,0', '2,1'], ['1,0']]);
  });

  it('writes nothing while a file that may use the sheet cannot be read', async () => {
    const { put, frames, run } = project();
    put('art/land.png', sheetPicture(TILES.toReversed(), 4));
    put('c.gscn', '<<<<<<< ours');
    const remap = (...more) => run('remap', 'art/land.gts', '--from', 'old.png', '--project', '.', ...more);
    expect(await remap()).toMatchObject({ code: 1, stderr: expect.stringContaining('c.gscn') });
    expect(frames('b.gscn')).toEqual(['1,0']);
    await remap('--force');
    expect(frames('b.gscn')).toEqual(['2,1']);
  });
});
