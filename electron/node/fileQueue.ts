import pLimit from 'p-limit';
import { foldCase } from '#shared/core/text';
import { forEachConcurrently } from './concurrently';
import { DiskLookup } from './diskLookup';
import { deferringSignals } from './interruption';

/** By physical file, the last task that wants it. */
const lastTasks = new Map<string, Promise<unknown>>();
/** Finding a physical file takes a moment, so tasks are admitted one by one, to keep the order they were asked in. */
const admit = pLimit(1);

/** Runs `task` once every earlier task on any of these files has ended. Tasks on other files run meanwhile. */
export async function inTurn<T>(paths: readonly string[], task: () => Promise<T>): Promise<T> {
  const admitted = await admit(async () => {
    const disk = new DiskLookup();
    const keys: string[] = [];
    await forEachConcurrently([...new Set(paths)], async (path) => {
      // A path that cannot be followed fails in the task, which can explain it.
      keys.push(foldCase(await disk.realTarget(path).catch(() => path)));
    });
    const result = Promise.allSettled(keys.flatMap((key) => lastTasks.get(key) ?? [])).then(() =>
      deferringSignals(task),
    );
    const forget = (): void => {
      for (const key of keys) if (lastTasks.get(key) === result) lastTasks.delete(key);
    };
    for (const key of keys) lastTasks.set(key, result);
    result.then(forget, forget);
    return { result };
  });
  return admitted.result;
}
