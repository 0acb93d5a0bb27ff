// An error's class does not survive the way to another thread or process, so failures cross as values.

import { ContentError, diagnosticOf, type Diagnostic } from './diagnostics';

export type Attempt<T> = { readonly value: T } | { readonly failure: Diagnostic };

export async function attempt<T>(work: () => T | Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: diagnosticOf(error) };
  }
}

export function unwrap<T>(result: Attempt<T>): T {
  if ('failure' in result) throw new ContentError(result.failure);
  return result.value;
}
