import type { ReactNode } from 'react';
import type { JsonPath } from '#shared/core/diagnostics';
import type { Edges, Point, Rect, Size } from '#shared/core/geometry';
import type { Option } from '../controls/Select';
import type { NumberRules } from '../fields/numbers';

/** `label` names the undo step; `update` is to be applied to every item. */
export type PropertyChange<T> = (label: string, update: (item: T) => T) => void;

interface Row<T> {
  /** Unique within its section. */
  readonly label: string;
  readonly help?: string;
  /** The JSON property shown, with dots for steps (`Mask.Tolerance`): it draws diagnostics and can be revealed. */
  readonly property?: string;
  /** The row is shown only if this holds for every item. */
  when?(item: T): boolean;
  disabled?(item: T): boolean;
  /** Whether `get` gives a value that comes from elsewhere. */
  inherited?(item: T): boolean;
  /** Removes an override. It is offered while any item is not `inherited`. */
  reset?(item: T): T;
}

export interface ValueRow<T, V> extends Row<T> {
  get(item: T): V;
  set(item: T, value: V): T;
}

interface Numeric extends NumberRules {
  readonly step?: number;
}

interface TextProperty<T> extends ValueRow<T, string> {
  readonly kind: 'text';
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  validate?(text: string): string | undefined;
}

interface NumberProperty<T> extends Row<T>, Numeric {
  readonly kind: 'int' | 'float';
  readonly placeholder?: string;
  /** `undefined` shows an empty field. Emptying the field calls `reset`. */
  get(item: T): number | undefined;
  set(item: T, value: number): T;
}

interface EnumProperty<T, V extends string | number = string | number> extends ValueRow<T, V> {
  readonly kind: 'enum';
  readonly options: readonly Option<V>[];
}

export type Property<T> =
  | TextProperty<T>
  | NumberProperty<T>
  | EnumProperty<T>
  | (ValueRow<T, boolean> & { readonly kind: 'bool' })
  /** As `#rrggbb`. */
  | (ValueRow<T, string> & { readonly kind: 'colour' })
  /** These four hold whole numbers unless `integer` is false. A rect's `min` is for its size only. */
  | (ValueRow<T, Point> & Numeric & { readonly kind: 'point' })
  | (ValueRow<T, Size> & Numeric & { readonly kind: 'size' })
  | (ValueRow<T, Rect> & Numeric & { readonly kind: 'rect' })
  | (ValueRow<T, Edges> & Numeric & { readonly kind: 'edges' })
  | (Row<T> & { readonly kind: 'readonly'; get(item: T): string })
  | (Row<T> & {
      readonly kind: 'custom';
      /** Takes the label's place too. */
      readonly wide?: boolean;
      render(items: readonly T[], onChange: PropertyChange<T>): ReactNode;
    });

export interface PropertySection<T> {
  /** Without a title, the rows have no header and cannot be collapsed. */
  readonly title?: string;
  readonly collapsed?: boolean;
  readonly fields: readonly Property<T>[];
}

/** An enum row whose `set` receives the narrow type. Options given as bare values are their own labels. */
export function enumProperty<T, V extends string | number>(
  row: ValueRow<T, V> & { readonly options: readonly (V | Option<V>)[] },
): Property<T> {
  const options = row.options.map((one) => (typeof one === 'object' ? one : { value: one, label: String(one) }));
  return { ...row, kind: 'enum', options };
}

/** The value that all items share, or `mixed`. */
export function sharedValue<T, V>(items: readonly T[], get: (item: T) => V): { value: V | undefined; mixed: boolean } {
  const [first] = items;
  if (first === undefined) return { value: undefined, mixed: false };
  const value = get(first);
  const mixed = items.some((item) => !Object.is(get(item), value));
  return { value: mixed ? undefined : value, mixed };
}

/** Changes one number of a point, size, rect or edges, and leaves each item its other numbers. */
export function setPart<T, V>(row: ValueRow<T, V>, part: keyof V, value: number): (item: T) => T {
  return (item) => row.set(item, { ...row.get(item), [part]: value });
}

/** Whether `path` leads to, or into, the property that a row shows for the value at `base`. */
export function showsPath(row: { readonly property?: string }, base: JsonPath, path: JsonPath | undefined): boolean {
  if (!path || row.property === undefined) return false;
  return [...base, ...row.property.split('.')].every((step, index) => String(step) === String(path[index]));
}
