// What a model holds so that it can be written back as it was read.

import type { JsonPath } from './diagnostics';
import type { JsonComment } from './json/comments';

/** The properties of a record that we do not know, as name and JSON text. */
export type UnknownProperties = readonly (readonly [name: string, json: string])[];

export interface KeptComment extends JsonComment {
  /** From the record that keeps it to the value that it belongs to. In a list of names, the step is the name. */
  readonly path: JsonPath;
}

/** A value that the engine misreads, such as `"0,5"`. It is written as it was for as long as it is not edited. */
export interface KeptSpelling {
  readonly property: string;
  readonly json: string;
  readonly readAs: unknown;
}

export interface Extensible {
  /** All that the file held here beyond the record's fields. Whoever carries this along keeps all of it. */
  readonly extra?: readonly (UnknownProperties[number] | KeptComment | KeptSpelling)[];
}

export function unknownPropertiesOf({ extra }: Extensible): UnknownProperties {
  return extra?.filter((kept) => 'length' in kept) ?? [];
}

/** An enum as stored: a number that has no name opens and saves, and fails validation. */
export type StoredEnum<Name extends string> = Name | number;

/** The name of a stored enum, or `fallback` for a number that has none. */
export function known<Name extends string>(value: StoredEnum<Name>, fallback: NoInfer<Name>): Name {
  return typeof value === 'number' ? fallback : value;
}
