import { CHUNK_SIDE } from '../grid/tileGrid';
import type { Band } from './lattice';
import { smallCellScale } from './stylists';
import { EMPTY_CHUNK, bandsOf, drawList, spritesInOrder, type Plane } from './plane';
import { deviceEdge, type Raster } from './raster';

/** The quick way, with no list: row by row across a band. Says whether it met any graphic. */
function drawBand({ lattice, grid, table }: Plane, band: Band, raster: Raster): boolean {
  const { offsetsX, offsetsY } = lattice;
  const { graphics } = table;
  const chunks = band.map(({ key }) => grid.chunks.get(key));
  let drew = false;
  for (let row = band[0].top; row < band[0].bottom; row++) {
    for (let index = 0; index < band.length; index++) {
      const { anchorX, anchorY, left, right } = band[index] ?? band[0];
      const values = chunks[index] ?? EMPTY_CHUNK;
      for (let at = row * CHUNK_SIDE + left, end = row * CHUNK_SIDE + right; at < end; at++) {
        const graphic = graphics[values[at] ?? 0];
        if (graphic === undefined) continue;
        graphic.draw(raster, anchorX + (offsetsX[at] ?? 0), anchorY + (offsetsY[at] ?? 0));
        drew = true;
      }
    }
  }
  return drew;
}

/** Quicker still, for tiny rectangular cells: most are one colour, and share their edges with a whole row and column. */
function drawSpecks({ lattice, grid, table }: Plane, band: Band, raster: Raster): boolean {
  const width = lattice.projection.tileWidth | 0;
  const height = lattice.projection.tileHeight | 0;
  const { scale } = raster;
  const { graphics } = table;
  const chunks = band.map(({ key }) => grid.chunks.get(key));
  const edges = new Int32Array(band.length * (CHUNK_SIDE + 1));
  band.forEach(({ anchorX, left, right }, index) => {
    for (let column = left; column <= right; column++) {
      edges[index * (CHUNK_SIDE + 1) + column] = deviceEdge(anchorX + column * width, scale);
    }
  });
  let drew = false;
  for (let row = band[0].top; row < band[0].bottom; row++) {
    const y = band[0].anchorY + row * height;
    const top = deviceEdge(y, scale) | 0;
    const bottom = deviceEdge(y + height, scale) | 0;
    for (let index = 0; index < band.length; index++) {
      const { anchorX, left, right } = band[index] ?? band[0];
      const values = chunks[index] ?? EMPTY_CHUNK;
      const rowStart = row * CHUNK_SIDE;
      const firstEdge = index * (CHUNK_SIDE + 1);
      // By runs of one tile, which is what a fill leaves.
      for (let column = left, end = left + 1; column < right; column = end++) {
        const value = values[rowStart + column] ?? 0;
        while (end < right && values[rowStart + end] === value) end++;
        const graphic = graphics[value];
        if (graphic === undefined) continue;
        drew = true;
        const isCell = graphic.x === 0 && graphic.y === 0 && graphic.width === width && graphic.height === height;
        if (isCell && top === bottom) continue;
        const colour = isCell ? graphic.plainColour(scale) : 0;
        if (colour !== 0)
          raster.fillPixels(colour, edges[firstEdge + column] ?? 0, top, edges[firstEdge + end] ?? 0, bottom);
        else for (let at = column; at < end; at++) graphic.draw(raster, anchorX + at * width, y);
      }
    }
  }
  return drew;
}

/** Whether going row by row could put a tile behind one that it should hide, at a size where that shows. */
function needsSorting({ kind, lattice, table: { reach, hasDepths } }: Plane, scale: number): boolean {
  const { system, tileWidth, tileHeight } = lattice.projection;
  if (kind !== 'pictures' || !reach || scale < smallCellScale(lattice.projection)) return false;
  if (lattice.hasLevelRows && !lattice.isWrapped && !hasDepths) return false;
  return system !== 'Orthogonal' || reach.width > tileWidth || reach.height > tileHeight;
}

/**
 * Draws over what is within the raster's clip, and answers false only if it drew nothing. The pixels do not depend on
 * how a view is split into clips.
 */
export function drawPlane(plane: Plane, raster: Raster): boolean {
  const area = raster.world;
  const isSorted = needsSorting(plane, raster.scale);
  const { projection } = plane.lattice;
  const isTiny = plane.kind !== 'collision' && raster.scale < smallCellScale(projection);
  const draw = isTiny && projection.system === 'Orthogonal' ? drawSpecks : drawBand;
  const bandsDrawn = isSorted ? [] : bandsOf(plane, area).filter((band) => draw(plane, band, raster));
  const items = isSorted ? drawList(plane, area) : spritesInOrder(plane, area);
  for (const { graphic, x, y } of items) graphic.draw(raster, x, y);
  return bandsDrawn.length + items.length > 0;
}
