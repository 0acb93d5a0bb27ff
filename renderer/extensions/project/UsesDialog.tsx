import type { ReactNode } from 'react';
import type { USES_FORM } from '#shared/studio/project/removing';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { LineList } from './PlanView';

export function UsesDialog({ title, message, lines, confirm, close }: FormProps<typeof USES_FORM>): ReactNode {
  const actions = (
    <>
      <Button autoFocus onClick={() => close()}>
        Cancel
      </Button>
      <Button variant="danger" onClick={() => close(true)}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={640} actions={actions}>
      <div className="dialog-message">{message}</div>
      <LineList label="Uses" lines={lines} />
    </Dialog>
  );
}
