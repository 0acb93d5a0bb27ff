// What the document in front is drawn from. The next launch asks for the same files before it has read the document.

import { z } from 'zod';
import { Finder } from '#shared/content/finder';
import { sourcesOf } from '#shared/content/sources';
import { baseFolderOf } from '#shared/core/location';
import { sameValue } from '#shared/editing/sameValue';
import { formatOf } from '#shared/formats/document';
import { locationSchema } from '#shared/ipc/values';
import { loadPicture } from '#renderer/canvas/pictures';
import { isDefinitionDocument } from '#renderer/documents/definitionDocument';
import { library } from '#renderer/documents/library';
import { defineSetting } from '#renderer/documents/settings';
import { activeDocument } from '#renderer/documents/workspace';

const MOST_FILES = 32;

const fileSchema = z.object({
  location: locationSchema,
  /** Of a picture. */
  mask: z.object({ red: z.number(), green: z.number(), blue: z.number(), tolerance: z.number() }).optional(),
});

const lastFiles = defineSetting('frontArt', z.array(fileSchema), []);

export function rememberFrontArt(): void {
  const front = activeDocument();
  if (!isDefinitionDocument(front)) return;
  const { tilesheets, animations } = front.content.art.dependencies;
  // What a palette merely offers is left out.
  const listed = sourcesOf(front.member).map(({ selector }) => selector);
  const files = [...tilesheets, ...animations]
    .filter(([name]) => listed.includes(name))
    .flatMap(([, found]) => [
      ...('picture' in found && found.picture ? [{ location: found.picture, mask: found.member.mask }] : []),
      { location: found.location },
    ])
    .slice(0, MOST_FILES);
  if (!sameValue(files, lastFiles.get())) lastFiles.set(files);
}

/** This only fills caches. If a file is still needed, the document's own look-up tells of a failure. */
export function readLastFrontArt(): void {
  const finder = new Finder(library);
  const reads = lastFiles.get().flatMap(({ location, mask }) => {
    const format = formatOf(location);
    const folder = baseFolderOf(location);
    const reading = format ? finder.load(format, location) : loadPicture(library.reader, location, mask);
    return [reading, finder.locate(location, folder), format && format !== 'gscn' && finder.contentOf(format, folder)];
  });
  void Promise.allSettled(reads);
}

/** Resolves when the document in front has its art. */
export async function frontArtLoaded(): Promise<void> {
  const front = activeDocument();
  if (!isDefinitionDocument(front)) return;
  const { store } = front.content;
  if (store.getState().isLoaded) return;
  await new Promise<void>((resolve) => {
    const stop = store.subscribe(() => (stop(), resolve()));
  });
}
