// Packing loose pictures, from the bytes of their files to the bytes of the sheet, its picture and its animations.
import { MemoryReader } from '#shared/content/memoryReader';
import { totalArea } from '#shared/core/geometry';
import { cellNoise } from '#shared/editing/scene/inks';
import { loadLoosePictures, planNewAtlas } from '#shared/importers/atlas/update';
import { encodePng } from '#shared/pictures/png';
import { figureTile } from '#test/support/sheets';
import { atMost } from './support/rows';

async function packing(count: number) {
  const side = (index: number, axis: number) => 8 + Math.floor(cellNoise(index, axis, 1) * 57);
  const pictures = Array.from({ length: count }, (_, index) =>
    figureTile(index, side(index >> 2, 0), side(index >> 2, 1)),
  );
  const reader = new MemoryReader(
    Object.fromEntries(
      pictures.map((pixels, index) => [`/game/art/thing${index >> 2}_${index & 3}.png`, encodePng(pixels)]),
    ),
  );
  const start = performance.now();
  const loaded = await loadLoosePictures(reader, [{ path: '/game/art', kind: 'folder' }], undefined);
  const { size } = await planNewAtlas(reader, '/game/art.gts', 'art', loaded, {});
  return { time: performance.now() - start, filled: (100 * totalArea(pictures)) / totalArea([size]) };
}

export default async function () {
  const [few, many] = [await packing(200), await packing(2000)];
  return [
    { name: 'Pack 200 pictures of 8 to 64 px', value: few.time, unit: 'ms' },
    atMost('Pack 2,000 pictures of 8 to 64 px', many.time, 3000),
    atMost('Unused share of that sheet', 100 - many.filled, 10, '%'),
  ];
}
