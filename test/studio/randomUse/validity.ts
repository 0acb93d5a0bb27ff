// Whether the project is valid, and whether all that judge it agree.
import { expect } from 'vitest';
import type { DefinitionLoader, Found } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { resolveSceneWith } from '#shared/content/resolveScene';
import { isWithin } from '#shared/content/walk';
import { ContentError, isError, type Diagnostic } from '#shared/core/diagnostics';
import { locationKey, nameOf, sameLocation } from '#shared/core/location';
import { gatherArt } from '#shared/drawing/gatherArt';
import { formatOf } from '#shared/formats/document';
import { isDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { unsavedSpritesOf } from '#shared/studio/documents/spriteSets';
import { hasTab } from '#shared/studio/documents/workspace';
import { Problems } from '#shared/studio/project/problems';
import type { Studio } from '#shared/studio/studio';
import { startScene } from '#shared/validation/sceneLoading';
import { validateLocation } from '#shared/validation/validateLocation';
import type { TestStudio } from '#test/support/studio';

/** What the viewer does with a scene, short of drawing it. Gives the reason for which it refuses. */
async function viewerFailure(
  { host, library }: Studio,
  loader: DefinitionLoader,
  scene: Found<'gscn'>,
  unsaved?: Found<'gspr'>[],
) {
  try {
    const resolved = await resolveSceneWith(new Finder(loader), scene, unsaved);
    startScene(resolved, scene.location, 'specified');
    const loaded = await gatherArt(resolved.dependencies, (picture, key) =>
      host.loadPicture(library.reader, picture, key),
    );
    return loaded.diagnostics[0]?.message;
  } catch (error) {
    if (error instanceof ContentError) return error.message;
    throw error;
  }
}

const errorOf = (diagnostics: readonly Diagnostic[], { member, location }: Found<'gscn'>) =>
  diagnostics.find(
    (one) => isError(one) && one.member === member.id && sameLocation(one.location ?? location, location),
  );

async function scenesOf({ catalogue }: Studio, loader: DefinitionLoader) {
  const scenes: Found<'gscn'>[] = [];
  for (const location of (await catalogue.places()).filter((place) => formatOf(place) === 'gscn')) {
    const definitions = await loader.load('gscn', location).catch(() => undefined);
    scenes.push(...(definitions?.members.map((member) => ({ member, location })) ?? []));
  }
  return scenes;
}

function expectAgreement(
  judge: string,
  error: Diagnostic | undefined,
  failure: string | undefined,
  { location }: Found<'gscn'>,
) {
  if (!error === !failure) return;
  throw new Error(
    `On ${nameOf(location)}, ${judge} says "${error?.message ?? 'it loads'}" and the viewer "${failure ?? 'it loads'}".`,
  );
}

/** With unsaved edits. Gives the errors that Problems shows. */
export async function checkOpenContent({ studio }: TestStudio) {
  const { diagnostics } = studio.part(Problems).store.getState();
  for (const scene of await scenesOf(studio, studio.library)) {
    const open = studio.workspace.find(scene.location);
    const failure = await viewerFailure(studio, studio.library, scene, open && unsavedSpritesOf(open));
    expectAgreement('Problems', errorOf(diagnostics, scene), failure, scene);
    if (!isDefinitionDocument(open) || !hasTab(open) || open.member !== scene.member) continue;
    const own = open.content.store.getState().diagnostics;
    const error = own.find(
      (one) =>
        isError(one) &&
        (!sameLocation(one.location ?? scene.location, scene.location) || one.member === scene.member.id),
    );
    expectAgreement('Validation', error, failure, scene);
  }
  return diagnostics.filter(isError);
}

/** The saved files. When nothing is unsaved, `validate` must find the errors that Problems shows. */
export async function checkSavedContent(user: TestStudio, saved: DefinitionLoader, shown: readonly Diagnostic[]) {
  const { studio, disk, root } = user;
  const { diagnostics } = await validateLocation(disk, { path: root }, studio);
  for (const scene of await scenesOf(studio, saved)) {
    if (!isWithin(root, scene.location.path)) continue;
    expectAgreement('validate', errorOf(diagnostics, scene), await viewerFailure(studio, saved, scene), scene);
  }
  if (studio.workspace.state.documents.some(({ isDirty, state }) => isDirty || state.outside)) return;
  const files = (errors: readonly Diagnostic[]) =>
    new Set(errors.flatMap(({ location }) => (location && isWithin(root, location.path) ? locationKey(location) : [])));
  expect(files(shown)).toEqual(files(diagnostics.filter(isError)));
}
