// A record for each entity type and each holder of fields, an enum for each enum, and values as their arguments.
import type { Diagnostic } from '../../core/diagnostics';
import { relativePath } from '../../core/paths';
import { convertValue } from '../../entities/conversion';
import {
  singleValuesOf,
  type FieldDefinition,
  type FieldKind,
  type FieldValues,
  type SingleValue,
} from '../../entities/fields';
import { FIELD_HOLDERS, type FieldHolder } from '../../entities/types';
import { valueOf } from '../../entities/values';
import type { Catalogue } from './catalogue';
import { identifiersOf } from './identifiers';
import { ENTITY_NAMES, RECORD_NAMES } from './support/entities';
import { block, indented, listLiteral, paragraphs, stringLiteral, summary, vectorLiteral } from './syntax';

/** What the declarations in `Entities` and `Enums` call by name. */
const TYPE_NAMES = [
  'Color',
  'Description',
  'DescriptionAttribute',
  'Entities',
  'Entity',
  'Enums',
  'SceneAsset',
  'Vector2',
];

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const HOLDER_RECORDS: Readonly<Record<FieldHolder, string>> = {
  scene: 'SceneFields',
  layer: 'LayerFields',
  cell: 'CellFields',
  frame: 'FrameFields',
};

/** The kinds that are never null, with what they hold where there is no value. */
const EMPTY: Partial<Record<FieldKind, string>> = {
  text: '""',
  longText: '""',
  integer: '0',
  decimal: '0',
  boolean: 'false',
};

export interface RecordType {
  readonly name: string;
  /** In their order. */
  readonly members: ReadonlyMap<FieldDefinition, string>;
  /** Set where defaults stand for all that has no values, so that even a required field can lack one. */
  readonly hasBlanks: boolean;
}

/** Where some values are stored. `what` names their owner in a sentence. */
export interface ValuesPlace extends Pick<Diagnostic, 'location' | 'member'> {
  readonly what: string;
}

function recordType(
  name: string,
  fields: readonly FieldDefinition[],
  reserved: readonly string[],
  hasBlanks = false,
): RecordType {
  const distinct = [...new Map(fields.map((field) => [field.name, field])).values()];
  const named = identifiersOf(distinct, { text: (field) => field.name, reserved: [name, ...reserved] });
  return { name, members: new Map(distinct.map((field) => [field, named.get(field) ?? ''])), hasBlanks };
}

export function colourLiteral(colour: string): string {
  const [red, green, blue, alpha = 255] = (colour.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
  return `Color.FromArgb(${alpha}, ${red}, ${green}, ${blue})`;
}

/** Write all values with `argumentsOf` before the `declarations`, since a large integer makes its field a `long`. */
export class Records {
  /** By the name of the type. */
  readonly entities: ReadonlyMap<string, RecordType>;
  /** Only those that have fields. */
  readonly holders: ReadonlyMap<FieldHolder, RecordType>;
  readonly problems: Diagnostic[] = [];
  private readonly enums: ReadonlyMap<string, { name: string; members: ReadonlyMap<string, string> }>;
  private readonly wide = new Set<FieldDefinition>();

  constructor(private readonly catalogue: Catalogue) {
    const { types, enums, fields } = catalogue.content.types;
    const text = (own: string): string => own;
    const named = (texts: Iterable<string>): [string, string][] => [
      ...identifiersOf(texts, { text, reserved: TYPE_NAMES }),
    ];
    // A record may not be called like a member that the compiler gives it.
    const typeNames = identifiersOf(types.keys(), { text, reserved: [...TYPE_NAMES, ...RECORD_NAMES] });
    this.entities = new Map(
      Array.from(typeNames, ([type, name]) => [type, recordType(name, types.get(type)?.fields ?? [], ENTITY_NAMES)]),
    );
    this.enums = new Map(
      named(enums.keys()).map(([own, name]) => [
        own,
        { name, members: identifiersOf(new Set(enums.get(own)), { text }) },
      ]),
    );
    this.holders = new Map(
      FIELD_HOLDERS.filter((holder) => fields[holder].length > 0).map((holder) => [
        holder,
        recordType(HOLDER_RECORDS[holder], fields[holder], RECORD_NAMES, holder !== 'scene'),
      ]),
    );
  }

  /** In their brackets. */
  argumentsOf(record: RecordType, values: FieldValues, place: ValuesPlace): string {
    const named = Array.from(
      record.members,
      ([field, name]) => `${name}: ${this.valueLiteral(record, field, values, place)}`,
    );
    return `(${named.join(', ')})`;
  }

  declarations(): string[] {
    const enums = Array.from(this.enums, ([own, { name, members }]) =>
      block(
        `public enum ${name}`,
        [...new Set(this.catalogue.content.types.enums.get(own))].map(
          (value) => `[Description(${stringLiteral(value)})] ${members.get(value)},`,
        ),
      ),
    );
    const entities = Array.from(this.entities.values(), (record) => this.declaration(record, ' : Entity'));
    return paragraphs([
      entities.length > 0
        ? [summary('A record for each entity type.'), ...block('public static class Entities', paragraphs(entities))]
        : [],
      enums.length > 0 ? block('public static class Enums', paragraphs(enums)) : [],
      ...Array.from(this.holders.values(), (record) => this.declaration(record, '')),
    ]);
  }

  private declaration(record: RecordType, base: string): string[] {
    const parameters = Array.from(record.members, ([field, name]) => {
      const type = this.itemType(field);
      return `${field.isList ? `IReadOnlyList<${type}>` : this.isNullable(record, field) ? `${type}?` : type} ${name}`;
    });
    const lines = parameters.map((parameter, index) => parameter + (index + 1 < parameters.length ? ',' : `)${base};`));
    return lines.length === 0
      ? [`public sealed record ${record.name}${base};`]
      : [`public sealed record ${record.name}(`, ...indented(lines)];
  }

  private isNullable({ hasBlanks }: RecordType, { kind, isRequired }: FieldDefinition): boolean {
    return EMPTY[kind] === undefined && (hasBlanks || !isRequired);
  }

  private itemType(field: FieldDefinition): string {
    const enumName = this.enums.get(field.enum ?? '')?.name;
    const target = field.target === undefined ? undefined : this.entities.get(field.target);
    const types: Partial<Record<FieldKind, string>> = {
      integer: this.wide.has(field) ? 'long' : 'int',
      decimal: 'double',
      boolean: 'bool',
      colour: 'Color',
      enum: enumName && `Enums.${enumName}`,
      point: 'Vector2',
      scene: 'SceneAsset',
      entity: `EntityRef<${target ? `Entities.${target.name}` : 'Entity'}>`,
    };
    return types[field.kind] ?? 'string';
  }

  private valueLiteral(
    record: RecordType,
    field: FieldDefinition,
    values: FieldValues,
    { what, ...place }: ValuesPlace,
  ): string {
    const warn = (cause: string): void => {
      const message = `The field "${field.name}" of ${what} ${cause}, so the game gets no value for it.`;
      this.problems.push({
        severity: 'warning',
        code: 'no-value',
        message,
        remedy: 'Enter one in the studio.',
        ...place,
      });
    };
    const value = convertValue(valueOf(field, values), field, this.catalogue.content.types.enums);
    const items = singleValuesOf(value).map((one) => this.itemLiteral(field, one));
    const usable = items.filter((item) => item !== undefined);
    if (value === undefined) warn('holds a value of another kind');
    else if (usable.length < items.length) warn('holds a number that is too big, or names a scene that does not load');
    else if (value === null && field.isRequired && !record.hasBlanks) warn('is required but empty');
    if (field.isList) return listLiteral(usable);
    return usable[0] ?? EMPTY[field.kind] ?? (this.isNullable(record, field) ? 'null' : 'default!');
  }

  private itemLiteral(field: FieldDefinition, value: SingleValue): string | undefined {
    if (typeof value === 'boolean') return String(value);
    if (typeof value === 'number') return this.numberLiteral(field, value);
    if (typeof value === 'string') {
      const own = field.kind === 'enum' ? this.enums.get(field.enum ?? '') : undefined;
      if (own) return `Enums.${own.name}.${own.members.get(value)}`;
      return field.kind === 'colour' ? colourLiteral(value) : stringLiteral(value);
    }
    if ('sound' in value) return stringLiteral(value.sound);
    if ('file' in value) return stringLiteral(relativePath(this.catalogue.root, value.file));
    if ('animation' in value) return stringLiteral(value.animation);
    if (!('scene' in value)) return vectorLiteral(value);
    const scene = this.catalogue.sceneCalled(value.scene, 'entity' in value ? value.entity : undefined);
    if (!scene || !('entity' in value)) return scene;
    return GUID.test(value.entity) ? `new(${scene}, new(${stringLiteral(value.entity)}))` : undefined;
  }

  private numberLiteral(field: FieldDefinition, value: number): string | undefined {
    const isLarge = Math.abs(value) >= 2 ** 31;
    if (field.kind === 'decimal') return isLarge ? `${value}d` : String(value);
    if (Math.abs(value) >= 2 ** 63) return undefined;
    if (isLarge) this.wide.add(field);
    return String(value);
  }
}
