import pLimit, { type LimitFunction } from 'p-limit';
import { reversedRenaming, type Renaming } from '#shared/content/renaming';
import type { Diagnostic } from '#shared/core/diagnostics';
import { nameOf, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { record, startHistory, travel, type History } from '#shared/editing/history';
import type { LoadOptions } from '../host';
import { placeOfDocument } from '../project/places';
import { whenTrue, type ReadonlyStore } from '../state/stores';
import type { BackupForm } from '../storage/backupSchema';
import type { Studio } from '../studio';
import { descriptorOf, type Editor } from './editors';

/** A value as it is on disk. */
export interface Stored<V> {
  readonly value: V;
  /** Of the file, for noticing that another program has changed it. */
  readonly version: string;
  /** What reading had to say. */
  readonly notices?: readonly Diagnostic[];
}

/** Equal to no file's: for work that started from content which is no longer to be had. */
export const UNKNOWN_VERSION = '';

/** How one type of document is read and written. */
export interface DocumentKind<V = unknown> {
  /** Also the file extension, without its dot. */
  readonly id: string;
  /** In a sentence: "tilesheet". */
  readonly noun: string;
  readonly backup: BackupForm<V>;
  /** Set for a file that is found by its name: it can be open while it is not there, and Save As only writes a copy. */
  readonly hasFixedPlace?: boolean;
  opens(location: Location): boolean;
  read(studio: Studio, location: Location, options?: LoadOptions): Promise<Stored<V>>;
  /** `over` is what the document last read from or wrote to this location. Fails with `conflict` if that is gone. */
  write(document: StudioDocument<V>, value: V, location: Location, over?: Stored<V>): Promise<Stored<V>>;

  create(studio: Studio, start: DocumentStart<V>): StudioDocument<V>;
}

export interface DocumentStart<V> {
  readonly value: V;
  readonly location?: Location;
  /** Absent for work that has never been saved. */
  readonly stored?: Stored<V>;
  /** Where Save As starts for an untitled document: a file name, or a whole path. */
  readonly suggestedPath?: string;
  /** It holds no work of the user's yet, so until the first edit it closes without a question. */
  readonly scratch?: boolean;
  /** Kept across a restart. */
  readonly id?: string;
}

/** Restored by undo, and never a reason to save. */
export interface Selection {
  readonly member: number;
  /** The editor's own; see `selectionOf`. */
  readonly detail?: unknown;
}

export interface StepNote {
  /** Orders steps across documents. Steps that share one are undone together. */
  readonly serial: number;
  /** The id of the document in whose editor the step was made. */
  readonly origin: string;
  readonly before: Selection;
  after: Selection;
  /** A serial from the moment at which it was last undone. Redo takes the latest first. */
  undoneAt?: number;
  /** For what editors have in hand to follow, there and back. */
  readonly renaming?: Renaming;
}

export interface DocumentState<V> {
  /** With the changes of a gesture in progress. */
  readonly value: V;
  readonly selection: Selection;
  readonly history: History<V, StepNote>;
  readonly location?: Location;
  readonly stored?: Stored<V>;
  /** What another program did to the file, until the user has dealt with it. */
  readonly outside?: OutsideChange;
}

export type OutsideChange =
  { readonly kind: 'changed' | 'deleted' } | { readonly kind: 'unreadable'; readonly problem: Diagnostic };

export interface EditOptions {
  /** The document whose editor makes the edit, where that is another one. Its Undo then covers the step. */
  readonly from?: StudioDocument;
  /** From `history.nextSerial`, for edits to several documents that are one action. */
  readonly serial?: number;
  /** What the edit renames. */
  readonly renaming?: Renaming;
}

export const RELOAD_LABEL = 'Reload from disk';

/** One open file: an immutable value, its history and its place on disk. It lives outside React. */
export class StudioDocument<V = unknown> {
  readonly id: string;
  protected readonly startPath: string;
  readonly store: ReadonlyStore<DocumentState<V>> & { setState(change: Partial<DocumentState<V>>): void };
  /** Saves and reloads take turns, so that each sees the version that the one before left. */
  readonly inTurn: LimitFunction = pLimit(1);
  private readonly editsInTurn = pLimit(1);
  private readonly scratch: boolean;
  private openEditor: Editor | undefined;
  private gesture: (EditOptions & { label: string; readonly before: Selection }) | undefined;

  constructor(
    readonly studio: Studio,
    readonly kind: DocumentKind<V>,
    { value, location, stored, suggestedPath, scratch = false, id }: DocumentStart<V>,
  ) {
    this.id = id ?? crypto.randomUUID();
    this.scratch = scratch;
    this.startPath = suggestedPath ?? `untitled.${kind.id}`;
    const selection = { member: 0 };
    const note = { serial: 0, origin: this.id, before: selection, after: selection };
    const first = startHistory(stored ? 'Opened' : 'Created', stored?.value ?? value, note);
    // Recovered work starts one step after the file, so that undo leads back to what is on disk.
    const history = first.present.value === value ? first : record(first, { label: 'Unsaved changes', value, note });
    this.store = studio.createStore<DocumentState<V>>({ value, selection, history, location, stored });
  }

  get state(): DocumentState<V> {
    return this.store.getState();
  }

  get value(): V {
    return this.state.value;
  }

  /** Without the changes of a gesture in progress. */
  get committed(): V {
    return this.state.history.present.value;
  }

  get location(): Location | undefined {
    return this.state.location;
  }

  get name(): string {
    return nameOf(this.location ?? { path: this.startPath });
  }

  /** Where Save As starts while the document has no file. */
  get suggestedPath(): string {
    return this.startPath;
  }

  /** Whether it differs from what was last read or saved. */
  get hasEdits(): boolean {
    return this.committed !== this.state.stored?.value;
  }

  /** Whether its value is all of its file, so that it could make that again. */
  get holdsWholeFile(): boolean {
    return true;
  }

  get isDirty(): boolean {
    return this.hasEdits || (this.state.outside?.kind === 'deleted' && this.holdsWholeFile);
  }

  /** Whether the studio made it for the user, who has not changed it, or has undone every change. */
  get isUntouched(): boolean {
    return this.scratch && this.state.history.present.note.serial === 0;
  }

  /** Whether closing it would lose anything. */
  get holdsWork(): boolean {
    return this.isDirty && !(this.isUntouched && !this.location);
  }

  get inGesture(): boolean {
    return this.gesture !== undefined;
  }

  /** Made when first asked for, and kept until the tab closes. */
  get editor(): Editor {
    return (this.openEditor ??= descriptorOf(this).createEditor(this));
  }

  /** The files that its next save will take in. */
  get pendingFiles(): readonly Location[] {
    return [];
  }

  closeEditor(): void {
    this.openEditor?.dispose?.();
    this.openEditor = undefined;
  }

  /** For an edit that must look something up first. Such edits keep their order, and a save waits for them. */
  prepareEdit(work: () => Promise<void> = () => Promise.resolve()): Promise<void> {
    return this.editsInTurn(work);
  }

  /** A step made during a drag would become part of it, and be lost with it. */
  afterGesture(): Promise<void> {
    return whenTrue(this.studio.stateChanged.subscribe, () => !this.inGesture);
  }

  /** Takes up a change of its sidecar, which the file's version does not tell of. False if that conflicts with an edit. */
  followSidecar(): Promise<boolean> {
    return Promise.resolve(true);
  }

  /** Takes up another program's change of the file, beside its own unsaved edits. False if it cannot. */
  mergeWith(_onDisk: Stored<V>): boolean {
    return false;
  }

  select(selection: Selection): void {
    this.store.setState({ selection });
  }

  /** Makes one undo step, or none if nothing changes. Within a gesture it only updates the gesture's value. */
  edit(label: string, update: (value: V) => V, options?: EditOptions): void {
    const value = update(this.value);
    if (!this.gesture) return this.addStep(label, value, this.state.selection, options);
    this.gesture.label = label;
    if (value !== this.value) this.store.setState({ value });
  }

  /** Until `commit` or `cancel`, edits show at once and add up to one step, named by the last of them. */
  begin(options?: EditOptions): void {
    this.commit();
    this.gesture = { ...options, label: 'Edit', before: this.state.selection };
  }

  commit(): void {
    const { gesture } = this;
    this.gesture = undefined;
    if (!gesture) return;
    this.addStep(gesture.label, this.value, gesture.before, gesture);
    // Commands ask whether a gesture is under way, and one that made no step has not changed the store.
    this.studio.stateChanged.emit();
  }

  cancel(): void {
    const { gesture } = this;
    this.gesture = undefined;
    if (gesture) this.store.setState({ value: this.committed, selection: gesture.before });
  }

  /** Undoes (negative) or redoes steps of this document alone. Commands use `undo` and `redo` of undo.ts. */
  travel(distance: number): void {
    this.cancel();
    const { history: from, selection: current } = this.state;
    const history = travel(from, distance);
    if (history === from) return;
    from.present.note.after = current;
    const selection = (distance < 0 && history.future[0]?.note.before) || history.present.note.after;
    this.store.setState({ history, value: history.present.value, selection });
    const [left, reached] = [from.past.length, history.past.length];
    const steps = [...from.past, from.present, ...from.future].slice(
      Math.min(left, reached) + 1,
      Math.max(left, reached) + 1,
    );
    for (const { note } of distance < 0 ? steps.reverse() : steps) {
      if (distance < 0) note.undoneAt = this.studio.history.nextSerial();
      this.announce(note.renaming && (distance < 0 ? reversedRenaming(note.renaming) : note.renaming));
    }
  }

  /** Takes the last step out of the history, for one that is about to be made anew. */
  retractStep(): void {
    this.travel(-1);
    this.store.setState({ history: { ...this.state.history, future: [] } });
  }

  /** Takes what is on disk, as a step that can be undone. */
  reload(stored: Stored<V>): void {
    this.commit();
    if (!sameValue(stored.value, this.committed)) this.pushStep(RELOAD_LABEL, stored.value, this.state.selection);
    this.store.setState({ stored: { ...stored, value: this.committed }, outside: undefined });
  }

  /** Changes every value in the history alike, as if it had always been so. It makes no step. */
  rewrite(update: (value: V) => V): void {
    this.commit();
    const { past, present, future } = this.state.history;
    const rewritten = (step: typeof present): typeof present => ({ ...step, value: update(step.value) });
    const history = { past: past.map(rewritten), present: rewritten(present), future: future.map(rewritten) };
    this.store.setState({ history, value: history.present.value });
  }

  /** Called before an untitled document is first written. */
  nameAfter(_location: Location): void {}

  /** Called when the document closes. */
  dispose(): void {
    this.gesture = undefined;
    this.closeEditor();
  }

  /** The last word on a value before it becomes a step. Giving `committed` turns the edit down. */
  protected complete(value: V): V {
    return value;
  }

  private addStep(label: string, value: V, before: Selection, options?: EditOptions): void {
    const completed = sameValue(value, this.committed) ? this.committed : this.complete(value);
    if (completed !== this.committed) this.pushStep(label, completed, before, options);
    else if (this.value !== this.committed) this.store.setState({ value: this.committed });
  }

  protected pushStep(label: string, value: V, before: Selection, { from, serial, renaming }: EditOptions = {}): void {
    const order = { serial: serial ?? this.studio.history.nextSerial(), origin: (from ?? this).id };
    const note = { ...order, before, after: this.state.selection, renaming };
    const { history } = this.state;
    const { present } = history;
    // A second edit with one serial is part of the same action, and so of the same step.
    const joined = serial === present.note.serial &&
      history.past.length > 0 && { ...present, value, note: { ...present.note, after: note.after } };
    this.store.setState({
      value,
      history: joined ? record(travel(history, -1), joined) : record(history, { label, value, note }),
    });
    this.announce(renaming);
  }

  /** The document may have moved since the step was made. */
  private announce(renaming: Renaming | undefined): void {
    const target = renaming && { ...renaming.target, location: placeOfDocument(this) };
    if (target) this.studio.referencesChanged.emit({ renaming: { ...renaming, target } });
  }
}
