import { Command } from 'commander';
import type { CommandContext } from '../context';

export function deriveCommand(context: CommandContext): Command {
  return new Command('derive')
    .description('bring wall layers and the layers that rules draw up to date')
    .argument('<path...>', 'scene files, folders and archives')
    .option('--check', 'write nothing; list the layers that are out of date, and exit 1 if there are any')
    .option('--force', 'redo them whole, also where their tiles were imported or painted by hand')
    .action(async (paths: string[], options: { check?: true; force?: true }) => {
      const { deriveFiles } = await import('../deriveFiles');
      await deriveFiles(context, paths, options);
    });
}
