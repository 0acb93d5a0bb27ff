import { isNonFinite, shortestSingle, spellDouble, spellSingle } from '../../core/json/numbers';
import { describeNode, jsonString, type JsonNode } from '../../core/json/tree';
import { relativePath, resolvePath } from '../../core/paths';
import { foldCase, isBlank } from '../../core/text';
import type { StoredEnum } from '../common';
import type { ValuePlace } from './place';
import { adapt, z, type ValueCodec } from './value';

const WHOLE = /^[+-]?\d+$/;
const INT32 = z.int32();

const isEmpty = (node: JsonNode): boolean => node.kind === 'string' && node.value === '';
const jsonNumber = (text: string): JsonNode => ({ kind: 'number', text });

/** The text of a number, quoted or not. */
function numberText(node: JsonNode): string {
  return node.kind === 'number' ? node.text : node.kind === 'string' ? node.value.trim() : '';
}

/** The addition turns −0 into 0. */
const parseWhole = (text: string): number => Number(text) + 0;

export function integer(schema: z.ZodType, expected: string): ValueCodec<number> {
  return {
    schema,
    expected,
    read(node, place) {
      if (isEmpty(node)) return undefined;
      const text = numberText(node);
      if (WHOLE.test(text)) return parseWhole(text);
      const isWholeInValue = text !== '' && Number.isSafeInteger(Number(text));
      return place.refuse(node, isWholeInValue ? `${Number(text)}: a whole number has no point or exponent` : expected);
    },
    write: (value) => jsonNumber(String(value)),
  };
}

export const INT = integer(INT32, 'a whole number from -2147483648 to 2147483647');
export const BYTE = integer(z.int().min(0).max(255), 'a whole number from 0 to 255');

function float(round: (value: number) => number, spell: (value: number) => string): ValueCodec<number> {
  const expected = 'a number such as 0.5';
  return {
    schema: z.custom((value) => typeof value === 'number'),
    expected,
    read(node, place) {
      if (isEmpty(node)) return undefined;
      const text = numberText(node);
      const decimal = /^[+-]?(?:\d[\d,]*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
      if (!decimal.test(text) && !isNonFinite(text)) place.refuse(node, expected);
      const value = round(text === '-0' ? 0 : Number(text.replaceAll(',', '')));
      if (text.includes(',')) {
        const message = `The engine skips commas in a number, and reads ${describeNode(node)} as ${value}.`;
        place.warn(node, 'misread-number', message, 'Write decimals with a point.');
      }
      return value;
    },
    isMisread: (node) => numberText(node).includes(','),
    write: (value) => jsonNumber(spell(value)),
  };
}

export const SINGLE = float(shortestSingle, spellSingle);
export const DOUBLE = float((value) => value, spellDouble);

export const BOOL: ValueCodec<boolean> = {
  schema: z.boolean(),
  expected: 'true or false',
  read(node, place) {
    if (node.kind === 'boolean') return node.value;
    if (node.kind === 'number') return Number(node.text) !== 0;
    if (isEmpty(node)) return undefined;
    const text = node.kind === 'string' ? node.value.trim().toLowerCase() : '';
    return text === 'true' || text === 'false' ? text === 'true' : place.refuse(node, this.expected);
  },
  write: (value) => ({ kind: 'boolean', value }),
};

// A date and time with an offset or with trailing zeros, or the old Microsoft form.
const RESPELLED_DATE =
  /^(?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{0,6}0Z?|(?:\.\d+)?[+-]\d\d:?\d\d)|\/Date\(-?\d+(?:[+-]\d{4})?\)\/)$/;

export const TEXT: ValueCodec<string> = {
  schema: z.string(),
  expected: 'text in quotes',
  read(node, place) {
    if (node.kind === 'boolean') return String(node.value);
    if (node.kind === 'number') return WHOLE.test(node.text) ? node.text : spellDouble(Number(node.text));
    if (node.kind !== 'string') return place.refuse(node, this.expected);
    if (RESPELLED_DATE.test(node.value)) {
      const message = `The engine takes ${describeNode(node)} for a date and respells it, so it may not match elsewhere.`;
      place.warn(node, 'misread-date', message, 'Add a letter to it.');
    }
    return node.value;
  },
  write: jsonString,
};

export function pathFromFile(path: string, place: ValuePlace): string {
  if (isBlank(path)) return path;
  if (path.includes('\\')) {
    const message = `The path ${path} has \\ between folders, which the engine follows only on Windows.`;
    place.note('path-separator', message, 'Saving or formatting the file writes / in all its paths.');
  }
  const { job } = place;
  return job.folder === undefined ? path.replaceAll('\\', '/') : resolvePath(job.folder, path);
}

export function pathToFile(path: string, { job }: ValuePlace): string {
  if (isBlank(path)) return path;
  if (job.folder === undefined) return path.replaceAll('\\', '/');
  const relative = relativePath(job.folder, resolvePath(job.folder, path));
  return isBlank(relative) ? `./${relative}` : relative;
}

/** A path as the file spells it. */
export const PATH_TEXT: ValueCodec<string> = {
  ...TEXT,
  read(node, place) {
    const path = TEXT.read(node, place);
    if (!isBlank(path) && /[\b\f\n\r\t]/.test(path)) {
      const message = `The path ${describeNode(node)} holds a control character: a single \\ starts an escape.`;
      place.warn(node, 'misread-path', message, 'Write / between folders.');
    }
    return path;
  },
};

export const PATH = adapt(PATH_TEXT, pathFromFile, pathToFile);

export const GUID: ValueCodec<string> = {
  schema: z.guid(),
  expected: 'a GUID such as "3f2504e0-4f89-41d3-9a0c-0305e82c3301", or leave the property out',
  read(node, place) {
    const text = node.kind === 'string' ? node.value.trim().toLowerCase() : '';
    const bare = /^\{.{36}\}$|^\(.{36}\)$/.test(text) ? text.slice(1, -1) : text;
    const [, a, , ...rest] =
      /^([\da-f]{8})(-?)([\da-f]{4})\2([\da-f]{4})\2([\da-f]{4})\2([\da-f]{12})$/.exec(bare) ?? [];
    return a ? [a, ...rest].join('-') : place.refuse(node, this.expected);
  },
  write: (value) => jsonString(value.toLowerCase()),
};

/** `names` are in the engine's numbering, from 0. */
export function enumeration<Name extends string>(
  names: readonly Name[],
  writtenAs: 'name' | 'number',
): ValueCodec<StoredEnum<Name>> {
  const expected = `one of ${names.map((name, index) => (writtenAs === 'name' ? name : `${index} (${name})`)).join(', ')}`;
  const byName = new Map(names.flatMap((name) => [name, foldCase(name)].map((key): [string, Name] => [key, name])));
  return {
    schema: z.union([z.enum(names), INT32]),
    expected,
    read(node, place) {
      const text = numberText(node);
      if (WHOLE.test(text)) return names[parseWhole(text)] ?? parseWhole(text);
      if (node.kind === 'number' && writtenAs === 'number') {
        const message = `The engine reads ${describeNode(node)} as 0 (${names[0]}), because it is not written as a whole number.`;
        // NaN would be written back in quotes, which the engine refuses here.
        place[isNonFinite(text) ? 'warnOfLoss' : 'warn'](node, 'misread-enum', message, `Write ${expected}.`);
        return names[0];
      }
      return byName.get(text) ?? byName.get(foldCase(text)) ?? place.refuse(node, expected);
    },
    isMisread: (node) => node.kind === 'number' && !WHOLE.test(node.text) && !isNonFinite(node.text),
    write(value) {
      const number = typeof value === 'number' ? value : names.indexOf(value);
      const name = writtenAs === 'name' ? names[number] : undefined;
      return name ? jsonString(name) : jsonNumber(String(number));
    },
  };
}

/** An optional enum, for which `""` means absent. */
export function emptyAsAbsent<T>(value: ValueCodec<T>): ValueCodec<T> {
  return { ...value, read: (node, place) => (isEmpty(node) ? undefined : value.read(node, place)) };
}

/** Whole numbers in one string, as .NET writes a rectangle, a size or a point. */
export function numbersInText<Key extends string>(...keys: Key[]): ValueCodec<Readonly<Record<Key, number>>> {
  const expected = `whole numbers in quotes, as "${keys.join(', ')}"`;
  return {
    schema: z.object(Object.fromEntries(keys.map((key) => [key, INT32]))),
    expected,
    read(node, place) {
      if (node.kind === 'string' && isBlank(node.value)) return undefined;
      const parts = node.kind === 'string' ? node.value.split(',', keys.length + 1).map((part) => part.trim()) : [];
      if (parts.length !== keys.length || !parts.every((part) => WHOLE.test(part))) place.refuse(node, expected);
      return Object.fromEntries(parts.map((part, index) => [keys[index], parseWhole(part)])) as Record<Key, number>;
    },
    write: (value) => jsonString(keys.map((key) => value[key]).join(', ')),
  };
}
