import { Grid3x3, Image, Layers2, ListChecks, Map as MapIcon, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { TextField } from '#renderer/ui/fields/TextField';
import { List } from '#renderer/ui/lists/List';
import {
  addEnum,
  addType,
  draftNameProblem,
  renameEnum,
  updateType,
  type DraftSubject,
  type TypeDraft,
  type TypesDraft,
} from '#shared/editing/entities/typeDraft';
import { FIELD_HOLDERS } from '#shared/entities/types';
import { changed } from '#shared/formats/references/visitor';
import type { TYPES_FORM } from '#shared/studio/sprites/entities/projectTypes';
import { EnumValues } from './EnumValues';
import { FieldList, type DraftProps } from './FieldList';
import { TypeBadge } from './TypeBadge';
import { TypeLooks } from './TypeLooks';

const HOLDERS = {
  scene: { title: 'Scene fields', Icon: MapIcon, where: 'Each scene has these, in its Properties pane.' },
  layer: { title: 'Layer fields', Icon: Layers2, where: 'Each layer has these, in the Properties pane.' },
  cell: { title: 'Cell fields', Icon: Grid3x3, where: 'Select cells to give them values in Tile properties.' },
  frame: { title: 'Frame fields', Icon: Image, where: 'Select frames in a tilesheet to give them values.' },
};

interface SubjectRow {
  readonly subject: DraftSubject;
  readonly text: string;
  readonly icon: ReactNode;
}

const keyOf = (subject: DraftSubject): string =>
  subject.kind === 'holder' ? subject.holder : `${subject.kind} ${subject.index}`;

function rowsOf({ types, enums }: TypesDraft): SubjectRow[] {
  return [
    ...types.map((type, index): SubjectRow => ({
      subject: { kind: 'type', index },
      text: type.name,
      icon: <TypeBadge type={type} size={20} />,
    })),
    ...enums.map(({ name }, index): SubjectRow => ({
      subject: { kind: 'enum', index },
      text: name,
      icon: <ListChecks />,
    })),
    ...FIELD_HOLDERS.map((holder): SubjectRow => {
      const { title, Icon } = HOLDERS[holder];
      return { subject: { kind: 'holder', holder }, text: title, icon: <Icon /> };
    }),
  ];
}

function NameField({
  siblings,
  index,
  onCommit,
}: {
  siblings: readonly { name: string; was?: string }[];
  index: number;
  onCommit(name: string): void;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isNew = siblings[index]?.was === undefined;
  useEffect(() => {
    // After the dialog has placed the focus itself.
    const timer = setTimeout(() => isNew && box.current?.querySelector('input')?.select());
    return () => clearTimeout(timer);
  }, [isNew]);
  return (
    <div ref={box}>
      <Labelled label="Name">
        <TextField
          label="Name"
          autoFocus={isNew}
          value={siblings[index]?.name ?? ''}
          validate={(text) => draftNameProblem(siblings, index, text)}
          onCommit={onCommit}
        />
      </Labelled>
    </div>
  );
}

function Details({ subject, ...props }: DraftProps & { subject: DraftSubject }): ReactNode {
  const { document, draft, onChange } = props;
  if (subject.kind === 'holder')
    return (
      <>
        <p className="muted">{HOLDERS[subject.holder].where}</p>
        <FieldList subject={subject} {...props} />
      </>
    );
  const { index } = subject;
  if (subject.kind === 'enum') {
    return (
      <>
        <NameField
          siblings={draft.enums}
          index={index}
          onCommit={(name) => onChange((old) => renameEnum(old, index, name))}
        />
        <Labelled label="Values">
          <EnumValues {...{ draft, index, onChange }} />
        </Labelled>
      </>
    );
  }
  const type = draft.types[index];
  const set = (change: Partial<TypeDraft>): void =>
    onChange((old) => updateType(old, index, (own) => changed(own, change)));
  return (
    type && (
      <>
        <NameField siblings={draft.types} index={index} onCommit={(name) => set({ name })} />
        <TypeLooks {...{ document, type }} onChange={set} />
        <FieldList subject={subject} {...props} />
      </>
    )
  );
}

export function TypesDialog({ document, close, ...start }: FormProps<typeof TYPES_FORM>): ReactNode {
  const [draft, setDraft] = useState(start.draft);
  const [subject, setSubject] = useState(start.subject);
  const rows = rowsOf(draft);
  function add(kind: 'type' | 'enum'): void {
    setSubject({ kind, index: (kind === 'type' ? draft.types : draft.enums).length });
    setDraft(kind === 'type' ? addType : addEnum);
  }
  function remove(): void {
    if (subject.kind === 'holder') return;
    const next =
      subject.kind === 'type'
        ? updateType(draft, subject.index, () => undefined)
        : renameEnum(draft, subject.index, undefined);
    setDraft(next);
    setSubject(rowsOf(next)[0]?.subject ?? subject);
  }
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        Apply
      </Button>
    </>
  );
  return (
    <Dialog title="Types and Fields" width={880} actions={actions} onSubmit={() => close(draft)}>
      <div className="types-dialog">
        <div className="pane types-subjects">
          <List
            label="Types, enums and fields"
            items={rows}
            getKey={(row) => keyOf(row.subject)}
            getText={({ text }) => text}
            renderLeading={({ icon }) => icon}
            selected={[keyOf(subject)]}
            onSelect={([key]) => setSubject(rows.find((row) => keyOf(row.subject) === key)?.subject ?? subject)}
            onDelete={remove}
          />
          <Toolbar label="Types and enums">
            <Button variant="ghost" icon={Plus} aria-label="Add type" onClick={() => add('type')}>
              Type
            </Button>
            <Button variant="ghost" icon={Plus} aria-label="Add enum" onClick={() => add('enum')}>
              Enum
            </Button>
            <ToolbarSpacer />
            <IconButton icon={Trash2} label="Remove" disabled={subject.kind === 'holder'} onClick={remove} />
          </Toolbar>
        </div>
        <div key={keyOf(subject)} className="types-details">
          <Details {...{ document, draft, subject }} onChange={setDraft} />
        </div>
      </div>
    </Dialog>
  );
}
