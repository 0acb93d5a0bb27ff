import { Command, InvalidArgumentError } from 'commander';
import { ContentError, isError } from '#shared/core/diagnostics';
import { isArchivePath } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { namespaceProblem } from '#shared/exporters/csharp/identifiers';
import type { CommandContext } from '../context';
import { forceOption, writeOutput } from '../output';

interface Options {
  readonly output: string;
  readonly namespace?: string;
  readonly archive?: string;
  readonly check?: true;
  readonly force?: true;
}

function refusing(problemOf: (value: string) => string | undefined): (value: string) => string {
  return (value) => {
    const problem = problemOf(value);
    if (problem) throw new InvalidArgumentError(problem);
    return value;
  };
}

export function generateCommand(context: CommandContext): Command {
  const csharp = new Command('csharp')
    .description('write one C# file that loads the content, with its names as members')
    .argument('<folder>', 'the folder that holds the content')
    .requiredOption(
      '-o, --output <file>',
      'the .cs file to write',
      refusing((path) => (extensionOf(path) === '.cs' ? undefined : 'Use a name that ends in .cs.')),
    )
    .option('--namespace <name>', 'the namespace of the code; none by default', refusing(namespaceProblem))
    .option(
      '--archive <gaf>',
      'have the game read this archive, into which the folder is packed',
      refusing((path) => (isArchivePath(path) ? undefined : 'Use a name that ends in .gaf, .zip or .assets.')),
    )
    .option('--check', 'write nothing, and exit with 1 if the file is not up to date')
    .addOption(forceOption())
    .action((folder: string, options: Options) => generate(context, context.path(folder), options));
  return new Command('generate').description('write code for a game').addCommand(csharp);
}

async function generate(context: CommandContext, root: string, options: Options): Promise<void> {
  const [store, { generateCSharp }, { outputOf, stateOfOutput }, { createLoader }] = await Promise.all([
    context.store(),
    import('#shared/exporters/csharp'),
    import('#shared/exporters/csharp/header'),
    import('#shared/content/loader'),
  ]);
  const path = context.path(options.output);
  const { text, sceneCount, problems } = await generateCSharp(createLoader(store), root, {
    output: path,
    namespace: options.namespace,
    archive: options.archive && context.path(options.archive),
  });
  context.report(problems);
  context.failed = problems.some(isError);
  if (context.failed) return;

  const state = await stateOfOutput(store, path, text);
  if (state === 'current') return context.print(`${context.shown(path)} is up to date.`);
  if (options.check) {
    const message = state === 'missing' ? 'The file does not exist.' : 'The file is not what the content gives now.';
    throw new ContentError({ code: 'outdated', message, remedy: 'Run this without --check.', location: { path } });
  }
  const { changes, output } = outputOf(path, text, state);
  await writeOutput(context, { ...output, force: options.force ?? output.force }, changes);
  await context.print(`Wrote ${context.shown(path)}, with ${countOf(sceneCount, 'scene')}.`);
}
