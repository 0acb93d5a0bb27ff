interface Cache<Key, T> {
  has(key: Key): boolean;
  get(key: Key): T | undefined;
  set(key: Key, value: T): unknown;
}

export function memo<Key, T>(cache: Cache<Key, T>, key: Key, make: () => NoInfer<T>): T {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as T;
}

/** Values are immutable, so what follows from one is worked out once and kept for as long as the value is. */
export function oncePerValue<Value extends object, Rest extends unknown[], T>(
  derive: (value: Value, ...rest: Rest) => T,
): (value: Value, ...rest: Rest) => T {
  const known = new WeakMap<Value, T>();
  return (value, ...rest) => memo(known, value, () => derive(value, ...rest));
}
