// A change of the project's types, with every use that it reaches, as one plan.
import type { FileChange } from '../../content/changeSet';
import type { DefinitionLoader, DefinitionLocator } from '../../content/dependencies';
import { Finder } from '../../content/finder';
import { loadSidecar } from '../../content/loader';
import { bytesOf } from '../../content/plans/encoding';
import { warning, type DocumentChange, type Plan, type PlanStep } from '../../content/plans/plan';
import { planProjectFile } from '../../content/plans/projectFile';
import { SidecarEdits } from '../../content/plans/sidecars';
import { hasPasswordProblem } from '../../content/project/summary';
import { isProjectFile, type ProjectData, type ProjectFile } from '../../content/projectFile';
import { resolveWith } from '../../content/resolve';
import { sidecarOwner, type Content, type Sidecar } from '../../content/sidecar';
import { isWithin, walk } from '../../content/walk';
import { ContentError, diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, locationKey, sameLocation, type Location } from '../../core/location';
import { countOf } from '../../core/text';
import { formatOf, isFormat, type FormatId } from '../../formats/document';
import type { Scene } from '../../formats/gscn/model';
import type { Migration, MigrationContext } from './migration';

const MOST_LOSSES_LISTED = 50;
const FORMATS_WITH_FIELDS: readonly (FormatId | undefined)[] = ['gspr', 'gscn', 'gts'];

/** A document whose editor has something else than its file. */
export interface UnsavedContent {
  readonly location: Location;
  readonly content: Content;
  /** Absent where it has no file yet. */
  readonly saved: Content | undefined;
}

export interface TypesPlanOptions {
  readonly file: ProjectFile;
  /** What the project file is to hold. */
  readonly data: ProjectData;
  readonly isFileUnsaved: boolean;
  readonly unsaved: readonly UnsavedContent[];
  readonly locate: DefinitionLocator;
}

/** The files that the project file serves and that have a sidecar, since no other can hold a value. */
async function filesWithSidecars(
  loader: DefinitionLoader,
  file: ProjectFile,
): Promise<{ files: Location[]; problems: Diagnostic[] }> {
  const { locations, problems } = await walk(loader.reader, baseFolderOf(file.location));
  const owners = new Set(locations.map(({ path }) => sidecarOwner(path)));
  const nested = locations.filter((one) => isProjectFile(one) && !sameLocation(one, file.location)).map(baseFolderOf);
  const files = locations.filter(
    (one) =>
      FORMATS_WITH_FIELDS.includes(formatOf(one)) &&
      owners.has(one.path) &&
      !nested.some((folder) => isWithin(folder, one.path)),
  );
  return { files, problems };
}

async function layersFor(
  finder: Finder,
  { definitions }: Content,
  location: Location,
): Promise<MigrationContext['layerOf']> {
  const scenes = new Map<string, Scene>();
  for (const set of isFormat(definitions, 'gspr') ? definitions.members : []) {
    for (const [id, { member }] of (await resolveWith(finder, 'gspr', set, location)).scenes ?? [])
      scenes.set(id, member);
  }
  return ({ sceneId, sceneLayerId }) => scenes.get(sceneId)?.layers.find(({ id }) => id === sceneLayerId);
}

/** Its `documents` are none where nothing but the project file changes. Its warnings tell what would be lost. */
export async function planTypeChange(
  loader: DefinitionLoader,
  migration: Migration,
  options: TypesPlanOptions,
): Promise<Plan> {
  const { file, locate } = options;
  const { reader } = loader;
  const finder = new Finder(loader);
  const { files, problems } = migration.reachesUses
    ? await filesWithSidecars(loader, file)
    : { files: [], problems: [] };
  const unread = [...problems];
  const losses: Diagnostic[] = [];
  const steps: PlanStep[] = [{ location: file.location, description: migration.title }];
  const changes: FileChange[] = [];
  const documents: DocumentChange[] = [];
  const sidecars = new SidecarEdits(reader);
  const unsaved = new Map(options.unsaved.map((one) => [locationKey(one.location), one]));

  async function migrate(location: Location, format: FormatId): Promise<void> {
    const open = unsaved.get(locationKey(location));
    const expected = (await reader.stat(location))?.version;
    const { sidecar, notices } = await loadSidecar(loader, location);
    unread.push(...notices);
    // A scene can be huge, and is read only if its values change.
    if (!open && format !== 'gspr' && migration.sidecar(sidecar, { onLoss: () => {} }) === sidecar) return;
    const before = open?.content ?? { definitions: await loader.load(format, location), sidecar };
    const hasFile = !open || open.saved !== undefined;
    const context: MigrationContext = {
      folder: hasFile ? baseFolderOf(location) : '',
      layerOf: migration.reshapes ? await layersFor(finder, before, location) : () => undefined,
      locate,
      onLoss: (message) => void losses.push(warning('value-lost', message, location)),
    };
    const after = migration.content(before, context);
    const saved = open?.saved;
    if (after === before && (!saved || migration.content(saved, { ...context, onLoss: () => {} }) === saved)) return;

    // A file and its sidecar must agree, so unsaved edits of both are written along.
    const isWritten = after.definitions !== (saved ?? before).definitions;
    const change = (): Sidecar => after.sidecar;
    steps.push({ location, description: format === 'gspr' ? 'Update its entities' : 'Update its field values' });
    documents.push({
      from: location,
      to: location,
      before: before.definitions,
      after: after.definitions,
      file: isWritten ? 'written' : 'kept',
      sidecar: change,
      savesSidecar: true,
    });
    if (!hasFile) return;
    await sidecars.saveAlong(location, loader, change);
    if (isWritten)
      changes.push({
        kind: 'write',
        location,
        bytes: bytesOf(after.definitions, location),
        expected: expected ?? null,
      });
  }

  const all = new Map(
    [...files, ...options.unsaved.map(({ location }) => location)].map((one) => [locationKey(one), one]),
  );
  for (const location of all.values()) {
    const format = formatOf(location);
    if (!format || !FORMATS_WITH_FIELDS.includes(format)) continue;
    await migrate(location, format).catch((error: unknown) => {
      if (!(error instanceof ContentError) || hasPasswordProblem(error.diagnostic)) throw error;
      unread.push(diagnosticOf(error, location));
    });
  }
  const own = await planProjectFile(
    { isUnsaved: () => options.isFileUnsaved },
    loader,
    { from: file.location, to: file.location },
    () => options.data,
  );
  const more = losses.length - MOST_LOSSES_LISTED;
  const warnings = [
    ...[...unread, ...sidecars.warnings].map(({ message, location, remedy }) =>
      warning('unreadable', `This cannot be read, so its values are not changed. ${message}`, location, remedy),
    ),
    ...losses.slice(0, MOST_LOSSES_LISTED),
    ...(more > 0 ? [warning('value-lost', `${countOf(more, 'more loss is', 'more losses are')} not listed.`)] : []),
  ];
  return {
    title: migration.title,
    steps,
    warnings,
    changes: [...(own ? [own.write] : []), ...changes, ...sidecars.changes()],
    documents,
    projectFiles: own ? [own.projectFile] : [],
    moves: [],
  };
}
