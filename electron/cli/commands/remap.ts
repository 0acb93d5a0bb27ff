import { Command } from 'commander';
import { extensionOf, isInside } from '#shared/core/paths';
import type { CommandContext } from '../context';

export interface RemapOptions {
  readonly from?: string;
  readonly project?: string;
  readonly dryRun?: true;
  readonly json?: true;
  readonly force?: true;
}

export function remapCommand(context: CommandContext): Command {
  return new Command('remap')
    .description("find where a tilesheet's frames have moved in its picture, and rewrite all that uses them")
    .argument('<sheet>', 'a .gts file')
    .option('--from <picture>', 'the picture as it was (default: what is remembered of it)')
    .option('--project <folder>', "where to look for users (default: the project, or else the sheet's folder)")
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--json', 'print the result as JSON')
    .option('--force', 'go on although some files cannot be read, or would lose comments inside Tiles')
    .action(async (sheet: string, options: RemapOptions, command: Command) => {
      if (extensionOf(sheet) !== '.gts') command.error('error: the sheet must be a .gts file');
      if (options.project !== undefined && !isInside(context.path(options.project), context.path(sheet))) {
        command.error('error: the project folder must hold the sheet');
      }
      await (await import('../remapping')).remap(context, { path: context.path(sheet) }, options);
    });
}
