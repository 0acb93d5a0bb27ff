import { ContentError } from './diagnostics';

/** The result of `work`, or undefined if its content is missing or broken: for what can be done without. */
export async function orAbsent<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
