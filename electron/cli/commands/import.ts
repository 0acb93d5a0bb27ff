import { Command } from 'commander';
import type { ContentStore } from '#electron/node/contentStore';
import { ContentError, diagnosticOf, type Diagnostic, type Severity } from '#shared/core/diagnostics';
import { folderOf, isInside, relativePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { OpenedImport } from '#shared/importers/index';
import type { Destination } from '#shared/importers/output';
import { foldersOf, type ImportChoices, type ImportItem, type ImportOptions } from '#shared/importers/plan';
import { refusalToReplace } from '#shared/importers/replacing';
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
  readonly collisionLayer?: string;
}

const ACTIONS = { new: 'create', different: 'replace', same: 'keep' } as const;
const MOST_LISTED = 12;

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function importCommand(context: CommandContext): Command {
  const command = new Command('import');
  return command
    .description('convert a Tiled, LDtk, Aseprite, GameMaker or EngineState file, and list every loss')
    .argument('<file>', 'the file to import; its kind is told by its content')
    .option('-o, --output <folder>', 'the folder to write into')
    .option('--dry-run', 'list the files and the losses, and write nothing')
    .option('--json', 'print the result as JSON')
    .addOption(forceOption())
    .option('--list', 'list the parts and layers that can be chosen, and write nothing')
    .option('--only <name>', 'take this part, such as a level or a resource (repeatable)', collect)
    .option('--folder <name>', 'take the parts in this folder or world of the source (repeatable)', collect)
    .option('--tag <name>', 'take the parts with this tag (repeatable)', collect)
    .option('--collision-layer <name>', 'the LDtk IntGrid layer that becomes collision')
    .action(async (file: string, options: Options) => {
      if (!options.output && !options.list)
        command.error("error: required option '-o, --output <folder>' not specified");
      if (options.output && !options.list) return runImport(context, file, context.path(options.output), options);
      const { importer, source } = await open(context, file);
      await listChoices(context, (await importer.choices?.(source)) ?? {}, options);
    });
}

async function open(context: CommandContext, file: string): Promise<OpenedImport> {
  const { openImport } = await import('#shared/importers/index');
  return openImport(await context.store(), context.path(file));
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
async function chosenOptions({ importer, source }: OpenedImport, options: Options): Promise<ImportOptions> {
  const { only = [], folder = [], tag = [], collisionLayer } = options;
  const narrows = only.length + folder.length + tag.length > 0;
  if (!narrows && collisionLayer === undefined) return {};
  const { items = [], collisionLayers = [] } = (await importer.choices?.(source)) ?? {};
  const refuse = (noun: string, name: string, known: readonly string[]): never => {
    const names = [...new Set(known)];
    const more = names.length > MOST_LISTED ? ', or another from --list' : '';
    throw new ContentError({
      code: 'unknown-choice',
      message: `The file has no ${noun} "${name}".`,
      remedy:
        names.length > 0 ? `Choose from ${names.slice(0, MOST_LISTED).join(', ')}${more}.` : 'Leave the option out.',
      location: { path: source.path },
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
  if (collisionLayer !== undefined && !collisionLayers.includes(collisionLayer)) {
    refuse('IntGrid layer', collisionLayer, collisionLayers);
  }
  return { only: narrows ? [...ids] : undefined, collisionLayer };
}

/** Other parts of one source may need other content in a file of the same name, such as a tilesheet. */
function importKind({ only, folder, tag }: Options): string {
  return `import ${JSON.stringify({ only, folder, tag })}`;
}

async function runImport(context: CommandContext, file: string, folder: string, options: Options): Promise<void> {
  const { destinationsOf, importChanges, plannedBytes } = await import('#shared/importers/output');
  const store = await context.store();
  let kind: string | null = null;
  let report: readonly Diagnostic[] = [];
  let destinations: readonly Destination[] = [];
  let refusal: Diagnostic | undefined;
  try {
    const opened = await open(context, file);
    kind = opened.importer.id;
    if ((await store.stat({ path: folder }))?.kind === 'file') {
      const failure = { code: 'not-a-folder', message: 'This is a file.', remedy: 'Give a folder for the output.' };
      throw new ContentError({ ...failure, location: { path: folder } });
    }
    await unlockArchives(store, opened);
    const plan = await opened.importer.plan(opened.source, folder, await chosenOptions(opened, options));
    ({ report } = plan);
    destinations = await destinationsOf(plan, store);
    const obstacle = refusalToReplace(destinations, report);
    if (obstacle) throw new ContentError(obstacle);
    const output = { kind: importKind(options), source: opened.source.path, path: folder, force: options.force };
    const changes = importChanges(destinations, { replace: true });
    // Encoding a picture is long work, and a signal must not wait for it once the change is open. It is done only once.
    for (const { file } of options.dryRun ? [] : destinations) if ('pixels' in file) plannedBytes(file);
    await writeOutput(context, output, changes, { within: folder, dryRun: options.dryRun });
  } catch (error) {
    refusal = diagnosticOf(error, { path: context.path(file) });
  }
  const written = !refusal && !options.dryRun;
  const lines = refusal ? [...report, refusal] : report;
  context.failed = lines.some(({ severity }) => severity === 'error');

  if (options.json) {
    return context.printJson({
      version: 1,
      kind,
      written,
      files: destinations.map(({ file, state }) => ({ path: relativePath(folder, file.path), action: ACTIONS[state] })),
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
    await context.print(`${ACTIONS[state].padEnd(8)}${context.shown(file.path)}`);
  const count = (wanted: Severity): number => report.filter(({ severity }) => severity === wanted).length;
  const losses = count('warning') > 0 ? countOf(count('warning'), 'loss', 'losses') : 'no losses';
  const leftOut = count('error') > 0 ? `, ${countOf(count('error'), 'asset')} left out` : '';
  const files = countOf(destinations.filter(({ state }) => state !== 'same').length, 'file');
  await context.print(
    `${written ? 'Wrote' : 'Would write'} ${files} to ${context.shown(folder)}: ${losses}${leftOut}.`,
  );
}
