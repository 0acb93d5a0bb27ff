// `npm run test:random` makes this 100,000 steps long. RANDOM_SEEDS=7,12-20 repeats just those runs.
import { expect, it } from 'vitest';
import { testStudio } from '#test/support/studio';
import { registeredActions } from './actions';
import { RandomRun } from './randomRun';

const STEPS = 50;
const RUNS = import.meta.env.MODE === 'long' ? 2000 : 12;

/** How many more runs may be needed to reach every command. */
const SPARE_RUNS = 100;

const chosenSeeds = process.env.RANDOM_SEEDS?.split(',').flatMap((range) => {
  const [first, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
});

it(
  'random use leaves nothing behind, and reaches every command and tool',
  { timeout: (RUNS + SPARE_RUNS) * 5_000 },
  async () => {
    const failures: string[] = [];
    const unreached = new Set(registeredActions((await testStudio()).studio));

    async function run(seed: number, wanted: Set<string>) {
      const one = new RandomRun(seed, wanted, seed % 3 === 0);
      await one.run(STEPS).catch((error) => {
        const found =
          error.actual === undefined
            ? error.stack.split('\n', 4).join('\n')
            : `${error.message}\n${JSON.stringify(error.actual)}`;
        failures.push(`Seed ${seed}: ${found}\n${one.log.join('\n')}`);
      });
      for (const id of one.taken) unreached.delete(id);
    }

    // These take no notice of earlier runs, so that each can be repeated alone.
    for (const seed of chosenSeeds ?? Array.from({ length: RUNS }, (_, index) => index)) await run(seed, new Set());
    // These prefer what has not been reached.
    for (let spare = 1; !chosenSeeds && spare <= SPARE_RUNS && unreached.size > 0; spare++)
      await run(-3 * spare + 1, unreached);

    for (const failure of failures) console.error(failure);
    expect(failures.length).toBe(0);
    if (!chosenSeeds) expect([...unreached]).toEqual([]);
  },
);
