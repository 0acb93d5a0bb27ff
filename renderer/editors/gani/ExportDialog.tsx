import { useState, type ReactNode } from 'react';
import { diagnosticOf } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { planExport, type ExportOptions } from '#shared/exporters/animation/exportAnimation';
import type { Animation } from '#shared/formats/gani/model';
import type { EXPORT_FORM } from '#shared/studio/animation/exportCommand';
import { FORMAT_NAMES, LARGEST_SCALE } from '#shared/studio/animation/exporting';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { ColourField } from '#renderer/ui/fields/ColourField';
import { NumberField } from '#renderer/ui/fields/NumberField';

const FORMAT_OPTIONS = (['gif', 'png'] as const).map((value) => ({ value, label: FORMAT_NAMES[value] }));

function summaryOf(animation: Animation, art: Art, options: ExportOptions): { text: string; isRefused: boolean } {
  try {
    const { width, height, frameCount, skipped } = planExport(animation, art, options);
    const lost =
      skipped > 0
        ? ` ${countOf(skipped, 'frame')} left out, since a GIF shows nothing for under 20 ms; the total time is kept.`
        : '';
    return { text: `${width} × ${height} px, ${countOf(frameCount, 'frame')}.${lost}`, isRefused: false };
  } catch (error) {
    const { message, remedy = '' } = diagnosticOf(error);
    return { text: `${message} ${remedy}`, isRefused: true };
  }
}

export function ExportDialog({ animation, art, initial, close }: FormProps<typeof EXPORT_FORM>): ReactNode {
  const [options, setOptions] = useState(initial);
  const change = (part: Partial<ExportOptions>): void => setOptions((old) => ({ ...old, ...part }));
  const { format, scale, loops, background } = options;
  const { text, isRefused } = summaryOf(animation, art, options);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={isRefused}>
        Export…
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Export ${animation.key}`}
      width={380}
      actions={actions}
      onSubmit={() => !isRefused && close(options)}
    >
      <SegmentedControl
        label="Format"
        value={format}
        options={FORMAT_OPTIONS}
        onChange={(chosen) => change({ format: chosen })}
      />
      <Labelled label="Scale">
        <NumberField
          label="Scale"
          unit="times"
          integer
          min={1}
          max={LARGEST_SCALE}
          value={scale}
          onCommit={(chosen) => change({ scale: chosen })}
        />
      </Labelled>
      <Checkbox
        label="Loop"
        checked={format === 'gif' && loops}
        disabled={format !== 'gif'}
        onChange={(chosen) => change({ loops: chosen })}
      />
      <Checkbox
        label="Put a colour behind it"
        checked={background !== undefined}
        onChange={(isOn) => change({ background: isOn ? '#ffffff' : undefined })}
      />
      {background !== undefined && (
        <ColourField label="Background" value={background} onCommit={(colour) => change({ background: colour })} />
      )}
      <p className={isRefused ? 'dialog-refusal' : 'muted'} aria-live="polite">
        {text}
        {format === 'gif' &&
          background === undefined &&
          !isRefused &&
          ' A GIF has no partial transparency, so soft shadows need a colour behind them.'}
      </p>
    </Dialog>
  );
}
