import { Command } from 'commander';
import type { ContentStore } from '#electron/node/contentStore';
import { ContentError, diagnosticOf, type Diagnostic, type Severity } from '#shared/core/diagnostics';
import { folderOf, isInside, relativePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { OpenedImport } from '#shared/importers/index';
import { foldersOf, type ImportChoices, type ImportItem, type ImportOptions } from '#shared/importers/plan';
import {
  changesFile,
  refusalToReplace,
  writtenFolderOf,
  type Destination,
  type DestinationState,
  type PlannedImport,
} from '#shared/importers/replacing';
import type { ImportSources } from '#shared/importers/sources';
import type { Pixels } from '#shared/pictures/pixels';
import type { CommandContext } from '../context';
import { diagnosticJson } from '../diagnosticJson';
import { forceOption, writeOutput } from '../output';

interface Options {
  readonly output?: string;
  readonly dryRun?: true;
  readonly json?: true;
  readonly force?: true;
  readonly list?: true;
  readonly only?: readonly string[];
  readonly folder?: readonly string[];
  readonly tag?: readonly string[];
  /** False for none at all. */
  readonly collisionLayer?: readonly string[] | false;
}

const ACTIONS = {
  new: 'create',
  same: 'keep',
  kept: 'keep',
  updated: 'replace',
  merged: 'replace',
  extended: 'replace',
  different: 'replace',
} as const;
const REMARKS: Partial<Record<DestinationState, string>> = {
  kept: ' (with the edits made here)',
  merged: ' (keeping the edits made here)',
  extended: ' (only adding to it)',
};
const MOST_LISTED = 12;

const collect = (value: string, earlier: readonly string[] | false = []): string[] => [...(earlier || []), value];

export function importCommand(context: CommandContext): Command {
  const command = new Command('import');
  return command
    .description('convert Tiled, LDtk, Aseprite, GameMaker or EngineState files, and list every loss')
    .argument('<paths...>', 'files, worlds, projects or folders; the kind of each is told by its content')
    .option('-o, --output <folder>', 'the folder to write into')
    .option('--dry-run', 'list the files and the losses, and write nothing')
    .option('--json', 'print the result as JSON')
    .addOption(forceOption())
    .option('--list', 'list the parts and layers that can be chosen, and write nothing')
    .option('--only <name>', 'take this part, such as a map, a level or a resource (repeatable)', collect)
    .option('--folder <name>', 'take the parts in this folder or world of the source (repeatable)', collect)
    .option('--tag <name>', 'take the parts with this tag (repeatable)', collect)
    .option(
      '--collision-layer <name>',
      'a layer that blocks, in place of those whose name says so (repeatable)',
      collect,
    )
    .option('--no-collision-layer', 'make no layer block')
    .action(async (paths: string[], options: Options) => {
      if (!options.output && !options.list)
        command.error("error: required option '-o, --output <folder>' not specified");
      if (options.output && !options.list) return runImport(context, paths, context.path(options.output), options);
      const { choicesOf } = await import('#shared/importers/sources');
      await listChoices(context, await choicesOf(await open(context, paths)), options);
    });
}

async function open(context: CommandContext, paths: readonly string[]): Promise<ImportSources> {
  const { openSources } = await import('#shared/importers/sources');
  const decodeOther = async (bytes: Uint8Array): Promise<Pixels> =>
    (await import('#electron/node/renderScene')).decodeWithSkia(bytes);
  return openSources(
    { reader: await context.store(), decodeOther },
    paths.map((path) => context.path(path)),
  );
}

/** A state may hold the passwords of the archives in its folder. Where one is wrong, the usual question follows. */
async function unlockArchives(store: ContentStore, { importer, source }: OpenedImport): Promise<void> {
  const { archivesOfState, stateImporter } = await import('#shared/importers/state');
  for (const { path, password } of importer === stateImporter ? archivesOfState(source) : []) {
    if (password && isInside(folderOf(source.path), path)) await store.unlock(path, password).catch(() => undefined);
  }
}

async function listChoices(context: CommandContext, choices: ImportChoices, { json }: Options): Promise<void> {
  const { items = [], collisionLayers = [] } = choices;
  if (json) {
    const parts = items.map(({ id, name, kind, folder = null, tags = [] }) => ({ id, name, kind, folder, tags }));
    return context.printJson({ version: 1, parts, collisionLayers });
  }
  for (const { kind, name, folder, tags = [] } of items) {
    await context.print([kind, folder ? `${folder}/${name}` : name, ...tags.map((tag) => `#${tag}`)].join('  '));
  }
  for (const layer of collisionLayers) await context.print(`collision layer  ${layer}`);
  if (items.length + collisionLayers.length === 0) await context.print('There is nothing to choose in this file.');
}

/** A name that matches nothing is refused, so that a slip of the hand does not import too little. */
async function chosenOptions(sources: ImportSources, options: Options): Promise<ImportOptions> {
  const { only = [], folder = [], tag = [], collisionLayer } = options;
  const narrows = only.length + folder.length + tag.length > 0;
  const chosenLayers = collisionLayer === false ? [] : collisionLayer;
  if (!narrows && !chosenLayers?.length) return { collisionLayers: chosenLayers };
  const { choicesOf } = await import('#shared/importers/sources');
  const { items = [], collisionLayers = [] } = await choicesOf(sources);
  const refuse = (noun: string, name: string, known: readonly string[]): never => {
    const names = [...new Set(known)];
    const more = names.length > MOST_LISTED ? ', or another from --list' : '';
    throw new ContentError({
      code: 'unknown-choice',
      message: `The source has no ${noun} "${name}".`,
      remedy:
        names.length > 0 ? `Choose from ${names.slice(0, MOST_LISTED).join(', ')}${more}.` : 'Leave the option out.',
      location: { path: sources.paths[0] ?? '' },
    });
  };
  const matching = (
    noun: string,
    wanted: readonly string[],
    namesOf: (item: ImportItem) => readonly string[],
  ): string[] =>
    wanted.flatMap((name) => {
      const ids = items.filter((item) => namesOf(item).includes(name)).map(({ id }) => id);
      return ids.length > 0
        ? ids
        : refuse(
            noun,
            name,
            items.flatMap((item) => (noun === 'part' ? item.name : namesOf(item))),
          );
    });
  const ids = new Set([
    ...matching('part', only, (item) => [item.name, item.id, `${item.folder}/${item.name}`]),
    ...matching('folder', folder, foldersOf),
    ...matching('tag', tag, (item) => item.tags ?? []),
  ]);
  for (const name of chosenLayers ?? []) if (!collisionLayers.includes(name)) refuse('layer', name, collisionLayers);
  return { only: narrows ? [...ids] : undefined, collisionLayers: chosenLayers };
}

/** A file that this command wrote from this source before folders had a record, and that is unchanged, is no conflict. */
async function checkConflicts(
  context: CommandContext,
  planned: PlannedImport,
  source: string,
  { only, folder, tag }: Options,
): Promise<void> {
  const { importChanges } = await import('#shared/importers/output');
  const destinations = planned.destinations.filter(({ state }) => state === 'different');
  const output = { kind: `import ${JSON.stringify({ only, folder, tag })}`, source, path: planned.folder };
  await writeOutput(context, output, importChanges({ destinations }, { replace: true }), { dryRun: true });
}

async function runImport(
  context: CommandContext,
  paths: readonly string[],
  folder: string,
  options: Options,
): Promise<void> {
  const [{ importChanges }, { planIntoFolder }] = await Promise.all([
    import('#shared/importers/output'),
    import('#shared/importers/converting'),
  ]);
  const first = context.path(paths[0] ?? '');
  const store = await context.store();
  let kind: string | null = null;
  let report: readonly Diagnostic[] = [];
  let destinations: readonly Destination[] = [];
  let refusal: Diagnostic | undefined;
  try {
    const sources = await open(context, paths);
    kind = sources.files[0]?.importer.id ?? null;
    if ((await store.stat({ path: folder }))?.kind === 'file') {
      const failure = { code: 'not-a-folder', message: 'This is a file.', remedy: 'Give a folder for the output.' };
      throw new ContentError({ ...failure, location: { path: folder } });
    }
    for (const opened of sources.files) await unlockArchives(store, opened);
    const planned = await planIntoFolder(sources, folder, await chosenOptions(sources, options));
    ({ report, destinations } = planned);
    const obstacle = refusalToReplace(destinations, report);
    if (obstacle) throw new ContentError(obstacle);
    if (!options.force) {
      await checkConflicts(context, planned, first, options);
      report = report.filter(({ code }) => code !== 'edit-conflict');
    }
    const changes = importChanges(planned, { replace: true });
    if (!options.dryRun && changes.length > 0) await store.apply(changes, { within: writtenFolderOf(planned) });
  } catch (error) {
    refusal = diagnosticOf(error, { path: first });
  }
  const written = !refusal && !options.dryRun;
  const lines = refusal ? [...report, refusal] : report;
  context.failed = lines.some(({ severity }) => severity === 'error');

  if (options.json) {
    return context.printJson({
      version: 1,
      kind,
      written,
      files: destinations.map(({ file, state }) => ({
        path: relativePath(folder, file.path),
        action: ACTIONS[state],
        state,
      })),
      report: lines.map((diagnostic) => diagnosticJson(context.worded(diagnostic))),
    });
  }
  context.report(lines);
  if (written || (options.dryRun && destinations.length > 0))
    await printSummary(context, destinations, report, folder, written);
}

async function printSummary(
  context: CommandContext,
  destinations: readonly Destination[],
  report: readonly Diagnostic[],
  folder: string,
  written: boolean,
): Promise<void> {
  for (const { file, state } of destinations)
    await context.print(`${ACTIONS[state].padEnd(8)}${context.shown(file.path)}${REMARKS[state] ?? ''}`);
  const count = (wanted: Severity): number => report.filter(({ severity }) => severity === wanted).length;
  const losses = count('warning') > 0 ? countOf(count('warning'), 'loss', 'losses') : 'no losses';
  const leftOut = count('error') > 0 ? `, ${countOf(count('error'), 'asset')} left out` : '';
  if (!destinations.some(changesFile))
    return context.print(`Nothing to change in ${context.shown(folder)}: ${losses}${leftOut}.`);
  const files = countOf(destinations.filter(changesFile).length, 'file');
  await context.print(
    `${written ? 'Wrote' : 'Would write'} ${files} to ${context.shown(folder)}: ${losses}${leftOut}.`,
  );
}
