import { sourcesOf } from '#shared/content/sources';
import { formatOf } from '#shared/formats/document';
import type { Studio } from '../studio';
import { openDefinitions } from './openContent';

/** The loose tilesheet files of the project, those that are open, and those that open documents draw from. */
export function tilesheetFilesInReach(studio: Studio, isWanted: (listed: string) => boolean = () => true): Set<string> {
  const paths = studio.folder.listing.files.filter((path) => formatOf({ path }) === 'gts' && isWanted(path));
  for (const document of openDefinitions(studio)) {
    const own = document.format === 'gts' && document.location ? [document.location] : [];
    const used = document.committed.definitions.members.flatMap((member) =>
      sourcesOf(member).flatMap(({ kind, location }) => (kind === 'gts' && location) || []),
    );
    paths.push(...[...own, ...used].flatMap(({ path, entry }) => (entry ? [] : [path])));
  }
  return new Set(paths);
}
