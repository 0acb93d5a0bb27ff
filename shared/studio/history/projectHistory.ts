import pLimit from 'p-limit';
import type { StoreApi } from 'zustand/vanilla';
import { isOpen } from '../documents/workspace';
import type { Studio } from '../studio';

export interface ProjectStep {
  readonly label: string;
  readonly serial: number;
  /** As in a document's step. */
  readonly undoneAt?: number;
  /** Nobody asked for it, so Undo passes over it in a document that it did not alter. */
  readonly isUnasked?: boolean;
  /** Undoes a step that is done, or redoes one that is undone. If it rejects, nothing has changed. */
  reverse(isUndo: boolean): Promise<void>;
}

interface ProjectSteps {
  /** In both, the next to be reversed is the last. */
  readonly done: readonly ProjectStep[];
  readonly undone: readonly ProjectStep[];
  /** The label of the step that is being made or reversed. */
  readonly running?: string;
  /** Called when that has succeeded. */
  readonly afterwards?: () => void;
}

/** Changes to several files on disk, such as a rename. An open document that one alters has a step with its serial. */
export class ProjectHistory {
  readonly store: StoreApi<ProjectSteps>;
  private readonly serials = new Set<number>();
  private readonly inTurn = pLimit(1);
  private lastSerial = 0;
  /** Of the last edit in any document that has closed since. */
  private closedSerial = 0;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore<ProjectSteps>({ done: [], undone: [] });
    studio.workspace.documentChanged.subscribe((document) => {
      const { serial } = document.state.history.present.note;
      if (!isOpen(document) && !this.isProjectSerial(serial)) this.closedSerial = Math.max(this.closedSerial, serial);
    });
  }

  get state(): ProjectSteps {
    return this.store.getState();
  }

  /** Orders steps across documents. Steps that share one are undone together. */
  nextSerial(): number {
    return ++this.lastSerial;
  }

  isProjectSerial(serial: number): boolean {
    return this.serials.has(serial);
  }

  /** Whether no edit stands after it. Only then does Undo reach it from a document that it did not alter. */
  isLatestAction({ serial }: ProjectStep): boolean {
    const open = this.studio.workspace.state.documents.map(({ state }) => state.history.present.note.serial);
    return [this.closedSerial, ...open].every((other) => other <= serial || this.isProjectSerial(other));
  }

  /** `make` changes the project, gives the documents' steps this serial, and returns the way back. */
  addStep(label: string, make: (serial: number) => Promise<ProjectStep['reverse']>, isUnasked = false): Promise<void> {
    return this.run(label, async () => {
      const serial = this.nextSerial();
      this.serials.add(serial);
      const reverse = await make(serial);
      return { done: [...this.state.done, { label, serial, reverse, isUnasked }], undone: [] };
    });
  }

  /** Undoes the last step that is `done`, or redoes the last that is `undone`. */
  reverseStep(from: 'done' | 'undone'): void {
    const { state } = this;
    const step = state[from].at(-1);
    if (!step || state.running !== undefined) return;
    const to = from === 'done' ? 'undone' : 'done';
    this.studio.tasks.run(() =>
      this.run(step.label, async () => {
        await step.reverse(from === 'done');
        return { [from]: state[from].slice(0, -1), [to]: [...state[to], { ...step, undoneAt: this.nextSerial() }] };
      }),
    );
  }

  private run(label: string, work: () => Promise<Partial<ProjectSteps>>): Promise<void> {
    const { store } = this;
    store.setState({ running: label });
    return this.inTurn(async () => {
      store.setState({ running: label });
      let afterwards: ProjectSteps['afterwards'];
      try {
        store.setState(await work());
        afterwards = this.state.afterwards;
      } finally {
        store.setState({ running: undefined, afterwards: undefined });
      }
      afterwards?.();
    });
  }
}
