import type { ByteSource } from './reader';

/** The two may be cut in different places. Stops at the first difference. */
export async function sameBytes(actual: ByteSource, wanted: Iterable<Uint8Array>): Promise<boolean> {
  const pieces = wanted[Symbol.iterator]();
  let ahead: Uint8Array = new Uint8Array();
  function hasMore(): boolean {
    while (ahead.length === 0) {
      const next = pieces.next();
      if (next.done) return false;
      ahead = next.value;
    }
    return true;
  }
  for await (let piece of actual) {
    while (piece.length > 0) {
      if (!hasMore()) return false;
      const length = Math.min(piece.length, ahead.length);
      for (let at = 0; at < length; at++) if (piece[at] !== ahead[at]) return false;
      [piece, ahead] = [piece.subarray(length), ahead.subarray(length)];
    }
  }
  return !hasMore();
}
