// An editor follows a tilesheet only in the scene that it shows. This reaches the other scenes of files with unsaved work.
import type { Dependencies } from '#shared/content/dependencies';
import { canDerive } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { resolveMember } from '#shared/content/resolve';
import { sameLocation, type Location } from '#shared/core/location';
import { updateMember } from '#shared/editing/members';
import type { Scene } from '#shared/formats/gscn/model';
import type { Tilesheet } from '#shared/formats/gts/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { FOLLOWING_LABEL } from '../documents/derivedLayerKeeper';
import { isDefinitionDocument } from '../documents/documentTypes';
import { hasTab, isOpen } from '../documents/workspace';
import { placeOfDocument } from '../project/places';
import type { Studio } from '../studio';

/** The dependencies as they were while the file at `location` held `old`. */
export function withOldSheets(dependencies: Dependencies, location: Location, old: readonly Tilesheet[]): Dependencies {
  const tilesheets = new Map(dependencies.tilesheets);
  for (const member of old) {
    const found = tilesheets.get(member.name);
    if (found && sameLocation(found.location, location)) tilesheets.set(member.name, { ...found, member });
  }
  return { ...dependencies, tilesheets };
}

async function updateDocument(
  document: DefinitionDocument<'gscn'>,
  location: Location,
  old: readonly Tilesheet[],
): Promise<void> {
  const { sections, library } = document.studio;
  const needs = new Map<string, Dependencies>();
  for (const scene of document.committed.definitions.members)
    needs.set(scene.id, await resolveMember(library, 'gscn', scene, placeOfDocument(document)));
  await document.afterGesture();
  // One that has been saved meanwhile is updated in its file.
  if (!isOpen(document) || !document.isDirty) return;
  const { definitions, sidecar } = document.committed;
  function updated(scene: Scene): Scene {
    const dependencies = needs.get(scene.id);
    if (!dependencies) return scene;
    const now = { scene, sidecar, dependencies };
    const before = { ...now, dependencies: withOldSheets(dependencies, location, old) };
    return canDerive(sections, before) && canDerive(sections, now)
      ? updateDerivedLayers(sections, before, now).scene
      : scene;
  }
  document.edit(FOLLOWING_LABEL, (content) =>
    definitions.members.reduce((result, _, index) => updateMember(result, index, updated), content),
  );
}

/** After the tilesheet at `location` was saved. */
export async function updateUnsavedScenes(
  studio: Studio,
  location: Location,
  old: readonly Tilesheet[],
): Promise<void> {
  for (const document of studio.workspace.state.documents) {
    if (!isDefinitionDocument(document, 'gscn') || !document.isDirty || document.committed.sidecar.size === 0) continue;
    if (!hasTab(document) || document.committed.definitions.members.length > 1)
      await updateDocument(document, location, old);
  }
}
