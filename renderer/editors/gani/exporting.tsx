import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { fileNameOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { planExport, type ExportOptions } from '#shared/exporters/animation/exportAnimation';
import type { Animation } from '#shared/formats/gani/model';
import { runReporting } from '#renderer/documents/failures';
import { defineSetting } from '#renderer/documents/settings';
import { host } from '#renderer/platform/host';
import { writeContent } from '#renderer/platform/writer';
import { Button } from '#renderer/ui/Button';
import { Checkbox } from '#renderer/ui/Checkbox';
import { ColourField } from '#renderer/ui/ColourField';
import { Dialog, showDialog } from '#renderer/ui/dialogs';
import { Labelled } from '#renderer/ui/Labelled';
import { NumberField } from '#renderer/ui/NumberField';
import { SegmentedControl } from '#renderer/ui/SegmentedControl';
import { showProgress, showToast } from '#renderer/ui/toasts';
import { startFolderOf } from '../common/locate';
import type { AnimationEditor } from './editor';

const LARGEST_SCALE = 32;
const LONGEST_BUSY_MS = 50;
const FORMAT_NAMES = { gif: 'Animated GIF', png: 'PNG strip' };
const FORMAT_OPTIONS = (['gif', 'png'] as const).map((value) => ({ value, label: FORMAT_NAMES[value] }));

const lastOptions = defineSetting<Omit<ExportOptions, 'loops'>>(
  'animationExport',
  z.object({
    format: z.enum(['gif', 'png']),
    scale: z.int().min(1).max(LARGEST_SCALE),
    background: z
      .string()
      .regex(/^#[\da-f]{6}$/i)
      .optional(),
  }),
  { format: 'gif', scale: 1 },
);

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

interface ExportDialogProps {
  animation: Animation;
  art: Art;
  close(options?: ExportOptions): void;
}

function ExportDialog({ animation, art, close }: ExportDialogProps): ReactNode {
  const [options, setOptions] = useState<ExportOptions>({
    ...lastOptions.get(),
    loops: animation.cycleType !== 'Simple',
  });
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

/** Lets the window draw between pieces, and offers to cancel once it has taken a while. */
async function* paced(title: string, pieces: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const cancelling = new AbortController();
  let progress: ReturnType<typeof showProgress> | undefined;
  let resumedAt = performance.now();
  try {
    for (const piece of pieces) {
      yield piece;
      if (performance.now() - resumedAt < LONGEST_BUSY_MS) continue;
      progress ??= showProgress({ title, onCancel: () => cancelling.abort() });
      await new Promise((resolve) => setTimeout(resolve));
      if (cancelling.signal.aborted)
        throw new ContentError({ code: 'cancelled', message: 'The export was cancelled.' });
      resumedAt = performance.now();
    }
  } finally {
    progress?.done();
  }
}

export async function exportAnimation({ document, animation }: AnimationEditor): Promise<void> {
  const { art } = document.content;
  const options = await showDialog<ExportOptions>((close) => <ExportDialog {...{ animation, art, close }} />);
  if (!options) return;
  const { format, scale, background } = options;
  lastOptions.set({ format, scale, background });
  // The suffix keeps a strip from being offered the name of the picture that it was made from.
  const name = `${animation.key.replace(/[^\p{L}\p{N} ._-]/gu, '_')}${format === 'png' ? '-strip' : ''}.${format}`;
  const folder = startFolderOf(document);
  const path = await host.chooseSavePath({
    title: 'Export the animation',
    defaultPath: folder === undefined ? name : resolvePath(folder, name),
    filters: [{ name: FORMAT_NAMES[format], extensions: [`.${format}`] }],
  });
  if (path === undefined) return;
  await writeContent({ path }, paced(`Exporting ${fileNameOf(path)}`, planExport(animation, art, options).encode()));
  const actions = [{ label: 'Show in Folder', run: () => runReporting(() => host.reveal(path)) }];
  showToast({ severity: 'success', message: `Exported ${fileNameOf(path)}.`, actions });
}
