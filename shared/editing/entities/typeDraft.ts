// A project's types while they are being edited. Each part remembers the name that it had, so that its uses can follow.
import { isBlank, sameCaseless } from '../../core/text';
import { convertValue } from '../../entities/conversion';
import { singleValuesOf, type FieldDefinition, type FieldKind } from '../../entities/fields';
import { forEachHolder, typeColour, type EntityType, type FieldHolder, type ProjectTypes } from '../../entities/types';
import { changed } from '../../formats/references/visitor';

interface Renamable {
  readonly name: string;
  /** Absent for a new one. */
  readonly was?: string;
}

export type FieldDraft = FieldDefinition & Renamable;

export interface TypeDraft extends EntityType, Renamable {
  readonly fields: readonly FieldDraft[];
}

export interface EnumDraft extends Renamable {
  readonly values: readonly Renamable[];
}

export interface TypesDraft {
  readonly types: readonly TypeDraft[];
  readonly enums: readonly EnumDraft[];
  readonly fields: Readonly<Record<FieldHolder, readonly FieldDraft[]>>;
}

/** One thing in a draft. */
export type DraftSubject =
  | { readonly kind: 'type' | 'enum'; readonly index: number }
  | { readonly kind: 'holder'; readonly holder: FieldHolder };

export function draftOf({ types, enums, fields }: ProjectTypes): TypesDraft {
  const drafts = (list: readonly FieldDefinition[]): FieldDraft[] =>
    list.map((field) => ({ ...field, was: field.name }));
  return {
    types: Array.from(types, ([name, type]) => ({ ...type, name, was: name, fields: drafts(type.fields) })),
    enums: Array.from(enums, ([name, values]) => ({
      name,
      was: name,
      values: values.map((value) => ({ name: value, was: value })),
    })),
    fields: forEachHolder((holder) => drafts(fields[holder])),
  };
}

export function typesOfDraft({ types, enums, fields }: TypesDraft): ProjectTypes {
  const definitions = (list: readonly FieldDraft[]): FieldDefinition[] => list.map(({ was, ...field }) => field);
  return {
    types: new Map(types.map(({ name, was, ...type }) => [name, { ...type, fields: definitions(type.fields) }])),
    enums: new Map(enums.map(({ name, values }) => [name, values.map((value) => value.name)])),
    fields: forEachHolder((holder) => definitions(fields[holder])),
  };
}

/** Why one of these cannot be called so, if it cannot. */
export function draftNameProblem(siblings: readonly Renamable[], index: number, name: string): string | undefined {
  if (isBlank(name)) return 'A name cannot be blank.';
  return siblings.some((other, at) => at !== index && other.name === name) ? `"${name}" is taken.` : undefined;
}

/** With a number and no dash, since these names become identifiers in game code. */
function freeName(siblings: readonly Renamable[], wanted: string): string {
  let name = wanted;
  for (let number = 2; siblings.some((other) => sameCaseless(other.name, name)); number++) name = `${wanted}${number}`;
  return name;
}

function mapFields(draft: TypesDraft, change: (field: FieldDraft) => FieldDraft): TypesDraft {
  return {
    ...draft,
    types: draft.types.map((type) => ({ ...type, fields: type.fields.map(change) })),
    fields: forEachHolder((holder) => draft.fields[holder].map(change)),
  };
}

export function fieldsOfSubject(draft: TypesDraft, subject: DraftSubject): readonly FieldDraft[] {
  if (subject.kind === 'holder') return draft.fields[subject.holder];
  return subject.kind === 'type' ? (draft.types[subject.index]?.fields ?? []) : [];
}

export function updateFields(
  draft: TypesDraft,
  subject: DraftSubject,
  update: (fields: readonly FieldDraft[]) => readonly FieldDraft[],
): TypesDraft {
  const fields = update(fieldsOfSubject(draft, subject));
  if (subject.kind === 'holder') return { ...draft, fields: { ...draft.fields, [subject.holder]: fields } };
  return subject.kind === 'type' ? updateType(draft, subject.index, (type) => ({ ...type, fields })) : draft;
}

export function addType(draft: TypesDraft): TypesDraft {
  const { types } = draft;
  return {
    ...draft,
    types: [
      ...types,
      { name: freeName(types, 'Entity'), colour: typeColour(types.length), shape: 'point', fields: [] },
    ],
  };
}

/** With `undefined` it is removed. The fields that must point at it follow. */
export function updateType(
  draft: TypesDraft,
  index: number,
  update: (type: TypeDraft) => TypeDraft | undefined,
): TypesDraft {
  const old = draft.types[index];
  if (!old) return draft;
  const type = update(old);
  const types = type ? draft.types.with(index, type) : draft.types.toSpliced(index, 1);
  return mapFields({ ...draft, types }, (field) =>
    field.target === old.name ? changed(field, { target: type?.name }) : field,
  );
}

export function addEnum(draft: TypesDraft): TypesDraft {
  return { ...draft, enums: [...draft.enums, { name: freeName(draft.enums, 'Choice'), values: [] }] };
}

/** With `undefined` it is removed, and its fields become text. */
export function renameEnum(draft: TypesDraft, index: number, name: string | undefined): TypesDraft {
  const old = draft.enums[index];
  if (!old) return draft;
  const enums = name === undefined ? draft.enums.toSpliced(index, 1) : draft.enums.with(index, { ...old, name });
  return mapFields({ ...draft, enums }, (field) =>
    field.enum === old.name ? changed(field, { enum: name, kind: name === undefined ? 'text' : field.kind }) : field,
  );
}

/** Adds a value at the end, renames one, or with `undefined` removes it. Defaults follow. */
export function setEnumValue(draft: TypesDraft, index: number, at: number, name: string | undefined): TypesDraft {
  const own = draft.enums[index];
  if (!own) return draft;
  const old = own.values[at];
  const values = own.values.toSpliced(at, 1, ...(name === undefined ? [] : [{ ...old, name }]));
  return mapFields({ ...draft, enums: draft.enums.with(index, { ...own, values }) }, (field) => {
    if (field.enum !== own.name || !singleValuesOf(field.default).some((one) => one === old?.name)) return field;
    const kept = singleValuesOf(field.default).flatMap((one) => (one === old?.name ? (name ?? []) : one));
    return changed(field, { default: field.isList ? kept : kept[0] });
  });
}

/** With what only suits the old kind taken away, and its default converted. */
export function retyped(
  draft: TypesDraft,
  field: FieldDraft,
  change: Partial<Pick<FieldDefinition, 'kind' | 'isList' | 'enum'>>,
): FieldDraft {
  const { kind, min, max, target, enum: name = draft.enums[0]?.name, isList } = { ...field, ...change };
  const isNumber = kind === 'integer' || kind === 'decimal';
  const next = changed(field, {
    kind,
    isList: isList || undefined,
    enum: kind === 'enum' ? name : undefined,
    target: kind === 'entity' ? target : undefined,
    min: isNumber ? min : undefined,
    max: isNumber ? max : undefined,
  });
  return changed(next, {
    default:
      field.default === undefined
        ? undefined
        : (convertValue(field.default, next, typesOfDraft(draft).enums) ?? undefined),
  });
}

/** An enum field needs an enum, so a project's first one is made with it. */
export function withEnumFor(draft: TypesDraft, kind: FieldKind): TypesDraft {
  return kind === 'enum' && draft.enums.length === 0 ? addEnum(draft) : draft;
}

const FIRST_NAMES: Partial<Record<FieldKind, string>> = {
  entity: 'target',
  longText: 'text',
  integer: 'count',
  decimal: 'amount',
  boolean: 'enabled',
  enum: 'kind',
};

export function addField(draft: TypesDraft, subject: DraftSubject, kind: FieldKind): TypesDraft {
  const ready = withEnumFor(draft, kind);
  return updateFields(ready, subject, (fields) => [
    ...fields,
    retyped(ready, { name: freeName(fields, FIRST_NAMES[kind] ?? kind), kind }, {}),
  ]);
}
