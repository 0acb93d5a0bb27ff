import { Option } from 'commander';
import type { StoreApplyOptions } from '#electron/node/applyChanges';
import type { FileChange } from '#shared/content/changeSet';
import { acceptingLosses } from '#shared/content/plans/encoding';
import { ContentError } from '#shared/core/diagnostics';
import type { Output } from '#shared/ipc/values';
import type { CommandContext } from './context';

interface OutputOptions extends Omit<StoreApplyOptions, 'output'> {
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
  await withForce(output.force, changes, (agreed) =>
    dryRun ? store.checkOutput(agreed, output) : store.apply(agreed, { ...options, output }),
  );
}

/** `--force` also agrees to drop what a file held and cannot be written again. */
export async function withForce(
  force: boolean | undefined,
  changes: readonly FileChange[],
  write: (changes: readonly FileChange[]) => Promise<void>,
): Promise<void> {
  try {
    await write(force ? acceptingLosses(changes) : changes);
  } catch (error) {
    if (!(error instanceof ContentError) || !['exists', 'would-lose'].includes(error.diagnostic.code)) throw error;
    const other = error.diagnostic.code === 'exists' ? 'Choose another output' : 'Mend that line';
    throw new ContentError({ ...error.diagnostic, remedy: `Nothing was written. ${other}, or add --force.` });
  }
}
