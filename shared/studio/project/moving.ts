import { movesIntoArchive, movesIntoFolder, planMove, staysInPlace } from '#shared/content/plans/move';
import type { Move, Plan } from '#shared/content/plans/plan';
import { isWithin } from '#shared/content/walk';
import { isArchivePath, locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import type { Studio } from '../studio';
import { applyToProject, type FolderMoves } from './applying';
import { planLoader } from './openContent';
import { reviewPlan, warningsOf } from './reviewing';

function changesNothingElse(studio: Studio, plan: Plan): boolean {
  const onlyMoves = plan.changes.every(({ kind }) => kind !== 'write');
  return onlyMoves && warningsOf(studio, plan).every(({ code }) => code === 'game-code');
}

export function folderMoves(studio: Studio, moves: readonly Move[]): FolderMoves {
  return studio.folder.listing.folders.flatMap((from) => {
    const move = moves.find((one) => !one.from.entry && isWithin(one.from.path, from));
    return move ? [{ from, to: move.to.path + from.slice(move.from.path.length) }] : [];
  });
}

/** Moves or renames files, folders and entries, with every path rewritten. Resolves to whether it did. */
export async function moveEverywhere(studio: Studio, moves: readonly Move[]): Promise<boolean> {
  const [first] = moves;
  if (!first) return false;
  studio.prompts.commitTyping();
  const plan = await reviewPlan(
    studio,
    async () => planMove(await studio.index.holding(first.from), planLoader(studio), moves),
    moves.every(staysInPlace) ? 'Rename' : 'Move',
    (made) => changesNothingElse(studio, made),
  );
  if (plan)
    await applyToProject(studio, plan, {
      folders: folderMoves(studio, moves),
      note: 'Paths inside game code are not changed.',
    });
  return plan !== undefined;
}

/** Whether a file, folder or entry can go into a folder or archive, and is not there already. */
export function canMoveInto({ path, entry }: Location, container: string): boolean {
  if (entry) return path !== container;
  return (
    folderOf(path) !== container && !isWithin(path, container) && !(isArchivePath(container) && isArchivePath(path))
  );
}

/** The moves that put things into a folder or an archive. Entries keep their names between archives. */
export async function movesInto(studio: Studio, locations: readonly Location[], container: string): Promise<Move[]> {
  const movable = locations.filter((location) => canMoveInto(location, container));
  if ((await studio.host.reader.stat({ path: container }))?.kind === 'folder')
    return movesIntoFolder(movable, container);
  const paths = movable.flatMap(({ path, entry }) => (entry ? [] : [path]));
  const loose = await movesIntoArchive(studio.host.reader, paths, container);
  const packed = movable.flatMap((from) => (from.entry ? [{ from, to: { ...from, path: container } }] : []));
  // A file may be chosen along with its folder.
  return [...new Map([...loose, ...packed].map((move) => [locationKey(move.from), move])).values()];
}
