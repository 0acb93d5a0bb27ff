import type { StudioDocument } from './document';

export interface SelectionHandle<S> {
  readonly get: () => S;
  set(change: Partial<S>): void;
  readonly subscribe: (listener: () => void) => () => void;
}

/**
 * An editor's typed view of its selection. It returns to `initial` when another member is chosen. After a reload it
 * may point past the end of a list, so read it with care.
 */
export function selectionOf<S extends object>(document: StudioDocument, initial: S): SelectionHandle<S> {
  const get = (): S => (document.state.selection.detail as S | undefined) ?? initial;
  return {
    get,
    set: (change) => document.select({ ...document.state.selection, detail: { ...get(), ...change } }),
    subscribe: document.store.subscribe,
  };
}
