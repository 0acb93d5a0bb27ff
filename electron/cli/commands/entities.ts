import { Command } from 'commander';
import type { CommandContext } from '../context';

export function entitiesCommand(context: CommandContext): Command {
  return new Command('entities')
    .description('list the entities of scenes, in world pixels and with their fields')
    .argument('<path...>', 'scene files, folders and archives')
    .option('--json', 'print the list as JSON')
    .action(async (paths: string[], options: { json?: true }) =>
      (await import('../listEntities')).printEntities(context, paths, options.json ?? false),
    );
}
