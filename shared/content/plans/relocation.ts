import { entryNameProblem } from '../../core/entryNames';
import {
  assetTypeOf,
  describeLocation,
  isArchivePath,
  locationKey,
  sameLocation,
  type Location,
} from '../../core/location';
import { fileNameOf, folderOf } from '../../core/paths';
import { notFound, type ContentReader } from '../../core/reader';
import { foldCase, sameCaseless } from '../../core/text';
import { Locator } from '../locator';
import { isProjectFile } from '../projectFile';
import { sidecarLocation } from '../sidecar';
import { isWithin, walk } from '../walk';
import { refusal, type Move } from './plan';

/** Some moves, checked and spelled out file by file. */
export interface Relocation {
  /** What is physically moved: files (an archive as one) and single entries. */
  readonly files: readonly Move[];
  /** Folders that are left empty. */
  readonly folders: readonly string[];
  /** Where a place will be; the very same object if it stays. */
  map(location: Location): Location;
}

export async function relocationOf(reader: ContentReader, moves: readonly Move[]): Promise<Relocation> {
  const files = new Map<string, Move>();
  const containers: Move[] = [];
  const folders: string[] = [];
  const locator = new Locator(reader);
  const add = (move: Move): void => void files.set(locationKey(move.from), move);

  for (const { from, to } of moves) {
    const stat = await reader.stat(from);
    if (!stat) throw notFound(from);
    // An item that is chosen along with its folder or archive goes with that.
    if (
      moves.some(
        (other) => !other.from.entry && !sameLocation(other.from, from) && isWithin(other.from.path, from.path),
      )
    )
      continue;
    const isContainer = stat.kind === 'folder' || (!from.entry && isArchivePath(from.path));
    checkMove(from, to, stat.kind, isContainer);
    await checkFree(locator, from, to);
    if (isContainer) containers.push({ from, to });
    if (stat.kind === 'folder') {
      const { locations, links, problems } = await walk(reader, from.path, { everything: true });
      const link = links[0] ?? ((await isLink(locator, from.path)) ? from.path : undefined);
      if (link !== undefined) {
        const message = 'This is a symbolic link, and moving what it leads to would take that from its other users.';
        throw refusal('bad-move', message, 'Move the folder with your file manager.', { path: link });
      }
      const blocked = problems.find(({ location }) => location && !isArchivePath(location.path));
      if (blocked) throw refusal(blocked.code, blocked.message, 'Nothing was moved.', blocked.location);
      for (const file of locations)
        if (!file.entry) add({ from: file, to: { path: to.path + file.path.slice(from.path.length) } });
      folders.push(from.path);
      continue;
    }
    add({ from, to });
    const sidecar = sidecarLocation(from);
    if (from.entry || to.entry || !(await reader.stat(sidecar))) continue;
    await checkFree(locator, sidecar, sidecarLocation(to));
    add({ from: sidecar, to: sidecarLocation(to) });
  }

  const taken = new Map<string, Location>();
  for (const { from, to } of moves) {
    const rival = taken.get(foldCase(locationKey(to)));
    if (rival)
      throw refusal(
        'name-clash',
        `${describeLocation(rival)} would get the same name.`,
        'Rename one of them first.',
        from,
      );
    taken.set(foldCase(locationKey(to)), from);
  }

  function map(location: Location): Location {
    const single = files.get(locationKey(location));
    if (single) return single.to;
    const around = containers.find(({ from }) => isWithin(from.path, location.path));
    return around ? { ...location, path: around.to.path + location.path.slice(around.from.path.length) } : location;
  }

  return { files: [...files.values()], folders, map };
}

async function isLink(locator: Locator, path: string): Promise<boolean> {
  const wanted = fileNameOf(path);
  return (await locator.listFolder(folderOf(path))).some(({ name, link }) => link && name === wanted);
}

function checkMove(from: Location, to: Location, kind: 'file' | 'folder', isContainer: boolean): void {
  const refuse = (message: string, remedy: string): never => {
    throw refusal('bad-move', message, remedy, from);
  };
  if (sameLocation(from, to)) refuse('It is there already.', 'Choose another name or place.');
  if (isContainer && to.entry) refuse('An archive holds neither folders nor archives.', 'Move the files inside it.');
  if (isContainer && isWithin(from.path, to.path)) refuse('It cannot be moved into itself.', 'Choose another place.');
  const problem = entryNameProblem(to.entry?.name ?? fileNameOf(to.path));
  if (problem) refuse(problem, 'Choose another name.');
  if (kind === 'folder') return;
  if (isProjectFile(from) && !(isProjectFile(to) && isWithin(folderOf(to.path), from.path)))
    refuse(
      'Content finds the project file by this name, in its own folder or one above.',
      'Leave it here, or move it up.',
    );
  const keepsType = isContainer ? isArchivePath(to.path) : assetTypeOf(from) === assetTypeOf(to);
  if (!keepsType) refuse(`As ${describeLocation(to)} it would be another kind of file.`, 'Keep its extension.');
  if (to.entry && !isArchivePath(to.path)) refuse(`${to.path} is not an archive.`, 'Choose a .gaf file.');
}

/** In any letter case, since the project may be opened on a caseless file system. */
async function checkFree(locator: Locator, from: Location, to: Location): Promise<void> {
  const folder = folderOf(to.path);
  const own = !from.entry && folderOf(from.path) === folder ? fileNameOf(from.path) : undefined;
  const isTaken = to.entry
    ? (await locator.reader.stat(to)) !== undefined
    : (await locator.listFolder(folder)).some(({ name }) => name !== own && sameCaseless(name, fileNameOf(to.path)));
  if (isTaken) throw refusal('name-clash', 'Something has that name already.', 'Choose another name.', to);
}
