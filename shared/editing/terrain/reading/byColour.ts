// Reading tiles in any arrangement, by sorting the colours at their corners and sides into terrain and ground.
import { CORNERS, fullMask, normalMask, SIDES } from '../model';
import { sidesOf, type TileShape } from '../shape';
import { distance, mean, scatter, type Colour } from './colours';
import type { Probes } from './probes';
import type { ProbedBlock, Reading } from './reading';

/** Two colours that the others gather around. */
function twoColours(colours: readonly Colour[]): [Colour, Colour] {
  const farthest = (from: Colour): Colour =>
    colours.reduce((best, colour) => (distance(colour, from) > distance(best, from) ? colour : best));
  const attempts = [farthest(mean(colours)), mean(colours)].map((start) => {
    let [a, b] = [start, farthest(start)];
    let groups: Colour[][] = [];
    for (let round = 0; round < 8; round++) {
      groups = [true, false].map((isA) => colours.filter((one) => distance(one, a) <= distance(one, b) === isA));
      [a = a, b = b] = groups.map((group) => (group.length > 0 ? mean(group) : undefined));
    }
    return { pair: [a, b] as [Colour, Colour], error: groups.reduce((sum, group) => sum + scatter(group), 0) };
  });
  return attempts.reduce((best, attempt) => (attempt.error < best.error ? attempt : best)).pair;
}

function middleOf(side: Colour = []): Colour {
  return side.slice(side.length / 2, side.length / 2 + 4);
}

type IsTerrain = (colour: Colour) => boolean;

function marked(colours: readonly Colour[], isTerrain: IsTerrain): number {
  return colours.reduce((mask, one, bit) => mask | (Number(one.length > 0 && isTerrain(one)) << bit), 0);
}

/** The masks of a tile's corners and of its sides. */
function marksOf(shape: TileShape, { rim, sides }: Probes, isTerrain: IsTerrain): { corners: number; sides: number } {
  const onRim = marked(rim, isTerrain);
  if (!shape.hex) return { corners: onRim & CORNERS, sides: onRim & SIDES };

  const onSides = sidesOf(shape).reduce(
    (mask, { bit }, side) => mask | (Number(isTerrain(middleOf(sides[side]))) << bit),
    0,
  );
  return { corners: onRim, sides: onSides };
}

/** The likelier of the two materials comes first as the terrain. */
export function readingsByColour(block: ProbedBlock): Reading[] {
  const { probes, hex } = block;
  const drawn = probes.filter((one) => one !== undefined);
  if (drawn.length < 2) return [];
  let [terrain, ground] = twoColours(
    drawn.flatMap(({ rim, sides }) =>
      hex ? [...rim.filter((colour) => colour.length > 0), ...sides.map(middleOf)] : rim,
    ),
  );
  const isTerrain: IsTerrain = (colour) => distance(colour, terrain) <= distance(colour, ground);
  const opacity = (terrain[3] ?? 0) - (ground[3] ?? 0);
  const middles = drawn.filter(({ middle }) => isTerrain(middle)).length;
  const isCutOut = Math.abs(opacity) > 128;
  if (isCutOut ? opacity < 0 : middles < drawn.length / 2) [terrain, ground] = [ground, terrain];

  const found = drawn.map((one) => marksOf(block, one, isTerrain));
  const share = (passes: (marks: (typeof found)[number]) => boolean): number =>
    found.filter(passes).length / found.length;
  // Only in edge and blob sets does the terrain leave by a side between two corners of ground.
  const armed = share(({ corners, sides }) =>
    sidesOf(block).some(({ bit, fromBit, toBit }) => (sides >> bit) & ~(corners >> fromBit) & ~(corners >> toBit) & 1),
  );
  const kind = armed < 0.2 ? 'corner' : hex || share(({ corners }) => corners !== 0) < 0.2 ? 'edge' : 'blob';
  const masks = probes.map((one) => {
    if (!one) return undefined;
    const { corners, sides } = marksOf(block, one, isTerrain);
    const mask = normalMask(kind, { corner: corners, edge: sides, blob: corners | sides }[kind], hex);
    return kind === 'blob' && mask === 0 && !isTerrain(one.middle) ? undefined : mask;
  });
  // These masks come from the very colours that the fit is measured by, which flatters it.
  const reading: Reading = { title: 'By colour', kind, masks, favour: 0.89 };
  if (kind !== 'corner' || isCutOut) return [reading];
  // A corner set's middles say little, but its variants are mostly of the terrain.
  const full = fullMask(kind, hex);
  const isSwapped = share(({ corners }) => corners === 0) > share(({ corners }) => corners === full);
  return [isSwapped ? { ...swapped(reading, block), title: reading.title } : reading];
}

/** A corner set with its terrain and ground changing places. */
export function swapped(reading: Reading, { hex }: TileShape): Reading {
  const masks = reading.masks.map((mask) => (mask === undefined ? undefined : normalMask('corner', ~mask, hex)));
  return { ...reading, title: 'Inside out', masks };
}
