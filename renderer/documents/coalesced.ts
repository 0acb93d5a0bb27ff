import { reportFailure } from './failures';

/** A trigger for work that must not overlap itself. Any number of calls lead to one run that starts after the last. */
export function coalesced(work: () => Promise<void>, delayMs: number | (() => number) = 0): () => void {
  let state: 'idle' | 'waiting' | 'running' | 'outdated' = 'idle';
  async function run(): Promise<void> {
    state = 'running';
    await work().catch(reportFailure);
    const isOutdated = (state as string) === 'outdated';
    state = 'idle';
    if (isOutdated) trigger();
  }
  function trigger(): void {
    if (state === 'running') state = 'outdated';
    if (state !== 'idle') return;
    state = 'waiting';
    setTimeout(() => void run(), typeof delayMs === 'number' ? delayMs : delayMs());
  }
  return trigger;
}
