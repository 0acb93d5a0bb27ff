import { useState, type ReactNode } from 'react';
import { millisecondsOf } from '#shared/editing/animation/timing';
import type { SCALE_FORM } from '#shared/studio/animation/frameCommands';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { NumberField } from '#renderer/ui/fields/NumberField';

export function ScaleDialog({ subject, seconds, close }: FormProps<typeof SCALE_FORM>): ReactNode {
  const [factor, setFactor] = useState(1);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        Scale
      </Button>
    </>
  );
  return (
    <Dialog title={`Scale the timing of ${subject}`} width={360} actions={actions} onSubmit={() => close(factor)}>
      <Labelled label="Scale (50% plays twice as fast)">
        <NumberField
          label="Scale"
          unit="%"
          min={1}
          max={10_000}
          step={5}
          value={Number((factor * 100).toFixed(2))}
          onCommit={(percent) => setFactor(percent / 100)}
        />
      </Labelled>
      <Labelled label="New length">
        <NumberField
          label="New length"
          unit="ms"
          min={1}
          step={10}
          value={millisecondsOf(seconds * factor)}
          onCommit={(milliseconds) => setFactor(milliseconds / 1000 / seconds)}
        />
      </Labelled>
    </Dialog>
  );
}
