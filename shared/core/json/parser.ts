// Reads all that the engine's JSON library reads: comments, trailing commas, unquoted names, single quotes,
// hexadecimal and octal numbers, and any Unicode encoding that has a byte order mark.

import type { JsonPath } from '../diagnostics';
import { LIMITS } from '../limits';
import type { Location } from '../location';
import { countOf } from '../text';
import { CommentCollector, type CommentSide, type JsonComments } from './comments';
import { Utf8Stream } from './encoding';
import { Lexer, type Cursor, type Token } from './lexer';
import { strictNumber } from './numbers';
import { excerpt, type JsonArray, type JsonNode, type JsonObject, type JsonScalar, type Position } from './tree';

/** Takes the items of a list that is too long to hold as a tree. The list's own node stays empty. */
export interface ItemSink {
  /** A short cut: passes over as many items as it knows by sight, each with its comma, and says how many. */
  skim(cursor: Cursor): number;
  /** `bytes` is the item's text where it lay in one piece, and is good for this call only. */
  add(item: JsonNode, bytes?: Uint8Array): void;
}

export interface ParseOptions {
  readonly location?: Location;
  /** How many values the tree may hold. */
  readonly maxValues?: number;
  /** In this property of the root, a name may be repeated. Each repeat gets a NUL and a number after it. */
  readonly repeatsNamesIn?: string;
  /** Asked at the start of each list. `parents` run from the root, and hold what has been read so far. */
  readonly sinkFor?: (list: JsonArray, path: JsonPath, parents: readonly JsonNode[]) => ItemSink | undefined;
}

export interface ParsedJson {
  readonly root: JsonNode;
  readonly lineEnd: '\n' | '\r\n';
  readonly comments: JsonComments;
  /** The first comment in a list that went to a sink. Those have no value in the tree to stay with. */
  readonly droppedComment?: Position;
}

/** More than a definition file of the greatest size holds, and few enough that the tree fits in memory. */
export const MAX_VALUES = 4_000_000;
const PIECE_BYTES = 1 << 20;

interface Open {
  readonly node: (JsonObject & { properties: Map<string, JsonNode> }) | (JsonArray & { items: JsonNode[] });
  /** The name or index of the value being read. */
  name: string;
  index: number;
  sink?: ItemSink;
  /** For a sink: where its current item began, and the size of the tree before it. */
  itemStart: number;
  valuesBefore: number;
}

type Expectation = 'value' | 'item' | 'name' | 'colon' | 'comma' | 'end';

/** Takes a file in pieces, cut anywhere. */
export class JsonParser {
  private readonly text: Utf8Stream;
  private readonly lexer: Lexer;
  private readonly stack: Open[] = [];
  private top: Open | undefined;
  private expected: Expectation = 'value';
  private root: JsonNode | undefined;
  private values = 0;
  private readonly collector = new CommentCollector();
  private droppedComment: Position | undefined;
  /** The value that was completed last, and the line on which it ended. */
  private latest: JsonNode | undefined;
  private latestLine = 0;

  constructor(private readonly options: ParseOptions = {}) {
    this.text = new Utf8Stream(options.location);
    this.lexer = new Lexer(options.location, (text) => this.comment(text));
  }

  push(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) this.run(bytes.subarray(at, at + PIECE_BYTES), false);
  }

  finish(): ParsedJson {
    this.run(new Uint8Array(), true);
    const root = this.root ?? this.lexer.fail('The file is empty.', 'Restore it from a backup or version control.');
    const { collector, droppedComment } = this;
    collector.settle(Infinity, root, 'after');
    return { root, lineEnd: this.text.lineEnd ?? '\n', comments: collector.comments, droppedComment };
  }

  private run(piece: Uint8Array, last: boolean): void {
    const { lexer } = this;
    if (!lexer.append(this.text.next(piece, last), last)) return;
    for (;;) {
      if (this.expected === 'item' && this.top?.sink) this.top.index += this.top.sink.skim(lexer);
      const token = lexer.next();
      if (token === undefined || (token === 'end' && !this.top)) return;
      this.take(token);
    }
  }

  private take(token: Token): void {
    const { top, expected } = this;
    const inList = top?.node.kind === 'array';
    if (top && expected !== 'value' && expected !== 'colon' && token === (inList ? ']' : '}')) {
      this.settleComments(top.node, 'closing');
      this.stack.pop();
      this.top = this.stack.at(-1);
      this.complete(top.node);
    } else if (expected === 'value' || expected === 'item') this.value(token);
    else if (expected === 'name' && top) this.name(token, top);
    else if (expected === 'colon' && token === ':') this.expected = 'value';
    else if (expected === 'comma' && token === ',') this.expected = inList ? 'item' : 'name';
    else this.unexpected(token);
  }

  private name(token: Token, top: Open): void {
    const { text } = this.lexer;
    if (token !== 'string' && !(token === 'word' && /^[\p{L}\p{Nd}_$]+$/u.test(text))) this.unexpected(token);
    const isRepeat = top.node.kind === 'object' && top.node.properties.has(text);
    if (isRepeat && !(this.stack.length === 2 && this.stack[0]?.name === this.options.repeatsNamesIn)) {
      this.lexer.fail(
        `The property ${excerpt(text)} appears twice in one object.`,
        'Remove one.',
        'duplicate-property',
      );
    }
    this.settleComments();
    top.name = isRepeat ? `${text}\0${this.values}` : text;
    this.expected = 'colon';
  }

  private value(token: Token): void {
    const { lexer, top } = this;
    const { text, tokenLine: line, tokenColumn: column } = lexer;
    if (top?.sink) {
      top.itemStart = token === '{' ? lexer.passed + lexer.at - 1 : -1;
      top.valuesBefore = this.values;
    }
    this.countValue();
    let node: Open['node'] | JsonScalar;
    if (token === '{') node = { kind: 'object', properties: new Map(), line, column };
    else if (token === '[') node = { kind: 'array', items: [], line, column };
    else if (token === 'string') node = { kind: 'string', value: text, line, column };
    else if (token !== 'word') return this.unexpected(token);
    else if (text === 'null') node = { kind: 'null', line, column };
    else if (text === 'true' || text === 'false') node = { kind: 'boolean', value: text === 'true', line, column };
    else node = { kind: 'number', text: strictNumber(text) ?? this.unexpected(token), line, column };
    this.settleComments(node);
    if (node.kind === 'object' || node.kind === 'array') this.open(node);
    else this.complete(node);
  }

  private countValue(): void {
    const { maxValues = MAX_VALUES } = this.options;
    if (++this.values > maxValues) {
      this.lexer.fail(
        `The file holds more than ${countOf(maxValues, 'value')}.`,
        'Split it into several files.',
        'too-large',
      );
    }
  }

  private comment(text: string): void {
    const { tokenLine: line, tokenColumn: column, line: lastLine } = this.lexer;
    if (this.stack.some(({ sink }) => sink)) {
      this.droppedComment ??= { line, column };
      return;
    }
    this.countValue();
    this.collector.waiting.push({
      text: text.replace(/\r+\n|\r+/g, (found) => (found.endsWith('\n') ? '\n' : found)),
      lastLine,
      follows: line === this.latestLine ? this.latest : undefined,
      isBeforeComma: this.expected === 'comma',
    });
  }

  private settleComments(owner?: JsonNode, side?: CommentSide): void {
    if (this.collector.waiting.length > 0) this.collector.settle(this.lexer.tokenLine, owner, side);
    this.latestLine = 0;
  }

  private open(node: Open['node']): void {
    const { stack, options } = this;
    if (stack.length >= LIMITS.nesting) {
      const message = `Values are nested more than ${LIMITS.nesting} deep here, which the engine refuses.`;
      this.lexer.fail(message, 'Flatten or remove this data.', 'too-deep');
    }
    this.top = { node, name: '', index: 0, sink: undefined, itemStart: -1, valuesBefore: 0 };
    if (node.kind === 'array' && options.sinkFor) {
      const path = stack.map((open) => (open.node.kind === 'array' ? open.index : open.name));
      const parents = stack.map((open) => open.node);
      this.top.sink = options.sinkFor(node, path, parents);
    }
    stack.push(this.top);
    this.expected = node.kind === 'array' ? 'item' : 'name';
  }

  private complete(node: JsonNode): void {
    const { top, lexer } = this;
    this.expected = top ? 'comma' : 'end';
    this.latest = node;
    this.latestLine = lexer.line;
    if (!top) {
      this.root = node;
      return;
    }
    if (top.sink) {
      const start = top.itemStart - lexer.passed;
      top.sink.add(node, start >= 0 ? lexer.bytes.subarray(start, lexer.at) : undefined);
      this.values = top.valuesBefore;
    } else if (top.node.kind === 'array') top.node.items.push(node);
    else top.node.properties.set(top.name, node);
    top.index++;
  }

  private unexpected(token: Token): never {
    const { lexer, top } = this;
    const closer = top?.node.kind === 'array' ? ']' : '}';
    if (token === 'end') {
      const message = `The file ends before the ${closer === ']' ? 'list' : 'object'} opened on line ${top?.node.line} does.`;
      return lexer.fail(message, `Add the missing ${closer}, or restore the file if it was cut short.`);
    }
    if (token === 'word' && /^([<=>|])\1{6}/.test(lexer.text)) {
      const remedy = 'Abort the merge, run "gondwana-studio git-setup", and merge again.';
      return lexer.fail('This line is a git conflict marker.', remedy, 'conflict-marker');
    }
    const wanted = {
      value: 'a value',
      item: 'a value or ]',
      name: 'a property name or }',
      colon: 'a colon after the property name',
      comma: `a comma or ${closer}`,
      end: 'the end of the file',
    }[this.expected];
    const found = token === 'word' || token === 'string' ? excerpt(lexer.text) : `"${token}"`;
    return lexer.fail(`Expected ${wanted}, but found ${found}.`, this.remedy(token));
  }

  private remedy(token: Token): string {
    const word = token === 'word' ? this.lexer.text : '';
    if (word.includes('\0'))
      return 'The file is damaged, binary, or UTF-16 without a byte order mark: restore it, or save it as UTF-8.';
    if (word.startsWith('```')) return 'Remove the Markdown fence around the JSON.';
    if (word === 'version' && !this.top) return 'If this is a Git LFS pointer, fetch the file with git lfs pull.';
    if (/[“”‘’]/.test(word)) return 'Replace the curly quotes with straight ones.';
    if (this.expected === 'end') return 'Remove what follows the closing bracket.';
    if (this.expected === 'colon' && /^\d+$/.test(this.top?.name ?? '')) return 'Write decimals with a point: 0.5.';
    if (this.expected === 'comma') return 'Look for a missing comma, quote or bracket just before this.';
    if (/^[-+\d.]/.test(word)) return 'Write a number such as 12, -3 or 0.5, or put the text in quotes.';
    return word && this.top
      ? 'Put text in quotes, and write true, false and null in lower case.'
      : 'Correct the JSON here.';
  }
}

export function parseJson(source: Uint8Array | string, options?: ParseOptions): ParsedJson {
  const parser = new JsonParser(options);
  parser.push(typeof source === 'string' ? new TextEncoder().encode(source) : source);
  return parser.finish();
}
