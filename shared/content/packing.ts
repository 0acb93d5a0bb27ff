// Packing and unpacking, by the rules of the engine's own packer. Each plan copies: the originals stay as they are.

import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import { entryNameProblem } from '../core/entryNames';
import {
  ASSET_TYPES,
  assetTypeOf,
  describeLocation,
  isArchivePath,
  locationKey,
  type Location,
} from '../core/location';
import { extensionOf, fileNameOf, folderOf, relativePath, resolvePath } from '../core/paths';
import type { ContentReader } from '../core/reader';
import { countOf, foldCase } from '../core/text';
import { formatOf } from '../formats/document';
import { validateDefinitions } from '../formats/validate';
import type { DefinitionLoader } from './dependencies';
import { Finder } from './finder';
import { withPicturesBeside } from './picturesBeside';
import { copyPlan, linkBundle, type BundleItem } from './plans/bundle';
import { refusal, warning, type Plan } from './plans/plan';
import { hasPasswordProblem } from './project/summary';
import { isProjectFile } from './projectFile';
import { isSidecar } from './sidecar';
import { isWithin, walk } from './walk';

export interface PackOptions {
  /** Lets definitions go on referring to files that are not packed, and a link bring in files from outside the folder. */
  readonly allowOutside?: boolean;
}

function entryAt(archive: string, from: Location, name: string): Location {
  const problem = entryNameProblem(name);
  if (problem) throw refusal('bad-entry-name', problem, 'Rename the file.', from);
  return { path: archive, entry: { type: assetTypeOf(from), name } };
}

function refuseClashes(items: readonly BundleItem[]): void {
  const taken = new Map<string, Location>();
  for (const { from, to } of items) {
    const key = foldCase(locationKey(to));
    const rival = taken.get(key);
    if (rival) {
      const message = `This and ${describeLocation(rival)} would both become ${describeLocation(to)}; letter case does not count.`;
      throw refusal('name-clash', message, 'Rename one of them.', from);
    }
    taken.set(key, from);
  }
}

export function refuseErrors(problems: readonly Diagnostic[]): void {
  const [first, ...more] = problems.filter(({ severity }) => severity === 'error');
  if (!first) return;
  const others = more.length > 0 ? `Validate the content to see ${countOf(more.length, 'other problem')}.` : undefined;
  throw new ContentError({ ...first, remedy: [first.remedy, others].filter(Boolean).join(' ') });
}

/** Validates, links and sorts the content of a new archive. Entries of an existing one are replaced or kept. */
export async function packItems(
  finder: Finder,
  title: string,
  items: readonly BundleItem[],
  { allowOutside }: PackOptions = {},
): Promise<Plan> {
  refuseClashes(items);
  refuseErrors(items.flatMap(({ from, definitions }) => (definitions ? validateDefinitions(definitions, from) : [])));
  const order = ({ to }: BundleItem): string => `${ASSET_TYPES.indexOf(assetTypeOf(to)).toString(36)}${to.entry?.name}`;
  const linked = await linkBundle(
    finder,
    items.toSorted((a, b) => (order(a) < order(b) ? -1 : 1)),
  );
  refuseErrors(linked.problems.filter(({ code }) => !(allowOutside && code === 'outside-dependency')));
  return copyPlan(title, linked);
}

/** A file behind a link is the folder's own if it is also found without one. Its version tells, by the file's number. */
async function refuseLinksOut(
  reader: ContentReader,
  items: readonly BundleItem[],
  links: readonly string[],
): Promise<void> {
  if (links.length === 0) return;
  const files = await Promise.all(
    items.map(async ({ from }) => ({
      link: links.findLast((link) => isWithin(link, from.path)),
      version: (await reader.stat(from))?.version,
    })),
  );
  const ownVersions = new Set(files.flatMap(({ link, version }) => (link ? [] : version)));
  const path = files.find(({ version }) => !ownVersions.has(version))?.link;
  if (path === undefined) return;
  const message = 'This link leads out of the content, and what lies there would be packed too.';
  throw refusal('outside-link', message, 'Remove the link, or allow files from outside.', { path });
}

/** All the files under a folder, but for hidden ones, build output, sidecars and other archives. */
export async function planPackFolder(
  loader: DefinitionLoader,
  folder: string,
  archive: string,
  options?: PackOptions,
): Promise<Plan> {
  const finder = new Finder(withPicturesBeside(loader, folder));
  if ((await loader.reader.stat({ path: folder }))?.kind !== 'folder') {
    throw refusal('not-found', 'There is no such folder.', 'Give the folder that holds the content.', { path: folder });
  }
  const { locations, links, problems } = await walk(loader.reader, folder);
  refuseErrors(problems.filter(({ location }) => !location || !isArchivePath(location.path)));
  const items: BundleItem[] = [];
  const skipped: Diagnostic[] = [];
  for (const from of locations) {
    if (from.entry || from.path === archive || isSidecar(from) || isProjectFile(from)) continue;
    // Generated code is part of the game's source, which must not ship with its content.
    if (from.path.endsWith('.g.cs')) continue;
    const format = formatOf(from);
    if (isArchivePath(from.path))
      skipped.push(warning('nested-archive', 'An archive is not packed into another.', from));
    else
      items.push({
        from,
        to: entryAt(archive, from, relativePath(folder, from.path)),
        definitions: format && (await finder.load(format, from)),
      });
  }
  if (!options?.allowOutside) await refuseLinksOut(loader.reader, items, links);
  const plan = await packItems(finder, `Pack ${fileNameOf(folder)}`, items, options);
  return { ...plan, warnings: [...skipped, ...plan.warnings] };
}

/** Names files by their paths from the folder that they all share; an entry keeps its name. */
export function entriesFor<T extends { readonly from: Location }>(
  files: readonly T[],
  archive: string,
  base?: string,
): (T & BundleItem)[] {
  const paths = files.flatMap(({ from }) => (from.entry ? [] : [from.path]));
  let common = base ?? folderOf(paths[0] ?? archive);
  const holdsAll = (folder: string): boolean => paths.every((path) => isWithin(folder, path));
  if (base !== undefined && !holdsAll(base)) common = folderOf(paths[0] ?? archive);
  while (!holdsAll(common) && folderOf(common) !== common) common = folderOf(common);
  const taken = new Set<string>();
  return files.map((file) => {
    const { entry, path } = file.from;
    const wanted = entry?.name ?? (isWithin(common, path) ? relativePath(common, path) : fileNameOf(path));
    let to = entryAt(archive, file.from, wanted);
    for (let suffix = 2; taken.has(locationKey(to)); suffix++) {
      to = entryAt(archive, file.from, wanted.replace(/(\.[^./]*)?$/, `-${suffix}$1`));
    }
    taken.add(locationKey(to));
    return { ...file, to };
  });
}

/** Every entry as a loose file under `folder`, where none of them may exist yet. */
export async function planUnpack(loader: DefinitionLoader, archive: string, folder: string): Promise<Plan> {
  const finder = new Finder(loader);
  const items: BundleItem[] = [];
  const unreadable: Diagnostic[] = [];
  for (const { type, name } of await finder.listArchive(archive)) {
    const from = { path: archive, entry: { type, name } };
    const problem = entryNameProblem(name);
    if (problem) throw refusal('bad-entry-name', problem, 'Rename the entry; nothing was unpacked.', from);
    const format = formatOf(from);
    // Once it is loose, only its extension says what a definition is.
    const path = resolvePath(folder, format && extensionOf(name) !== `.${format}` ? `${name}.${format}` : name);
    const definitions = await (format && finder.load(format, from))?.catch((error: unknown) => {
      const diagnostic = diagnosticOf(error, from);
      if (hasPasswordProblem(diagnostic)) throw error;
      unreadable.push({ ...diagnostic, message: `This is unpacked as it is. ${diagnostic.message}` });
      return undefined;
    });
    items.push({ from, to: { path }, definitions });
  }
  refuseClashes(items);
  const { items: linked, problems } = await linkBundle(finder, items);
  return copyPlan(`Unpack ${fileNameOf(archive)}`, { items: linked, problems: [...unreadable, ...problems] }, null);
}
