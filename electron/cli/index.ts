import { constants } from 'node:os';
import { Command, CommanderError } from 'commander';
import { settleChangesOnSignals } from '#electron/node/interruption';
import { diagnosticOf } from '#shared/core/diagnostics';
import { assetsCommand } from './commands/assets';
import { atlasCommand } from './commands/atlas';
import { deriveCommand } from './commands/derive';
import { entitiesCommand } from './commands/entities';
import { exportCommand } from './commands/export';
import { formatCommand } from './commands/format';
import { generateCommand } from './commands/generate';
import { importCommand } from './commands/import';
import { remapCommand } from './commands/remap';
import { renderCommand } from './commands/render';
import { sliceCommand } from './commands/slice';
import { diffCommand, gitSetupCommand, mergeCommand } from './commands/teams';
import { validateCommand } from './commands/validate';
import { CommandContext } from './context';
import { processIo, type Io } from './io';

/** Each imports its heavy modules inside its action, so that the others start quickly. */
const COMMANDS: Readonly<Record<string, (context: CommandContext) => Command>> = {
  validate: validateCommand,
  format: formatCommand,
  derive: deriveCommand,
  slice: sliceCommand,
  atlas: atlasCommand,
  remap: remapCommand,
  render: renderCommand,
  entities: entitiesCommand,
  assets: assetsCommand,
  import: importCommand,
  export: exportCommand,
  generate: generateCommand,
  merge: mergeCommand,
  diff: diffCommand,
  'git-setup': gitSetupCommand,
};

/** A first argument that is none of these, and no option, is a path for the studio to open. */
export const COMMAND_NAMES: readonly string[] = [...Object.keys(COMMANDS), 'help'];

const EXIT = { success: 0, badContent: 1, badUsage: 2, beforeSignals: 128 } as const;

const AFTER_HELP = `
Without a command, the studio opens, with any files or folder that you name.

Exit codes: 0 success, 1 bad content or a file that cannot be read or written, 2 bad usage.
An archive's password comes from GONDWANA_PASSWORD, or else from a prompt.`;

/** Runs one command and returns its exit code. `argv` holds the arguments alone. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const context = new CommandContext(io);
  const program = new Command('gondwana-studio')
    .description('Checks, converts and packs content for the Gondwana game engine.')
    .version(io.version)
    .addHelpText('after', AFTER_HELP);
  for (const create of Object.values(COMMANDS)) program.addCommand(create(context));
  const help: string[] = [];
  configure(program, (text) => help.push(text), io);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return context.failed ? EXIT.badContent : EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) {
      if (help.length > 0) await io.stdout(help.join('')).catch(() => undefined);
      return error.exitCode === 0 ? EXIT.success : EXIT.badUsage;
    }
    context.report([diagnosticOf(error)]);
    return EXIT.badContent;
  }
}

/** Runs one command as this process, and sets its exit code. */
export async function main(argv: readonly string[], version: string): Promise<void> {
  settleChangesOnSignals((signal) => process.exit(EXIT.beforeSignals + constants.signals[signal]));
  process.exitCode = await run(argv, processIo(version));
}

/** Commands that were made apart from the program inherit nothing from it. */
function configure(command: Command, writeOut: (text: string) => void, io: Io, parents = ''): void {
  const name = `${parents}${command.name()}`;
  command
    .exitOverride()
    .configureOutput({ writeOut, writeErr: io.stderr })
    .showHelpAfterError(`Run "${name} --help" for usage.`);
  for (const child of command.commands) configure(child, writeOut, io, `${name} `);
}
