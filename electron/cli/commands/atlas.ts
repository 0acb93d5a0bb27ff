import { Command } from 'commander';
import { extensionOf } from '#shared/core/paths';
import { isBlank } from '#shared/core/text';
import type { CommandContext } from '../context';
import { forceOption } from '../output';

export interface AtlasCommandOptions {
  readonly output: string;
  readonly name?: string;
  readonly frames?: readonly string[];
  readonly items?: readonly string[];
  readonly dryRun?: true;
  readonly json?: true;
  readonly force?: true;
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function atlasCommand(context: CommandContext): Command {
  return new Command('atlas')
    .description('pack loose pictures into one tilesheet with named regions, and make animations of frames and GIFs')
    .argument('<paths...>', 'pictures, and folders of them')
    .requiredOption('-o, --output <file>', 'the .gts file to write, or to bring up to date')
    .option('--name <name>', "a new tilesheet's name (default: the file's)")
    .option('--frames <name>', 'take these numbered pictures for frames of an animation (repeatable)', collect)
    .option('--items <name>', 'take these numbered pictures for separate items (repeatable)', collect)
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--json', 'print the result as JSON')
    .addOption(forceOption())
    .action(async (paths: string[], options: AtlasCommandOptions, command: Command) => {
      if (extensionOf(options.output) !== '.gts') command.error('error: the output must be a .gts file');
      if (options.name !== undefined && isBlank(options.name)) command.error('error: the name must not be blank');
      await (
        await import('../packingAtlas')
      ).packAtlas(
        context,
        paths.map((path) => context.path(path)),
        options,
      );
    });
}
