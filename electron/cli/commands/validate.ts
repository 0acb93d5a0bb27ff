import { Command } from 'commander';
import { formatDiagnostic, type Diagnostic, type Severity } from '#shared/core/diagnostics';
import { locationKey } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import type { CommandContext } from '../context';
import { diagnosticJson } from '../diagnosticJson';

interface Options {
  readonly json?: true;
  readonly references: boolean;
  readonly strict?: true;
}

export function validateCommand(context: CommandContext): Command {
  return new Command('validate')
    .description('check definitions, and what they refer to, as the engine would')
    .argument('<path...>', 'definition files, folders and archives')
    .option('--json', 'print the result as JSON')
    .option('--no-references', 'check each definition alone, without looking for the files that it names')
    .option('--strict', 'fail on warnings too')
    .action((paths: string[], options: Options) => validate(context, paths, options));
}

/** A wrong path in a build script must not pass for sound content. */
function nothingIn(path: string): Diagnostic {
  const message = 'There are no definitions in it, so nothing was checked.';
  return { severity: 'warning', code: 'no-definitions', message, remedy: 'Check the path.', location: { path } };
}

async function validate(context: CommandContext, paths: readonly string[], options: Options): Promise<void> {
  const [store, { validateLocation }, { BUILT_IN_EXTENSIONS }, { sectionsOf }] = await Promise.all([
    context.store(),
    import('#shared/validation/validateLocation'),
    import('#shared/studio/builtInExtensions'),
    import('#shared/studio/extension'),
  ]);
  const checks = { references: options.references, sections: sectionsOf(BUILT_IN_EXTENSIONS) };
  // Arguments may overlap, as a folder and a file in it do.
  const checked = new Set<string>();
  const distinct = new Map<string, Diagnostic>();
  for (const path of paths) {
    const { files, diagnostics } = await validateLocation(store, { path: context.path(path) }, checks);
    if (files.length + diagnostics.length === 0) diagnostics.push(nothingIn(context.path(path)));
    for (const file of files) checked.add(locationKey(file));
    for (const diagnostic of diagnostics) distinct.set(formatDiagnostic(diagnostic), diagnostic);
  }

  const diagnostics = [...distinct.values()];
  const count = (wanted: Severity): number => diagnostics.filter(({ severity }) => severity === wanted).length;
  const counts = { files: checked.size, errors: count('error'), warnings: count('warning'), notes: count('note') };
  context.failed = counts.errors > 0 || (options.strict === true && counts.warnings > 0);
  if (options.json) {
    const listed = diagnostics.map((diagnostic) => diagnosticJson(context.worded(diagnostic)));
    return context.printJson({ version: 1, valid: !context.failed, counts, diagnostics: listed });
  }
  context.report(diagnostics);
  const found = (['error', 'warning', 'note'] as const)
    .filter(count)
    .map((severity) => countOf(count(severity), severity));
  await context.print(`Checked ${countOf(counts.files, 'file')}: ${found.join(', ') || 'no problems'}`);
}
