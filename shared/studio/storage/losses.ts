import type { FileChange } from '#shared/content/changeSet';
import { acceptingLosses, lossesIn } from '#shared/content/plans/encoding';
import { ContentError, formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { shortPlace } from '../project/places';
import type { Studio } from '../studio';

const MOST_LISTED = 5;

/** What the user has agreed to drop. A document keeps its losses through a save, and must not ask again. */
class AgreedLosses {
  readonly all = new WeakSet<Diagnostic>();
}

/** Asks before a write drops something that the file held. Refusing fails with `cancelled`. */
export async function agreeToLosses(studio: Studio, losses: readonly Diagnostic[] = []): Promise<void> {
  const agreed = studio.part(AgreedLosses).all;
  const open = losses.filter((loss) => !agreed.has(loss));
  if (open.length === 0) return;
  const lines = open
    .slice(0, MOST_LISTED)
    .map((loss) =>
      formatDiagnostic({ ...loss, location: loss.location && { path: shortPlace(studio, loss.location) } }),
    );
  const more = open.length > MOST_LISTED ? [`There are ${open.length - MOST_LISTED} more.`] : [];
  const choice = await studio.prompts.askChoice({
    title: 'Part of a file cannot be kept',
    message: [...lines, ...more].join('\n\n'),
    choices: [
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
      { id: 'drop', label: 'Write Without It', variant: 'danger' },
    ],
  });
  if (choice !== 'drop') throw new ContentError({ code: 'cancelled', message: 'Nothing was written.' });
  for (const loss of open) agreed.add(loss);
}

export async function withLossesAgreed(studio: Studio, changes: readonly FileChange[]): Promise<FileChange[]> {
  await agreeToLosses(studio, lossesIn(changes));
  return acceptingLosses(changes);
}
