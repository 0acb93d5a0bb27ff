// What an editor's Validation lists. It knows what the validator cannot: the rest of the project, and what is still new.
import { checkReferences } from '#shared/content/checkReferences';
import { findAnimation, type Dependencies } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { bySeverity, isError, type Diagnostic } from '#shared/core/diagnostics';
import { sameValue } from '#shared/core/sameValue';
import { identitiesOf, type Definitions, type FormatId, type Members } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { conflictingSources } from '#shared/validation/fileChecker';
import { loadingFailure } from '#shared/validation/sceneLoading';
import type { DefinitionDocument } from './definitionDocument';
import { unsavedSpritesOf } from './spriteSets';

/** Every animation starts empty. That is an error only once a file holds it so. */
function withHintForNew(diagnostic: Diagnostic, savedKeys: readonly string[]): Diagnostic {
  if (diagnostic.code !== 'no-frames' || savedKeys.includes(diagnostic.member ?? '')) return diagnostic;
  return {
    ...diagnostic,
    severity: 'note',
    message: 'No frames yet.',
    remedy: 'Click a picture in Frames to add one.',
  };
}

export interface DocumentCheck {
  /** Worst first. */
  readonly diagnostics: Diagnostic[];
  /** What was looked at beyond the member's dependencies. Undefined where that was the whole project. */
  readonly consulted: readonly string[] | undefined;
}

/** The checks that need other files cover `member` only. */
export async function checkDocument<F extends FormatId>(
  document: DefinitionDocument<F>,
  definitions: Definitions<F>,
  member: Members[F],
  dependencies: Dependencies,
): Promise<DocumentCheck> {
  const { studio, location, state } = document;
  const { library } = studio;
  const { pictureSizes, diagnostics: unreadable } = await library.loadArt(dependencies);
  let unmet = checkReferences(definitions.format, member, dependencies, pictureSizes);

  // An animation lists no source for its successor, so one anywhere in the project will do.
  const successor = 'frames' in member && unmet.some(({ code }) => code === 'missing-animation') && member.nextCycleKey;
  if (successor) {
    const known = new Map((await studio.catalogue.load()).gani.map((found) => [found.member.key, found]));
    if (findAnimation(known, successor)) unmet = unmet.filter(({ code }) => code !== 'missing-animation');
  }

  const saved = state.stored ? identitiesOf(state.stored.value.definitions) : [];
  const diagnostics = [
    ...validateDefinitions(definitions, location).map((one) => withHintForNew(one, saved)),
    ...conflictingSources(definitions, location),
    ...dependencies.diagnostics,
    ...unreadable,
    ...unmet,
    ...(state.stored?.notices ?? []),
  ];

  const finder = new Finder(library);
  if ('layers' in member && location && !diagnostics.some((one) => isError(one) && one.member === member.id)) {
    const failure = await loadingFailure(
      finder,
      { member, location },
      {
        unsavedSprites: unsavedSpritesOf(document),
        pictureFaults: async (used) => (await library.loadArt(used)).diagnostics,
      },
    );
    if (failure && !diagnostics.some((one) => sameValue(one, failure))) diagnostics.push(failure);
  }
  return { diagnostics: diagnostics.sort(bySeverity), consulted: successor ? undefined : [...finder.consulted] };
}
