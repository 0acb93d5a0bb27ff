import { LIMITS } from '../../core/limits';
import { parseJson } from '../../core/json/parser';
import { printCompact } from '../../core/json/print';
import {
  JSON_NULL,
  excerpt,
  jsonArray,
  listOf,
  type JsonArray,
  type JsonNode,
  type JsonObject,
} from '../../core/json/tree';
import { unknownPropertiesOf, type Extensible, type KeptSpelling, type UnknownProperties } from '../../core/stored';
import { foldCase } from '../../core/text';
import { commentsOf, placeComments, takeComments, withComments } from './comments';
import { warnOfMisspelling } from './misspelling';
import type { ValuePlace } from './place';
import { z, type ValueCodec } from './value';

/** For each property of the model, in the order of writing: its name in the file and its type. */
export type FieldTable<T> = {
  readonly [Key in Exclude<keyof T, 'extra'>]: readonly [name: string, value: ValueCodec<Exclude<T[Key], undefined>>];
};

export interface RecordValue<T> extends ValueCodec<T> {
  read(node: JsonNode, place: ValuePlace): T;
  write(value: T, place: ValuePlace): JsonObject;
}

/** The serialiser's own numbering, which means nothing once the objects have been read. */
export function isSerialNumber(name: string, node: JsonNode): boolean {
  return name === '$id' && node.kind === 'string' && /^\d+$/.test(node.value);
}

/**
 * An object of the file. A property without a default is optional. Those named in `dropped` are accepted and
 * forgotten; any other that is not a field is kept in `extra`.
 */
export function record<T extends object>(
  defaults: T,
  table: FieldTable<Required<T>>,
  dropped: string[] = [],
): RecordValue<T> {
  const entries = Object.entries(table) as [string, readonly [string, ValueCodec<unknown>]][];
  const fields = entries.map(([key, [name, type]]) => ({ key, name, type }));
  const byName = new Map(fields.flatMap((field) => [field.name, foldCase(field.name)].map((name) => [name, field])));
  const droppedNames = new Set(dropped.map(foldCase));
  const schema = z.object(
    Object.fromEntries(fields.map(({ key, type }) => [key, key in defaults ? type.schema : type.schema.optional()])),
  );
  const expected = `an object, with properties such as ${fields[0]?.name}`;

  function faultyField(value: object): (typeof fields)[number] | undefined {
    const key = schema.safeParse(value).error?.issues[0]?.path[0];
    return key === undefined ? undefined : fields.find((field) => field.key === key);
  }

  function read(node: JsonNode, place: ValuePlace): T {
    if (node.kind !== 'object') return place.refuse(node, expected);
    const result = { ...defaults } as Record<string, unknown>;
    const sources = new Map<string, JsonNode>();
    const unknown: [string, string][] = [];
    let spellings: KeptSpelling[] = [];
    for (const [name, child] of node.properties) {
      const field = byName.get(name) ?? byName.get(foldCase(name));
      if (!field) {
        if (name === '$ref')
          place.fail(child, 'bad-reference', 'A definition cannot use $ref.', 'Write the value out.');
        if (!droppedNames.has(foldCase(name)) && !isSerialNumber(name, child))
          unknown.push([name, printCompact(child)]);
        continue;
      }
      const { key, type } = field;
      const inner = place.into(field.name);
      let value = child.kind === 'null' ? undefined : type.read(child, inner);
      if (value === undefined) continue;
      if (sources.has(key)) {
        const outcome = type.join ? 'The engine joins the two lists.' : 'The later value is used.';
        inner[type.join ? 'warn' : 'warnOfLoss'](
          child,
          'repeated-property',
          `${field.name} is given twice, in different letter case. ${outcome}`,
          'Keep one.',
        );
        if (type.join) value = type.join(result[key], value, inner);
        spellings = spellings.filter(({ property }) => property !== field.name);
      }
      if (type.isMisread?.(child)) spellings.push({ property: field.name, json: printCompact(child), readAs: value });
      result[key] = value;
      sources.set(key, child);
    }
    const fault = faultyField(result);
    if (fault) place.into(fault.name).refuse(sources.get(fault.key) ?? node, fault.type.expected);
    if (unknown.length + spellings.length === 0) return result as T;
    const absent = fields.filter(({ key }) => !sources.has(key)).map(({ name }) => name);
    for (const [name] of unknown) warnOfMisspelling(name, absent, node, place);
    result.extra = [...unknown, ...spellings];
    return result as T;
  }

  function write(model: T, place: ValuePlace): JsonObject {
    const values = model as Record<string, unknown> & Extensible;
    const fault = faultyField(model);
    if (fault) {
      const value = values[fault.key];
      const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
      const message = `The value ${shown} cannot be saved, because the file would not open again.`;
      place.into(fault.name).fail(undefined, 'unwritable', message, `Make it ${fault.type.expected}.`);
    }
    const properties = new Map<string, JsonNode>();
    for (const { key, name, type } of fields) {
      const node = values[key] === undefined ? undefined : type.write(values[key], place.into(name));
      if (node) properties.set(name, node);
    }
    for (const kept of values.extra ?? []) {
      if (!('readAs' in kept)) continue;
      const field = byName.get(kept.property);
      if (field && values[field.key] === kept.readAs) properties.set(field.name, parseJson(kept.json).root);
    }
    addUnknown(properties, unknownPropertiesOf(values), (name) => byName.has(foldCase(name)), place);
    return { kind: 'object', properties };
  }

  return { schema: z.custom((value) => typeof value === 'object' && value !== null), expected, read, write };
}

function depthOf(node: JsonNode): number {
  if (node.kind !== 'array' && node.kind !== 'object') return 0;
  let deepest = 0;
  for (const child of node.kind === 'array' ? node.items : node.properties.values()) {
    deepest = Math.max(deepest, depthOf(child));
  }
  return deepest + 1;
}

/** The root, its `Definitions` and the member. */
const LEVELS_ABOVE_PATH = 3;

function addUnknown(
  properties: Map<string, JsonNode>,
  extra: UnknownProperties,
  isField: (name: string) => boolean,
  place: ValuePlace,
): void {
  for (const [name, json] of extra) {
    const refuse = (cause: string): never =>
      place.fail(undefined, 'unwritable', `The property ${excerpt(name)} cannot be saved: ${cause}.`, 'Remove it.');
    if (properties.has(name) || isField(name) || name === '$ref') refuse('its name is taken');
    const { root } = parseJson(json, { location: place.job.location });
    // A file in the bare form gains two levels with its envelope.
    if (LEVELS_ABOVE_PATH + place.path.length + depthOf(root) > LIMITS.nesting) refuse('it is nested too deeply');
    properties.set(name, root);
  }
}

export function warnOfNull(node: JsonNode, place: ValuePlace): void {
  const message = 'The engine rejects a null in this list, so it was left out.';
  place.warn(node, 'null-item', message, 'Save the file to remove it.');
}

/** The items of a list in either form. Of `{"$values": […]}` only the list is written back. */
export function itemsOf(node: JsonNode, place: ValuePlace, expected: string): JsonArray {
  const items = listOf(node) ?? place.refuse(node, expected);
  for (const [name, value] of node.kind === 'object' ? node.properties : []) {
    if (name.startsWith('$')) continue;
    const message = `The property ${excerpt(name)} beside $values has no place in the plain list that is written.`;
    place.warnOfLoss(value, 'beside-values', message, 'Move it to the object that holds the list.');
  }
  return items;
}

const isRecord = (value: unknown): value is Extensible => typeof value === 'object' && value !== null;

/** `nulls` says what becomes of a null item; without it one is an error. */
export function list<T>(item: ValueCodec<T>, nulls?: 'skip' | { readonly as: T }): ValueCodec<readonly T[]> {
  const expected = 'a list in [ ]';

  function readItem(node: JsonNode, place: ValuePlace): T {
    const value = item.read(node, place) ?? place.refuse(node, item.expected);
    return isRecord(value) ? withComments(value, takeComments(node, place.job)) : value;
  }

  function writeItem(value: T, place: ValuePlace): JsonNode {
    const node = item.write(value, place) ?? JSON_NULL;
    if (isRecord(value) && value.extra) placeComments(node, commentsOf(value), place.job);
    return node;
  }

  return {
    schema: z.custom(Array.isArray),
    expected,
    read(node, place) {
      const values: T[] = [];
      itemsOf(node, place, expected).items.forEach((child, index) => {
        const inner = place.into(index);
        if (child.kind !== 'null' || !nulls) values.push(readItem(child, inner));
        else if (nulls === 'skip') warnOfNull(child, inner);
        else values.push(nulls.as);
      });
      return values;
    },
    write: (values, place) => jsonArray(values.map((value, index) => writeItem(value, place.into(index)))),
    join: (earlier, later) => earlier.concat(later),
  };
}
