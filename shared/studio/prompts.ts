// The port for every question and notice. A question that is dismissed gives `undefined`.
import type { Severity } from '#shared/core/diagnostics';
import type { DialogOptions } from '#shared/ipc/values';
import type { IconName } from './view/icons';

export interface Notice {
  readonly severity?: Severity | 'success';
  readonly message: string;
  /** Choosing one also dismisses the notice. */
  readonly actions?: readonly { readonly label: string; run(): void }[];
}

export interface LongTask {
  readonly title: string;
  onCancel?(): void;
}

export interface TaskProgress {
  update(fraction: number): void;
  done(): void;
}

export interface ChoiceQuestion<Id extends string = string> {
  readonly title: string;
  readonly message: string;
  /** Left to right. The primary one has the focus. */
  readonly choices: readonly { id: Id; label: string; variant?: 'primary' | 'danger' }[];
}

export interface TextQuestion {
  readonly title: string;
  readonly label: string;
  readonly message?: string;
  readonly initial?: string;
  /** The caption of the confirming button. */
  readonly confirm?: string;
  readonly password?: boolean;
  /** Returns the reason to refuse a text. */
  validate?(text: string): string | undefined;
}

export interface NamesQuestion {
  readonly title: string;
  /** What the names are of, or for several the caption of the confirming button. */
  readonly label: string;
  readonly names: readonly string[];
}

export interface PickerItem<T> {
  readonly value: T;
  readonly text: string;
  readonly detail?: string;
  readonly icon?: IconName;
  readonly shortcut?: string;
}

/** A question with a dialog of its own. An extension defines it, and the extension's views draw it. */
export interface Form<Request, Answer> {
  readonly id: string;
  /** Only its type is used. */
  readonly types?: { readonly request: Request; readonly answer: Answer };
}

export interface Prompts {
  /** Returns the function that dismisses it. */
  notify(notice: Notice): () => void;
  /** Appears only if the work lasts long enough to be noticed. */
  progress(task: LongTask): TaskProgress;
  /** Makes what is being typed in a field count, before something reads the document. */
  commitTyping(): void;
  askChoice<Id extends string>(question: ChoiceQuestion<Id>): Promise<Id | undefined>;
  askText(question: TextQuestion): Promise<string | undefined>;
  askNewPassword(title: string): Promise<string | undefined>;
  chooseOne(question: NamesQuestion): Promise<string | undefined>;
  chooseSeveral(question: NamesQuestion): Promise<readonly string[] | undefined>;
  /** A list that narrows as one types. It opens at once, and gains the `later` items when they come. */
  pickFrom<T>(
    prompt: string,
    items: readonly PickerItem<T>[],
    later?: Promise<readonly PickerItem<T>[]>,
  ): Promise<T | undefined>;
  chooseFiles(options: DialogOptions): Promise<string[]>;
  chooseFolder(options: DialogOptions): Promise<string | undefined>;
  chooseSavePath(options: DialogOptions): Promise<string | undefined>;
  ask<Request, Answer>(form: Form<Request, Answer>, request: Request): Promise<Answer | undefined>;
}
