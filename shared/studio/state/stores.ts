export interface ReadonlyStore<T> {
  getState(): T;
  getInitialState(): T;
  subscribe(listener: (state: T, previous: T) => void): () => void;
}

/** Resolves as soon as the condition holds. It is asked again at each change that `subscribe` tells of. */
export function whenTrue(subscribe: (listener: () => void) => () => void, condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (condition()) return resolve();
    const stop = subscribe(() => condition() && (stop(), resolve()));
  });
}
