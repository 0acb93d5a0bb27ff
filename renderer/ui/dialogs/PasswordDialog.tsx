import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Labelled } from '../controls/Labelled';
import { Dialog, showDialog } from './dialogs';

export function PasswordField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <Labelled label={label}>
      <span className="field">
        <input type="password" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)} />
      </span>
    </Labelled>
  );
}

function PasswordDialog({ title, close }: { title: string; close(password?: string): void }): ReactNode {
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [wasTried, setTried] = useState(false);
  const refusal = password === '' ? 'Enter a password.' : password === repeated ? undefined : 'The two do not match.';
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        Set Password
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onSubmit={() => (refusal ? setTried(true) : close(password))}>
      <div className="dialog-message">
        The entries are encrypted with AES-256 when you save. The password is stored nowhere and cannot be recovered.
      </div>
      <PasswordField label="New password" value={password} onChange={setPassword} />
      <PasswordField label="Repeat it" value={repeated} onChange={setRepeated} />
      {wasTried && refusal && (
        <p className="dialog-refusal" role="alert">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}

export function askNewPassword(title: string): Promise<string | undefined> {
  return showDialog<string>((close) => <PasswordDialog title={title} close={close} />);
}
