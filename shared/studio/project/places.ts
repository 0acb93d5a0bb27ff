import { describeLocation, nameOf, sameLocation, type Location } from '#shared/core/location';
import { isInside, relativePath } from '#shared/core/paths';
import type { StudioDocument } from '../documents/document';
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

/** For a list: from the project's folder where it lies in that. */
export function shortPlace(studio: Studio, location: Location): string {
  if (isUntitled(location)) return nameOf(location);
  const folder = studio.folder.path;
  const isNear = folder !== undefined && folder !== location.path && isInside(folder, location.path);
  return describeLocation(isNear ? { ...location, path: relativePath(folder, location.path) } : location);
}
