// Repeatable randomness: the same arguments always give the same value.

import { remainder } from '#shared/core/geometry';
import { cellNoise } from '#shared/editing/scene/inks';

/** From 0 up to 1. */
export function hash(x: number, y: number, seed = 0): number {
  return cellNoise(x, y, seed);
}

export function pick<T>(choices: readonly [T, ...T[]], chance: number): T {
  return choices[Math.floor(chance * choices.length)] ?? choices[0];
}

export function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

export function mix(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Smooth, from −1 to 1, with one bump to a unit. It repeats after `period` units. */
export function noise(x: number, y: number, seed: number, period = 1024): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const at = (dx: number, dy: number): number => hash(remainder(left + dx, period), remainder(top + dy, period), seed);
  const across = ease(x - left);
  return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), ease(y - top)) * 2 - 1;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
