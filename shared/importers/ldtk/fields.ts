// LDtk's custom fields as field values.
import { ORIGIN, type Point } from '../../core/geometry';
import { folderOf, resolvePath } from '../../core/paths';
import { countOf } from '../../core/text';
import type { FieldDefinition, FieldKind, FieldValue, SingleValue } from '../../entities/fields';
import { defaultOf } from '../../entities/values';
import { changed } from '../../formats/references/visitor';
import type { ImportedValue } from '../common/importedTypes';
import { referenceTo } from '../common/sceneBuilder';
import { SourceRecord } from '../common/sourceRecord';
import type { ProjectImport } from './layers';
import { definitionsOf } from './project';
import { areaOf } from './sprites';

const KINDS: Readonly<Record<string, FieldKind>> = {
  Int: 'integer',
  Float: 'decimal',
  Bool: 'boolean',
  String: 'text',
  Multilines: 'longText',
  Color: 'colour',
  Point: 'point',
  FilePath: 'file',
  EntityRef: 'entity',
};

/** The grid that the points of a level's or an entity's fields count cells on. */
export interface PointGrid {
  readonly side: number;
  readonly originPx: Point;
}

function fieldOf(name: string, type: string, definition: SourceRecord | undefined): FieldDefinition {
  const inner = /^Array<(.*)>$/s.exec(type)?.[1];
  const single = inner ?? type;
  const enumName = /^(?:Local|Extern)Enum\.(.*)/s.exec(single)?.[1];
  const isLong = single === 'String' && definition?.text('type', '') === 'F_Text';
  const kind =
    enumName !== undefined
      ? 'enum'
      : isLong
        ? 'longText'
        : Object.hasOwn(KINDS, single)
          ? (KINDS[single] ?? 'text')
          : 'text';
  const limit = (which: string): number | undefined =>
    definition?.has(which) ? definition.number(which, 0, -Infinity, Infinity) : undefined;
  const isShown = definition?.text('editorDisplayMode', '').includes('Value') || undefined;
  return changed<FieldDefinition>(
    { name, kind },
    { isList: inner === undefined ? undefined : true, enum: enumName, min: limit('min'), max: limit('max'), isShown },
  );
}

function singleValueOf(
  from: ProjectImport,
  { kind }: FieldDefinition,
  raw: unknown,
  grid: PointGrid,
): SingleValue | undefined {
  const { file } = from.project.fields;
  if (kind === 'file' && typeof raw === 'string') return { file: resolvePath(folderOf(file), raw) };
  if (kind === 'colour' && typeof raw === 'number') return `#${(raw & 0xffffff).toString(16).padStart(6, '0')}`;
  if (typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean') return raw;
  if (raw === null || raw === undefined) return undefined;
  const record = new SourceRecord(raw, file);
  if (kind === 'point') {
    const middle = (cell: string, axis: keyof Point): number =>
      (record.number(cell) + 0.5) * grid.side - grid.originPx[axis];
    return { x: middle('cx', 'x'), y: middle('cy', 'y') };
  }
  const scene = kind === 'entity' ? from.scenes.get(record.text('levelIid', '')) : undefined;
  if (scene) return referenceTo(scene, record.text('entityIid'));
  if (!record.has('tilesetUid')) return JSON.stringify(raw);
  from.plan.report.note(
    'tile-field',
    (count) => `A tile is kept as the text of its tileset and rectangle, in ${countOf(count, 'value')}.`,
  );
  const tileset = definitionsOf(from.project, 'tilesets').get(record.whole('tilesetUid'))?.text('identifier');
  return `${tileset ?? ''} ${Object.values(areaOf(record)).join()}`;
}

function valueOf(from: ProjectImport, field: FieldDefinition, raw: unknown, grid: PointGrid): ImportedValue {
  const listed: readonly unknown[] = Array.isArray(raw) ? raw : [raw];
  const values = listed.flatMap((one) => singleValueOf(from, field, one, grid) ?? []);
  if (Array.isArray(raw)) {
    const wording = (count: number): string =>
      `The lists of the field "${field.name}" lose ${countOf(count, 'empty item')}.`;
    from.plan.report.loss('empty-item', wording, { count: listed.length - values.length });
  }
  const shaped = (all: readonly SingleValue[]): FieldValue => (field.isList ? all : (all[0] ?? null));
  return {
    field,
    value: shaped(values),
    ...(field.kind === 'file' && { asText: shaped(listed.filter((one) => typeof one === 'string')) }),
  };
}

/** The defaults of some field definitions, which is all that an entity type or a level starts with. */
export function defaultValuesOf(from: ProjectImport, definitions: readonly SourceRecord[]): ImportedValue[] {
  return definitions.map((definition) => {
    const field = fieldOf(definition.text('identifier'), definition.text('__type', ''), definition);
    const [standard] = definition.child('defaultOverride')?.items('params') ?? [];
    const isPlain =
      !field.isList &&
      standard !== undefined &&
      !['point', 'entity', 'file'].includes(field.kind) &&
      definition.text('__type', '') !== 'Tile';
    const value = isPlain ? (singleValueOf(from, field, standard, { side: 1, originPx: ORIGIN }) ?? null) : undefined;
    const empty = !field.isList && definition.flag('canBeNull') ? null : defaultOf(field);
    return { field, value: value ?? empty, isDefault: true };
  });
}

export function valuesOf(
  from: ProjectImport,
  owner: SourceRecord,
  definitions: readonly SourceRecord[],
  grid: PointGrid,
): ImportedValue[] {
  const byName = new Map(definitions.map((definition) => [definition.text('identifier'), definition]));
  return owner.list('fieldInstances').map((instance) => {
    const name = instance.text('__identifier');
    return valueOf(from, fieldOf(name, instance.text('__type', ''), byName.get(name)), instance.raw('__value'), grid);
  });
}

export function addEnums({ plan, project: { defs } }: ProjectImport): void {
  for (const one of [...defs.list('enums'), ...defs.list('externalEnums')]) {
    plan.types.describeEnum(
      one.text('identifier'),
      one.list('values').map((value) => value.text('id')),
    );
  }
}
