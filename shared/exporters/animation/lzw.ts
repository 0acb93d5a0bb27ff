const MOST_CODES = 4096;

/** GIF's variant of LZW, for values below `2 ** bits`: codes grow to 12 bits, lowest bit first. */
export function compressLzw(values: Uint8Array, bits: number): Uint8Array {
  const clear = 1 << bits;
  const end = clear + 1;
  // By a string's code and the value that follows it. No string has code 0.
  const table = new Uint16Array(MOST_CODES << bits);
  // At worst each value takes a code of 12 bits, with a clear now and then.
  const bytes = new Uint8Array(Math.ceil(values.length * 1.51) + 8);
  let [length, held, heldBits] = [0, 0, 0];
  let [width, next] = [bits + 1, end + 1];

  function put(code: number): void {
    held |= code << heldBits;
    for (heldBits += width; heldBits >= 8; heldBits -= 8, held >>>= 8) bytes[length++] = held & 255;
    // The decoder adds a string for each code that it reads, and widens as soon as that one would not fit.
    if (code !== clear && next === 1 << width && width < 12) width++;
  }

  put(clear);
  let string = values[0] ?? 0;
  for (let at = 1; at < values.length; at++) {
    const value = values[at] ?? 0;
    const key = (string << bits) | value;
    const longer = table[key];
    if (longer) {
      string = longer;
      continue;
    }
    put(string);
    string = value;
    if (next < MOST_CODES) table[key] = next++;
    else {
      put(clear);
      table.fill(0);
      [width, next] = [bits + 1, end + 1];
    }
  }
  put(string);
  put(end);
  if (heldBits > 0) bytes[length++] = held;
  return bytes.subarray(0, length);
}
