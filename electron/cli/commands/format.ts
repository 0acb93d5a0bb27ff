import { Command, Option } from 'commander';
import { diagnosticOf } from '#shared/core/diagnostics';
import { assetTypeOf, isArchivePath } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import type { CommandContext } from '../context';
import { writeOutput } from '../output';

interface Options {
  readonly output?: string;
  readonly check?: true;
  readonly force?: true;
}

export function formatCommand(context: CommandContext): Command {
  return new Command('format')
    .description('rewrite definition files in canonical form')
    .argument('<file...>', '.gts, .gani, .gscn, .gspr or .gsnd files; rewritten in place without -o')
    .option('-o, --output <file>', 'write here instead, with paths rebased; - prints')
    .option('--force', 'drop what cannot be kept, such as comments inside Tiles, and replace any file at -o')
    .addOption(
      new Option('--check', 'write nothing; list the files that would change, and exit 1 if there are any').conflicts(
        'output',
      ),
    )
    .action(async (files: string[], options: Options, command: Command) => {
      const problem = options.output === undefined ? undefined : outputProblem(files, options.output);
      if (problem) command.error(`error: ${problem}`);
      for (const path of files.map((file) => context.path(file))) {
        await format(context, path, options).catch((error: unknown) => {
          const failure = diagnosticOf(error, { path });
          const remedy = `${failure.remedy} Or add --force to drop it.`;
          context.report([failure.code === 'would-lose' ? { ...failure, remedy } : failure]);
          context.failed = true;
        });
      }
    });
}

function outputProblem([file = '', ...others]: readonly string[], output: string): string | undefined {
  if (others.length > 0) return '-o takes one input file';
  const from = formatOf({ path: file });
  const to = assetTypeOf({ path: output });
  const isOtherKind = isArchivePath(output) || (to !== 'Misc' && to !== assetTypeOf({ path: file }));
  return from && isOtherKind ? `a .${from} file cannot be written as ${extensionOf(output)}` : undefined;
}

async function format(context: CommandContext, path: string, { output, check, force }: Options): Promise<void> {
  const [store, { readFormatted }] = await Promise.all([context.store(), import('#electron/node/formatFile')]);
  const source = { path };
  const formatted = await readFormatted(store, source, force === true);
  context.report(formatted.diagnostics);

  if (output === '-') {
    for (const piece of formatted.bytesAt(source)) if (!(await context.write(piece))) break;
  } else if (output !== undefined && context.path(output) !== path) {
    const target = { path: context.path(output) };
    await writeOutput(context, { kind: 'format', path: target.path, source: path, force }, [
      { kind: 'write', location: target, bytes: formatted.bytesAt(target) },
    ]);
  } else if (!(await formatted.isCanonical())) {
    if (check) context.failed = true;
    else await store.write(source, formatted.bytesAt(source), formatted.version);
    await context.print(`${context.shown(path)}: ${check ? 'not in canonical form' : 'rewritten'}`);
  }
}
