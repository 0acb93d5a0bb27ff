// What the document in front is drawn from. The next launch asks for the same files before it has read the document.

import { z } from 'zod';
import { Finder } from '#shared/content/finder';
import { sourcesOf } from '#shared/content/sources';
import { baseFolderOf } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { formatOf } from '#shared/formats/document';
import { locationSchema } from '#shared/ipc/values';
import { isDefinitionDocument } from '../documents/documentTypes';
import { defineSetting } from '../state/settings';
import { whenTrue } from '../state/stores';
import type { Studio } from '../studio';

const MOST_FILES = 32;

const fileSchema = z.object({
  location: locationSchema,
  /** Of a picture. */
  mask: z.object({ red: z.number(), green: z.number(), blue: z.number(), tolerance: z.number() }).optional(),
});

const lastFiles = defineSetting('frontArt', z.array(fileSchema), []);

export function rememberFrontArt(studio: Studio): void {
  const front = studio.workspace.active;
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
  if (!sameValue(files, studio.settings.get(lastFiles))) studio.settings.set(lastFiles, files);
}

/** This only fills caches. If a file is still needed, the document's own look-up tells of a failure. */
export function readLastFrontArt(studio: Studio): void {
  const finder = new Finder(studio.library);
  const reads = studio.settings.get(lastFiles).flatMap(({ location, mask }) => {
    const format = formatOf(location);
    const folder = baseFolderOf(location);
    const reading = format
      ? finder.load(format, location)
      : studio.host.loadPicture(studio.library.reader, location, mask);
    return [reading, finder.locate(location, folder), format && format !== 'gscn' && finder.contentOf(format, folder)];
  });
  void Promise.allSettled(reads);
}

/** Resolves when the document in front has its art. */
export async function frontArtLoaded(studio: Studio): Promise<void> {
  const front = studio.workspace.active;
  if (!isDefinitionDocument(front)) return;
  const { store } = front.content;
  await whenTrue(store.subscribe, () => store.getState().isLoaded);
}
