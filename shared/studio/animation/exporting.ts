import { z } from 'zod';
import { ContentError } from '#shared/core/diagnostics';
import { fileNameOf, resolvePath } from '#shared/core/paths';
import { planExport, type ExportOptions } from '#shared/exporters/animation/exportAnimation';
import { startFolderOf } from '../project/locate';
import type { TaskProgress } from '../prompts';
import { defineSetting } from '../state/settings';
import type { Studio } from '../studio';
import type { AnimationEditor } from './animationEditor';
import { EXPORT_FORM } from './exportCommand';

export const LARGEST_SCALE = 32;

const LONGEST_BUSY_MS = 50;

export const FORMAT_NAMES = { gif: 'Animated GIF', png: 'PNG strip' };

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

/** Lets the window draw between pieces, and offers to cancel once it has taken a while. */
async function* paced(studio: Studio, title: string, pieces: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const cancelling = new AbortController();
  let progress: TaskProgress | undefined;
  let resumedAt = Date.now();
  try {
    for (const piece of pieces) {
      yield piece;
      if (Date.now() - resumedAt < LONGEST_BUSY_MS) continue;
      progress ??= studio.prompts.progress({ title, onCancel: () => cancelling.abort() });
      await studio.tasks.pause();
      if (cancelling.signal.aborted)
        throw new ContentError({ code: 'cancelled', message: 'The export was cancelled.' });
      resumedAt = Date.now();
    }
  } finally {
    progress?.done();
  }
}

export async function exportAnimation({ studio, document, animation }: AnimationEditor): Promise<void> {
  const { art } = document.content;
  const initial = { ...studio.settings.get(lastOptions), loops: animation.cycleType !== 'Simple' };
  const options = await studio.prompts.ask(EXPORT_FORM, { animation, art, initial });
  if (!options) return;
  const { format, scale, background } = options;
  studio.settings.set(lastOptions, { format, scale, background });
  // The suffix keeps a strip from being offered the name of the picture that it was made from.
  const name = `${animation.key.replace(/[^\p{L}\p{N} ._-]/gu, '_')}${format === 'png' ? '-strip' : ''}.${format}`;
  const folder = startFolderOf(document);
  const path = await studio.prompts.chooseSavePath({
    title: 'Export the animation',
    defaultPath: folder === undefined ? name : resolvePath(folder, name),
    filters: [{ name: FORMAT_NAMES[format], extensions: [`.${format}`] }],
  });
  if (path === undefined) return;
  await studio.host.write(
    { path },
    paced(studio, `Exporting ${fileNameOf(path)}`, planExport(animation, art, options).encode()),
  );
  const actions = [{ label: 'Show in Folder', run: () => studio.tasks.run(() => studio.host.reveal(path)) }];
  studio.prompts.notify({ severity: 'success', message: `Exported ${fileNameOf(path)}.`, actions });
}
