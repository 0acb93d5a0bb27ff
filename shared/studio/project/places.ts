import type { DefinitionLoader } from '#shared/content/dependencies';
import { describeLocation, nameOf, sameLocation, type Location } from '#shared/core/location';
import { isInside, relativePath } from '#shared/core/paths';
import { isDefinitionDocument, type DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import type { Place } from '../documents/editors';
import { openLocation, revealPlace } from '../documents/opening';
import type { Studio } from '../studio';

const NOWHERE = '/.untitled-documents/';

/** The index knows documents by location, so an untitled one is given a place where no file is ever written. */
export function placeOfDocument({ location, id, name }: StudioDocument): Location {
  return location ?? { path: `${NOWHERE}${id}/${name}` };
}

export function isUntitled({ path }: Location): boolean {
  return path.startsWith(NOWHERE);
}

export function documentAt(studio: Studio, location: Location): StudioDocument | undefined {
  return studio.workspace.state.documents.find((document) => sameLocation(placeOfDocument(document), location));
}

export function openDefinitions(studio: Studio): DefinitionDocument[] {
  return studio.workspace.state.documents.filter((document) => isDefinitionDocument(document));
}

/** Open documents as they are, and the disk as it is this moment: a plan must not trust what the library remembers. */
export function planLoader(studio: Studio): DefinitionLoader {
  return {
    reader: studio.host.reader,
    async load(format, location) {
      const open = documentAt(studio, location);
      return (isDefinitionDocument(open, format) ? open.committed : await studio.host.decode(format, location))
        .definitions;
    },
  };
}

/** For a list: from the project's folder where it lies in that. */
export function shortPlace(studio: Studio, location: Location): string {
  if (isUntitled(location)) return nameOf(location);
  const folder = studio.folder.path;
  const isNear = folder !== undefined && folder !== location.path && isInside(folder, location.path);
  return describeLocation(isNear ? { ...location, path: relativePath(folder, location.path) } : location);
}

export async function goTo(studio: Studio, location: Location, place: Place): Promise<void> {
  const open = documentAt(studio, location);
  if (open) revealPlace(open, place);
  else await openLocation(studio, location, place);
}
