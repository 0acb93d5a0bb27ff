// From a plan whose names are settled to what is written.
import { NO_DEPENDENCIES, type Found } from '../../content/dependencies';
import { redoDerivedLayers } from '../../content/derived/updateDerived';
import { isProjectFile } from '../../content/projectFile';
import { decodeSidecar, encodeSidecar, readSidecar, readSidecarBytes, sidecarLocation } from '../../content/sidecar';
import { bySeverity, ContentError, type Diagnostic } from '../../core/diagnostics';
import { memo } from '../../core/memo';
import { relativePath } from '../../core/paths';
import { sameValue } from '../../core/sameValue';
import { WALLS_SECTION } from '../../editing/walls/wallLayers';
import type { Members } from '../../formats/document';
import type { Scene } from '../../formats/gscn/model';
import { digest } from '../../core/digest';
import { originKey, type Origin, type OutputNames } from '../common/outputNames';
import type { ImportPlan } from '../plan';
import type { Destination, PlannedImport } from '../replacing';
import { withPrints } from './framePrints';
import { encodeRecord, IMPORT_RECORD_NAME, type ImportRecord } from './importRecord';
import { outcomeOf, type Outcome } from './outcome';
import { identitiesOf, type OutputFolder } from './outputFolder';
import { isLevel, type PlannedOutput } from './plannedOutputs';
import { packSnapshot } from './snapshot';

async function versionAt({ reader }: OutputFolder, path: string): Promise<string | undefined> {
  const stat = await reader.stat({ path });
  if (stat?.kind !== 'folder') return stat?.version;
  const message = 'A folder is in the place of a file that the import makes.';
  throw new ContentError({ code: 'conflict', message, remedy: 'Choose another output folder.', location: { path } });
}

/** Walls follow the art as it will be, with the collision that has been drawn on it here. */
function withCurrentWalls(outcome: Outcome, art: readonly Found<'gts' | 'gani'>[]): Outcome {
  const { content, keepsDefinitions } = outcome;
  if (content?.definitions.format !== 'gscn' || keepsDefinitions) return outcome;
  const dependencies = {
    ...NO_DEPENDENCIES,
    tilesheets: new Map(
      art.flatMap(({ member, location }) =>
        'regions' in member ? [[member.name, { member, location }] as const] : [],
      ),
    ),
    animations: new Map(
      art.flatMap(({ member, location }) => ('regions' in member ? [] : [[member.key, { member, location }] as const])),
    ),
  };
  const members = (content.definitions.members as readonly Scene[]).map((scene) =>
    redoDerivedLayers([WALLS_SECTION], { scene, sidecar: content.sidecar, dependencies }),
  );
  return { ...outcome, content: { ...content, definitions: { ...content.definitions, members } } };
}

async function destinationsOf(
  folder: OutputFolder,
  outcome: Outcome,
  version: string | undefined,
): Promise<Destination[]> {
  const { output, content, state, keepsDefinitions, loss } = outcome;
  if (!content) return [{ file: output.file, state, version, loss }];
  const { path } = output.file;
  const isUntouched = state === 'same' || state === 'kept';
  const file = { kind: 'definitions', path, definitions: content.definitions } as const;
  const own: Destination =
    keepsDefinitions && !isUntouched ? { file, version, state: 'same' } : { file, version, state, loss };
  const sidecarPath = sidecarLocation({ path }).path;
  const sidecarVersion = await versionAt(folder, sidecarPath);
  if (sidecarVersion === undefined && content.sidecar.size === 0) return [own];
  const existing = await readSidecarBytes(folder.reader, { path });
  const isSame = existing && sameValue(decodeSidecar(existing, { path }), content.sidecar);
  const bytes = isSame ? existing : encodeSidecar(content.sidecar, { path }, existing);
  const sidecar = { file: { kind: 'bytes', path: sidecarPath, bytes }, version: sidecarVersion } as const;
  if (isSame) return [own, { ...sidecar, state: 'same' }];
  if (!existing) return [own, { ...sidecar, state: 'new' }];
  // A sidecar whose file has gone may still hold work.
  if (state === 'new')
    return [own, { ...sidecar, state: 'different', loss: 'This sidecar has no file beside it, and holds other data.' }];
  // Only its prints are new, for a picture that has changed.
  if (isUntouched) return [own, { ...sidecar, state: 'updated' }];
  return [own, { ...sidecar, state, loss: keepsDefinitions ? loss : undefined }];
}

function recordAfter(folder: OutputFolder, names: OutputNames, outputs: readonly PlannedOutput[]): ImportRecord {
  const sources = new Map(
    Array.from(folder.sources, ([key, source]) => [key, { ...source, names: { ...source.names } }]),
  );
  // A map that takes over from one that has gone is that map, moved. So are the sources of its art.
  const adopted = outputs.filter(({ claim }) => claim?.isRemembered === false);
  const formerOwners = (list: readonly PlannedOutput[]): Origin[] =>
    list.flatMap(({ name }) => folder.ownersOf('file', name)).filter(({ path }) => folder.gone.has(path));
  if (formerOwners(adopted.filter(isLevel)).length > 0)
    for (const origin of formerOwners(adopted)) sources.delete(originKey(origin));
  for (const claim of names.claims.values()) {
    for (const origin of names.originsOf(claim))
      memo(sources, originKey(origin), () => ({ ...origin, names: {} })).names[claim.slot] = claim.name;
  }
  const files = new Map(folder.recorded);
  for (const { name, digest, selection, content, snapshotText: text } of outputs) {
    if (files.get(name)?.digest === digest) continue;
    files.set(name, {
      digest,
      selection,
      members: content && identitiesOf(content.definitions),
      snapshot: text && packSnapshot(text),
    });
  }
  return {
    sources: Array.from(sources.values(), (source) => ({ ...source, path: relativePath(folder.path, source.path) })),
    files: Object.fromEntries(files),
  };
}

/** `projectVersion` is that of the project file which the plan was made with. */
export async function reconcile(
  folder: OutputFolder,
  plan: ImportPlan,
  names: OutputNames,
  outputs: readonly PlannedOutput[],
  projectVersion: string | undefined,
): Promise<PlannedImport> {
  const destinations: Destination[] = [];
  const art = [...folder.art];
  let hasEditedArt = false;
  const pictures = new Map<string, Outcome>();
  for (const output of outputs) {
    const version = await versionAt(folder, output.file.path);
    let outcome = await outcomeOf(folder, output, version !== undefined);
    const { format, members = [] } = outcome.content?.definitions ?? {};
    if (!format) pictures.set(output.file.path, outcome);
    if (format === 'gts')
      outcome = await withPrints(outcome, (await readSidecar(folder.reader, output.file)).sidecar, pictures);
    if (format === 'gts' || format === 'gani') {
      art.push(...(members as readonly Members[typeof format][]).map((member) => ({ member, location: output.file })));
      hasEditedArt ||= !['new', 'same', 'updated'].includes(outcome.state);
    }
    if (output.claim && (hasEditedArt || outcome.state !== 'new')) outcome = withCurrentWalls(outcome, art);
    destinations.push(...(await destinationsOf(folder, outcome, version)));
  }
  const project = plan.files.find(isProjectFile);
  if (project)
    destinations.push({
      file: project,
      version: projectVersion,
      state: projectVersion === undefined ? 'new' : 'extended',
    });

  const bytes = encodeRecord(recordAfter(folder, names, outputs));
  const { recordFile } = folder;
  const isRecorded = sameValue(recordFile?.bytes && digest(recordFile.bytes), digest(bytes));
  const file = { kind: 'bytes', path: folder.at(IMPORT_RECORD_NAME).path, bytes } as const;
  const losses = destinations.flatMap(({ file: { path }, loss }): Diagnostic | [] =>
    loss === undefined ? [] : { severity: 'warning', code: 'edit-conflict', message: loss, location: { path } },
  );
  return {
    folder: folder.path,
    destinations: destinations.sort((a, b) => (a.file.path < b.file.path ? -1 : 1)),
    record: isRecorded ? undefined : { file, version: recordFile?.version, state: recordFile ? 'extended' : 'new' },
    report: [...losses, ...plan.report, ...folder.notices].sort(bySeverity),
    collisionLayers: plan.collisionLayers,
  };
}
