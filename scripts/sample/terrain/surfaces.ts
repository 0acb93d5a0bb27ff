// Whole tiles of one terrain. Marks keep off the edges, so that any two variants join.
import { remainder } from '#shared/core/geometry';
import { hash } from '../paint/noise';
import { AMBER, BLOSSOM, GRASS, RED, SAND, STONE, WATER, WHITE, WOOD, tone } from '../paint/palette';
import { Picture, type Legend } from '../paint/picture';

export const TILE = 16;
export const WAVE_FRAMES = 4;

/** Each mark goes somewhere in its own quarter of the tile. */
function scatter(picture: Picture, seed: number, marks: readonly string[], legend: Legend): Picture {
  marks.forEach((mark, index) => {
    const quarter = (index * 3 + seed) % 4;
    const x = (quarter % 2) * 8 + Math.floor(hash(seed, index, 1) * 4);
    picture.sketch(x, (quarter >> 1) * 8 + Math.floor(hash(seed, index, 2) * 4), mark, legend);
  });
  return picture;
}

const TUFT = 'l...l d.l.d .ddd.';
const BLADES = 'd.d .d.';
const GLINT = 'l.l l.l';
const DAISY = '.w. wyw .w. .d.';
const POPPY = '.r. ryr .r. .d.';
const PINK = 'pp pw d.';
const GRASS_MARKS = [
  [BLADES],
  [GLINT, BLADES],
  [TUFT, 'l'],
  ['l', 'd d'],
  [DAISY, BLADES, DAISY],
  [POPPY, GLINT, POPPY],
  [PINK, PINK, BLADES, PINK],
  ['.ss. sstt .dd.', TUFT],
];

/** `step` 3 is open grass and 2 is the darker meadow. */
export function grass(variant = 0, step = 3): Picture {
  const legend = { d: tone(GRASS, step - 1), l: tone(GRASS, step + 1), w: WHITE, y: AMBER[4], r: RED[3] };
  const all = { ...legend, p: BLOSSOM[3], s: STONE[4], t: STONE[3] };
  return scatter(new Picture(TILE).fill(tone(GRASS, step)), variant, GRASS_MARKS[variant] ?? [], all);
}

const SAND_MARKS = [
  ['d', 'l'],
  ['.dd.. d..dd', 'l'],
  ['ll', 'd', 'd'],
  ['.ll. d..d', 'd'],
  ['..r.. rrrrr .rrr. .r.r.', 'd'],
  ['.ww. wpwp .ee.', 'l'],
  ['.ss. sstt .ee.', 'd', 'st'],
  ['e.... ..e.. e.... ..e..', 'l'],
];

export function sand(variant = 0): Picture {
  const legend = { d: SAND[3], l: SAND[5], e: SAND[2], r: RED[4], w: WHITE, p: BLOSSOM[4], s: STONE[4], t: STONE[3] };
  return scatter(new Picture(TILE).fill(SAND[4]), variant, SAND_MARKS[variant] ?? [], legend);
}

export function path(variant = 0): Picture {
  const marks = ['ll dd', 'd', variant % 2 ? '.ss. sstt .dd.' : 'll', variant > 1 ? 'dd' : 'l'];
  const legend = { d: WOOD[3], l: WOOD[5], s: SAND[4], t: SAND[3] };
  return scatter(new Picture(TILE).fill(WOOD[4]), variant + 5, marks, legend);
}

/** A ripple rises, crests and sinks. */
const RIPPLE = [
  '....... .lll... ..dd...',
  '.lll... l...l.. .ddd...',
  '..hhh.. ll...ll ..ddd..',
  '....... .ll.lll ...dd..',
];
const RIPPLE_PLACES = [
  [1, 2, 8, 10],
  [7, 4],
  [3, 11],
];

/** `step` 2 is deep water and 4 the shallows. */
export function water(frame: number, variant = 0, step = 2): Picture {
  const picture = new Picture(TILE).fill(tone(WATER, step));
  const legend = { d: tone(WATER, step - 1), l: tone(WATER, step + 1), h: tone(WATER, step + 2) };
  const places = RIPPLE_PLACES[variant] ?? [];
  for (let index = 0; index < places.length; index += 2) {
    const ripple = RIPPLE[remainder(frame + index + variant, WAVE_FRAMES)] ?? '';
    picture.sketch(places[index] ?? 0, places[index + 1] ?? 0, ripple, legend);
  }
  return picture;
}
