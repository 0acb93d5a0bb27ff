import { Command } from 'commander';
import {
  diagnosticOf,
  distinctDiagnostics,
  formatDiagnostic,
  type Diagnostic,
  type Severity,
} from '#shared/core/diagnostics';
import { locationKey } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import type { ValidateOptions } from '#shared/validation/validateLocation';
import type { CommandContext } from '../context';
import { diagnosticJson } from '../diagnosticJson';
import { withForce } from '../output';

interface Options {
  readonly json?: true;
  readonly references: boolean;
  readonly strict?: true;
  readonly fix?: true;
  readonly force?: true;
}

export function validateCommand(context: CommandContext): Command {
  return new Command('validate')
    .description('check definitions, and what they refer to, as the engine would')
    .argument('<path...>', 'definition files, folders and archives')
    .option('--json', 'print the result as JSON')
    .option('--no-references', 'check each definition alone, without looking for the files that it names')
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'fix the problems that have one obvious remedy, and report what is left')
    .option('--force', 'with --fix, drop what a file cannot keep, such as comments inside Tiles')
    .action((paths: string[], options: Options) => validate(context, paths, options));
}

/** A wrong path in a build script must not pass for sound content. */
function nothingIn(path: string): Diagnostic {
  const message = 'There are no definitions in it, so nothing was checked.';
  return { severity: 'warning', code: 'no-definitions', message, remedy: 'Check the path.', location: { path } };
}

async function checkPaths(
  context: CommandContext,
  paths: readonly string[],
  options: ValidateOptions,
): Promise<{ files: number; diagnostics: Diagnostic[] }> {
  const [store, { validateLocation }] = await Promise.all([
    context.store(),
    import('#shared/validation/validateLocation'),
  ]);
  // Arguments may overlap, as a folder and a file in it do.
  const checked = new Set<string>();
  const found: Diagnostic[][] = [];
  for (const path of paths) {
    const { files, diagnostics } = await validateLocation(store, { path: context.path(path) }, options);
    for (const file of files) checked.add(locationKey(file));
    found.push(files.length + diagnostics.length === 0 ? [nothingIn(context.path(path))] : diagnostics);
  }
  return { files: checked.size, diagnostics: distinctDiagnostics(found.flat()) };
}

/** All files change, or none. Gives the problems that were fixed. */
async function fix(
  context: CommandContext,
  diagnostics: readonly Diagnostic[],
  rules: ValidateOptions,
  force: boolean | undefined,
): Promise<readonly Diagnostic[]> {
  const [store, { planFixes, workOutFixes }, { createLoader }] = await Promise.all([
    context.store(),
    import('#shared/validation/fixing'),
    import('#shared/content/loader'),
  ]);
  const loader = createLoader(store);
  const fixes = await workOutFixes(loader, diagnostics, rules);
  const { changes } = await planFixes(loader, fixes);
  if (changes.length > 0) await withForce(force, changes, (agreed) => store.apply(agreed));
  return fixes.fixed;
}

async function validate(context: CommandContext, paths: readonly string[], options: Options): Promise<void> {
  const [{ BUILT_IN_EXTENSIONS }, { checksOf, sectionsOf }] = await Promise.all([
    import('#shared/studio/builtInExtensions'),
    import('#shared/studio/extension'),
  ]);
  const rules = {
    references: options.references,
    sections: sectionsOf(BUILT_IN_EXTENSIONS),
    checks: checksOf(BUILT_IN_EXTENSIONS),
  };
  const first = await checkPaths(context, paths, rules);
  const failures: Diagnostic[] = [];
  const failed = (error: unknown): Diagnostic[] => (failures.push(diagnosticOf(error)), []);
  const fixed = options.fix ? await fix(context, first.diagnostics, rules, options.force).catch(failed) : [];
  const last = fixed.length > 0 ? await checkPaths(context, paths, rules) : first;

  const diagnostics = [...last.diagnostics, ...failures];
  const count = (wanted: Severity): number => diagnostics.filter(({ severity }) => severity === wanted).length;
  const counts = { files: last.files, errors: count('error'), warnings: count('warning'), notes: count('note') };
  context.failed = counts.errors > 0 || (options.strict === true && counts.warnings > 0);
  if (options.json) {
    const listed = (all: readonly Diagnostic[]): object[] => all.map((one) => diagnosticJson(context.worded(one)));
    return context.printJson({
      version: 1,
      valid: !context.failed,
      counts,
      diagnostics: listed(diagnostics),
      ...(options.fix && { fixed: listed(fixed) }),
    });
  }
  for (const one of fixed)
    await context.print(
      `fixed: ${formatDiagnostic({ ...context.worded(one), message: `${one.fix}.`, remedy: undefined })}`,
    );
  context.report(diagnostics);
  const found = (['error', 'warning', 'note'] as const)
    .filter(count)
    .map((severity) => countOf(count(severity), severity));
  await context.print(`Checked ${countOf(counts.files, 'file')}: ${found.join(', ') || 'no problems'}`);
  const fixable = diagnostics.filter((one) => one.fix !== undefined).length;
  if (fixable > 0 && !options.fix) await context.print(`Add --fix to fix ${fixable} of them.`);
}
