// The entity types and fields of an import. A field's kind is settled once all its values have been seen.
import { memo } from '../../core/memo';
import type { ContentReader } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import { countOf } from '../../core/text';
import { convertValue, fieldForValues, suitsField } from '../../entities/conversion';
import {
  FIELD_KIND_NAMES,
  singleValuesOf,
  unlessEmpty,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
} from '../../entities/fields';
import {
  addTypes,
  forEachHolder,
  NO_TYPES,
  typeColour,
  type EntityType,
  type Enums,
  type FieldHolder,
  type ProjectTypes,
} from '../../entities/types';
import { defaultOf } from '../../entities/values';
import { changed } from '../../formats/references/visitor';
import { usableName } from './names';
import { orAbsent } from '../../core/orAbsent';
import type { ImportReport } from './report';

export interface ImportedValue {
  /** As the source describes it. */
  readonly field: FieldDefinition;
  readonly value: FieldValue;
  /** It comes from the type, and was not entered. */
  readonly isDefault?: boolean;
  /** For a file: as the source spells it. This is kept where the file is not there. */
  readonly asText?: FieldValue;
}

export type FieldOwner = { readonly type: string } | { readonly holder: FieldHolder };

/** Call it only once the types are settled, which `PlanBuilder.afterTypes` waits for. */
export type SettledValues = () => FieldValues | undefined;

interface Entry {
  values: readonly ImportedValue[];
  settled?: FieldValues;
}

/** For a value that its source does not describe. */
export function plainValue(name: string, value: FieldValue): ImportedValue {
  return { field: fieldForValues(name, [value]), value };
}

/** Of values with one name, the last. */
export function lastOfEachName(values: readonly ImportedValue[]): ImportedValue[] {
  return [...new Map(values.map((one) => [one.field.name, one])).values()];
}

function asTextValue({ field, value, asText = value, isDefault }: ImportedValue): ImportedValue {
  return { ...plainValue(field.name, asText), isDefault };
}

/** The source's own description where all agree with it, and otherwise one that holds every value. */
function fieldFor(name: string, all: readonly ImportedValue[], enums: Enums): FieldDefinition {
  const { field: first } = all.find(({ value }) => value !== null) ?? all[0] ?? plainValue(name, null);
  const isAgreed = all.every(({ value }) => suitsField(value, first, enums));
  const field = isAgreed
    ? first
    : fieldForValues(
        name,
        all.map(({ value, asText = value }) => asText),
      );
  const { min = -Infinity, max = Infinity } = field;
  const isInRange = all.every(({ value }) =>
    singleValuesOf(value).every((one) => typeof one !== 'number' || (one >= min && one <= max)),
  );
  const ranged = isInRange ? field : changed(field, { min: undefined, max: undefined });
  const standard = all.find(({ isDefault }) => isDefault);
  const value = standard && converted(standard, ranged, enums);
  return value === undefined || sameValue(value, defaultOf(ranged)) ? ranged : { ...ranged, default: value };
}

function converted(
  { value, asText = value }: ImportedValue,
  field: FieldDefinition,
  enums: Enums,
): FieldValue | undefined {
  return suitsField(value, field, enums) ? value : convertValue(asText, field, enums);
}

export class ImportedTypes {
  private readonly types = new Map<string, Omit<EntityType, 'fields'>>();
  private readonly enums = new Map<string, readonly string[]>();
  private readonly owners = new Map<string, { owner: FieldOwner; entries: Entry[] }>();

  constructor(private readonly report: ImportReport) {}

  /** The first description of a name counts. Returns the name to use. */
  describeType(wanted: string, type: Pick<EntityType, 'shape'> & Partial<Omit<EntityType, 'fields'>>): string {
    const name = usableName(wanted, 'Entity');
    memo(this.types, name, () => ({ ...type, colour: type.colour ?? typeColour(this.types.size) }));
    return name;
  }

  describeEnum(name: string, values: readonly string[]): void {
    this.enums.set(name, [...new Set([...(this.enums.get(name) ?? []), ...values])]);
  }

  /** The values of one entity, scene, layer, cell or frame. Of two with one name the last counts. */
  enter(owner: FieldOwner, values: readonly ImportedValue[]): SettledValues {
    const entry: Entry = { values: lastOfEachName(values) };
    if (values.length > 0) memo(this.owners, JSON.stringify(owner), () => ({ owner, entries: [] })).entries.push(entry);
    return () => entry.settled;
  }

  /** A file that is not there stays as the text that named it, so that the content validates. */
  async findFiles(reader: ContentReader): Promise<void> {
    const known = new Map<string, Promise<boolean>>();
    // Merely touching a network path can send the user's credentials to its host.
    const exists = (path: string): Promise<boolean> =>
      memo(
        known,
        path,
        async () => !path.startsWith('//') && (await orAbsent(() => reader.stat({ path })))?.kind === 'file',
      );
    for (const entry of [...this.owners.values()].flatMap(({ entries }) => entries)) {
      for (const one of entry.values.filter(({ field }) => field.kind === 'file')) {
        const paths = singleValuesOf(one.value).flatMap((value) =>
          typeof value === 'object' && 'file' in value ? value.file : [],
        );
        if (!(await Promise.all(paths.map(exists))).includes(false)) continue;
        entry.values = entry.values.map((other) => (other === one ? asTextValue(one) : other));
        this.report.note(
          'field-file',
          (count) => `Since their files are not there, ${countOf(count, 'value is', 'values are')} kept as text.`,
        );
      }
    }
  }

  /** Fits the values to the fields that the project has, and gives the project's types with the new ones. */
  settle(own: ProjectTypes): ProjectTypes {
    const { enums } = addTypes(own, { ...NO_TYPES, enums: this.enums });
    const fields = new Map<string, FieldDefinition[]>();
    for (const [key, { owner, entries }] of this.owners) {
      const existing = 'type' in owner ? (own.types.get(owner.type)?.fields ?? []) : own.fields[owner.holder];
      fields.set(key, this.settleOwner(entries, existing, enums));
    }
    const fieldsOf = (owner: FieldOwner): FieldDefinition[] => fields.get(JSON.stringify(owner)) ?? [];
    return addTypes(own, {
      enums,
      types: new Map(Array.from(this.types, ([name, type]) => [name, { ...type, fields: fieldsOf({ type: name }) }])),
      fields: forEachHolder((holder) => fieldsOf({ holder })),
    });
  }

  private settleOwner(
    entries: readonly Entry[],
    existing: readonly FieldDefinition[],
    enums: Enums,
  ): FieldDefinition[] {
    const byName = new Map<string, ImportedValue[]>();
    for (const one of entries.flatMap(({ values }) => values)) memo(byName, one.field.name, () => []).push(one);
    const fields = new Map(existing.map((field) => [field.name, field]));
    for (const [name, all] of byName) memo(fields, name, () => fieldFor(name, all, enums));

    // A value that its field cannot hold goes into another beside it, so that neither it nor the field changes.
    const place = (one: ImportedValue, name: string): [string, FieldValue][] => {
      const field = memo(fields, name, () => ({ ...one.field, name }));
      const value = converted(one, field, enums);
      if (value !== undefined) return one.isDefault && sameValue(value, defaultOf(field)) ? [] : [[name, value]];
      const other = `${name} (${FIELD_KIND_NAMES[one.field.kind].toLowerCase()}${one.field.isList ? ' list' : ''})`;
      this.report.note(
        'field-kind',
        (count) => `The field "${name}" is of another kind, so "${other}" holds ${countOf(count, 'value')}.`,
      );
      return place(suitsField(one.value, one.field, enums) ? one : asTextValue(one), other);
    };
    for (const entry of entries)
      entry.settled = unlessEmpty(Object.fromEntries(entry.values.flatMap((one) => place(one, one.field.name))));
    return [...fields.values()];
  }
}
