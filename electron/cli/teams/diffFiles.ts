// The work of `gondwana-studio diff`.
import type { Location } from '#shared/core/location';
import { changesBetween } from '#shared/merge/referees';
import { describeSummary, summarise } from '#shared/merge/summary';
import type { CommandContext } from '../context';
import { mergeableKindOf, readVersion } from './fileKinds';

/** Both files are read as if they lay at `location`, so that equal relative paths are equal. */
export async function diffFiles(
  context: CommandContext,
  paths: readonly string[],
  location: Location,
  asJson: boolean,
): Promise<void> {
  const store = await context.store();
  const kind = mergeableKindOf(location);
  const [before, after] = await Promise.all(paths.map((path) => readVersion(kind, store, { path }, location)));
  const changes = changesBetween(before, after, (sides, referee) => kind.merge(sides, referee));
  const summaries = summarise(changes, (change) => change.kind);

  context.failed = changes.length > 0;
  if (asJson)
    return context.printJson({
      changes: summaries.map(({ first, cells }) => ({ kind: first.kind, path: first.path, cells })),
    });
  for (const summary of summaries)
    await context.print(`${context.shown(location.path)}: ${summary.first.kind} ${describeSummary(summary)}`);
}
