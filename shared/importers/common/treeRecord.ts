import { ContentError } from '../../core/diagnostics';
import { parseJson, type ParseOptions } from '../../core/json/parser';
import { describeNode, type JsonNode, type JsonObject } from '../../core/json/tree';
import { LIMITS } from '../../core/limits';
import type { SourceFile } from './sourceFiles';

const INT32 = 2 ** 31 - 1;

/**
 * An object of a parsed file, read property by property. `null` counts as absent, and a property without a fallback
 * is required. A wrong value throws a `ContentError` with its line. Unlike `Fields` it keeps the syntax tree, so that
 * a GameMaker file can be written back with its order and its 64-bit numbers as they were.
 */
export class TreeRecord {
  constructor(
    readonly node: JsonObject,
    readonly path: string,
  ) {}

  static parse({ path, bytes }: SourceFile, options?: ParseOptions): TreeRecord {
    const location = { path };
    if (bytes.length > LIMITS.definitionFileBytes) {
      const message = `The file is larger than ${LIMITS.definitionFileBytes / 2 ** 20} MiB.`;
      throw new ContentError({ code: 'too-large', message, remedy: 'Split it into smaller ones.', location });
    }
    const { root } = parseJson(bytes, { ...options, location });
    if (root.kind === 'object') return new TreeRecord(root, path);
    const message = `The file holds ${describeNode(root)} where an object belongs.`;
    throw new ContentError({ code: 'bad-value', message, remedy: 'Save it again from its own program.', location });
  }

  get(name: string): JsonNode | undefined {
    const node = this.node.properties.get(name);
    return node?.kind === 'null' ? undefined : node;
  }

  fail(message: string, { line, column }: JsonNode = this.node, code = 'bad-value'): never {
    const remedy = 'Save it again from its own program, or restore it from version control.';
    throw new ContentError({ code, message, remedy, location: { path: this.path }, line, column });
  }

  text(name: string, fallback?: string): string {
    const node = this.get(name);
    if (node?.kind === 'string') return node.value;
    return (node ? undefined : fallback) ?? this.wrong(name, 'text', node);
  }

  flag(name: string, fallback = false): boolean {
    const node = this.get(name);
    if (!node) return fallback;
    return node.kind === 'boolean' ? node.value : this.wrong(name, 'true or false', node);
  }

  number(name: string, fallback?: number): number {
    const node = this.get(name);
    return !node && fallback !== undefined ? fallback : this.numberIn(name, node);
  }

  /** Within the 32 bits that the engine stores. */
  integer(name: string, fallback?: number, least = -INT32, most = INT32): number {
    const value = this.number(name, fallback);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    return this.wrong(name, `a whole number from ${least} to ${most}`, this.get(name));
  }

  optional(name: string): TreeRecord | undefined {
    const node = this.get(name);
    return node && this.recordIn(name, node);
  }

  record(name: string): TreeRecord {
    return this.recordIn(name, this.get(name));
  }

  /** An absent list is an empty one. */
  items(name: string): readonly JsonNode[] {
    const node = this.get(name);
    if (!node) return [];
    return node.kind === 'array' ? node.items : this.wrong(name, 'a list', node);
  }

  records(name: string): TreeRecord[] {
    return this.items(name).map((item) => this.recordIn(name, item));
  }

  numbers(name: string): number[] {
    return this.items(name).map((item) => this.numberIn(name, item));
  }

  texts(name: string): string[] {
    return this.items(name).map((item) => (item.kind === 'string' ? item.value : this.wrong(name, 'text', item)));
  }

  private recordIn(name: string, node: JsonNode | undefined): TreeRecord {
    return node?.kind === 'object' ? new TreeRecord(node, this.path) : this.wrong(name, 'an object', node);
  }

  private numberIn(name: string, node: JsonNode | undefined): number {
    const value = node?.kind === 'number' ? Number(node.text) : NaN;
    return Math.abs(value) <= 2 ** 32 ? value : this.wrong(name, 'a number within 32 bits', node);
  }

  private wrong(name: string, wanted: string, node: JsonNode | undefined): never {
    if (!node) return this.fail(`The property "${name}" is missing.`);
    return this.fail(`"${name}" holds ${describeNode(node)} where ${wanted} belongs.`, node);
  }
}
