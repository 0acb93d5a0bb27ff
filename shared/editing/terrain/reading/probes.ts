// The few colours of a tile that a reading goes by.
import { boxOf, shrink, type Edges, type Rect } from '../../../core/geometry';
import type { Pixels } from '../../../pictures/pixels';
import { COMPASS, pointBySide, pointOnTile, shapeName, sidesOf, type TileShape, type TileSide } from '../shape';
import { colourAt, lookOf, mean, type Colour, type Look } from './colours';

/** A frame's pixels, and where its cell lies among them. */
export interface TilePixels extends TileShape {
  readonly pixels: Pixels;
  readonly overhang: Edges;
}

export interface Probes {
  /** In the order of a mask's bits; on a hexagon, at its corners. */
  readonly rim: readonly Colour[];
  readonly middle: Colour;
  /** In the order of `sidesOf`, each as colours along it. */
  readonly sides: readonly Colour[];
  readonly sideMeans: readonly Colour[];
  readonly look: Look;
}

const SIDE_PARTS = 8;
const SAMPLES_ALONG = 16;

function cellBox({ pixels, overhang }: TilePixels): Rect {
  return shrink(boxOf(pixels), overhang);
}

/** The outermost pixels of a slanted side are ragged, so those lie a little further in. */
function rimDepth(tile: TilePixels): number {
  return shapeName(tile) === 'square' ? 0.04 : 0.18;
}

export function coloursAlong(tile: TilePixels, side: TileSide, inward = rimDepth(tile)): Colour[] {
  const box = cellBox(tile);
  return Array.from({ length: SAMPLES_ALONG }, (_, step) =>
    colourAt(tile.pixels, pointBySide(box, side, (step + 0.5) / SAMPLES_ALONG, inward)),
  );
}

/** Where a side begins. */
export function cornerColour(tile: TilePixels, side: TileSide): Colour {
  return colourAt(tile.pixels, pointBySide(cellBox(tile), side, 0, rimDepth(tile)));
}

/** Spread evenly over the tile, in rings. */
export function coloursInside(tile: TilePixels): Colour[] {
  const depths = [0, 0.13, 0.3, 0.55].map((depth) => depth + rimDepth(tile));
  return sidesOf(tile).flatMap((side) => depths.flatMap((inward) => coloursAlong(tile, side, inward)));
}

type Outline = Pick<Probes, 'rim' | 'middle' | 'sides'>;

function probeFourSides(tile: TilePixels): Outline {
  const { pixels, diamond = false } = tile;
  const box = cellBox(tile);
  const patch = (easts: number[], souths: number[]): Colour =>
    mean(easts.flatMap((east) => souths.map((south) => colourAt(pixels, pointOnTile(box, diamond, east, south)))));
  // A diamond's outermost pixels are ragged.
  const depths = diamond ? [0.08, 0.12] : [0.02, 0.05];
  const band = (way: number): number[] =>
    way === 0 ? [0.41, 0.47, 0.53, 0.59] : depths.map((depth) => (way < 0 ? depth : 1 - depth));
  const sides = COMPASS.filter((_, bit) => bit % 2 === 0).map(({ x, y }) =>
    Array.from({ length: SIDE_PARTS }, (_, part) => {
      const along = [0.25, 0.75].map((within) => (part + within) / SIDE_PARTS);
      return x === 0 ? patch(along, band(y)) : patch(band(x), along);
    }).flat(),
  );
  return { rim: COMPASS.map(({ x, y }) => patch(band(x), band(y))), middle: patch(band(0), band(0)), sides };
}

function probeHexagon(tile: TilePixels): Outline {
  const rim: Colour[] = COMPASS.map(() => []);
  const sides = sidesOf(tile).map((side) => {
    rim[side.fromBit] = cornerColour(tile, side);
    return coloursAlong(tile, side).flat();
  });
  return { rim, sides, middle: mean(sidesOf(tile).flatMap((side) => coloursAlong(tile, side, 0.85))) };
}

/** Undefined for a frame with nothing in it. */
export function probe(tile: TilePixels): Probes | undefined {
  if (tile.pixels.data.every((value, index) => index % 4 !== 3 || value === 0)) return undefined;
  return {
    ...(tile.hex ? probeHexagon(tile) : probeFourSides(tile)),
    sideMeans: sidesOf(tile).map((side) => mean(coloursAlong(tile, side))),
    look: lookOf(coloursInside(tile)),
  };
}
