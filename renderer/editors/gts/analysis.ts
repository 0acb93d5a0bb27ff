import type { Remote } from 'comlink';
import type { Attempt } from '#shared/core/attempt';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Rect, Size } from '#shared/core/geometry';
import { nameOf, type Location } from '#shared/core/location';
import type { GridProposal, Scope } from '#shared/pictures/grid/analyse';
import { isPng } from '#shared/pictures/pngChunks';
import { loadPixels } from '#renderer/canvas/pictures';
import { hostReader } from '#renderer/platform/reader';
import { linkTo } from '#renderer/platform/workers';
import { showProgress } from '#renderer/ui/toasts';
import type { Analyser, Source } from './analysis.worker';

/** Each job has a worker of its own. */
async function analyse<Value>(
  title: string,
  location: Location,
  call: (analyser: Remote<Analyser>, source: Source) => Promise<Attempt<Value>>,
): Promise<Value> {
  const bytes = await hostReader.read(location);
  const source = isPng(bytes) ? bytes : await loadPixels(hostReader, location);
  const worker = linkTo<Analyser>(new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));
  const progress = showProgress({ title: `${title} ${nameOf(location)}`, onCancel: () => worker.stop() });
  try {
    return await worker.call((analyser) => call(analyser, source));
  } catch (error) {
    throw new ContentError(diagnosticOf(error, location));
  } finally {
    progress.done();
    worker.stop();
  }
}

export function gridsIn(picture: Location, scope: Scope = {}): Promise<GridProposal & { size: Size }> {
  return analyse('Finding the grid of', picture, (analyser, source) => analyser.grids(source, scope));
}

export function spritesIn(picture: Location, scope: Scope): Promise<Rect[]> {
  return analyse('Finding the sprites in', picture, (analyser, source) => analyser.sprites(source, scope));
}
