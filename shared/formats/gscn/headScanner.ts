import type { Cursor } from '../../core/json/lexer';
import { ZERO_GUID } from '../common';

const encoder = new TextEncoder();
export const X_NAME = encoder.encode('"X":');
const Y = encoder.encode('"Y":');
const ID = encoder.encode('"Id":');
const NICKNAME = encoder.encode('"Nickname":');
const ZERO_ID = encoder.encode(`"${ZERO_GUID}"`);

const COMMA = 0x2c;
const QUOTE = 0x22;
const MINUS = 0x2d;

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const isSpace = (byte: number): boolean => byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;

/** How a run of text moves a cursor. */
export interface Extent {
  readonly length: number;
  readonly lines: number;
  readonly lineStart: number;
}

/**
 * Reads the start of a tile straight from bytes, where it is spelled as the engine and the studio spell it: `X`, `Y`,
 * then perhaps `Id` and `Nickname`. It declines anything else, which the general parser then reads.
 */
export class HeadScanner {
  x = 0;
  y = 0;
  id: string | undefined;
  nickname: string | undefined;
  /** How many properties the head had. */
  properties = 0;
  at = 0;
  line = 0;
  lineStart = 0;
  private bytes: Uint8Array = new Uint8Array();
  private end = 0;
  private readonly codes = new Array<number>(ZERO_GUID.length).fill(0);

  start(bytes: Uint8Array, at: number, end: number): void {
    this.bytes = bytes;
    this.at = at;
    this.end = end;
  }

  resume({ bytes, at, end, line, lineStart }: Cursor): void {
    this.start(bytes, at, end);
    this.line = line;
    this.lineStart = lineStart;
  }

  skip({ length, lines, lineStart }: Extent): void {
    this.line += lines;
    this.lineStart = (lines > 0 ? this.at : this.lineStart) + lineStart;
    this.at += length;
  }

  /** On success `at` is just after the last value of the head. */
  head(): boolean {
    if (!this.symbol(0x7b) || !this.name(X_NAME) || !this.cell()) return false;
    this.properties = 2;
    if (this.furtherName(ID) && !this.guid()) return false;
    return !this.furtherName(NICKNAME) || this.plainText();
  }

  /** Reads on from just after `"X":` to the end of the value of `Y`. */
  cell(): boolean {
    this.space();
    this.id = this.nickname = undefined;
    return (this.x = this.whole()) >= 0 && this.symbol(COMMA) && this.name(Y) && (this.y = this.whole()) >= 0;
  }

  /** Passes white space and then this byte. */
  symbol(byte: number): boolean {
    this.space();
    return this.at < this.end && this.bytes[this.at++] === byte;
  }

  space(): void {
    const { bytes, end } = this;
    let { at } = this;
    for (; at < end && isSpace(bytes[at] ?? 0); at++) {
      if (bytes[at] !== 0x0a) continue;
      this.line++;
      this.lineStart = at + 1;
    }
    this.at = at;
  }

  private literal(text: Uint8Array): boolean {
    const { bytes, at } = this;
    if (at + text.length > this.end) return false;
    for (let index = 0; index < text.length; index++) if (bytes[at + index] !== text[index]) return false;
    this.at += text.length;
    return true;
  }

  private name(text: Uint8Array): boolean {
    this.space();
    if (!this.literal(text)) return false;
    this.space();
    return true;
  }

  /** Stays where it is unless this property comes next. */
  private furtherName(text: Uint8Array): boolean {
    const { at, line, lineStart } = this;
    if (this.symbol(COMMA) && this.name(text)) {
      this.properties++;
      return true;
    }
    this.at = at;
    this.line = line;
    this.lineStart = lineStart;
    return false;
  }

  /** −1 unless it is a plain decimal of a few digits: a leading zero would make it octal. */
  private whole(): number {
    const { bytes, end, at: start } = this;
    let value = 0;
    let at = start;
    for (; at < end && at < start + 9 && isDigit(bytes[at] ?? 0); at++) value = value * 10 + (bytes[at] ?? 0) - 0x30;
    const next = at < end ? (bytes[at] ?? 0) : 0;
    if (at === start || (at > start + 1 && bytes[start] === 0x30)) return -1;
    this.at = at;
    return next === COMMA || next === 0x7d || isSpace(next) ? value : -1;
  }

  private guid(): boolean {
    if (this.literal(ZERO_ID)) return true;
    const { bytes, at, codes } = this;
    if (at + ZERO_ID.length > this.end || bytes[at] !== QUOTE || bytes[at + ZERO_ID.length - 1] !== QUOTE) return false;
    for (let index = 0; index < codes.length; index++) {
      const byte = bytes[at + 1 + index] ?? 0;
      if (ZERO_ID[index + 1] === MINUS ? byte !== MINUS : !isDigit(byte) && (byte < 0x61 || byte > 0x66)) return false;
      codes[index] = byte;
    }
    // Made in one call, because a string built by joining would take several times the memory.
    this.id = String.fromCharCode.apply(null, codes);
    this.at += ZERO_ID.length;
    return true;
  }

  /** Short ASCII without escapes, and without the `:` or `(` of text that the engine may take for a date. */
  private plainText(): boolean {
    const { bytes, at: start } = this;
    const end = Math.min(this.end, start + 200);
    if (bytes[start] !== QUOTE) return false;
    const codes: number[] = [];
    for (let at = start + 1; at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (byte < 0x20 || byte > 0x7e || byte === 0x5c || byte === 0x3a || byte === 0x28) return false;
      if (byte === QUOTE) {
        this.nickname = String.fromCharCode.apply(null, codes);
        this.at = at + 1;
        return true;
      }
      codes.push(byte);
    }
    return false;
  }
}
