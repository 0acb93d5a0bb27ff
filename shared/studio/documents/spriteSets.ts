// A scene does not name its sprites: they name it, from sprite sets in its folder. Those are open as its companions.
import type { Found } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { unlikeSprites } from '#shared/content/names';
import { baseFolderOf, nameOf, sameLocation, type Location } from '#shared/core/location';
import { resolvePath, stemOf } from '#shared/core/paths';
import { identitiesOf } from '#shared/formats/document';
import type { SpriteSet } from '#shared/formats/gspr/model';
import { placeOfDocument } from '../project/places';
import type { Studio } from '../studio';
import type { DefinitionDocument } from './definitionDocument';
import type { StudioDocument } from './document';
import { isDefinitionDocument } from './documentTypes';
import { loadDocument } from './opening';
import { addCompanion, companionsOf, hasTab, type Companion } from './workspace';

export function spriteDocumentsOf(scene: StudioDocument): DefinitionDocument<'gspr'>[] {
  return companionsOf(scene, { besideOnly: true }).filter((document) => isDefinitionDocument(document, 'gspr'));
}

/** Each set cut down to one of each kind of the active scene's sprites. They name no scene, so that looking their art up loads none. */
export function spriteSetsShownBy(scene: DefinitionDocument): { set: SpriteSet; location: Location | undefined }[] {
  return spriteDocumentsOf(scene).flatMap(({ value, location }) =>
    value.definitions.members.flatMap((set) => {
      const sprites = unlikeSprites(set).flatMap(([sprite]) =>
        sprite.sceneId === scene.identity ? { ...sprite, sceneId: '' } : [],
      );
      return sprites.length > 0 ? { set: { ...set, sprites, sceneSources: [] }, location } : [];
    }),
  );
}

/** Where saving a scene will put a set that has no file yet. */
export function placeBeside(scene: StudioDocument, set: StudioDocument): Location {
  return { path: resolvePath(baseFolderOf(placeOfDocument(scene)), set.name) };
}

/** The sets that have no file yet, each at its `placeBeside`. */
export function unsavedSpritesOf(scene: StudioDocument): Found<'gspr'>[] {
  return spriteDocumentsOf(scene).flatMap((set) =>
    set.location
      ? []
      : set.committed.definitions.members.map((member) => ({ member, location: placeBeside(scene, set) })),
  );
}

/** The set with no file yet whose `placeBeside` this is, with its scene. */
export function unsavedSetAt({ workspace }: Studio, location: Location): Companion | undefined {
  return workspace.state.companions.find(
    ({ host, document, beside }) => beside && !document.location && sameLocation(placeBeside(host, document), location),
  );
}

/** Opens the sprite sets of a document's scenes as its companions. Gives the keys of the other sets in its folder. */
export async function attachSpriteSets(scene: DefinitionDocument): Promise<string[]> {
  const { studio, location } = scene;
  if (!location || scene.format !== 'gscn') return [];
  const sets = [
    ...(await new Finder(studio.library).contentOf('gspr', baseFolderOf(location))).members.values(),
  ].flat();
  const isOurs = ({ member, location: at }: Found<'gspr'>): boolean => {
    const ids = identitiesOf(scene.committed.definitions);
    return (
      (stemOf(nameOf(at)) === stemOf(nameOf(location)) && member.sprites.length === 0) ||
      member.sprites.some(({ sceneId }) => ids.includes(sceneId)) ||
      member.sceneSources.some(({ selector }) => ids.includes(selector))
    );
  };
  const ours = sets.filter(isOurs);
  // As in the viewer, a loose set hides a packed one of its key, which is most likely a copy of it.
  const isHidden = ({ member, location: at }: Found<'gspr'>): boolean =>
    at.entry !== undefined && ours.some((other) => !other.location.entry && other.member.key === member.key);
  for (const set of ours.filter((one) => !isHidden(one))) {
    // The Problems pane tells of a file that cannot be read.
    const document = await loadDocument(studio, set.location).catch(() => undefined);
    if (document && hasTab(scene) && scene.location === location) addCompanion(scene, document, true);
  }
  return sets.filter((set) => !ours.includes(set)).map(({ member }) => member.key);
}
