// What a model holds so that it can be written back as it was read.

/** The properties of a record that we do not know, as name and JSON text. They are written back. */
export type UnknownProperties = readonly (readonly [name: string, json: string])[];

export interface Extensible {
  readonly extra?: UnknownProperties;
}

/** An enum as stored: a number that has no name opens and saves, and fails validation. */
export type Stored<Name extends string> = Name | number;

/** The name of a stored enum, or `fallback` for a number that has none. */
export function known<Name extends string>(value: Stored<Name>, fallback: NoInfer<Name>): Name {
  return typeof value === 'number' ? fallback : value;
}
