// The tilesheet through which a scene shows a whole picture.
import type { FileChange } from '#shared/content/changeSet';
import type { FoundTilesheet } from '#shared/content/dependencies';
import { namesTakenIn } from '#shared/content/namesTaken';
import { bytesOf } from '#shared/content/plans/encoding';
import { isWithin } from '#shared/content/walk';
import { claimFileName } from '#shared/core/claimFileName';
import type { Size } from '#shared/core/geometry';
import { nameOf, sameLocation, type Location } from '#shared/core/location';
import { extensionOf, folderOf, resolvePath, stemOf } from '#shared/core/paths';
import { uniqueName } from '#shared/core/text';
import { wholeFrameOf } from '#shared/editing/scene/backgrounds';
import { sheetOfPicture, wholeGrid } from '#shared/editing/tilesheet/regions';
import { DEFAULT_REGION } from '#shared/formats/common';
import { imageLocation } from '#shared/formats/gts/model';
import type { FrameRef } from '#shared/grid/tileState';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { startFolderOf } from '../project/locate';

export interface BackgroundSheet extends FoundTilesheet {
  readonly frame: FrameRef;
  /** What must be written first. Empty where the project has the sheet already. */
  readonly changes: readonly FileChange[];
}

/** A picture from outside the project is copied beside the scene, so that the game does not depend on a download. */
export async function backgroundSheet(
  document: DefinitionDocument,
  picture: Location,
  size: Size,
): Promise<BackgroundSheet> {
  const { studio } = document;
  const sheets = (await studio.catalogue.load()).gts;
  for (const found of sheets) {
    const frame = sameLocation(imageLocation(found.member.image), picture) && wholeFrameOf(found.member, size);
    if (frame) return { ...found, frame, changes: [] };
  }

  const root = studio.folder.path;
  const isInProject = (path: string): boolean => root !== undefined && isWithin(root, path);
  const own = folderOf(picture.path);
  const folder = isInProject(own) ? own : (startFolderOf(document) ?? own);
  const isCopied = !picture.entry && !isInProject(own) && isInProject(folder);
  const taken = await namesTakenIn(studio.host.reader, folder);
  const stem = stemOf(nameOf(picture));
  const copy = isCopied && { path: resolvePath(folder, claimFileName(stem, extensionOf(picture.path), taken)) };
  const name = uniqueName(
    stem,
    sheets.map(({ member }) => member.name),
  );
  const member = { ...sheetOfPicture(copy || picture, size, wholeGrid(size)), name };
  const location = { path: resolvePath(folder, claimFileName(name, '.gts', taken)) };
  const changes: FileChange[] = [
    { kind: 'write', location, bytes: bytesOf({ format: 'gts', members: [member] }, location), expected: null },
  ];
  if (copy)
    changes.push({ kind: 'write', location: copy, bytes: [await studio.host.reader.read(picture)], expected: null });
  return { member, location, changes, frame: { tilesheet: name, regionName: DEFAULT_REGION, xTile: 0, yTile: 0 } };
}
