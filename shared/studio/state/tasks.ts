import { createStore } from 'zustand/vanilla';
import { ContentError, diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import type { StudioHost } from '../host';
import type { Prompts, TaskProgress } from '../prompts';
import { whenTrue } from './stores';

export function hasCode(error: unknown, ...codes: string[]): error is ContentError {
  return error instanceof ContentError && codes.includes(error.diagnostic.code);
}

/** Work that nobody waits for, such as the answer to a click, and the reporting of its failures. */
export class Tasks {
  /** False while a launch shows the work in front. Side panes, menus and background tasks follow a moment later. */
  readonly isLaunchOver = createStore(() => true);
  private running = 0;

  constructor(
    private readonly host: StudioHost,
    private readonly prompts: Prompts,
  ) {}

  /** Whether all that `run` has started has ended. */
  get isIdle(): boolean {
    return this.running === 0;
  }

  /** Tells the user of a failure that nobody else handles. */
  readonly report = (error: unknown): void => {
    if (hasCode(error, 'cancelled')) return;
    if (!(error instanceof ContentError)) this.host.logFault(error);
    this.prompts.notify({ severity: 'error', message: formatDiagnostic(diagnosticOf(error)) });
  };

  run(work: () => unknown): void {
    this.running++;
    void (async () => work())()
      .catch(this.report)
      .finally(() => this.running--);
  }

  /** Lets the window draw. */
  pause(): Promise<void> {
    return new Promise((resolve) => this.host.after(0, resolve));
  }

  /** Shows progress for as long as the work runs. With `canCancel`, its Cancel button aborts the signal. */
  async withProgress<T>(
    title: string,
    work: (progress: TaskProgress, signal: AbortSignal) => Promise<T>,
    { canCancel = false } = {},
  ): Promise<T> {
    const abort = new AbortController();
    const progress = this.prompts.progress({ title, onCancel: canCancel ? () => abort.abort() : undefined });
    try {
      return await work(progress, abort.signal);
    } finally {
      progress.done();
    }
  }

  /** A trigger for work that must not overlap itself. Any number of calls lead to one run that starts after the last. */
  coalesced(work: () => Promise<void>, delayMs: number | (() => number) = 0): () => void {
    let state: 'idle' | 'waiting' | 'running' | 'outdated' = 'idle';

    const run = async (): Promise<void> => {
      state = 'running';
      await work().catch(this.report);
      const isOutdated = (state as string) === 'outdated';
      state = 'idle';
      if (isOutdated) trigger();
    };

    const trigger = (): void => {
      if (state === 'running') state = 'outdated';
      if (state !== 'idle') return;
      state = 'waiting';
      this.host.after(typeof delayMs === 'number' ? delayMs : delayMs(), () => this.run(run));
    };
    return trigger;
  }

  /** `coalesced`, for work that the first picture does not need. */
  coalescedAfterLaunch(work: () => Promise<void>, delayMs: number): () => void {
    const { subscribe, getState } = this.isLaunchOver;
    return this.coalesced(() => whenTrue(subscribe, getState).then(work), delayMs);
  }
}
