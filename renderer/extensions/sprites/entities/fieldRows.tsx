import type { ReactNode } from 'react';
import { Select } from '#renderer/ui/controls/Select';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import type { Property, PropertyChange } from '#renderer/ui/properties/properties';
import { sameValue } from '#shared/core/sameValue';
import { compareNames } from '#shared/core/text';
import { withFieldValues, type Entity } from '#shared/entities/entity';
import {
  FIELD_KIND_NAMES,
  NO_VALUES,
  valueIn,
  withValue,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
} from '#shared/entities/fields';
import { defaultOf, describeValue, valueOf } from '#shared/entities/values';
import { problemOfValue } from '#shared/validation/entities/valueChecker';
import { ValueEditor, type ValueContext } from './ValueEditor';

/** With more, as imported types often have, the few that hold something would be lost among the empty ones. */
const MOST_FIELDS_LISTED = 16;

/** How to get at the values of an item. */
interface ValueAccess<T> {
  get(item: T): FieldValues | undefined;
  update(item: T, change: (values: FieldValues | undefined) => FieldValues): T;
}

/** A row for each field, and one for each value of the items that no field describes. */
export function fieldRows<T>(
  context: ValueContext,
  fields: readonly FieldDefinition[],
  items: readonly T[],
  access: ValueAccess<T>,
): Property<T>[] {
  const common = (name: string): Pick<Property<T>, 'label' | 'inherited' | 'reset'> => ({
    label: name,
    inherited: (item) => valueIn(access.get(item), name) === undefined,
    reset: (item) => access.update(item, (values) => withValue(values, name, undefined)),
  });
  function rowOf(field: FieldDefinition): Property<T> {
    const { name } = field;
    function render(all: readonly T[], onChange: PropertyChange<T>): ReactNode {
      const [value = null, ...others] = all.map((item) => valueOf(field, access.get(item)));
      const mixed = others.some((other) => !sameValue(other, value));
      const inherited = all.every((item) => valueIn(access.get(item), name) === undefined);
      const problem = mixed ? undefined : problemOfValue(field, value, context.enums);
      const change = (next: FieldValue): void =>
        onChange(`Change ${name}`, (item) => access.update(item, (values) => withValue(values, name, next)));
      return (
        <>
          <ValueEditor {...{ context, field, value, mixed, inherited }} label={name} onChange={change} />
          {problem && (
            <p className="property-problem value-problem severity-warning">
              <SeverityIcon severity="warning" />
              {problem.code === 'missing-field' ? 'Required' : `It ${problem.message}`}
            </p>
          )}
        </>
      );
    }
    return {
      ...common(name),
      kind: 'custom',
      help: `${name}: ${FIELD_KIND_NAMES[field.kind]}${field.isList ? ', list' : ''}`,
      render,
    };
  }
  const strays = new Set(items.flatMap((item) => Object.keys(access.get(item) ?? NO_VALUES)));
  const isSpare = (field: FieldDefinition): boolean =>
    fields.length > MOST_FIELDS_LISTED && !field.isRequired && field.default === undefined && !strays.has(field.name);
  const [listed, spare] = [fields.filter((field) => !isSpare(field)), fields.filter(isSpare)];
  const adding: Property<T> = {
    kind: 'custom',
    label: 'Set another field',
    wide: true,
    render: (_, onChange) => (
      <Select<FieldDefinition>
        label="Set another field"
        placeholder={`Set another field (${spare.length})…`}
        value={undefined}
        options={spare.toSorted((a, b) => compareNames(a.name, b.name)).map((value) => ({ value, label: value.name }))}
        onChange={(field) =>
          onChange(`Set ${field.name}`, (item) =>
            access.update(item, (values) => withValue(values, field.name, defaultOf(field))),
          )
        }
      />
    ),
  };
  for (const { name } of fields) strays.delete(name);
  return [
    ...listed.map(rowOf),
    ...(spare.length > 0 ? [adding] : []),
    ...Array.from(strays, (name): Property<T> => ({
      ...common(name),
      kind: 'readonly',
      help: 'No field has this name any more.',
      get: (item) => describeValue(valueIn(access.get(item), name) ?? null),
    })),
  ];
}

export function entityFieldRows(
  context: ValueContext,
  fields: readonly FieldDefinition[],
  entities: readonly Entity[],
): Property<Entity>[] {
  return fieldRows(context, fields, entities, { get: ({ data }) => data?.fields, update: withFieldValues });
}
