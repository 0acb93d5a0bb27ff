import { ContentError, type JsonPath } from '../../core/diagnostics';
import { excerpt, listOf, type JsonNode } from '../../core/json/tree';
import { ReadParts } from './readParts';

/** Larger than any position or size that means something, and small enough to add up within the engine's integers. */
const LARGEST = 2 ** 28;

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * One object of a foreign file. A field that is absent or null takes its fallback; one of the wrong kind throws a
 * `ContentError` that names its place. Numbers and flags may be text, as they are in XML.
 */
export class SourceRecord {
  private readonly values: Readonly<Record<string, unknown>>;

  constructor(
    value: unknown,
    readonly file: string,
    private readonly path: JsonPath = [],
    /** The same object in the syntax tree, where there is one. Failures then have a line. */
    readonly node?: JsonNode,
    private readonly read = new ReadParts(),
  ) {
    read.isRecord = true;
    if (!isRecord(value)) this.fail('This must be an object.');
    this.values = value;
  }

  fail(message: string, name?: string, code = 'bad-source'): never {
    const remedy = 'Save the file again from the program that made it, or restore it from version control.';
    const path = name === undefined ? this.path : [...this.path, name];
    const { line, column } = (name === undefined ? undefined : this.nodeAt(name)) ?? this.node ?? {};
    throw new ContentError({ code, message, remedy, location: { path: this.file }, path, line, column });
  }

  /** How often each field that no reader has asked for holds something, by its place. */
  unreadParts(ignored: RegExp): Map<string, number> {
    const found = new Map<string, number>();
    this.read.findUnread(this.values, ignored, found);
    return found;
  }

  /** The same record, checked for unread parts by itself. Within its file it counts as read whole. */
  apart(): SourceRecord {
    for (const name of this.names()) this.read.part(name);
    return new SourceRecord(this.values, this.file, this.path, this.node);
  }

  /** For a record in a file of its own that stands for `other`. What is read of either counts for both. */
  inPlaceOf(other: SourceRecord): SourceRecord {
    return new SourceRecord(this.values, this.file, this.path, this.node, other.read);
  }

  nodeAt(name: string): JsonNode | undefined {
    this.read.part(name);
    return this.node?.kind === 'object' ? this.node.properties.get(name) : undefined;
  }

  /** In the file's order, where there is a syntax tree. Without one, names that are numbers come first. */
  names(): string[] {
    return this.node?.kind === 'object' ? [...this.node.properties.keys()] : Object.keys(this.values);
  }

  raw(name: string): unknown {
    this.read.part(name);
    return Object.hasOwn(this.values, name) ? (this.values[name] ?? undefined) : undefined;
  }

  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  /** These fields, and those of `base` where they are absent. */
  over(base: SourceRecord): SourceRecord {
    return new SourceRecord({ ...base.values, ...this.values }, this.file, this.path, undefined, this.read);
  }

  /** Without a fallback the field must be there. */
  number(name: string, fallback?: number, least = -LARGEST, most = LARGEST): number {
    const value = this.raw(name) ?? fallback;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof number !== 'number' || Number.isNaN(number)) return this.refuse(name, 'a number');
    return number >= least && number <= most ? number : this.refuse(name, `from ${least} to ${most}`);
  }

  whole(name: string, fallback?: number, least?: number, most?: number): number {
    const number = this.number(name, fallback, least, most);
    return Number.isInteger(number) ? number : this.refuse(name, 'a whole number');
  }

  text(name: string, fallback?: string): string {
    const value = this.raw(name) ?? fallback;
    return typeof value === 'string' || typeof value === 'number' ? String(value) : this.refuse(name, 'text');
  }

  flag(name: string, fallback = false): boolean {
    const value = this.raw(name) ?? fallback;
    if (([true, 1, '1', 'true'] as unknown[]).includes(value)) return true;
    return ([false, 0, '0', 'false'] as unknown[]).includes(value) ? false : this.refuse(name, 'true or false');
  }

  /** The first choice where the field is absent or empty. */
  choice<const T extends string>(name: string, choices: readonly [T, ...T[]]): T {
    const text = this.text(name, '') || choices[0];
    return choices.find((choice) => choice === text) ?? this.refuse(name, `one of ${choices.join(', ')}`);
  }

  child(name: string): SourceRecord | undefined {
    return this.has(name)
      ? new SourceRecord(this.raw(name), this.file, [...this.path, name], this.nodeAt(name), this.read.part(name))
      : undefined;
  }

  requiredChild(name: string): SourceRecord {
    return this.child(name) ?? this.refuse(name, 'an object');
  }

  /** Empty where absent. */
  items(name: string): readonly unknown[] {
    const value = this.raw(name) ?? [];
    return Array.isArray(value) ? value : this.refuse(name, 'a list');
  }

  list(name: string): SourceRecord[] {
    const nodes = listOf(this.nodeAt(name))?.items;
    return this.items(name).map(
      (item, index) =>
        new SourceRecord(item, this.file, [...this.path, name, index], nodes?.[index], this.read.part(name)),
    );
  }

  texts(name: string): readonly string[] {
    const items = this.items(name);
    return items.every((item) => typeof item === 'string') ? items : this.refuse(name, 'a list of texts');
  }

  numbers(name: string, largest = LARGEST): readonly number[] {
    const items = this.items(name);
    const fits = (item: unknown): item is number => typeof item === 'number' && Math.abs(item) <= largest;
    return items.every(fits) ? items : this.refuse(name, 'a list of numbers');
  }

  /** A list of two numbers. */
  pair(name: string, fallback?: number): { x: number; y: number } {
    const [x = fallback, y = fallback] = this.numbers(name);
    return x === undefined || y === undefined ? this.refuse(name, 'two numbers') : { x, y };
  }

  private refuse(name: string, wanted: string): never {
    const value = this.raw(name);
    const shown = typeof value === 'string' ? excerpt(value) : typeof value === 'number' ? value : undefined;
    const found = shown === undefined ? '' : `, not ${shown}`;
    return this.fail(value === undefined ? `"${name}" is missing.` : `"${name}" must be ${wanted}${found}.`, name);
  }
}
