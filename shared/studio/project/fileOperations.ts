import type { Move } from '#shared/content/plans/plan';
import { holds } from '#shared/content/project/queries';
import { sidecarLocation } from '#shared/content/sidecar';
import { isArchivePath, nameOf, type Location } from '#shared/core/location';
import { fileNameOf, relativePath, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { closeDocuments } from '../documents/closing';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { fileNameProblem, withFileName } from './fileNames';
import { canMoveInto, moveEverywhere, movesInto } from './moving';
import { askDespiteUses } from './removing';

async function hasSidecar(studio: Studio, location: Location): Promise<boolean> {
  return !location.entry && (await studio.host.reader.stat(sidecarLocation(location))) !== undefined;
}

export async function createFolder(studio: Studio, parent: string): Promise<void> {
  const name = await studio.prompts.askText({
    title: 'New folder',
    label: 'Name',
    confirm: 'Create',
    validate: (text) => fileNameProblem(studio, parent, text),
  });
  if (name === undefined) return;
  const path = resolvePath(parent, name);
  await studio.host.makeFolder(path);
  studio.files.changed.emit([path]);
  studio.workspace.fileRevealed.emit({ path });
}

async function move(studio: Studio, moves: readonly Move[]): Promise<void> {
  const [first] = moves;
  if (first && (await moveEverywhere(studio, moves))) studio.workspace.fileRevealed.emit(first.to);
}

export function renameFile(studio: Studio, from: Location, name: string): Promise<void> {
  return move(studio, [{ from, to: withFileName(from, name) }]);
}

/** `container` is a folder or an archive. */
export async function moveInto(studio: Studio, locations: readonly Location[], container: string): Promise<void> {
  await move(studio, await movesInto(studio, locations, container));
}

export async function chooseWhereToMove(studio: Studio, locations: readonly Location[]): Promise<void> {
  const { folder: root, folders, files } = studio.folder.listing;
  if (root === undefined) return;
  const archives = new Set(files.filter(isArchivePath));
  const items = [root, ...folders, ...archives]
    .filter((path) => locations.some((location) => canMoveInto(location, path)))
    .map((value) => ({
      value,
      text: relativePath(root, value) || fileNameOf(root),
      detail: value === root ? 'the project folder' : undefined,
      icon: archives.has(value) ? ('Archive' as const) : ('Folder' as const),
    }));
  const container = await studio.prompts.pickFrom('Move to which folder or archive?', items);
  if (container !== undefined) await moveInto(studio, locations, container);
}

async function confirmTrashing(studio: Studio, locations: readonly Location[]): Promise<boolean> {
  const [first] = locations;
  const hasEntries = locations.some(({ entry }) => entry);
  const verb = hasEntries ? 'Delete' : 'Move to Trash';
  const answer = await askDespiteUses(
    studio,
    locations.map((location) => ({ kind: 'file', location })),
    verb,
  );
  if (answer !== undefined) return answer;
  const what = first && locations.length === 1 ? nameOf(first) : countOf(locations.length, 'item');
  const choice = await studio.prompts.askChoice({
    title: hasEntries ? `Delete ${what}?` : `Move ${what} to the trash?`,
    message: hasEntries ? 'An archive’s entry does not go to the trash.' : 'You can restore it from there.',
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'delete', label: verb, variant: 'primary' },
    ],
  });
  return choice === 'delete';
}

export async function trashFiles(studio: Studio, chosen: readonly Location[]): Promise<void> {
  const locations = chosen.filter((location) => !chosen.some((other) => other !== location && holds(other, location)));
  if (!(await confirmTrashing(studio, locations))) return;
  const open = studio.workspace.state.tabs.filter((tab) =>
    locations.some((location) => tab.location && holds(location, tab.location)),
  );
  if (!(await closeDocuments(studio, open))) return;
  try {
    const entries = locations.filter(({ entry }) => entry);
    if (entries.length > 0)
      await withPasswords(studio, () => studio.host.apply(entries.map((location) => ({ kind: 'delete', location }))));
    for (const location of locations.filter(({ entry }) => !entry)) {
      await studio.host.moveToTrash(location.path);
      if (await hasSidecar(studio, location)) await studio.host.moveToTrash(sidecarLocation(location).path);
    }
  } finally {
    studio.files.changed.emit(locations.flatMap((location) => [location.path, sidecarLocation(location).path]));
  }
}
