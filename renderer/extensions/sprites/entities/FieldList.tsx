import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select, type Option } from '#renderer/ui/controls/Select';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { TextField } from '#renderer/ui/fields/TextField';
import { Menu } from '#renderer/ui/menus/Menu';
import {
  addField,
  draftNameProblem,
  fieldsOfSubject,
  retyped,
  typesOfDraft,
  updateFields,
  withEnumFor,
  type DraftSubject,
  type FieldDraft,
  type TypesDraft,
} from '#shared/editing/entities/typeDraft';
import { moveEach, updateAt } from '#shared/editing/lists';
import { FIELD_KIND_NAMES, FIELD_KINDS } from '#shared/entities/fields';
import { defaultOf } from '#shared/entities/values';
import { changed } from '#shared/formats/references/visitor';
import type { StudioDocument } from '#shared/studio/documents/document';
import { EnumValues } from './EnumValues';
import { ValueEditor } from './ValueEditor';

export interface DraftProps {
  document: StudioDocument;
  draft: TypesDraft;
  onChange(update: (draft: TypesDraft) => TypesDraft): void;
}

const KIND_OPTIONS = FIELD_KINDS.map((value) => ({ value, label: FIELD_KIND_NAMES[value] }));

function FieldCard({
  document,
  draft,
  subject,
  index,
  field,
  onChange,
}: DraftProps & { subject: DraftSubject; index: number; field: FieldDraft }): ReactNode {
  const { name, kind } = field;
  const changeList = (update: (fields: readonly FieldDraft[]) => readonly FieldDraft[]): void =>
    onChange((old) => updateFields(old, subject, update));
  const set = (change: Partial<FieldDraft>): void =>
    changeList((fields) => updateAt(fields, index, (old) => changed(old, change)));
  const retype = (change: Parameters<typeof retyped>[2]): void =>
    onChange((old) => {
      const ready = withEnumFor(old, change.kind ?? kind);
      return updateFields(ready, subject, (fields) => updateAt(fields, index, (own) => retyped(ready, own, change)));
    });
  const named = (items: readonly { name: string }[]): Option<string>[] =>
    items.map((item) => ({ value: item.name, label: item.name }));
  const enumIndex = draft.enums.findIndex((one) => one.name === field.enum);
  return (
    <div className="field-card" role="group" aria-label={`Field ${name}`}>
      <div className="field-card-line">
        <TextField
          label="Field name"
          value={name}
          validate={(text) => draftNameProblem(fieldsOfSubject(draft, subject), index, text)}
          onCommit={(text) => set({ name: text })}
        />
        <Select label="Kind" value={kind} options={KIND_OPTIONS} onChange={(next) => retype({ kind: next })} />
        <Checkbox label="List" checked={field.isList ?? false} onChange={(isList) => retype({ isList })} />
        <Checkbox
          label="Required"
          checked={field.isRequired ?? false}
          onChange={(on) => set({ isRequired: on || undefined })}
        />
        {(subject.kind !== 'holder' || subject.holder === 'cell') && (
          <Checkbox
            label="On canvas"
            checked={field.isShown ?? false}
            onChange={(on) => set({ isShown: on || undefined })}
          />
        )}
        <IconButton
          icon={ArrowUp}
          label={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => changeList((fields) => moveEach(fields, [index], index - 1).list)}
        />
        <IconButton
          icon={X}
          label={`Remove ${name}`}
          onClick={() => changeList((fields) => fields.toSpliced(index, 1))}
        />
      </div>
      <div className="field-card-line">
        {kind === 'entity' ? (
          <>
            <span className="muted">Points at</span>
            <Select
              label="Points at"
              value={field.target ?? ''}
              options={[{ value: '', label: 'Any entity' }, ...named(draft.types)]}
              onChange={(target) => set({ target: target || undefined })}
            />
          </>
        ) : (
          <>
            <span className="muted">Default</span>
            <div className="property-value">
              <ValueEditor
                context={{ document, enums: typesOfDraft(draft).enums }}
                field={field}
                label="Default"
                value={defaultOf(field)}
                mixed={false}
                inherited={field.default === undefined}
                onChange={(value) => set({ default: value })}
              />
              {field.default !== undefined && (
                <IconButton
                  icon={X}
                  label={`Clear the default of ${name}`}
                  onClick={() => set({ default: undefined })}
                />
              )}
            </div>
          </>
        )}
        {(kind === 'integer' || kind === 'decimal') &&
          (['min', 'max'] as const).map((end) => (
            <NumberField
              key={end}
              label={end === 'min' ? 'Least' : 'Most'}
              prefix={end === 'min' ? 'Min' : 'Max'}
              integer={kind === 'integer'}
              value={field[end]}
              {...(end === 'min' ? { max: field.max } : { min: field.min })}
              onCommit={(value) => set({ [end]: value })}
              onClear={() => set({ [end]: undefined })}
            />
          ))}
        {kind === 'enum' && (
          <>
            <span className="muted">Enum</span>
            <Select
              label="Enum"
              value={field.enum}
              options={named(draft.enums)}
              onChange={(next) => retype({ enum: next })}
            />
          </>
        )}
      </div>
      {kind === 'enum' && <EnumValues {...{ draft, onChange }} index={enumIndex} />}
    </div>
  );
}

export function FieldList({ subject, ...props }: DraftProps & { subject: DraftSubject }): ReactNode {
  const items = KIND_OPTIONS.map(({ value, label }) => ({
    label,
    onSelect: () => props.onChange((old) => addField(old, subject, value)),
  }));
  return (
    <>
      {fieldsOfSubject(props.draft, subject).map((field, index) => (
        <FieldCard key={index} {...props} {...{ subject, index, field }} />
      ))}
      <Menu items={items}>
        <Button icon={Plus}>Add Field</Button>
      </Menu>
    </>
  );
}
