// Saving over another file. The sprites of a scene that is replaced go with it, or they would belong to nothing.
import type { FileChange } from '#shared/content/changeSet';
import { Finder } from '#shared/content/finder';
import { spriteFilesOf } from '#shared/content/plans/archive';
import { bytesOf } from '#shared/content/plans/encoding';
import { applyPlan, type Plan } from '#shared/content/plans/plan';
import { SidecarEdits } from '#shared/content/plans/sidecars';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { baseFolderOf, sameLocation, type Location } from '#shared/core/location';
import { withoutScenes } from '#shared/editing/entities/storing';
import type { StudioDocument } from '../documents/document';
import { askDespiteUses } from '../project/removing';
import type { Studio } from '../studio';
import { readContent, savedContent } from './definitionStorage';
import { withLossesAgreed } from './losses';

/** Takes back the removal of those sprites, for a write that fails. */
export type Restore = () => Promise<unknown>;

/** The IDs of a file's scenes, but for those that another file of its folder has too. */
async function scenesOnlyIn(finder: Finder, location: Location): Promise<string[]> {
  const { members } = await finder.contentOf('gscn', baseFolderOf(location));
  const loose = [...members.values()].flat().filter((found) => !found.location.entry);
  const others = new Set(loose.flatMap((found) => (sameLocation(found.location, location) ? [] : found.member.id)));
  return loose.flatMap(({ member: { id } }) => (others.has(id) ? [] : id));
}

async function planWithoutScenes(studio: Studio, files: readonly Location[], ids: readonly string[]): Promise<Plan> {
  const changes: FileChange[] = [];
  const sidecars = new SidecarEdits(studio.host.reader);
  for (const location of files) {
    const { value, version: expected } = await readContent(studio, 'gspr', location);
    const { definitions, sidecar } = withoutScenes(value, baseFolderOf(location), ids);
    const isEmpty = definitions.members.every(({ sprites }) => sprites.length === 0);
    changes.push(
      isEmpty
        ? { kind: 'delete', location, expected }
        : { kind: 'write', location, bytes: bytesOf(definitions, location), expected },
    );
    await sidecars.edit(location, () => (isEmpty ? NO_SIDECAR : sidecar));
  }
  return { title: '', steps: [], warnings: [], changes: [...changes, ...sidecars.changes()], documents: [], moves: [] };
}

/**
 * The save dialog has asked about the file itself, but knows nothing of what uses it. `tab` is the one that shows the
 * file. Undefined if the user will not have it replaced.
 */
export async function makeWayAt(
  studio: Studio,
  location: Location,
  tab: StudioDocument | undefined,
): Promise<Restore | undefined> {
  const { host, workspace } = studio;
  const finder = new Finder(savedContent(studio));
  const released = tab ? workspace.releasedBy([tab]) : [];
  // A set that another editor holds is that editor's to change.
  const isFree = (file: Location): boolean => [undefined, ...released].includes(workspace.find(file));
  const beside = (await spriteFilesOf(finder, [location]).catch(() => [])).filter(isFree);
  const ids = beside.length > 0 ? await scenesOnlyIn(finder, location) : [];
  const spriteFiles = ids.length > 0 ? beside : [];
  if ((await askDespiteUses(studio, [{ kind: 'file', location }], 'Replace Anyway', { spriteFiles })) === false)
    return undefined;

  async function apply(plan: Plan): Promise<Plan> {
    const changes = await withLossesAgreed(studio, plan.changes);
    const back = await applyPlan({ ...plan, changes }, host.reader, (all) => host.apply(all));
    studio.files.changed.emit(changes.map((change) => change.location.path));
    return back;
  }
  if (spriteFiles.length === 0) return () => Promise.resolve();
  if (tab) workspace.discardTabs([tab]);
  const back = await apply(await planWithoutScenes(studio, spriteFiles, ids));
  return () => apply(back);
}
