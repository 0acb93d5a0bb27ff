import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Rect, Size } from '#shared/core/geometry';
import { nameOf, type Location } from '#shared/core/location';
import type { GridProposal, Scope } from '#shared/pictures/grid/analyse';
import { pictureSize } from '#shared/pictures/pictureSize';
import type { Pixels } from '#shared/pictures/pixels';
import { isPng } from '#shared/pictures/pngChunks';
import type { Studio } from '../studio';

/** A larger picture is not held by two workers at once. */
const MOST_PIXELS_AHEAD = 8192 * 8192;

async function analyse<Value>(
  { host, tasks }: Studio,
  title: string,
  { location, bytes }: { location: Location; bytes: Uint8Array },
  job: (picture: Uint8Array | Pixels, signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const picture = isPng(bytes) ? bytes : await host.loadPixels(host.reader, location);
  try {
    return await tasks.withProgress(`${title} ${nameOf(location)}`, (_, signal) => job(picture, signal), {
      canCancel: true,
    });
  } catch (error) {
    throw new ContentError(diagnosticOf(error, location));
  }
}

/** Most pictures get no colour key, so what the editor will draw can be decoded while the grid is looked for. */
function decodeAhead(studio: Studio, picture: Location, bytes: Uint8Array): void {
  const size = pictureSize(bytes);
  // The analysis tells of any failure.
  if (size && size.width * size.height <= MOST_PIXELS_AHEAD)
    studio.host.loadPicture(studio.library.reader, picture).catch(() => undefined);
}

/** Without a scope, the picture is one that no editor shows yet. */
export async function gridsIn(
  studio: Studio,
  picture: Location,
  scope?: Scope,
): Promise<GridProposal & { size: Size }> {
  const bytes = await studio.host.reader.read(picture);
  if (!scope) decodeAhead(studio, picture, bytes);
  return analyse(studio, 'Finding the grid of', { location: picture, bytes }, (source, signal) =>
    studio.host.jobs.findGrids(source, scope ?? {}, signal),
  );
}

export async function spritesIn(studio: Studio, picture: Location, scope: Scope): Promise<Rect[]> {
  const bytes = await studio.host.reader.read(picture);
  return analyse(studio, 'Finding the sprites in', { location: picture, bytes }, (source, signal) =>
    studio.host.jobs.findSprites(source, scope, signal),
  );
}
