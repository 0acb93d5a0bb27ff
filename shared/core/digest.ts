const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f] as const;

function stir(value: number, multiplier: number): number {
  const product = Math.imul(value, multiplier);
  return product ^ (product >>> 15);
}

/** 32 hexadecimal digits that tell contents apart, the same on every system. Not for security. */
export function digest(...parts: readonly (string | Uint8Array | Uint8ClampedArray)[]): string {
  const lanes = Int32Array.from(MULTIPLIERS);
  const [first, second, third, fourth] = MULTIPLIERS;
  function take(word: number): void {
    lanes[0] = stir((lanes[0] ?? 0) ^ word, first);
    lanes[1] = stir((lanes[1] ?? 0) + word, second);
    lanes[2] = stir((lanes[2] ?? 0) ^ (lanes[0] ?? 0), third);
    lanes[3] = stir((lanes[3] ?? 0) + (lanes[1] ?? 0), fourth);
  }
  for (const part of parts) {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let at = 0;
    for (; at + 4 <= bytes.length; at += 4) take(view.getInt32(at, true));
    for (; at < bytes.length; at++) take(view.getUint8(at));
    take(bytes.length);
  }
  for (const lane of [3, 2, 1, 0]) take(lanes[lane] ?? 0);
  return Array.from(lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
