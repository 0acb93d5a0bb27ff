import { decodeAs } from '../decodeText';
import { ContentError } from '../diagnostics';
import { LIMITS } from '../limits';
import type { Location } from '../location';
import type { Position } from './tree';

/** A word is any other run of characters: a number, a keyword, an unquoted name or a mistake. */
export type Token = '{' | '}' | '[' | ']' | ':' | ',' | 'string' | 'word' | 'end';

/** The UTF-8 bytes in hand and the place reached in them. */
export interface Cursor {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly end: number;
  at: number;
  line: number;
  /** Such that the column is `at - lineStart + 1`: it moves on for each further byte of a long character. */
  lineStart: number;
}

/** Anything longer is no number or name, and is refused from its start: a file of zero bytes is one word. */
const LONGEST_WORD = 4096;
const LINE_FEED = 0x0a;
const SLASH = 0x2f;
const STAR = 0x2a;
const BACKSLASH = 0x5c;

const [WORD, SPACE, PUNCTUATION, QUOTE, COMMENT] = [0, 1, 2, 3, 4] as const;
const CLASSES = new Uint8Array(256);
for (const [characters, kind] of [
  [' \t\r\n\v\f', SPACE],
  ['{}[]:,', PUNCTUATION],
  ['"\'', QUOTE],
  ['/', COMMENT],
] as const) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = kind;
}

const ESCAPES = new Map(Object.entries({ b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }));
const encoder = new TextEncoder();

/** Cuts UTF-8 into tokens as it arrives. A token that the bytes in hand cut short waits for more. */
export class Lexer implements Cursor {
  bytes = new Uint8Array();
  view = new DataView(this.bytes.buffer);
  end = 0;
  at = 0;
  line = 1;
  lineStart = 0;
  /** How many bytes came before `bytes[0]`. */
  passed = 0;
  /** Of the latest string or word. */
  text = '';
  tokenLine = 1;
  tokenColumn = 1;
  private last = false;
  private waitFor = 0;
  private readonly recent = new Array<string>(512).fill('');

  constructor(
    private readonly location: Location | undefined,
    /** Hears of each comment, marks included, while it is the latest token. */
    private readonly onComment: (text: string) => void,
  ) {}

  /** False while a long token has too little new text to be worth another look, which keeps the work linear. */
  append(piece: Uint8Array, last: boolean): boolean {
    const kept = this.end - this.at;
    if (kept > LIMITS.definitionFileBytes) {
      this.fail('One value or comment here is longer than 64 MiB.', 'Look for a missing closing quote.', 'too-large');
    }
    if (kept + piece.length > this.bytes.length) {
      const grown = new Uint8Array(2 * (kept + piece.length));
      grown.set(this.bytes.subarray(this.at, this.end));
      this.bytes = grown;
      this.view = new DataView(grown.buffer);
    } else if (this.at > 0) this.bytes.copyWithin(0, this.at, this.end);
    this.bytes.set(piece, kept);
    this.passed += this.at;
    this.lineStart -= this.at;
    this.at = 0;
    this.end = kept + piece.length;
    this.last = last;
    return last || this.end >= this.waitFor;
  }

  /** Undefined when more bytes are needed. */
  next(): Token | undefined {
    for (;;) {
      const kind = this.skipSpace();
      this.tokenLine = this.line;
      this.tokenColumn = this.at - this.lineStart + 1;
      if (kind === PUNCTUATION) return String.fromCharCode(this.bytes[this.at++] ?? 0) as Token;
      if (kind === SPACE && this.last) return 'end';
      const token = kind === QUOTE ? this.string() : kind === COMMENT ? this.comment() : this.word();
      if (token === undefined) this.waitFor = Math.min(2 * (this.end - this.at), LIMITS.definitionFileBytes);
      if (token !== 'skipped') return token;
    }
  }

  fail(message: string, remedy?: string, code = 'syntax', position?: Position): never {
    const { line = this.tokenLine, column = this.tokenColumn } = position ?? {};
    throw new ContentError({ code, message, remedy, location: this.location, line, column });
  }

  /** The class of the byte that it stops at, or `SPACE` if the bytes ran out. */
  private skipSpace(): number {
    const { bytes, end } = this;
    for (let at = this.at; at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === 0x20) continue;
      const kind = CLASSES[byte] ?? WORD;
      if (kind !== SPACE) {
        this.at = at;
        return kind;
      }
      if (byte === LINE_FEED) {
        this.line++;
        this.lineStart = at + 1;
      }
    }
    this.at = end;
    return SPACE;
  }

  private string(): 'string' | undefined {
    const { bytes, end } = this;
    const quote = bytes[this.at];
    let plain = true;
    let at = this.at + 1;
    for (; at < end && bytes[at] !== quote; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === BACKSLASH || byte === LINE_FEED || byte > 0x7f) plain = false;
      if (byte === BACKSLASH) at++;
    }
    if (at >= end)
      return this.last ? this.fail('The text that starts here never ends.', 'Add its closing quote.') : undefined;
    if (plain) {
      this.text = this.ascii(this.at + 1, at);
      this.at = at + 1;
    } else {
      this.text = this.unescape(this.decode(this.at + 1, at));
      moveCursor(this, at + 1);
    }
    return 'string';
  }

  private word(): 'word' | 'skipped' | undefined {
    const { bytes } = this;
    const end = Math.min(this.end, this.at + LONGEST_WORD);
    let bits = 0;
    let at = this.at;
    for (; at < end && CLASSES[bytes[at] ?? 0] === WORD; at++) bits |= bytes[at] ?? 0;
    if (at === this.end && !this.last) return undefined;
    if (bits < 0x80) {
      this.text = this.ascii(this.at, at);
      this.at = at;
      return 'word';
    }
    // A word that was cut for its length must end with a whole character.
    for (let back = 0; back < 3 && at < this.end && ((bytes[at] ?? 0) & 0xc0) === 0x80; back++) at--;
    // No-break and other wide spaces, as pasted from a web page, part words for the engine too.
    const text = this.decode(this.at, at);
    const [run = '', space] = /^(\p{White_Space}+)|^\P{White_Space}+/u.exec(text) ?? [];
    this.text = run;
    moveCursor(this, Math.min(at, this.at + encoder.encode(run).length));
    return space ? 'skipped' : 'word';
  }

  private comment(): 'skipped' | undefined {
    const { bytes, end, last } = this;
    if (this.at + 1 >= end && !last) return undefined;
    const opener = this.at + 1 < end ? bytes[this.at + 1] : undefined;
    let at = this.at + 2;
    if (opener === SLASH) {
      while (at < end && bytes[at] !== LINE_FEED && bytes[at] !== 0x0d) at++;
      if (at === end && !last) return undefined;
    } else if (opener === STAR) {
      while (at + 1 < end && !(bytes[at] === STAR && bytes[at + 1] === SLASH)) at++;
      at += 2;
      if (at > end)
        return last ? this.fail('The comment that starts here never ends.', 'Close it with */.') : undefined;
    } else this.fail('A lone / is not allowed here.', 'Start a comment with // or /*, and put a path in quotes.');
    const text = this.decode(this.at, at);
    moveCursor(this, at);
    this.onComment(text);
    return 'skipped';
  }

  /** Names and small values repeat endlessly, and finding one again is far cheaper than decoding it. */
  private ascii(start: number, end: number): string {
    const { bytes } = this;
    const length = end - start;
    if (length > 40) return this.decode(start, end);
    let hash = length;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + (bytes[at] ?? 0)) | 0;
    const slot = hash & (this.recent.length - 1);
    const known = this.recent[slot] ?? '';
    let same = known.length === length;
    for (let at = 0; same && at < length; at++) same = known.charCodeAt(at) === bytes[start + at];
    return same ? known : (this.recent[slot] = this.decode(start, end));
  }

  private decode(start: number, end: number): string {
    return decodeAs('UTF-8', this.bytes.subarray(start, end), this.location, this.tokenLine);
  }

  private unescape(text: string): string {
    return text.replace(/\\(u[\da-fA-F]{4}|.)/gs, (whole, escape: string) => {
      if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
      if ('"\'\\/'.includes(escape)) return escape;
      const remedy = 'Write a backslash as \\\\, or use / in a path.';
      return ESCAPES.get(escape) ?? this.fail(`The text holds the unknown escape ${whole.trim()}.`, remedy);
    });
  }
}

/** Moves over any bytes, counting lines and characters. */
export function moveCursor(cursor: Pick<Cursor, 'bytes' | 'at' | 'line' | 'lineStart'>, to: number): void {
  for (let at = cursor.at; at < to; at++) {
    const byte = cursor.bytes[at] ?? 0;
    if (byte === LINE_FEED) {
      cursor.line++;
      cursor.lineStart = at + 1;
    } else if ((byte & 0xc0) === 0x80) cursor.lineStart++;
  }
  cursor.at = to;
}
