// The variable definitions of objects, and what instances set them to, as field values.
import { convertValue } from '../../entities/conversion';
import type { FieldKind } from '../../entities/fields';
import { NO_TYPES } from '../../entities/types';
import { lastOfEachName, plainValue, type ImportedValue } from '../common/importedTypes';
import { orAbsent } from '../../core/orAbsent';
import type { SourceRecord } from '../common/sourceRecord';
import type { GameProject } from './project';
import { referenceIn } from './yy';

/** By `varType`. Expressions, assets and lists are kept as text. */
const KINDS: readonly (FieldKind | undefined)[] = [
  'decimal',
  'integer',
  'text',
  'boolean',
  undefined,
  undefined,
  undefined,
  'colour',
];

/** Any variable may hold an expression, which stays text. */
function valueOf(name: string, text: string, varType: number): ImportedValue {
  const kind = KINDS[varType];
  const quoted = /^"([^"\\]*)"$/.exec(text)?.[1];
  // Colours are $AABBGGRR.
  const colour = text
    .toLowerCase()
    .replace(
      /^\$(..)(..)(..)(..)$/,
      (_, a: string, b: string, g: string, r: string) => `#${r}${g}${b}${a === 'ff' ? '' : a}`,
    );
  const field = { name, kind: kind ?? 'text' };
  const value = convertValue(
    kind === 'colour' ? colour : kind === 'text' ? (quoted ?? text) : text,
    field,
    NO_TYPES.enums,
  );
  return value === undefined || text.includes('\n') ? plainValue(name, text) : { field, value };
}

/** From the furthest parent to the object itself. */
async function lineOf(project: GameProject, object: SourceRecord | undefined): Promise<SourceRecord[]> {
  const line: SourceRecord[] = [];
  for (let at = object; at && !line.includes(at);) {
    line.unshift(at);
    const parent = referenceIn(at, 'parentObjectId');
    at = parent && (await orAbsent(() => project.load(parent)));
  }
  return line;
}

export async function variablesOf(
  project: GameProject,
  object: SourceRecord | undefined,
  instance: SourceRecord,
): Promise<ImportedValue[]> {
  const types = new Map<string, number>();
  const overridden = (override: SourceRecord): ImportedValue => {
    const name = referenceIn(override, 'propertyId')?.name ?? override.text('name', '');
    return valueOf(name, override.text('value', ''), types.get(name) ?? -1);
  };
  const defaults = (await lineOf(project, object)).flatMap((owner) => [
    ...owner.list('properties').map((variable) => {
      const [name, varType] = [variable.text('name'), variable.whole('varType', 0)];
      types.set(name, varType);
      return valueOf(name, variable.text('value', ''), varType);
    }),
    ...owner.list('overriddenProperties').map(overridden),
  ]);
  const standard = lastOfEachName(defaults).map((one) => ({ ...one, isDefault: true }));
  return [...standard, ...instance.list('properties').map(overridden)];
}
