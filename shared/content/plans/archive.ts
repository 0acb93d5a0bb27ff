// Adding files to an archive, and saving its edits entry by entry.

import { diagnosticOf } from '../../core/diagnostics';
import { storedEntryName } from '../../core/entryNames';
import { baseFolderOf, isArchivePath, locationKey, sameLocation, type Location } from '../../core/location';
import { fileNameOf, folderOf } from '../../core/paths';
import { notFound } from '../../core/reader';
import { formatOf, identitiesOf, type Definitions, type FormatId } from '../../formats/document';
import { fileReferences, mapFileReferences } from '../../formats/references';
import { sourceOf, type EditedArchive } from '../archiveEdits';
import type { FileChange } from '../changeSet';
import type { DefinitionLoader } from '../dependencies';
import { Finder } from '../finder';
import { entriesFor } from '../packing';
import { withPicturesBeside } from '../picturesBeside';
import { hasPasswordProblem } from '../project/summary';
import { isProjectFile } from '../projectFile';
import { rewriteSidecar } from '../rewrite';
import type { SidecarSection } from '../sections';
import { isSidecar } from '../sidecar';
import { walk } from '../walk';
import { copyPlan, linkBundle, type BundleItem } from './bundle';
import { loadClosure } from './closure';
import { refusal, type Move, type Plan } from './plan';
import { SidecarEdits } from './sidecars';

/** A scene does not name its sprites: they name it, from its folder or its archive. */
export async function spriteFilesOf(finder: Finder, files: readonly Location[]): Promise<Location[]> {
  const found: Location[] = [];
  for (const scene of files.filter((file) => formatOf(file) === 'gscn')) {
    const ids = identitiesOf(await finder.load('gscn', scene));
    const { members } = await finder.contentOf('gspr', baseFolderOf(scene));
    for (const { member, location } of [...members.values()].flat()) {
      const isBeside = scene.entry ? location.path === scene.path : !location.entry;
      const isNew = !found.some((other) => sameLocation(other, location));
      if (isBeside && isNew && member.sprites.some(({ sceneId }) => ids.includes(sceneId))) found.push(location);
    }
  }
  return found;
}

/** The entries that files, folders and other archives' entries become. Rejects where a definition cannot be read. */
export async function chooseAdditions(
  loader: DefinitionLoader,
  archive: string,
  chosen: readonly Location[],
  withDependencies: boolean,
): Promise<Move[]> {
  const files: Location[] = [];
  for (const location of chosen) {
    if (!(await loader.reader.stat(location))) throw notFound(location);
    const found = location.entry ? [] : (await walk(loader.reader, location.path)).locations;
    files.push(
      ...(location.entry
        ? [location]
        : found.filter((file) => !isArchivePath(file.path) && !isSidecar(file) && !isProjectFile(file))),
    );
  }
  const finder = new Finder(withPicturesBeside(loader));
  if (withDependencies) files.push(...(await spriteFilesOf(finder, files)));
  const loaded = (await loadClosure(finder, files, withDependencies)).filter(({ from }) => from.path !== archive);
  return entriesFor(loaded, archive, folderOf(archive)).map(({ from, to }) => ({
    from,
    to: { ...to, entry: to.entry && { ...to.entry, name: storedEntryName(to.entry.name) } },
  }));
}

/** One that cannot be read is carried along as it is. */
export async function loadIfReadable(
  loader: Pick<DefinitionLoader, 'load'>,
  location: Location,
): Promise<Definitions | undefined> {
  const format = formatOf(location);
  return (format && loader.load(format, location))?.catch((error: unknown) => {
    if (hasPasswordProblem(diagnosticOf(error))) throw error;
    return undefined;
  });
}

/** Added definitions are pointed at the packed copies of what they need. */
async function planAdded(finder: Finder, added: readonly Move[], kept: readonly Move[]): Promise<Plan> {
  const loaded = new Map(
    (
      await loadClosure(
        finder,
        added.map(({ from }) => from),
        false,
      )
    ).map(({ from, definitions }) => [locationKey(from), definitions]),
  );
  const items: BundleItem[] = added.map((move) => ({ ...move, definitions: loaded.get(locationKey(move.from)) }));
  const formats = new Set(items.flatMap(({ definitions }) => definitions?.format ?? []));
  for (const move of formats.size > 0 ? kept : []) {
    // Scenes may be huge, and only sprites name them.
    const isNeeded = formatOf(move.from) !== 'gscn' || formats.has('gspr');
    items.push({ ...move, definitions: isNeeded ? await loadIfReadable(finder, move.from) : undefined });
  }
  const { items: linked, problems } = await linkBundle(finder, items);
  const own = problems.filter(({ location }) => location && loaded.has(locationKey(location)));
  return copyPlan('', { items: linked.slice(0, added.length), problems: own });
}

/** Undefined where its text says the right thing in the copy too. */
function forCopy<F extends FormatId>(
  definitions: Definitions<F>,
  origin: string,
  target: string,
): Definitions<F> | undefined {
  const { format } = definitions;
  const paths = definitions.members
    .flatMap((member) => fileReferences(format, member))
    .map(({ location }) => location.path);
  if (!paths.some((path) => path === origin || folderOf(origin) !== folderOf(target))) return undefined;
  const redirect = (location: Location): Location =>
    location.path === origin ? { ...location, path: target } : location;
  return { ...definitions, members: definitions.members.map((member) => mapFileReferences(format, member, redirect)) };
}

/**
 * Touches only the entries that were edited. Where `target` is not `origin` it makes a copy, whose definitions name the
 * copy; without an `origin` it makes a new archive. The password is left to the caller.
 */
export async function planArchiveSave(
  loader: DefinitionLoader,
  sections: readonly SidecarSection[],
  { entries, lost }: EditedArchive,
  origin: string | undefined,
  target: string,
): Promise<Plan> {
  const finder = new Finder(withPicturesBeside(loader));
  const isCopy = origin !== target;
  const all = entries.map((one) => ({
    one,
    from: sourceOf(one, origin),
    to: { path: target, entry: { type: one.type, name: one.name } },
  }));
  const kept = all.filter(({ one }) => 'saved' in one.source);
  const renamed = kept.filter(({ one }) => one.change);
  const added = await planAdded(
    finder,
    all.filter(({ one }) => 'file' in one.source),
    kept,
  );

  const changes: FileChange[] = [];
  if (isCopy) {
    const location = { path: target };
    changes.push(
      origin === undefined ? { kind: 'delete', location } : { kind: 'copy', from: { path: origin }, location },
    );
  }
  for (const { id, version } of lost.values()) {
    const location = { path: target, entry: id };
    if (!isCopy && version !== (await loader.reader.stat(location))?.version) {
      const message = 'This entry was saved after it was replaced or deleted here, and that work would be lost.';
      throw refusal('conflict', message, 'Undo that step, and make it again if you still mean it.', location);
    }
    changes.push({ kind: 'delete', location, expected: isCopy ? undefined : version });
  }
  for (const { from } of renamed) changes.push({ kind: 'delete', location: { ...from, path: target } });
  const items: BundleItem[] = [];
  for (const { one, from, to } of kept) {
    const before = isCopy ? await loadIfReadable(finder, from) : undefined;
    const definitions = before && forCopy(before, from.path, target);
    if (definitions ?? one.change) items.push({ from, to, definitions });
  }
  // What is written takes a place that is free, or that a deletion above makes free.
  const written = [...added.changes, ...copyPlan('', { items, problems: [] }).changes];
  changes.push(
    ...written.map((change) => (change.kind === 'delete' || isCopy ? change : { ...change, expected: null })),
  );

  const sidecars = new SidecarEdits(loader.reader);
  for (const { one, from, to } of all.filter(({ one }) => isCopy || one.change)) {
    const format = formatOf(to);
    if (!format) continue;
    if (!isCopy && one.change === 'renamed') await sidecars.transfer(from, to);
    else await sidecars.copy(from, to, (sidecar) => rewriteSidecar(sidecar, format, {}, { sections, from, to }));
  }
  return {
    ...added,
    title: `Save ${fileNameOf(target)}`,
    warnings: [...added.warnings, ...sidecars.warnings],
    changes: [...changes, ...sidecars.changes()],
    moves: isCopy ? [] : renamed.map(({ from, to }) => ({ from, to })),
  };
}
