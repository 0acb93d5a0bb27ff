// Grid detection on other people's sheets, whose grids their own files or notes state.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeGrid } from '#shared/editing/tilesheet/grid';
import { proposeGrids } from '#shared/pictures/grid/analyse';
import { decodePng } from '#shared/pictures/png';
import { corpusPath, hasCorpus } from '#test/support/corpus';

const SHEETS = {
  'art/ninja-tileset.png': '16×16',
  'art/ninja-character.png': '16×16',
  'art/medieval-overworld.png': '16×16',
  'art/bat.png': '121×89',
  'art/slime.png': '141×107',
  'art/kenney-modern-city.png': '16×16, spacing 1',
  'art/kenney-tiny-town.png': '16×16',
  'tiled/tiled-examples/tmw_desert_spacing.png': '32×32, margin 1, spacing 1',
  'tiled/excalibur-tiled/example/formats/assets/margin.png': '10×10, margin 10, spacing 10',
  'tiled/tiled-examples/sewer_tileset.png': '24×24',
  'tiled/tiled-examples/isometric_grass_and_water.png': '64×64',
  'ldtk/samples/atlas/Cavernas_by_Adam_Saltsman.png': '8×8',
  'ldtk/samples/atlas/Inca_front_by_Kronbits-extended.png': '16×16',
  'ldtk/samples/atlas/Inca_back2_by_Kronbits.png': '16×16',
  'ldtk/samples/atlas/SunnyLand_by_Ansimuz-extended.png': '16×16',
  'tiled/bevy-ecs-tiled/tiles/drjamgo_hex_16x16.png': '16×16',
  'tiled/rs-tiled/tilesheet.png': '32×32',
  'tiled/tiled-examples/hexmini.png': '18×18',
  'tiled/tiled-examples/buch-outdoor.png': '16×16',
};

/** Four outlines in the corner of an empty picture, with dots drawn in the gaps. */
const KNOWN_MISSES = ['tiled/excalibur-tiled/example/formats/assets/margin.png'];

/** Its lines are drawn for a margin of 1, which is what is found; its map says 0. */
const MISLABELLED = 'sheets/libtmx/numbers.png';

describe.skipIf(!hasCorpus)('grid detection', () => {
  it('is right at the first guess on sheets with gutters, extruded edges, diamonds and large flat tiles', () => {
    const { sheets } = JSON.parse(readFileSync(corpusPath('sheets/grids.json'), 'utf8'));
    const both = (side: number) => ({ width: side, height: side });
    const misses = Object.keys(sheets).filter((path) => {
      const { tile, margin, spacing } = sheets[path];
      const stated = { tileSize: { width: tile[0], height: tile[1] }, margin: both(margin), spacing: both(spacing) };
      return describeGrid(proposeGrids(decodePng(readFileSync(corpusPath(path)))).grids[0]) !== describeGrid(stated);
    });
    expect(Object.keys(sheets)).toHaveLength(30);
    expect(misses).toEqual([MISLABELLED]);
  }, 60_000);

  it('is right at the first guess, and finds the one colour key', () => {
    const results = Object.entries(SHEETS).map(([path, grid]) => {
      const { grids, background } = proposeGrids(decodePng(readFileSync(corpusPath(path))));
      return { path, isRight: describeGrid(grids[0]) === grid, isKeyed: background?.isKey };
    });
    expect(results.filter(({ isRight }) => !isRight).map(({ path }) => path)).toEqual(KNOWN_MISSES);
    expect(results.filter(({ isKeyed }) => isKeyed).map(({ path }) => path)).toEqual([
      'tiled/tiled-examples/sewer_tileset.png',
    ]);
  }, 60_000);
});
