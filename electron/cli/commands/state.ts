import { Command, Option } from 'commander';
import { notFound } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';
import { STATE_MODES, type StateMode } from '#shared/exporters/state/modes';
import type { CommandContext } from '../context';
import { forceOption, writeOutput } from '../output';

const KINDS = ['tilesheets', 'animations', 'scenes', 'sprites', 'sounds'] as const;

interface StateOptions extends Partial<Record<(typeof KINDS)[number], StateMode>> {
  readonly output: string;
  readonly mode: StateMode;
  readonly gzip?: true;
  readonly force?: true;
  readonly includePassword?: true;
}

/** `state`, to go under `export`. */
export function stateCommand(context: CommandContext): Command {
  const command = new Command('state')
    .description('write the definitions under a folder, and all that they need, as an EngineState file')
    .argument('<folder>', 'a folder, an archive or one definition file')
    .requiredOption('-o, --output <state>', 'the JSON file to write')
    .addOption(
      new Option('--mode <mode>', 'in the state, in files beside it, or pointing at the existing files')
        .choices(STATE_MODES)
        .default('inline'),
    );
  for (const kind of KINDS)
    command.addOption(new Option(`--${kind} <mode>`, `the mode for ${kind} alone`).choices(STATE_MODES));
  return command
    .option('--gzip', 'compress the state file')
    .option('--include-password', 'write GONDWANA_PASSWORD into the state, in clear text, for its encrypted archives')
    .addOption(forceOption())
    .action(async (folder: string, options: StateOptions) => {
      if (options.includePassword && !context.io.env.GONDWANA_PASSWORD)
        command.error('error: --include-password needs GONDWANA_PASSWORD');
      await exportState(context, context.path(folder), options);
    });
}

async function exportState(context: CommandContext, folder: string, options: StateOptions): Promise<void> {
  const [{ planStateExport }, { createLoader }, { walk }, { BUILT_IN_EXTENSIONS }, { checksOf, sectionsOf }] =
    await Promise.all([
      import('#shared/exporters/state/exportState'),
      import('#shared/content/loader'),
      import('#shared/content/walk'),
      import('#shared/studio/builtInExtensions'),
      import('#shared/studio/extension'),
    ]);
  const store = await context.store();
  if (!(await store.stat({ path: folder }))) throw notFound({ path: folder });
  const { locations, problems } = await walk(store, folder);
  if (problems[0]) throw new ContentError(problems[0]);
  const { mode, tilesheets = mode, animations = mode, scenes = mode, sprites = mode, sounds = mode } = options;
  const output = context.path(options.output);
  const plan = await planStateExport(createLoader(store), locations, output, {
    modes: { gts: tilesheets, gani: animations, gscn: scenes, gspr: sprites, gsnd: sounds },
    gzip: options.gzip,
    checks: checksOf(BUILT_IN_EXTENSIONS),
    sections: sectionsOf(BUILT_IN_EXTENSIONS),
    async protection(archive) {
      const { encryption } = await store.archiveInfo(archive);
      if (encryption === 'none') return undefined;
      const password = options.includePassword && context.io.env.GONDWANA_PASSWORD;
      // A password that does not open the archive must not be written down as its own.
      if (password) await store.unlock(archive, password);
      return { aes: encryption === 'aes', password };
    },
  });
  await writeOutput(context, { kind: 'state', path: output, force: options.force }, plan.changes);
  context.report(plan.warnings);
  const sides = plan.changes.length - 1;
  await context.print(`Wrote ${context.shown(output)}${sides > 0 ? ` and ${countOf(sides, 'file')} beside it` : ''}.`);
}
