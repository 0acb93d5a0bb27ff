// Whether a value suits a field, and what becomes of it when the field changes.
import {
  isEntityReference,
  isList,
  singleValuesOf,
  type FieldDefinition,
  type FieldKind,
  type FieldValue,
  type SingleValue,
} from './fields';
import type { Enums } from './types';
import { describeValue } from './values';

const COLOUR = /^#(?:[\da-f]{6}|[\da-f]{8})$/i;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** The plainest kind that holds a value. */
export function kindOfValue(value: SingleValue): FieldKind {
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'decimal';
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value === 'string') return value.includes('\n') ? 'longText' : 'text';
  return (['entity', 'sound', 'file', 'scene', 'animation'] as const).find((kind) => kind in value) ?? 'point';
}

function suitsKind(value: SingleValue, { kind, enum: name = '' }: FieldDefinition, enums: Enums): boolean {
  if (kind === 'text' || kind === 'longText') return typeof value === 'string';
  if (kind === 'decimal') return typeof value === 'number';
  if (kind === 'colour') return typeof value === 'string' && COLOUR.test(value);
  if (kind === 'enum') return enums.get(name)?.some((one) => one === value) ?? false;
  return kindOfValue(value) === kind;
}

/** Whether it is of the field's kind. Its range is not looked at. */
export function suitsField(value: FieldValue, field: FieldDefinition, enums: Enums): boolean {
  if (value === null) return true;
  return (
    isList(value) === (field.isList ?? false) && singleValuesOf(value).every((one) => suitsKind(one, field, enums))
  );
}

function numberIn(text: string): number | undefined {
  return NUMBER.test(text.trim()) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function candidateFor(value: SingleValue, kind: FieldKind): SingleValue | undefined {
  if (isEntityReference(value)) return kind === 'scene' ? { scene: value.scene } : undefined;
  const text = typeof value === 'object' && 'file' in value && !('sound' in value) ? value.file : describeValue(value);
  switch (kind) {
    case 'integer':
    case 'decimal':
      return typeof value === 'boolean' ? Number(value) : numberIn(text);
    case 'boolean':
      return /^(?:true|1)$/i.test(text) || (/^(?:false|0)$/i.test(text) ? false : undefined);
    case 'point': {
      const [x, y, ...more] = text.split(',').map(numberIn);
      return x === undefined || y === undefined || more.length > 0 ? undefined : { x, y };
    }
    case 'file':
    case 'scene':
    case 'animation':
      return typeof value === 'string' ? ({ [kind]: value } as SingleValue) : undefined;
    default:
      return text;
  }
}

/** Undefined where it cannot be converted without a loss. */
export function convertValue(value: FieldValue, field: FieldDefinition, enums: Enums): FieldValue | undefined {
  if (suitsField(value, field, enums)) return value;
  const converted: SingleValue[] = [];
  for (const one of value === '' ? [] : singleValuesOf(value)) {
    const candidate = suitsKind(one, field, enums) ? one : candidateFor(one, field.kind);
    if (candidate === undefined || !suitsKind(candidate, field, enums)) return undefined;
    converted.push(candidate);
  }
  if (field.isList) return converted;
  return converted.length > 1 ? undefined : (converted[0] ?? null);
}

/** A field for values that came without one. Where they disagree it is text, to which `convertValue` takes most. */
export function fieldForValues(name: string, values: readonly FieldValue[]): FieldDefinition {
  const kinds = new Set(values.flatMap((value) => singleValuesOf(value).map(kindOfValue)));
  if (kinds.has('decimal')) kinds.delete('integer');
  const [only = 'text', ...others] = kinds;
  const kind = others.length === 0 ? only : kinds.has('longText') ? 'longText' : 'text';
  return { name, kind, ...(values.some(isList) && { isList: true }) };
}
