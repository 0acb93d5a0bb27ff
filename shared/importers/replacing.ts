import type { Diagnostic, Failure } from '#shared/core/diagnostics';
import type { Destination } from './output';

/** An import with errors has left something out, which a file that is there may still hold. */
export function refusalToReplace(
  destinations: readonly Destination[],
  report: readonly Diagnostic[],
): Failure | undefined {
  const replaced = destinations.find(({ state }) => state === 'different');
  if (!replaced || report.every(({ severity }) => severity !== 'error')) return undefined;
  return {
    code: 'exists',
    message: 'An import with errors replaces no file.',
    remedy: 'Mend the errors, or choose another folder.',
    location: { path: replaced.file.path },
  };
}
