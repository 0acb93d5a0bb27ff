// Copies of files, folders and members. Each gets names of its own, and a scene gets its own sprites.
import { editedArchive } from '#shared/content/archiveEdits';
import type { FileChange } from '#shared/content/changeSet';
import { Finder } from '#shared/content/finder';
import { loadIfReadable, planArchiveSave, spriteFilesOf } from '#shared/content/plans/archive';
import { bytesOf } from '#shared/content/plans/encoding';
import type { Plan } from '#shared/content/plans/plan';
import { SidecarEdits } from '#shared/content/plans/sidecars';
import { encodeProjectData, isProjectFile, readProjectData } from '#shared/content/projectFile';
import { rewriteSidecar } from '#shared/content/rewrite';
import { isSidecar, readSidecar, type Content } from '#shared/content/sidecar';
import { isWithin, walk } from '#shared/content/walk';
import type { Diagnostic } from '#shared/core/diagnostics';
import { baseFolderOf, isArchivePath, nameOf, sameLocation, type Location } from '#shared/core/location';
import { isBlank } from '#shared/core/text';
import { Copying, freshIds, spriteContentFor, type SceneCopies } from '#shared/editing/copying';
import { appendMembers } from '#shared/editing/members';
import { copiesOf } from '#shared/editing/sprites/sprites';
import { formatOf, FORMATS, identitiesOf, isFormat, type Definitions } from '#shared/formats/document';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { attachSpriteSets, spriteDocumentsOf } from '../documents/spriteSets';
import { savedContent } from '../storage/definitionStorage';
import type { Studio } from '../studio';
import { applyToProject } from './applying';
import { freePlaceBeside } from './fileNames';
import { folderMoves } from './moving';
import { placeOfDocument } from './places';
import { reviewPlan } from './reviewing';

/** The IDs of a file's scenes, with those of their copies. */
export function sceneCopiesOf(copying: Copying, definitions: Definitions, from: Location, to: Location): SceneCopies {
  return {
    ids: new Map(identitiesOf(definitions).map((id) => [id, copying.nameOf(from, id)])),
    location: to,
    idFor: copying.idFor,
  };
}

/** For a sprite set's copy that stays in its scenes, where no two sprites may share an Id or a nickname. */
export async function spriteRenewal(studio: Studio, from: Location): Promise<(content: Content) => Content> {
  const { members } = await new Finder(savedContent(studio)).contentOf('gspr', baseFolderOf(from));
  const others = [...members.values()].flat().flatMap(({ member }) => member.sprites);
  const idFor = freshIds();
  return (content) => {
    const { definitions } = content;
    if (!isFormat(definitions, 'gspr')) return content;
    const taken = [...others];
    const renewed = new Map<string, string>();
    const sets = definitions.members.map((set) => {
      const sprites = copiesOf(set.sprites, taken, idFor);
      sprites.forEach((copy, index) => {
        taken.push(copy);
        renewed.set(set.sprites[index]?.id ?? copy.id, copy.id);
      });
      return { ...set, sprites };
    });
    const rewrite = { spriteId: (id: string): string => renewed.get(id) ?? id };
    const sidecar = rewriteSidecar(content.sidecar, 'gspr', rewrite, { sections: studio.sections, from });
    return { sidecar, definitions: { ...definitions, members: sets } };
  };
}

/** Its scene may have been renamed since, or have lost a layer, and then the saved sprites no longer fit it. */
function unsavedSpritesWarning({ workspace }: Studio, location: Location): Diagnostic[] {
  if (formatOf(location) !== 'gspr' || !workspace.find(location)?.hasEdits) return [];
  const message = 'The copy gets the sprites as they were last saved, which may no longer fit their scene.';
  return [{ severity: 'warning', code: 'unsaved-sprites', message, remedy: 'Save first.', location }];
}

/** Files are copied as they are saved. */
export async function planDuplicate(
  studio: Studio,
  from: Location,
  to: Location,
  adapt = (same: Content): Content => same,
): Promise<Plan> {
  const loader = savedContent(studio);
  const { reader } = loader;
  const title = `Duplicate ${nameOf(from)}`;
  const isFolder = (await reader.stat(from))?.kind === 'folder';
  const listed = isFolder ? (await walk(reader, from.path, { everything: true })).locations : [from];
  const files = listed.filter((file) => !isFolder || (!file.entry && !isSidecar(file)));
  function placeOf(location: Location): Location {
    if (!isFolder) return sameLocation(location, from) ? to : location;
    return isWithin(from.path, location.path)
      ? { ...location, path: to.path + location.path.slice(from.path.length) }
      : location;
  }

  const copying = new Copying(await studio.index.around(from), placeOf);
  const contents = new Map<Location, Content>();
  for (const file of files) {
    const definitions = await loadIfReadable(loader, file);
    if (!definitions) continue;
    contents.set(file, { definitions, sidecar: (await readSidecar(reader, file)).sidecar });
    copying.renameAll(definitions.format, file, identitiesOf(definitions));
  }

  const changes: FileChange[] = [];
  const sidecars = new SidecarEdits(reader);
  async function add(location: Location, { definitions, sidecar }: Content): Promise<void> {
    changes.push({ kind: 'write', location, bytes: bytesOf(definitions, location), expected: null });
    if (sidecar.size > 0) await sidecars.edit(location, () => sidecar);
  }

  const renew = formatOf(from) === 'gspr' ? await spriteRenewal(studio, from) : (same: Content): Content => same;
  for (const file of files) {
    const [content, location] = [contents.get(file), placeOf(file)];
    const data = isProjectFile(location) ? await readProjectData(reader, file).catch(() => undefined) : undefined;
    if (content) await add(location, adapt(renew(copying.copyOf(content, file, location))));
    else if (data)
      changes.push({
        kind: 'write',
        location,
        bytes: [encodeProjectData(copying.copyOfProjectData({ location: file, data }, location))],
        expected: null,
      });
    else if (!file.entry && isArchivePath(file.path))
      changes.push(...(await archiveCopy(studio, file.path, location.path)));
    else changes.push({ kind: 'copy', from: file, location, expected: null });
  }

  // A folder holds the sprites of its scenes already.
  const scenes = contents.get(from)?.definitions;
  for (const file of scenes?.format === 'gscn' ? await spriteFilesOf(new Finder(loader), [from]) : []) {
    const content = {
      definitions: await loader.load('gspr', file),
      sidecar: (await readSidecar(reader, file)).sidecar,
    };
    const taken = changes.map(({ location }) => location);
    const copies = scenes && sceneCopiesOf(copying, scenes, from, to);
    if (copies)
      await add(
        await freePlaceBeside(reader, to, { format: 'gspr', taken }),
        spriteContentFor(content, copies, { sections: studio.sections, from: file, to }),
      );
  }
  const steps = changes.map(({ location }) => ({ location, description: 'Make this copy' }));
  return {
    title,
    steps,
    warnings: [...sidecars.warnings, ...unsavedSpritesWarning(studio, from)],
    changes: [...changes, ...sidecars.changes()],
    documents: [],
    moves: [],
  };
}

/** An archive is a world of its own, so its members keep their names. Its definitions name the copy. */
async function archiveCopy(studio: Studio, from: string, to: string): Promise<readonly FileChange[]> {
  const loader = savedContent(studio);
  const entries = await loader.reader.listArchive(from).catch(() => undefined);
  if (!entries) return [{ kind: 'copy', from: { path: from }, location: { path: to }, expected: null }];
  return (await planArchiveSave(loader, studio.sections, editedArchive(entries, []), from, to)).changes;
}

/** Makes a copy beside a file, folder or entry, as a step that can be undone. */
export async function duplicateFile(studio: Studio, from: Location): Promise<void> {
  const to = await freePlaceBeside(studio.host.reader, from);
  const plan = await reviewPlan(
    studio,
    () => planDuplicate(studio, from, to),
    'Duplicate',
    ({ warnings }) => warnings.length === 0,
  );
  if (!plan) return;
  const folders = folderMoves(studio, [{ from, to }]).map((folder) => ({ to: folder.to }));
  await applyToProject(studio, plan, { folders });
  studio.workspace.fileRevealed.emit(to);
}

/** Appends a copy of the active member, and makes it the active one. */
export function duplicateDefinition(document: DefinitionDocument): Promise<void> {
  const { studio, format, identity } = document;
  return document.prepareEdit(async () => {
    await attachSpriteSets(document);
    const place = placeOfDocument(document);
    const copying = new Copying(await studio.index.around(place, { trustsWatching: true }), (same) => same);
    const { definitions, sidecar } = document.committed;
    const member = definitions.members[identitiesOf(definitions).indexOf(identity)];
    if (!member) return;
    copying.rename(format, place, identity, isBlank(identity) ? FORMATS[format].noun : identity);
    const original = { definitions: { ...definitions, members: [member] }, sidecar };
    const renew = format === 'gspr' && document.location ? await spriteRenewal(studio, place) : undefined;
    const copy = copying.copyOf(renew?.(original) ?? original, place, place);

    const label = `Duplicate ${identity}`;
    const options = { from: document, serial: studio.history.nextSerial() };
    const scenes = { ...sceneCopiesOf(copying, original.definitions, place, place), location: document.location };
    for (const sets of spriteDocumentsOf(document)) {
      const { definitions: copied, sidecar: theirs } = spriteContentFor(sets.committed, scenes, {
        sections: studio.sections,
        from: sets.location,
      });
      const members = copied.members.filter(({ sprites }) => sprites.length > 0);
      if (members.length > 0) sets.edit(label, (content) => appendMembers(content, members, theirs), options);
    }
    document.appendMembers(label, copy, options);
  });
}
