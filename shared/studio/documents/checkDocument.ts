// What an editor's Validation lists. It knows what the validator cannot: the rest of the project, and what is still new.
import { checkReferences } from '#shared/content/checkReferences';
import { findAnimation, type Dependencies } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { loaderOver } from '#shared/content/loader';
import { bySeverity, distinctDiagnostics, isError, type Diagnostic } from '#shared/core/diagnostics';
import { sameLocation, type Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import { identitiesOf, isFormat, type Definitions, type FormatId, type Members } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { leadsElsewhere, problemsBetweenFiles, surroundingOf, type Surrounding } from '#shared/validation/betweenFiles';
import { diagnosticOfProblem } from '#shared/validation/check';
import { CheckRunner } from '#shared/validation/checkRunner';
import { conflictingSources } from '#shared/validation/fileChecker';
import { loadingFailure } from '#shared/validation/sceneLoading';
import { isUntitled, placeOfDocument } from '../project/places';
import type { DefinitionDocument } from './definitionDocument';
import type { Library } from './library';
import { spriteDocumentsOf, unsavedSpritesOf } from './spriteSets';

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

/** An untitled document lies in no folder, and the host is not asked for one. */
function finderOver(library: Library): Finder {
  const listFolder: ContentReader['listFolder'] = (path) =>
    isUntitled({ path }) ? Promise.resolve([]) : library.reader.listFolder(path);
  return new Finder(loaderOver(library, { reader: { ...library.reader, listFolder } }));
}

async function runChecks<F extends FormatId>(
  finder: Finder,
  document: DefinitionDocument<F>,
  member: Members[F],
  dependencies: Dependencies,
): Promise<Diagnostic[]> {
  const location = placeOfDocument(document);
  const runner = new CheckRunner(finder, document.studio);
  const { sidecar } = document.committed;
  const unsavedSprites = unsavedSpritesOf(document);
  const problems = await runner.run(document.format, { member, location, sidecar, dependencies, unsavedSprites });
  return problems
    .map(diagnosticOfProblem)
    .map((one) => (sameLocation(one.location, location) ? { ...one, location: document.location } : one));
}

/** A scene answers for its sprite sets too. */
async function compareWithOthers(
  finder: Finder,
  document: DefinitionDocument,
  withProject: boolean,
): Promise<Diagnostic[]> {
  const all: Surrounding[] = [];
  const files: Location[] = [];
  for (const { location, committed } of [document, ...spriteDocumentsOf(document)]) {
    if (!location) continue;
    files.push(location);
    all.push(await surroundingOf(finder, committed.definitions, location));
  }
  if (withProject) all.unshift({ animations: [(await document.studio.catalogue.load()).gani], spriteSets: [] });
  return problemsBetweenFiles(all, files);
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

    ...unmet,
    ...(state.stored?.notices ?? []),
  ];

  const finder = finderOver(library);
  let faultsInUse: readonly Diagnostic[] | undefined;
  if ('layers' in member && location && !diagnostics.some((one) => isError(one) && one.member === member.id)) {
    const failure = await loadingFailure(
      finder,
      { member, location },
      {
        unsavedSprites: unsavedSpritesOf(document),
        pictureFaults: async (used) => (faultsInUse = (await library.loadArt(used)).diagnostics),
      },
    );
    if (failure) diagnostics.push(failure);
  }
  // A picture that only fills the palette keeps no scene from loading.
  const isSpare = (fault: Diagnostic): boolean =>
    faultsInUse?.every((one) => !sameLocation(one.location, fault.location)) ?? false;
  diagnostics.push(
    ...unreadable.map((fault): Diagnostic => (isSpare(fault) ? { ...fault, severity: 'warning' } : fault)),
  );
  diagnostics.push(...(await runChecks(finder, document, member, dependencies)));

  const isChained = isFormat(definitions, 'gani') && leadsElsewhere(definitions);
  diagnostics.push(...(await compareWithOthers(finder, document, isChained)));
  return {
    diagnostics: distinctDiagnostics(diagnostics).sort(bySeverity),
    consulted: successor || isChained ? undefined : [...finder.consulted],
  };
}
