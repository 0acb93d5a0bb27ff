// What an editor knows about an animation and the validator cannot: the rest of the project, and what is still new.

import { findAnimation } from '#shared/content/dependencies';
import type { Diagnostic } from '#shared/core/diagnostics';
import { loadCatalogue } from './catalogue';

/** An animation lists no source for its successor, so one anywhere in the project will do. */
export async function withoutFoundSuccessor(diagnostics: readonly Diagnostic[], key: string): Promise<Diagnostic[]> {
  const known = new Map((await loadCatalogue()).gani.map((found) => [found.member.key, found]));
  return diagnostics.filter(({ code }) => code !== 'missing-animation' || !findAnimation(known, key));
}

/** Every animation starts empty. That is an error only once a file holds it so. */
export function withHintForNew(diagnostic: Diagnostic, savedKeys: readonly string[]): Diagnostic {
  if (diagnostic.code !== 'no-frames' || savedKeys.includes(diagnostic.member ?? '')) return diagnostic;
  return {
    ...diagnostic,
    severity: 'note',
    message: 'No frames yet.',
    remedy: 'Click a picture in Frames to add one.',
  };
}
