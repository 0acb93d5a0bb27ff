import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { TextField } from '#renderer/ui/fields/TextField';
import { draftNameProblem, setEnumValue } from '#shared/editing/entities/typeDraft';
import type { DraftProps } from './FieldList';

export function EnumValues({ draft, index, onChange }: Omit<DraftProps, 'document'> & { index: number }): ReactNode {
  const values = draft.enums[index]?.values;
  if (!values) return null;
  const set = (at: number, name: string | undefined): void => onChange((old) => setEnumValue(old, index, at, name));
  return (
    // Enter adds a value and leaves the dialog open for the next.
    <div
      className="enum-values"
      onKeyDown={(event) => event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()}
    >
      {values.map(({ name }, at) => (
        <span key={at}>
          <TextField
            label={`Value ${at + 1}`}
            value={name}
            validate={(text) => draftNameProblem(values, at, text)}
            onCommit={(text) => set(at, text)}
          />
          <IconButton icon={X} label={`Remove the value ${name}`} onClick={() => set(at, undefined)} />
        </span>
      ))}
      <TextField
        label="New value"
        placeholder="Add a value"
        value=""
        validate={(text) => draftNameProblem(values, -1, text)}
        onCommit={(text) => set(values.length, text)}
      />
    </div>
  );
}
