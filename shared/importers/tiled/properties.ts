// Tiled's custom properties as field values. The members of a class become fields such as `stats.speed`.
import { ContentError } from '../../core/diagnostics';
import { folderOf, resolvePath } from '../../core/paths';
import { countOf } from '../../core/text';
import { singleValuesOf, type EntityReference, type FieldKind, type FieldValue } from '../../entities/fields';
import { describeValue } from '../../entities/values';
import { lastOfEachName, plainValue, type ImportedValue } from '../common/importedTypes';
import type { PlanBuilder } from '../common/planBuilder';
import { SourceRecord } from '../common/sourceRecord';
import type { CustomTypes, TiledEnum } from './customTypes';

/** A class that holds itself, or a few that multiply each other, must not go on for ever. */
const MOST_DEPTH = 16;
const MOST_VALUES = 10_000;

interface Property {
  readonly name: string;
  /** Absent where only the value tells. */
  readonly type?: string;
  /** The name of a class or an enum. */
  readonly custom: string;
  readonly value: unknown;
  /** The file that its paths start from. */
  readonly file: string;
  readonly isDefault?: boolean;
}

function propertyOf(fields: SourceRecord): Property {
  const type = fields.text('type', '') || undefined;
  const custom = fields.text('propertytype', fields.text('propertyType', ''));
  // In XML, the members of a class and the items of a list are elements.
  const value = fields.has('properties')
    ? fields.list('properties')
    : fields.has('items')
      ? fields.list('items')
      : (fields.raw('value') ?? fields.raw('default'));
  return { name: fields.text('name', ''), type, custom, value, file: fields.file };
}

/** A list, or before Tiled 1.2 an object with the types beside it. */
function propertiesOf(owner: SourceRecord): Property[] {
  if (Array.isArray(owner.raw('properties'))) return owner.list('properties').map(propertyOf);
  const [values, types] = [owner.child('properties'), owner.child('propertytypes')];
  return (values?.names() ?? []).map((name) => ({
    name,
    type: types?.text(name, '') || undefined,
    custom: '',
    value: values?.raw(name),
    file: owner.file,
  }));
}

function membersIn({ value, file }: Property): Property[] {
  if (Array.isArray(value))
    return value.map((item: unknown) => propertyOf(item instanceof SourceRecord ? item : new SourceRecord(item, file)));
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).map(([name, own]) => ({
    name,
    custom: '',
    value: own,
    file,
  }));
}

export class PropertyReader {
  /** `referTo` gives the entity that an object of the map becomes. */
  constructor(
    private readonly plan: PlanBuilder,
    readonly types: CustomTypes,
    private readonly referTo: (id: number) => EntityReference | undefined = () => undefined,
  ) {}

  /** The defaults of a class, and over them the properties of each owner in turn. */
  valuesOf(className: string, ...owners: readonly (SourceRecord | undefined)[]): ImportedValue[] {
    const values: ImportedValue[] = [];
    this.addMembers(
      values,
      '',
      className,
      owners.flatMap((owner) => (owner ? propertiesOf(owner) : [])),
      0,
    );
    return lastOfEachName(values);
  }

  /** For what has no type of its own, such as a layer or a tile. Its class is a value too. */
  valuesWithClass(owner: SourceRecord, className = owner.text('class', '')): ImportedValue[] {
    return lastOfEachName([
      ...(className === '' ? [] : [plainValue('class', className)]),
      ...this.valuesOf(className, owner),
    ]);
  }

  private addMembers(
    values: ImportedValue[],
    prefix: string,
    className: string,
    own: readonly Property[],
    depth: number,
  ): void {
    if (depth > MOST_DEPTH || values.length > MOST_VALUES) {
      throw new ContentError({
        code: 'too-large',
        message: `The class "${className}" holds itself, or too many values.`,
      });
    }
    const defaults = (this.types.classes.get(className)?.members ?? []).map((member) => ({
      ...propertyOf(member),
      isDefault: true,
    }));
    const declared = new Map(defaults.map((member) => [member.name, member]));
    const earlier = new Map<string, Property[]>();
    for (const given of [...defaults, ...own]) {
      const member = declared.get(given.name);
      const property =
        given.type === undefined && member ? { ...given, type: member.type, custom: member.custom } : given;
      const name = prefix + property.name;
      const { type, value, isDefault, custom } = property;
      const isClass =
        type === 'class' ||
        (type === undefined && typeof value === 'object' && value !== null && !Array.isArray(value));
      if (!isClass) {
        values.push({
          ...(type === 'list' || Array.isArray(value) ? this.listOf(name, property) : this.valueOf(name, property)),
          isDefault,
        });
        continue;
      }
      // Each owner sets only some of the members.
      const members = [...(earlier.get(name) ?? []), ...membersIn(property).map((one) => ({ ...one, isDefault }))];
      earlier.set(name, members);
      const { length } = values;
      this.addMembers(values, `${name}.`, custom, members, depth + 1);
      if (values.length === length) values.push({ ...plainValue(name, custom), isDefault });
    }
  }

  private listOf(name: string, list: Property): ImportedValue {
    const items = membersIn(list).map((item) => {
      if (item.type !== 'class' && item.type !== 'list') return this.valueOf(name, item);
      const parts: ImportedValue[] = [];
      this.addMembers(parts, '', '', [{ ...item, name: item.custom }], 1);
      return plainValue(name, parts.map(({ field, value }) => `${field.name}=${describeValue(value)}`).join('; '));
    });
    const [first] = items;
    const asText = items.map((item) => describeValue(item.asText ?? item.value));
    const isAlike =
      first && items.every(({ field }) => field.kind === first.field.kind && field.enum === first.field.enum);
    if (!isAlike) return plainValue(name, asText);
    const value = items.flatMap((item) => singleValuesOf(item.value));
    return { field: { ...first.field, isList: true }, value, ...(first.asText !== undefined && { asText }) };
  }

  private valueOf(name: string, { type, custom, value: raw, file }: Property): ImportedValue {
    const text = ['string', 'number', 'boolean'].includes(typeof raw) ? String(raw) : '';
    const number = text.trim() === '' ? NaN : Number(text);
    const as = (kind: FieldKind, value: FieldValue): ImportedValue => ({ field: { name, kind }, value });
    const known = this.types.enums.get(custom);
    const chosen = known && choicesIn(known, type === 'int' ? number : text);
    if (known && chosen) {
      this.plan.types.describeEnum(custom, known.values);
      const field = { name, kind: 'enum', enum: custom, ...(known.isFlags && { isList: true }) } as const;
      return { field, value: known.isFlags ? chosen : (chosen[0] ?? null) };
    }
    if (type === 'int' && Number.isSafeInteger(number)) return as('integer', number);
    if (type === 'float' && Number.isFinite(number)) return as('decimal', number);
    if (type === 'bool' && /^(?:true|false|0|1)$/.test(text)) return as('boolean', text === 'true' || text === '1');
    if (type === 'color' && /^(?:#(?:[\da-f]{2}){3,4})?$/i.test(text)) {
      // Tiled puts the alpha first.
      return as(
        'colour',
        text
          .toLowerCase()
          .replace(/^#(..)(.{6})$/, (_, alpha: string, rgb: string) => `#${rgb}${alpha === 'ff' ? '' : alpha}`) || null,
      );
    }
    if (type === 'file')
      return text === ''
        ? as('file', null)
        : { ...as('file', { file: resolvePath(folderOf(file), text) }), asText: text };
    if (type === 'object') {
      const target = this.referTo(number);
      if (target ?? !number) return as('entity', target ?? null);
      this.plan.report.loss(
        'missing-object',
        (count) => `The map lacks the object of ${countOf(count, 'reference')}, so only its number is kept.`,
      );
      return plainValue(name, number);
    }
    return plainValue(name, type === undefined && (typeof raw === 'number' || typeof raw === 'boolean') ? raw : text);
  }
}

/** Undefined where the enum lacks one of them. */
function choicesIn({ values, isFlags }: TiledEnum, stored: number | string): string[] | undefined {
  if (typeof stored === 'string') {
    const names = (isFlags ? stored.split(',') : [stored]).filter(Boolean);
    return names.every((name) => values.includes(name)) ? names : undefined;
  }
  if (!isFlags) return values[stored] === undefined ? undefined : [values[stored]];
  return stored >= 0 && stored < 2 ** values.length
    ? values.filter((_, bit) => Math.floor(stored / 2 ** bit) % 2 === 1)
    : undefined;
}
