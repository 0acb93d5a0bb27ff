import { ContentError, diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import {
  assetTypeOf,
  baseFolderOf,
  describeLocation,
  locationKey,
  nameOf,
  sameLocation,
  type Location,
} from '../../core/location';
import { folderOf, relativePath, resolvePath } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { countOf, sameCaseless } from '../../core/text';
import { readDefinitions } from '../../formats/codec';
import { formatOf, FORMATS, identitiesOf, type Definitions, type FormatId } from '../../formats/document';
import { fileReferences, mapFileReferences } from '../../formats/references';
import type { FileChange } from '../changeSet';
import type { DefinitionLoader, RecoveredSource } from '../dependencies';
import type { Definition, Project } from '../project/project';
import { isLocked } from '../project/summary';
import { isProjectFile, rewriteProjectData } from '../projectFile';
import { rewriteSidecar } from '../rewrite';
import { isSidecar, sidecarLocation, sidecarOwner, type Sidecar } from '../sidecar';
import { withSource } from '../sources';
import { isWithin, walk } from '../walk';
import { loadCurrent, unreadableWarnings, unsavedWarning } from './documents';
import { bytesOf } from './encoding';
import { separationWarnings, sourcesToAdd } from './neighbours';
import { warning, type DocumentChange, type Move, type Plan, type PlanStep } from './plan';
import { planProjectFile, type ProjectFileChange } from './projectFile';
import { relocationOf, type Relocation } from './relocation';
import { SidecarEdits } from './sidecars';

/**
 * Moves or renames files, folders, archives and entries, with every path to and from them rewritten. Each `to` is
 * the whole new location. Rejects with a `ContentError` where a name is taken or will not do.
 */
export async function planMove(project: Project, loader: DefinitionLoader, moves: readonly Move[]): Promise<Plan> {
  const { reader } = loader;
  const relocation = await relocationOf(reader, moves);
  const show = (location: Location): string =>
    describeLocation({ ...location, path: relativePath(project.root, location.path) });
  const steps: PlanStep[] = relocation.files.map(({ from, to }) => ({
    location: from,
    description: staysInPlace({ from, to }) ? `Rename to ${to.entry?.name ?? nameOf(to)}` : `Move to ${show(to)}`,
  }));
  const warnings: Diagnostic[] = [
    warning('game-code', 'Paths inside game code are not changed.', undefined, 'Search your code for the old paths.'),
    ...unreadableWarnings(project),
    ...separationWarnings(project, relocation),
  ];
  const versions = new Map<string, string | undefined>();
  for (const { from } of relocation.files) versions.set(locationKey(from), (await reader.stat(from))?.version);

  const documents: DocumentChange[] = [];
  const writes = new Map<string, FileChange>();
  const sidecars = new SidecarEdits(reader);

  for (const document of project.content.documents.values()) {
    const { location: from, format } = document;
    const to = relocation.map(from);
    // Entries name their own archive, so one that is locked cannot be renamed without breaking them.
    if (document.problem && isLocked(document) && moves.some((move) => move.from.path === from.path)) {
      throw new ContentError(document.problem);
    }
    const redirect = (wanted: Location): Location => {
      const real = project.fileFor(from, wanted) ?? wanted;
      return relocation.map(real) === real && to === from ? wanted : relocation.map(real);
    };
    const users: Definition[] = document.members.map((member) => ({ document, member }));
    const added = users.map((user) => sourcesToAdd(project, user, relocation));
    const isRedirected = document.members.some(({ files }) =>
      files.some(({ location, item }) => !item && redirect(location) !== location),
    );
    const sidecar = (old: Sidecar): Sidecar =>
      rewriteSidecar(old, format, { file: relocation.map }, { sections: project.sections, from, to });
    const isRelinked = project.hasSidecar(from) && (await sidecars.edit(from, sidecar));
    if (isRelinked)
      steps.push({ location: sidecarLocation(from), description: 'Change the paths of its linked files' });
    const isRewritten = isRedirected || added.flat().length > 0;
    if (document.problem || (to === from && !isRewritten && !isRelinked)) continue;

    const { definitions: before, version } = await loadCurrent(project, loader, format, from);
    const after = rewrite(before, redirect, added);
    const rewrites = describeRewrite(before, { from, to }, redirect, added.flat(), show);
    // Unsaved edits are no reason to write a file whose own text will do.
    const isJudgedAsSaved = to !== from && rewrites.length === 0 && project.isUnsaved(from);
    const saved = isJudgedAsSaved ? await readDefinitions(reader, format, from).catch(() => undefined) : undefined;
    const wanted = saved ? rewrite(saved.definitions, redirect, []) : after;
    const written = to === from ? isRewritten : !(await survivesCopying(reader, { from, to }, wanted));
    const savesSidecar = written && version !== null && project.isUnsaved(from) && !(from.entry ?? to.entry);
    documents.push({ from, to, before, after, file: written ? 'written' : 'kept', sidecar, savesSidecar });
    if (savesSidecar) await sidecars.saveAlong(from, loader, sidecar);
    if (!written) continue;
    writes.set(locationKey(to), {
      kind: 'write',
      location: to,
      bytes: bytesOf(after, to),
      ...(to === from && { expected: version }),
    });
    warnings.push(...unsavedWarning(project, from));
    for (const description of rewrites) steps.push({ location: from, description });
  }

  const projectFiles: ProjectFileChange[] = [];
  for (const { location: from } of project.content.projectFiles.map(({ document }) => document)) {
    const to = relocation.map(from);
    const scope = { sections: project.sections, from, to };
    const planned = await planProjectFile(project, loader, { from, to }, (data) =>
      rewriteProjectData(data, { file: relocation.map }, scope),
    ).catch((error: unknown) => void warnings.push({ ...diagnosticOf(error, from), severity: 'warning' }));
    if (!planned) continue;
    steps.push({ location: from, description: 'Change the paths of the files that it names' });
    writes.set(locationKey(to), planned.write);
    projectFiles.push(planned.projectFile);
  }
  for (const { from, to } of relocation.files) {
    if (!(from.entry ?? to.entry) || !formatOf(from) || !(await sidecars.transfer(from, to))) continue;
    steps.push({
      location: sidecarLocation(from),
      description: `Move its studio data to ${show(sidecarLocation(to))}`,
    });
  }
  warnings.push(...sidecars.warnings);
  for (const change of sidecars.changes()) {
    const owner = { path: sidecarOwner(change.location.path) ?? '' };
    // One that the plan makes is not among the files that move.
    const isLeftBehind = change.expected === null && relocation.map(owner) !== owner;
    const location = isLeftBehind ? sidecarLocation(relocation.map(owner)) : relocation.map(change.location);
    // An emptied sidecar that moves with its folder is simply carried along.
    if (change.kind === 'write' || location === change.location)
      writes.set(locationKey(location), { ...change, location });
  }

  const changes: FileChange[] = [];
  for (const { from, to } of relocation.files) {
    const write = writes.get(locationKey(to));
    writes.delete(locationKey(to));
    // On a caseless file system the new name of a change of case is taken by the file itself.
    const expected = !to.entry && sameCaseless(from.path, to.path) ? undefined : null;
    changes.push(write?.kind === 'write' ? { ...write, expected } : { kind: 'copy', from, location: to, expected });
  }
  changes.push(...writes.values());
  for (const { from } of relocation.files)
    changes.push({ kind: 'delete', location: from, expected: versions.get(locationKey(from)) });
  for (const path of relocation.folders) changes.push({ kind: 'delete', location: { path } });
  return {
    title: titleOf(moves),
    steps,
    warnings,
    changes,
    documents,
    projectFiles,
    moves: allMoves(project, relocation),
  };
}

/** Whether a move changes only the name, and not the folder or archive. */
export function staysInPlace({ from, to }: Move): boolean {
  return (from.entry ?? to.entry) ? from.path === to.path : folderOf(from.path) === folderOf(to.path);
}

/** The moves that take files and folders into an archive, named by their paths from the archive's folder. */
export async function movesIntoArchive(
  reader: ContentReader,
  paths: readonly string[],
  archive: string,
): Promise<Move[]> {
  const moves: Move[] = [];
  for (const path of paths) {
    const base = isWithin(folderOf(archive), path) ? folderOf(archive) : folderOf(path);
    for (const from of (await walk(reader, path)).locations) {
      if (from.entry || from.path === archive || isSidecar(from) || isProjectFile(from)) continue;
      moves.push({
        from,
        to: { path: archive, entry: { type: assetTypeOf(from), name: relativePath(base, from.path) } },
      });
    }
  }
  return moves;
}

/** The moves that put files, folders and entries into a folder under their own names. */
export function movesIntoFolder(locations: readonly Location[], folder: string): Move[] {
  return locations.map((from) => ({ from, to: { path: resolvePath(folder, nameOf(from)) } }));
}

function rewrite<F extends FormatId>(
  definitions: Definitions<F>,
  redirect: (location: Location) => Location,
  added: readonly (readonly RecoveredSource[])[],
): Definitions<F> {
  const { format } = definitions;
  const members = definitions.members.map((member, index) =>
    (added[index] ?? []).reduce(
      (result, { kind, selector, location }) => withSource(format, result, kind, selector, location),
      mapFileReferences(format, member, redirect),
    ),
  );
  return { ...definitions, members };
}

function meaningOf<F extends FormatId>(definitions: Definitions<F>): string {
  const files = definitions.members.map((member) => fileReferences(definitions.format, member));
  return JSON.stringify([
    identitiesOf(definitions),
    files.map((list) => list.map(({ location }) => locationKey(location))),
    definitions.members.map((member) => 'image' in member && member.image.namesOwnArchive === true),
  ]);
}

/** Whether the file's present text would say the right thing in its new place. It then keeps its comments and layout. */
async function survivesCopying(reader: ContentReader, { from, to }: Move, saved: Definitions): Promise<boolean> {
  const moved: ContentReader = {
    stat: () => reader.stat(from),
    read: () => reader.read(from),
    stream: () => reader.stream(from),
    listFolder: (path) => reader.listFolder(path),
    listArchive: (path) => reader.listArchive(path),
  };
  const there = await readDefinitions(moved, saved.format, to).catch(() => undefined);
  return there !== undefined && meaningOf(there.definitions) === meaningOf(saved);
}

function describeRewrite<F extends FormatId>(
  { format, members }: Definitions<F>,
  { from, to }: Move,
  redirect: (location: Location) => Location,
  added: readonly RecoveredSource[],
  show: (location: Location) => string,
): string[] {
  const spell = (holder: Location, location: Location): string =>
    describeLocation({ ...location, path: relativePath(baseFolderOf(holder), location.path) });
  const paths = members
    .flatMap((member) => fileReferences(format, member))
    .flatMap(({ location }) => {
      const [old, fresh] = [spell(from, location), spell(to, redirect(location))];
      return old === fresh ? [] : [`Change the path ${old} to ${fresh}`];
    });
  const sources = added.map(
    (one) => `Add the source ${show(one.location)} for the ${FORMATS[one.kind].noun} "${one.selector}"`,
  );
  return [...new Set([...paths, ...sources])];
}

function allMoves(project: Project, relocation: Relocation): Move[] {
  const single = new Set(relocation.files.map(({ from }) => locationKey(from)));
  const carried = project.content.files
    .filter((from) => from.entry && !single.has(locationKey(from)))
    .map((from) => ({ from, to: relocation.map(from) }));
  return [...relocation.files, ...carried.filter(({ from, to }) => !sameLocation(from, to))];
}

function titleOf(moves: readonly Move[]): string {
  const [only] = moves;
  if (!only || moves.length > 1) return `Move ${countOf(moves.length, 'item')}`;
  const [old, fresh] = [nameOf(only.from), nameOf(only.to)];
  return old === fresh ? `Move ${old}` : `Rename ${old} to ${fresh}`;
}
