// Fields, and the values that they hold.
import { z } from 'zod';
import type { Point } from '../core/geometry';

export const FIELD_KINDS = [
  'text',
  'longText',
  'integer',
  'decimal',
  'boolean',
  'colour',
  'enum',
  'point',
  'file',
  'scene',
  'animation',
  'sound',
  'entity',
] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export const FIELD_KIND_NAMES: Readonly<Record<FieldKind, string>> = {
  text: 'Text',
  longText: 'Long text',
  integer: 'Integer',
  decimal: 'Decimal',
  boolean: 'Boolean',
  colour: 'Colour',
  enum: 'Enum',
  point: 'Point',
  file: 'File',
  scene: 'Scene',
  animation: 'Animation',
  sound: 'Sound',
  entity: 'Entity reference',
};

/** An entity by its sprite's Id, and the ID of its scene. */
export interface EntityReference {
  readonly entity: string;
  readonly scene: string;
}

/** A sound's key, and the sound set that has it. */
export interface SoundReference {
  readonly sound: string;
  readonly file: string;
}

/**
 * A value that names something says so by its shape, so the reference graph needs no types to find it. A colour is
 * `#rrggbb` or `#rrggbbaa`, and a point is in world pixels. A `file` is relative where it is stored, and absolute in
 * all that this folder's functions give.
 */
export type SingleValue =
  | string
  | number
  | boolean
  | Point
  | EntityReference
  | SoundReference
  | { readonly file: string }
  | { readonly scene: string }
  | { readonly animation: string };

/** `null` is no value, even where the field has a default. */
export type FieldValue = SingleValue | readonly SingleValue[] | null;

/** By field name, which may be any text. Read one with `valueIn`. */
export type FieldValues = Readonly<Record<string, FieldValue>>;

export const NO_VALUES: FieldValues = {};

export interface FieldDefinition {
  readonly name: string;
  readonly kind: FieldKind;
  readonly isList?: boolean;
  /** For the kind `enum`: its name. */
  readonly enum?: string;
  /** For the kind `entity`: the one type that it may point at. */
  readonly target?: string;
  readonly default?: FieldValue;
  readonly min?: number;
  readonly max?: number;
  readonly isRequired?: boolean;
  /** Its value is written beside the entity on the canvas. */
  readonly isShown?: boolean;
}

export function isList(value: FieldValue | undefined): value is readonly SingleValue[] {
  return Array.isArray(value);
}

/** The values of a list, or the one value. */
export function singleValuesOf(value: FieldValue | undefined): readonly SingleValue[] {
  if (value === null || value === undefined) return [];
  return isList(value) ? value : [value];
}

export function isEntityReference(value: FieldValue | undefined): value is EntityReference {
  return typeof value === 'object' && value !== null && 'entity' in value;
}

/** Safe for a field called `constructor`. */
export function valueIn(values: FieldValues | undefined, name: string): FieldValue | undefined {
  return values && Object.hasOwn(values, name) ? values[name] : undefined;
}

/** `undefined` removes the value, so that the default applies. */
export function withValue(values: FieldValues | undefined, name: string, value: FieldValue | undefined): FieldValues {
  if (value !== undefined) return { ...values, [name]: value };
  return Object.fromEntries(Object.entries(values ?? NO_VALUES).filter(([other]) => other !== name));
}

/** Absent in place of empty, which keeps stored records short. */
export function unlessEmpty(values: FieldValues | undefined): FieldValues | undefined {
  return values && Object.keys(values).length > 0 ? values : undefined;
}

export function isPoint(value: unknown): value is Point {
  const { x, y } = (value ?? {}) as Partial<Point>;
  return typeof x === 'number' && typeof y === 'number';
}

const REFERENCE_SHAPES = [['entity', 'scene'], ['sound', 'file'], ['file'], ['scene'], ['animation']];

function isSingleValue(value: unknown): boolean {
  if (typeof value !== 'object') return ['string', 'number', 'boolean'].includes(typeof value);
  if (value === null) return false;
  const parts = value as Readonly<Record<string, unknown>>;
  const shape = REFERENCE_SHAPES.find(([first = '']) => first in parts);
  return shape ? shape.every((part) => typeof parts[part] === 'string') : isPoint(value);
}

function isFieldValue(value: unknown): boolean {
  return value === null || (Array.isArray(value) ? value.every(isSingleValue) : isSingleValue(value));
}

/** Item by item, since zod cannot take an unbounded array. */
export function listSchema<T>(fits: (item: unknown) => boolean): z.ZodType<readonly T[]> {
  return z.custom<readonly T[]>((list) => Array.isArray(list) && list.every(fits));
}

export const valuesSchema = z.custom<FieldValues>(
  (values) =>
    typeof values === 'object' &&
    values !== null &&
    !Array.isArray(values) &&
    Object.values(values).every(isFieldValue),
);

const definitionSchema = z.object({
  name: z.string(),
  kind: z.enum(FIELD_KINDS),
  isList: z.boolean().optional(),
  enum: z.string().optional(),
  target: z.string().optional(),
  default: z.custom<FieldValue>(isFieldValue).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  isRequired: z.boolean().optional(),
  isShown: z.boolean().optional(),
});

export const definitionsSchema = listSchema<FieldDefinition>((item) => definitionSchema.safeParse(item).success);
