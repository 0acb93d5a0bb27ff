import { useState, type ReactNode } from 'react';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { PasswordField } from '#renderer/ui/dialogs/PasswordDialog';
import type { PACK_FORM } from '#shared/studio/project/reviewing';
import { PlanView } from './PlanView';

export function PackDialog({ plan, isEncrypted, close }: FormProps<typeof PACK_FORM>): ReactNode {
  const [encrypts, setEncrypts] = useState(isEncrypted);
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [wasTried, setTried] = useState(false);
  const mismatch = password === repeated ? undefined : 'The two do not match.';
  const refusal = encrypts && (password === '' && !isEncrypted ? 'Enter a password.' : mismatch);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" autoFocus>
        Pack
      </Button>
    </>
  );

  function submit(): void {
    if (refusal) setTried(true);
    else close({ password: encrypts ? password || undefined : null });
  }

  return (
    <Dialog title={plan.title} width={720} onSubmit={submit} actions={actions}>
      <PlanView plan={plan} />
      <Checkbox label="Encrypt with a password" checked={encrypts} onChange={setEncrypts} />
      {encrypts && (
        <div className="pack-password">
          <PasswordField
            label={isEncrypted ? 'New password (empty keeps the old one)' : 'Password'}
            value={password}
            onChange={setPassword}
          />
          <PasswordField label="Repeat it" value={repeated} onChange={setRepeated} />
        </div>
      )}
      {wasTried && refusal && (
        <p className="dialog-refusal" role="alert">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}
