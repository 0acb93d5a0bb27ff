import { cellNoise } from '#shared/editing/scene/inks';

/** Choices that depend only on the seed. */
export function seededChance(seed: number) {
  let draws = 0;
  const below = (count: number) => Math.floor(cellNoise(draws++, 0, seed) * count);
  return {
    below,
    oneIn: (count: number) => below(count) === 0,
    oneOf: <T>(items: readonly T[]): T => items[below(items.length)],
    /** Some are hard to write, and none is taken. */
    name: () => ['moss', 'Big Rock', 'ü日本', "it's"][below(4)] + draws,
  };
}

export type Chance = ReturnType<typeof seededChance>;
