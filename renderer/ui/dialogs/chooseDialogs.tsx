import { useState, type ReactNode } from 'react';
import type { NamesQuestion } from '#shared/studio/prompts';
import { Button } from '../controls/Button';
import { Checkbox } from '../controls/Checkbox';
import { Select } from '../controls/Select';
import { Dialog, showDialog } from './dialogs';

/** Cancel, and the button that submits. */
export function dialogActions(confirm: string, cancel: () => void, disabled = false): ReactNode {
  return (
    <>
      <Button onClick={cancel}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={disabled}>
        {confirm}
      </Button>
    </>
  );
}

function OneDialog({ title, label, names, close }: NamesQuestion & { close(name?: string): void }): ReactNode {
  const [name, setName] = useState(names[0]);
  return (
    <Dialog title={title} actions={dialogActions('Choose', () => close())} onSubmit={() => close(name)}>
      <Select label={label} value={name} options={names.map((value) => ({ value, label: value }))} onChange={setName} />
    </Dialog>
  );
}

function SeveralDialog({
  title,
  label,
  names,
  close,
}: NamesQuestion & { close(names?: readonly string[]): void }): ReactNode {
  const [checked, setChecked] = useState(names.map(() => true));
  const chosen = names.filter((_, index) => checked[index]);
  return (
    <Dialog
      title={title}
      actions={dialogActions(label, () => close(), chosen.length === 0)}
      onSubmit={() => close(chosen)}
    >
      <div className="checklist">
        {names.map((name, index) => (
          <Checkbox
            key={index}
            label={name}
            checked={checked[index] ?? false}
            onChange={(on) => setChecked(checked.with(index, on))}
          />
        ))}
      </div>
      <div className="button-row">
        <Button onClick={() => setChecked(names.map(() => true))}>Select all</Button>
        <Button onClick={() => setChecked(names.map(() => false))}>Select none</Button>
      </div>
    </Dialog>
  );
}

export function chooseOne(question: NamesQuestion): Promise<string | undefined> {
  return showDialog<string>((close) => <OneDialog {...question} close={close} />);
}

export function chooseSeveral(question: NamesQuestion): Promise<readonly string[] | undefined> {
  return showDialog<readonly string[]>((close) => <SeveralDialog {...question} close={close} />);
}
