// The one way from bytes to text. The encoding is stated by the file, and is never guessed.

import { ContentError } from './diagnostics';
import type { Location } from './location';

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

// The little-endian UTF-32 mark begins with the UTF-16 one, so it comes first.
const BYTE_ORDER_MARKS = [
  { encoding: 'UTF-32LE', mark: [0xff, 0xfe, 0, 0] },
  { encoding: 'UTF-32BE', mark: [0, 0, 0xfe, 0xff] },
  { encoding: 'UTF-16LE', mark: [0xff, 0xfe] },
  { encoding: 'UTF-16BE', mark: [0xfe, 0xff] },
  { encoding: 'UTF-8', mark: [0xef, 0xbb, 0xbf] },
] as const;

export function byteOrderMarkOf(bytes: Uint8Array): { encoding: string; mark: readonly number[] } | undefined {
  return BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte));
}

/** The engine reads UTF-32, which `TextDecoder` does not know. */
function utf32Decoder(littleEndian: boolean): Decoder {
  const unit = new DataView(new ArrayBuffer(4));
  let filled = 0;
  return {
    decode(bytes = new Uint8Array(), { stream = false } = {}) {
      const characters: string[] = [];
      for (const byte of bytes) {
        unit.setUint8(filled, byte);
        if ((filled = (filled + 1) % 4) > 0) continue;
        const code = unit.getUint32(0, littleEndian);
        if (code >= 0xd800 && code <= 0xdfff) throw new RangeError('A surrogate is no character.');
        characters.push(String.fromCodePoint(code));
      }
      if (filled > 0 && !stream) throw new RangeError('The last character is cut short.');
      return characters.join('');
    },
  };
}

function strictDecoder(encoding: string): Decoder {
  if (encoding.startsWith('UTF-32')) return utf32Decoder(encoding === 'UTF-32LE');
  return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
}

/** The text up to the first fault. A decoder does not say where that is, so it is found in long steps and then short. */
function validStart(bytes: Uint8Array, encoding: string): string {
  let text = '';
  let valid = 0;
  for (const step of [4096, 1]) {
    const decoder = strictDecoder(encoding);
    text = decoder.decode(bytes.subarray(0, valid), { stream: true });
    try {
      for (; valid < bytes.length; valid += step) {
        text += decoder.decode(bytes.subarray(valid, valid + step), { stream: true });
      }
    } catch {
      // `valid` stays before the step that failed.
    }
    valid = Math.min(valid, bytes.length);
  }
  return text;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

const UTF8 = strictDecoder('UTF-8');

/** A part of a file, which begins on `firstLine`. Throws `bad-encoding` with the line of the first fault. */
export function decodeAs(encoding: string, bytes: Uint8Array, location?: Location, firstLine = 1): string {
  const decoder = encoding === 'UTF-8' ? UTF8 : strictDecoder(encoding);
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
    return decoder === UTF8 ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new ContentError({
      code: 'bad-encoding',
      message: `This line holds bytes that are not valid ${encoding}.`,
      remedy: 'Open the file in a text editor with the encoding that it was written in, and save it as UTF-8.',
      location,
      line: firstLine + countLineEnds(validStart(bytes, encoding)),
    });
  }
}

/** A whole file. Its byte order mark gives the encoding; without one, what its format `declared`, or else UTF-8. */
export function decodeText(bytes: Uint8Array, location?: Location, declared = 'UTF-8'): string {
  const { encoding = declared, mark = [] } = byteOrderMarkOf(bytes) ?? {};
  try {
    strictDecoder(encoding);
  } catch {
    const message = `The file declares the encoding ${encoding}, which the studio cannot read.`;
    throw new ContentError({ code: 'bad-encoding', message, remedy: 'Save it as UTF-8.', location, line: 1 });
  }
  return decodeAs(encoding, bytes.subarray(mark.length), location);
}

/** Only for telling what kind of file this is. It never throws, and its text must not be kept. */
export function previewText(bytes: Uint8Array): string {
  const { encoding = 'UTF-8', mark = [] } = byteOrderMarkOf(bytes) ?? {};
  return encoding === 'UTF-8' ? new TextDecoder().decode(bytes) : validStart(bytes.subarray(mark.length), encoding);
}
