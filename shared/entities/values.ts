// Walking, completing and describing field values.
import type { ItemVisit } from '../content/sections';
import { clamp } from '../core/geometry';
import { fileNameOf, relativePath, resolvePath } from '../core/paths';
import { changed, visitAnimationKey, visitEach } from '../formats/references/visitor';
import {
  isList,
  NO_VALUES,
  singleValuesOf,
  valueIn,
  withValue,
  type EntityReference,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
  type SingleValue,
} from './fields';

type ChangeValue = (value: SingleValue) => SingleValue;

/** The same value if nothing changes. */
export function mapValue(value: FieldValue, change: ChangeValue): FieldValue {
  if (value === null) return null;
  return isList(value) ? visitEach(value, change) : change(value);
}

/** The same values if nothing changes. */
export function mapValues<Values extends FieldValues | undefined>(values: Values, change: ChangeValue): Values {
  let result: FieldValues | undefined = values;
  for (const [name, value] of Object.entries(values ?? NO_VALUES)) {
    const next = mapValue(value, change);
    if (next !== value) result = withValue(result, name, next);
  }
  return result as Values;
}

export function mapDefaults(fields: readonly FieldDefinition[], change: ChangeValue): readonly FieldDefinition[] {
  return visitEach(fields, (field) =>
    field.default === undefined ? field : changed(field, { default: mapValue(field.default, change) }),
  );
}

function changingPaths(change: (path: string) => string): ChangeValue {
  return (value) =>
    typeof value === 'object' && 'file' in value ? changed(value, { file: change(value.file) }) : value;
}

/** For values that have been read from a file in `folder`. */
export function toAbsolutePaths(folder: string): ChangeValue {
  return changingPaths((path) => resolvePath(folder, path));
}

/** For values that are to be stored in a file in `folder`. */
export function toRelativePaths(folder: string): ChangeValue {
  return changingPaths((path) => relativePath(folder, resolvePath(folder, path)));
}

/** Passes whatever a value names through the reference graph. */
export function visitingValues({
  visitor,
  use,
  path,
  spriteId,
  sceneOfSprite,
  soundKey,
}: Pick<ItemVisit, 'visitor' | 'use' | 'path' | 'spriteId'> & Partial<ItemVisit>): ChangeValue {
  const visitScene = (name: string): string => visitor.name({ kind: 'gscn', name, isSource: false, ...use }).name;
  return (value) => {
    if (typeof value !== 'object') return value;
    if ('entity' in value)
      return changed(value, {
        entity: spriteId(value.entity, value.scene),
        scene: visitScene(sceneOfSprite?.(value.entity, value.scene) ?? value.scene),
      });
    if ('sound' in value)
      return changed(value, { sound: soundKey?.(value.sound, value.file) ?? value.sound, file: path(value.file) });
    if ('file' in value) return changed(value, { file: path(value.file) });
    if ('scene' in value) return changed(value, { scene: visitScene(value.scene) });
    return 'animation' in value
      ? changed(value, { animation: visitAnimationKey(visitor, value.animation, use) })
      : value;
  };
}

/** As `visitingValues`, with each use placed under its field's name. `owner` says whose fields they are. */
export function visitValues<Values extends FieldValues | undefined>(
  values: Values,
  at: ItemVisit,
  owner: string,
): Values {
  const [section = '', ...key] = at.use.path;
  let result: FieldValues | undefined = values;
  for (const [name, value] of Object.entries(values ?? NO_VALUES)) {
    if (typeof value !== 'object') continue;
    const next = mapValue(
      value,
      visitingValues({ ...at, use: { ...at.use, item: 'field', path: [section, `${owner}.${name}`, ...key] } }),
    );
    if (next !== value) result = withValue(result, name, next);
  }
  return result as Values;
}

/** What a field holds where nothing has been entered. */
export function defaultOf(field: FieldDefinition): FieldValue {
  const { kind, min = -Infinity, max = Infinity } = field;
  if (field.default !== undefined) return field.default;
  if (field.isList) return [];
  if (field.isRequired) return null;
  if (kind === 'integer' || kind === 'decimal') return clamp(0, min, max);
  if (kind === 'boolean') return false;
  return kind === 'text' || kind === 'longText' ? '' : null;
}

export function valueOf(field: FieldDefinition, values: FieldValues | undefined): FieldValue {
  const own = valueIn(values, field.name);
  return own === undefined ? defaultOf(field) : own;
}

/** Every field in its order, and then the values that no field describes. */
export function withDefaults(fields: readonly FieldDefinition[], values: FieldValues | undefined): FieldValues {
  return { ...Object.fromEntries(fields.map((field) => [field.name, defaultOf(field)])), ...values };
}

export function isEmptyValue(value: FieldValue): boolean {
  return value === '' || singleValuesOf(value).length === 0;
}

/** For a label or a list. `nameOfEntity` words a reference where its target is known. */
export function describeValue(
  value: FieldValue,
  nameOfEntity?: (reference: EntityReference) => string | undefined,
): string {
  if (value === null) return '';
  if (isList(value)) return value.map((one) => describeValue(one, nameOfEntity)).join(', ');
  if (typeof value !== 'object') return String(value);
  if ('entity' in value) return nameOfEntity?.(value) ?? `an entity in ${value.scene}`;
  if ('sound' in value) return value.sound;
  if ('file' in value) return fileNameOf(value.file);
  if ('scene' in value) return value.scene;
  return 'animation' in value ? value.animation : `${value.x}, ${value.y}`;
}
