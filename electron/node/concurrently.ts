/** Enough to keep the disk busy and to let it flush many files in one go; far below any limit on open files. */
const MOST_AT_ONCE = 32;

/**
 * Runs `task` on several items at a time. After a failure it starts no more, and it rejects only when the running
 * ones have ended, so that the caller can tidy up. The failure is that of the earliest item.
 */
export async function forEachConcurrently<T>(items: readonly T[], task: (item: T) => Promise<unknown>): Promise<void> {
  const queue = items.entries();
  const failures: { index: number; error: unknown }[] = [];
  async function work(): Promise<void> {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      await task(item).catch((error: unknown) => failures.push({ index, error }));
    }
  }
  await Promise.all(items.slice(0, MOST_AT_ONCE).map(work));
  const [first] = failures.sort((a, b) => a.index - b.index);
  if (first) throw first.error;
}
