import { useState, type ReactNode } from 'react';
import type { FormProps } from '#renderer/studio/views';
import { classes } from '#renderer/ui/classes';
import { Button } from '#renderer/ui/controls/Button';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { LiveText } from '#renderer/ui/fields/LiveText';
import { changedKey, keyChangeProblem, type KeyChange } from '#shared/editing/animation/copies';
import type { RENAME_TOGETHER_FORM } from '#shared/studio/animation/setCommands';

export function RenameTogetherDialog({ keys, all, close }: FormProps<typeof RENAME_TOGETHER_FORM>): ReactNode {
  const [change, setChange] = useState<KeyChange>({ find: '', replacement: '' });
  const problem = keyChangeProblem(keys, all, change);
  const isReady = !problem && keys.some((key) => changedKey(key, change) !== key);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!isReady}>
        Rename
      </Button>
    </>
  );
  return (
    <Dialog title={`Rename ${keys.length} animations`} actions={actions} onSubmit={() => isReady && close(change)}>
      <LiveText
        label="Replace"
        placeholder="Nothing: add the text in front"
        autoFocus
        value={change.find}
        onChange={(find) => setChange({ ...change, find })}
      />
      <LiveText
        label="With"
        value={change.replacement}
        onChange={(replacement) => setChange({ ...change, replacement })}
      />
      <ul className="animation-renames" aria-label="New names" tabIndex={0}>
        {keys.map((key, index) => (
          <li key={index} className={classes('truncate', changedKey(key, change) === key && 'muted')}>
            {changedKey(key, change)}
          </li>
        ))}
      </ul>
      {problem && (
        <p className="dialog-refusal" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
