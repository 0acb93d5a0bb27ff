const SLOT = 8;
const OBJECT = 32;

/** An estimate of the memory in `next` that it does not share with `previous`. Shared parts are not visited. */
export function addedBytes(previous: unknown, next: unknown): number {
  if (next === previous) return 0;
  if (typeof next === 'string') return next.length * 2;
  if (typeof next !== 'object' || next === null) return 0;
  if (ArrayBuffer.isView(next)) return OBJECT + next.byteLength;
  if (Array.isArray(next)) return addedToList(Array.isArray(previous) ? previous : [], next);

  let total = OBJECT;
  if (next instanceof Map) {
    const old = previous instanceof Map ? previous : undefined;
    for (const [key, value] of next) total += 3 * SLOT + addedBytes(old?.get(key), value);
  } else {
    const old = (typeof previous === 'object' ? previous : null) as Record<string, unknown> | null;
    for (const key in next) total += SLOT + addedBytes(old?.[key], (next as Record<string, unknown>)[key]);
  }
  return total;
}

function addedToList(previous: readonly unknown[], next: readonly unknown[]): number {
  // An item that only moved is still shared.
  const kept = new Set(previous);
  return next.reduce<number>(
    (total, item, index) => total + SLOT + (kept.has(item) ? 0 : addedBytes(previous[index], item)),
    OBJECT,
  );
}
