import { Option } from 'commander';
import type { ApplyOptions } from '#electron/node/applyChanges';
import type { FileChange } from '#shared/content/changeSet';
import { ContentError } from '#shared/core/diagnostics';
import type { Output } from '#shared/ipc/values';
import type { CommandContext } from './context';

interface OutputOptions extends Omit<ApplyOptions, 'output'> {
  /** Only refuses what a real run would refuse. */
  readonly dryRun?: boolean;
}

export function forceOption(): Option {
  return new Option('--force', 'replace files even if this command did not make them, or they have changed since');
}

/** How every command writes what it makes, so that all follow one rule for the files that are there. */
export async function writeOutput(
  context: CommandContext,
  output: Output,
  changes: readonly FileChange[],
  { dryRun, ...options }: OutputOptions = {},
): Promise<void> {
  const store = await context.store();
  try {
    await (dryRun ? store.checkOutput(changes, output) : store.apply(changes, { ...options, output }));
  } catch (error) {
    if (!(error instanceof ContentError) || error.diagnostic.code !== 'exists') throw error;
    throw new ContentError({
      ...error.diagnostic,
      remedy: 'Nothing was written. Choose another output, or add --force.',
    });
  }
}
