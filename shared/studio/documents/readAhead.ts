import type { Found } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { folderFor } from '#shared/content/gather';
import type { AuthoredSource } from '#shared/content/sources';
import type { Location } from '#shared/core/location';
import { imageLocation } from '#shared/formats/gts/model';
import type { Studio } from '../studio';

const MOST_SOURCES = 32;

/**
 * Asks at once for the files that a look-up will want one after another, so that it finds them in the caches.
 * Failures are left for the look-up to tell.
 */
export function readAhead(studio: Studio, sources: readonly AuthoredSource[], owner: Location | undefined): void {
  const finder = new Finder(studio.library);
  async function readPicture({ member, location }: Found<'gts'>): Promise<void> {
    const wanted = imageLocation(member.image);
    const found = wanted && (await finder.locate(wanted, folderFor(location))).location;
    if (found) await studio.host.loadPicture(studio.library.reader, found, member.mask);
  }
  async function read({ kind, selector, location }: AuthoredSource): Promise<void> {
    if (kind === 'gani') await finder.follow(kind, selector, location, folderFor(owner));
    if (kind !== 'gts') return;
    const { found } = await finder.follow(kind, selector, location, folderFor(owner));
    if (found) await readPicture(found);
  }
  void Promise.allSettled(sources.slice(0, MOST_SOURCES).map(read));
}
