import { byteOrderMarkOf, countLineEnds, decodeAs } from '../decodeText';
import type { Location } from '../location';

const encoder = new TextEncoder();

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

/** How many of the bytes make whole characters. */
function wholeLength(bytes: Uint8Array, encoding: string): number {
  if (encoding.startsWith('UTF-32')) return bytes.length - (bytes.length % 4);
  const length = bytes.length - (bytes.length % 2);
  const lastHighByte = bytes[length - (encoding === 'UTF-16LE' ? 1 : 2)] ?? 0;
  const startsPair = (lastHighByte & 0xfc) === 0xd8;
  return startsPair ? length - 2 : length;
}

/**
 * Turns the pieces of a text file into UTF-8 without a byte order mark, and notes its line ends. UTF-8 passes as it
 * is: the lexer checks it as it decodes each token.
 */
export class Utf8Stream {
  /** That of the first line, once it has ended. */
  lineEnd: '\n' | '\r\n' | undefined;
  private encoding: string | undefined;
  /** The start of the byte order mark, or of a character. */
  private held: Uint8Array = new Uint8Array();
  private line = 1;
  private previous: number | undefined;

  constructor(private readonly location?: Location) {}

  next(piece: Uint8Array, last: boolean): Uint8Array {
    const utf8 = this.convert(this.held.length > 0 ? joinBytes([this.held, piece]) : piece, last);
    if (!this.lineEnd) {
      const at = utf8.indexOf(0x0a);
      if (at >= 0) this.lineEnd = (utf8[at - 1] ?? this.previous) === 0x0d ? '\r\n' : '\n';
      this.previous = utf8.at(-1) ?? this.previous;
    }
    return utf8;
  }

  private convert(bytes: Uint8Array, last: boolean): Uint8Array {
    if (!this.encoding) {
      if (bytes.length < 4 && !last) return this.holdFrom(bytes, 0);
      const { encoding = 'UTF-8', mark = [] } = byteOrderMarkOf(bytes) ?? {};
      this.encoding = encoding;
      return this.convert(bytes.subarray(mark.length), last);
    }
    if (this.encoding === 'UTF-8') return this.holdFrom(bytes, bytes.length);
    const whole = this.holdFrom(bytes, last ? bytes.length : wholeLength(bytes, this.encoding));
    const text = decodeAs(this.encoding, whole, this.location, this.line);
    this.line += countLineEnds(text);
    return encoder.encode(text);
  }

  /** Returns what comes before. */
  private holdFrom(bytes: Uint8Array, start: number): Uint8Array {
    this.held = Uint8Array.from(bytes.subarray(start));
    return bytes.subarray(0, start);
  }
}
