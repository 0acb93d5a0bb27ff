import { cycleDocuments, leastHeld } from '#test/e2e/support/leaks';
import { Studio } from '#test/e2e/support/studio';
import { atMost } from './support/rows';

/** The first rounds fill caches and compile code, which is no growth from documents. */
const WARM_UP = 60;

export default async function measure() {
  const studio = await Studio.launch({ sample: true, open: ['.'] });
  try {
    await cycleDocuments(studio, WARM_UP);
    const before = await leastHeld(studio, 4);
    await cycleDocuments(studio, 100);
    const after = await leastHeld(studio, 4);
    const row = (what: string, value: number, unit: string, most: number) =>
      atMost(`Growth in ${what} after opening and closing 100 documents`, value, most, unit);
    return [
      row('listeners', after.listeners - before.listeners, '', 0),
      row('elements', after.nodes - before.nodes, '', 0),
      row('the heap', (after.heapBytes - before.heapBytes) / 1e6, 'MB', 1),
    ];
  } finally {
    await studio.dispose();
  }
}
