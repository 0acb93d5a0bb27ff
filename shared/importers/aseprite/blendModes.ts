// The blend modes of W3C Compositing and Blending, and Aseprite's three arithmetic ones. Channels run from 0 to 255.

type Rgb = readonly [number, number, number];

/** The colour that a mode makes of an opaque backdrop and an opaque source. */
export type BlendMode = (backdrop: Rgb, source: Rgb) => Rgb;

/** `value × fraction / 255`, rounded as 8-bit compositors do. */
export function scaleByte(value: number, fraction: number): number {
  const product = value * fraction + 128;
  return (product + (product >> 8)) >> 8;
}

function byChannel(mix: (backdrop: number, source: number) => number): BlendMode {
  return (backdrop, source) => [mix(backdrop[0], source[0]), mix(backdrop[1], source[1]), mix(backdrop[2], source[2])];
}

const each = (colour: Rgb, change: (channel: number) => number): Rgb => byChannel(change)(colour, colour);
const screen = (b: number, s: number): number => b + s - scaleByte(b, s);
const divide = (b: number, s: number): number => (b === 0 ? 0 : Math.min(255, Math.round((b * 255) / s)));
const hardLight = (b: number, s: number): number => (s < 128 ? scaleByte(b, 2 * s) : screen(b, 2 * s - 255));

function softLight(backdrop: number, source: number): number {
  const [b, s] = [backdrop / 255, source / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (b + (2 * s - 1) * (s <= 0.5 ? b * (1 - b) : lifted - b)));
}

const luminosity = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturation = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

function withSaturationOf(colour: Rgb, model: Rgb): Rgb {
  const [least, range, wanted] = [Math.min(...colour), saturation(colour), saturation(model)];
  return each(colour, (channel) => (range > 0 ? ((channel - least) * wanted) / range : 0));
}

function withLuminosityOf(colour: Rgb, model: Rgb): Rgb {
  const [from, to] = [luminosity(colour), luminosity(model)];
  const [below, above] = [from - Math.min(...colour), Math.max(...colour) - from];
  // Drawn towards grey just enough to stay within range.
  const share = Math.min(below > to ? to / below : 1, above > 255 - to ? (255 - to) / above : 1);
  return each(colour, (channel) => Math.trunc(to + (channel - from) * share));
}

/** By their numbers in the file. Normal has none. */
export const BLEND_MODES: readonly (BlendMode | undefined)[] = [
  undefined,
  byChannel(scaleByte), // Multiply
  byChannel(screen),
  byChannel((b, s) => hardLight(s, b)), // Overlay
  byChannel(Math.min), // Darken
  byChannel(Math.max), // Lighten
  byChannel((b, s) => divide(b, 255 - s)), // Colour dodge
  byChannel((b, s) => 255 - divide(255 - b, s)), // Colour burn
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((b, s) => Math.abs(b - s)), // Difference
  byChannel((b, s) => b + s - 2 * scaleByte(b, s)), // Exclusion
  (b, s) => withLuminosityOf(withSaturationOf(s, b), b), // Hue
  (b, s) => withLuminosityOf(withSaturationOf(b, s), b), // Saturation
  (b, s) => withLuminosityOf(s, b), // Colour
  (b, s) => withLuminosityOf(b, s), // Luminosity
  byChannel((b, s) => Math.min(255, b + s)), // Addition
  byChannel((b, s) => Math.max(0, b - s)), // Subtract
  byChannel(divide),
];

/** Hue, saturation, colour and luminosity, which a greyscale sprite draws as normal. */
export function needsColour(mode: number): boolean {
  return mode >= 12 && mode <= 15;
}
