// Matching a sheet's frames with what is remembered of them, from decoded pixels to the list of moves.
import { sheetOfPicture } from '#shared/editing/tilesheet/regions';
import type { Pixels } from '#shared/pictures/pixels';
import { comparePicture } from '#shared/remap/comparePicture';
import { rememberSheet } from '#shared/remap/remembering';
import { artTiles, recoloured, retouched, shuffled, SIDE } from '#test/support/rearranging';
import { layOut } from '#test/support/sheets';

import { atMost } from './support/rows';

function matching(side: number, repaint: (tile: Pixels) => Pixels) {
  const tiles = artTiles(side * side);
  const [before, after] = [tiles, shuffled(tiles, 1).map(repaint)].map((list) => layOut(list, { columns: side }));
  const sheet = sheetOfPicture({ path: '/game/land.png' }, before, {
    tileSize: { width: SIDE, height: SIDE },
    margin: { width: 0, height: 0 },
    spacing: { width: 0, height: 0 },
  });
  const memory = rememberSheet(sheet, { pixels: before, digest: 'old' })!;
  const start = performance.now();
  const { lost } = comparePicture(sheet, memory, { pixels: after, digest: 'new' });
  const time = performance.now() - start;
  if (lost.length > tiles.length / 100) throw new Error(`${lost.length} of ${tiles.length} frames were not found.`);
  return time;
}

export default function () {
  const both = (tile: Pixels) => retouched(recoloured(tile));
  return [
    atMost(
      'Match 4,096 shuffled frames',
      matching(64, (tile) => tile),
      1000,
    ),
    atMost('Match 4,096 shuffled and recoloured frames', matching(64, recoloured), 1000),
    atMost('Match 4,096 shuffled, recoloured and retouched frames', matching(64, both), 1000),
    { name: 'Match 256 shuffled, recoloured and retouched frames', value: matching(16, both), unit: 'ms' },
    { name: 'Match 16,384 shuffled, recoloured and retouched frames', value: matching(128, both), unit: 'ms' },
  ];
}
