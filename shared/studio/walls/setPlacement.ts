// A colliding sprite that is placed in the editor of a sprite set gets its walls as it would in the scene's.
import type { Dependencies, Found } from '#shared/content/dependencies';
import { resolveScene } from '#shared/content/resolveScene';
import { locationKey } from '#shared/core/location';
import { newlyColliding, settleSprites } from '#shared/editing/walls/settleSprites';
import { identitiesOf } from '#shared/formats/document';
import type { Sprite } from '#shared/formats/gspr/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { RELOAD_LABEL } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { hasTab } from '../documents/workspace';
import { isUntitled, placeOfDocument } from '../project/places';
import type { Studio } from '../studio';
import { applySettlement, hasMovedOn, spritesIn, type LevelDocuments } from './settling';

type SetDocument = DefinitionDocument<'gspr'>;

/** The scene's file, and all the sets that it shows. */
async function loadLevel(
  set: SetDocument,
  { member, location }: Found<'gscn'>,
): Promise<{ level: LevelDocuments; dependencies: Dependencies } | undefined> {
  const { studio } = set;
  const { spriteSets, dependencies } = await resolveScene(studio.library, location, member.id);
  // A packed copy of the sprites belongs to the packed scene.
  const others = spriteSets.filter((other) => !other.location.entry === !location.entry);
  const loaded = await Promise.all(
    [location, ...others.map((other) => other.location)].map((place) => loadDocument(studio, place)),
  );
  // One of them may have been opened meanwhile.
  const [scene, ...sets] = loaded.map((one) => (one.location && studio.workspace.find(one.location)) ?? one);
  if (!isDefinitionDocument(scene, 'gscn')) return undefined;
  const sceneIndex = identitiesOf(scene.value.definitions).indexOf(member.id);
  const distinct = new Map([set, ...sets].map((one) => [locationKey(placeOfDocument(one)), one]));
  return {
    level: { scene, sceneIndex, sets: [...distinct.values()].filter((one) => isDefinitionDocument(one, 'gspr')) },
    dependencies,
  };
}

async function settleIn(
  set: SetDocument,
  found: Found<'gscn'>,
  fresh: readonly Sprite[],
  serial: number,
): Promise<void> {
  // Validation tells of a scene that does not load.
  const loaded = await loadLevel(set, found).catch(() => undefined);
  const { label, note } = set.state.history.present;
  if (!loaded || !hasTab(set) || note.serial !== serial || hasMovedOn(loaded.level, serial)) return;
  const { level } = loaded;
  const { definitions, sidecar } = level.scene.value;
  const scene = definitions.members[level.sceneIndex];
  if (!scene) return;
  // The set may lie in another folder than the scene.
  const own = set.content.art.dependencies;
  const dependencies = {
    ...loaded.dependencies,
    tilesheets: new Map([...own.tilesheets, ...loaded.dependencies.tilesheets]),
    animations: new Map([...own.animations, ...loaded.dependencies.animations]),
  };
  const all = level.sets.flatMap(({ value }) => spritesIn(value));
  applySettlement(level, settleSprites({ scene, sidecar, dependencies }, fresh, all), label, { from: set, serial });
}

async function follow(set: SetDocument, serial: number): Promise<void> {
  const { past, present } = set.state.history;
  const before = past.at(-1)?.value;
  // A set that is imported or duplicated comes as it is.
  if (present.note.serial !== serial || before?.definitions.members.length !== present.value.definitions.members.length)
    return;
  const { dependencies } = set.content.art;
  const fresh = newlyColliding(spritesIn(before), spritesIn(present.value), dependencies);
  for (const sceneId of new Set(fresh.map((sprite) => sprite.sceneId))) {
    const found = dependencies.scenes?.get(sceneId);
    if (found && !isUntitled(found.location)) await settleIn(set, found, fresh, serial);
  }
}

export function watchSpriteSets({ workspace, history, tasks }: Studio): void {
  let lastSerial = 0;
  workspace.documentChanged.subscribe((document) => {
    const { label, note } = document.state.history.present;
    const { serial, origin } = note;
    if (serial <= lastSerial || origin !== document.id || !isDefinitionDocument(document, 'gspr')) return;
    lastSerial = serial;
    if (label === RELOAD_LABEL || !hasTab(document)) return;
    // The action may go on to select what it has placed, or turn out to be a change to the whole project.
    tasks.run(() =>
      Promise.resolve().then(() => (history.isProjectSerial(serial) ? undefined : follow(document, serial))),
    );
  });
}
