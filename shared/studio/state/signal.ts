/** The smallest event: listeners, and a way to call them. */
export interface Signal<T = void> {
  /** Returns the function that stops listening. */
  readonly subscribe: (listener: (value: T) => void) => () => void;
  readonly emit: (value: T) => void;
}

export function createSignal<T = void>(): Signal<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit: (value) => [...listeners].forEach((listener) => listener(value)),
  };
}
