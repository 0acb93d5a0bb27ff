import type { FileChange } from '#shared/content/changeSet';
import { ContentError, type Diagnostic } from '#shared/core/diagnostics';
import { nameOf } from '#shared/core/location';
import type { ApplyOptions, Output } from '#shared/ipc/values';
import { hasCode } from '../state/tasks';
import { withLossesAgreed } from '../storage/losses';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';

async function agreeToReplace(studio: Studio, { location }: Diagnostic): Promise<void> {
  const choice = await studio.prompts.askChoice({
    title: `Replace ${location ? nameOf(location) : 'the files that are there'}?`,
    message: 'It was made in another way, or has been changed since. Other files in the way would be replaced too.',
    choices: [
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
      { id: 'replace', label: 'Replace', variant: 'danger' },
    ],
  });
  if (choice !== 'replace') throw new ContentError({ code: 'cancelled', message: 'Nothing was written.' });
}

/** Writes what an export makes. Where a command line would need `--force`, this asks. */
export async function writeOutput(
  studio: Studio,
  title: string,
  changes: readonly FileChange[],
  { output, ...options }: ApplyOptions & { readonly output: Output },
): Promise<void> {
  const agreed = await withLossesAgreed(studio, changes);
  const write = (force: boolean | undefined): Promise<void> =>
    studio.tasks.withProgress(title, () =>
      withPasswords(studio, () => studio.host.apply(agreed, { ...options, output: { ...output, force } })),
    );
  try {
    await write(output.force);
  } catch (error) {
    if (!hasCode(error, 'exists')) throw error;
    await agreeToReplace(studio, error.diagnostic);
    await write(true);
  }
  studio.files.changed.emit([...new Set(changes.map(({ location }) => location.path))]);
}
