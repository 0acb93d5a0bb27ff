import { foldCase } from '../text';

/** Counted from 1. Absent on a value that was made, not read. */
export interface Position {
  readonly line?: number;
  readonly column?: number;
}

export interface JsonObject extends Position {
  readonly kind: 'object';
  /** A map, so that order is kept and `__proto__` is a name like any other. */
  readonly properties: ReadonlyMap<string, JsonNode>;
}

export interface JsonArray extends Position {
  readonly kind: 'array';
  readonly items: readonly JsonNode[];
}

/** A number stays text, because the engine tells `1` from `1.0`. Only `NaN` and the infinities are not strict JSON. */
export type JsonScalar = Position &
  (
    | { readonly kind: 'null' }
    | { readonly kind: 'boolean'; readonly value: boolean }
    | { readonly kind: 'number'; readonly text: string }
    | { readonly kind: 'string'; readonly value: string }
  );

export type JsonNode = JsonObject | JsonArray | JsonScalar;

export const JSON_NULL: JsonNode = { kind: 'null' };

export function jsonString(value: string): JsonNode {
  return { kind: 'string', value };
}

export function jsonArray(items: readonly JsonNode[]): JsonArray {
  return { kind: 'array', items };
}

export function jsonObject(properties: Iterable<readonly [string, JsonNode]>): JsonObject {
  return { kind: 'object', properties: new Map(properties) };
}

/** Looks a property up as the engine does: in any letter case, the last one winning. */
export function propertyOf(node: JsonNode | undefined, name: string): JsonNode | undefined {
  if (node?.kind !== 'object') return undefined;
  const folded = foldCase(name);
  let found: JsonNode | undefined;
  for (const [key, value] of node.properties) if (key.length === name.length && foldCase(key) === folded) found = value;
  return found;
}

/** A list, plain or in the form `{"$id": …, "$values": […]}`. */
export function listOf(node: JsonNode | undefined): JsonArray | undefined {
  const list = node?.kind === 'object' ? node.properties.get('$values') : node;
  return list?.kind === 'array' ? list : undefined;
}

/** What `JSON.parse` would give. */
export function plainValueOf(node: JsonNode): unknown {
  if (node.kind === 'array') return node.items.map(plainValueOf);
  if (node.kind === 'object') {
    return Object.fromEntries(Array.from(node.properties, ([name, value]) => [name, plainValueOf(value)]));
  }
  return node.kind === 'null' ? null : node.kind === 'number' ? Number(node.text) : node.value;
}

/** Text from a file, short enough for a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** A value as a message names it. */
export function describeNode(node: JsonNode): string {
  switch (node.kind) {
    case 'object':
      return 'an object';
    case 'array':
      return 'a list';
    case 'string':
      return excerpt(node.value);
    case 'number':
      return excerpt(node.text).slice(1, -1);
    case 'boolean':
      return String(node.value);
    case 'null':
      return 'null';
  }
}
