import type { Remote } from 'comlink';
import type { Attempt } from '#shared/core/attempt';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Rect, Size } from '#shared/core/geometry';
import { nameOf, type Location } from '#shared/core/location';
import type { GridProposal, Scope } from '#shared/pictures/grid/analyse';
import { pictureSize } from '#shared/pictures/pictureSize';
import { isPng } from '#shared/pictures/pngChunks';
import { loadPicture, loadPixels } from '#renderer/canvas/pictures';
import { library } from '#renderer/documents/library';
import { hostReader } from '#renderer/platform/reader';
import { linkTo } from '#renderer/platform/workers';
import { showProgress } from '#renderer/ui/toasts';
import type { Analyser, Source } from './analysis.worker';

/** A larger picture is not held by two workers at once. */
const MOST_PIXELS_AHEAD = 8192 * 8192;

/** Each job has a worker of its own. */
async function analyse<Value>(
  title: string,
  location: Location,
  bytes: Uint8Array,
  call: (analyser: Remote<Analyser>, source: Source) => Promise<Attempt<Value>>,
): Promise<Value> {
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

/** Most pictures get no colour key, so what the editor will draw can be decoded while the grid is looked for. */
function decodeAhead(picture: Location, bytes: Uint8Array): void {
  const size = pictureSize(bytes);
  // The analysis tells of any failure.
  if (size && size.width * size.height <= MOST_PIXELS_AHEAD)
    loadPicture(library.reader, picture).catch(() => undefined);
}

/** Without a scope, the picture is one that no editor shows yet. */
export async function gridsIn(picture: Location, scope?: Scope): Promise<GridProposal & { size: Size }> {
  const bytes = await hostReader.read(picture);
  if (!scope) decodeAhead(picture, bytes);
  return analyse('Finding the grid of', picture, bytes, (analyser, source) => analyser.grids(source, scope ?? {}));
}

export async function spritesIn(picture: Location, scope: Scope): Promise<Rect[]> {
  const bytes = await hostReader.read(picture);
  return analyse('Finding the sprites in', picture, bytes, (analyser, source) => analyser.sprites(source, scope));
}
