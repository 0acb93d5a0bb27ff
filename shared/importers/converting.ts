// From opened files to a plan, and from a plan to what becomes of each file of the output folder.
import { findProjectFile, projectFileIn, readProjectData, type ProjectFile } from '../content/projectFile';
import { isWithin } from '../content/walk';
import { ContentError } from '../core/diagnostics';
import type { ContentReader } from '../core/reader';
import { OutputNames } from './common/outputNames';
import { PlanBuilder, type PlanSetting } from './common/planBuilder';
import { SourceFiles } from './common/sourceFiles';
import { refuseClashes } from './destination/clashes';
import { OutputFolder } from './destination/outputFolder';
import { outputsOf } from './destination/plannedOutputs';
import { reconcile } from './destination/reconcile';
import type { ImportOptions, ImportPlan } from './plan';
import type { PlannedImport } from './replacing';
import type { ImportSources } from './sources';

export interface PlanningSetting {
  /** Where a first project file is made. The output folder, where absent. */
  readonly projectFolder?: string;
  readonly onProgress?: (fraction: number) => void;
}

/** All the files go into one plan. Of several, one that fails is reported and the rest are imported. */
export async function convertSources(
  { files, failures }: Omit<ImportSources, 'paths'>,
  folder: string,
  options: ImportOptions,
  { onProgress, ...setting }: PlanSetting & Pick<PlanningSetting, 'onProgress'> = {},
): Promise<ImportPlan> {
  const [first] = files;
  if (!first) throw new Error('An import has no source.');
  const isBatch = files.length > 1;
  const chosen = files.filter(
    ({ source, hasMembers }) => !isBatch || hasMembers || (options.only?.includes(source.path) ?? true),
  );
  const plan = new PlanBuilder(first.source, folder, {
    ...setting,
    sourcePaths: chosen.map(({ source }) => source.path),
  });
  for (const failure of failures) plan.report.leaveOut('This file', new ContentError(failure));
  for (const [index, { importer, source }] of chosen.entries()) {
    plan.begin(source);
    if (isBatch) await plan.report.attempt('This file', () => importer.convert(plan, { ...options, only: undefined }));
    else await importer.convert(plan, options);
    onProgress?.((index + 1) / chosen.length);
  }
  await plan.types.findFiles(first.source.reader);
  return plan.finish(first.importer.whyEmpty);
}

/** The nearest project file, or the place for a first one. */
async function projectFileFor(
  reader: ContentReader,
  folder: string,
  root = folder,
): Promise<ProjectFile & { version?: string }> {
  const location = (await findProjectFile(reader, folder)) ?? projectFileIn(isWithin(root, folder) ? root : folder);
  const version = (await reader.stat(location))?.version;
  return { location, version, data: await readProjectData(reader, location) };
}

/** Looks at the output folder, and writes nothing. */
export async function planIntoFolder(
  sources: ImportSources,
  folder: string,
  options: ImportOptions,
  { projectFolder, onProgress }: PlanningSetting = {},
): Promise<PlannedImport> {
  const [first] = sources.files;
  if (!first) throw new Error('An import has no source.');
  const { reader } = first.source;
  const output = await OutputFolder.read(
    reader,
    folder,
    sources.files.map(({ source }) => source.path),
  );
  const project = await projectFileFor(reader, folder, projectFolder);
  const files = new SourceFiles(first.source);
  // Names are needed before content, and only content tells whether a file that is there is the same thing.
  // So names are tried, and where they turn out to belong to something else the conversion is run again.
  for (;;) {
    const names = new OutputNames(output);
    const plan = await convertSources(sources, folder, options, { names, project, files, onProgress });
    const outputs = outputsOf(plan, names, folder, sources.files.length === 1 ? options.only : undefined);
    if (!(await refuseClashes(output, names, outputs))) return reconcile(output, plan, names, outputs, project.version);
  }
}
