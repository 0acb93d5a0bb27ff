import { Command, Option } from 'commander';
import type { CommandContext } from '../context';

interface Options {
  readonly path?: string;
  readonly json?: true;
}

function pathOption(): Option {
  return new Option('--path <file>', 'the real name and place of the file, where these are temporary copies');
}

export function mergeCommand(context: CommandContext): Command {
  return new Command('merge')
    .description('merge two versions of a file by meaning, and exit 1 if they conflict')
    .argument('<base>', 'the version that both started from')
    .argument('<ours>', 'your version, which the result replaces')
    .argument('<theirs>', 'the other version')
    .addOption(pathOption())
    .action(async (base: string, ours: string, theirs: string, { path = ours }: Options) => {
      const { mergeFiles } = await import('../teams/mergeFiles');
      await mergeFiles(context, [context.path(base), context.path(ours), context.path(theirs)], {
        path: context.path(path),
      });
    });
}

export function diffCommand(context: CommandContext): Command {
  return new Command('diff')
    .description('list what differs between two versions of a file, and exit 1 if anything does')
    .argument('<before>')
    .argument('<after>')
    .option('--json', 'print the result as JSON')
    .addOption(pathOption())
    .action(async (before: string, after: string, { path = after, json }: Options) => {
      const { diffFiles } = await import('../teams/diffFiles');
      await diffFiles(
        context,
        [context.path(before), context.path(after)],
        { path: context.path(path) },
        json === true,
      );
    });
}

export function gitSetupCommand(context: CommandContext): Command {
  return new Command('git-setup')
    .description("make git merge and compare this repository's content through the studio")
    .argument('[folder]', 'any folder of the repository', '.')
    .action(async (folder: string) => (await import('../teams/gitSetup')).setUpGit(context, context.path(folder)));
}
