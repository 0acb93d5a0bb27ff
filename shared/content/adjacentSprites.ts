import { ContentError, type Diagnostic } from '../core/diagnostics';
import { memo, oncePerValue } from '../core/memo';
import { isBlank } from '../core/text';
import { ZERO_GUID } from '../formats/common';
import type { Sprite } from '../formats/gspr/model';
import { validateMember } from '../formats/validate';
import type { Found } from './dependencies';
import { listPlaces, type Finder, type FolderContent } from './finder';

export interface AdjacentSprites {
  /** Each holds only the sprites that are shown. */
  readonly sets: Found<'gspr'>[];
  /** Files that may hold sprites but cannot be read. */
  readonly skipped: Diagnostic[];
}

function identitiesOf({ id, nickname }: Sprite): string[] {
  return [...(id === ZERO_GUID ? [] : [`Id ${id}`]), ...(isBlank(nickname) ? [] : [`nickname "${nickname}"`])];
}

/** So that checking every scene of a folder does not go through every set for each. */
const setsByScene = oncePerValue(({ members }: FolderContent<'gspr'>) => {
  const sets = new Map<string, Found<'gspr'>[]>();
  for (const set of [...members.values()].flat()) {
    for (const id of new Set(set.member.sprites.map(({ sceneId }) => sceneId))) memo(sets, id, () => []).push(set);
  }
  return sets;
});

/** The sprites of a scene in the sprite sets of its folder. Of two with one Id or nickname, loose wins over packed. */
export async function adjacentSprites(
  finder: Finder,
  folder: string,
  sceneId: string,
  unsaved: readonly Found<'gspr'>[] = [],
): Promise<AdjacentSprites> {
  const content = await finder.contentOf('gspr', folder);
  const isOurs = (sprite: Sprite): boolean => !isBlank(sceneId) && sprite.sceneId === sceneId;
  const relevant = [...(setsByScene(content).get(sceneId) ?? []), ...unsaved].filter(({ member }) =>
    member.sprites.some(isOurs),
  );
  for (const { member, location } of relevant) {
    const failure = validateMember('gspr', member).find(({ severity }) => severity === 'error');
    if (failure) throw new ContentError({ ...failure, location });
  }

  const loose = relevant.filter(({ location }) => !location.entry);
  const rivals = loose.length < relevant.length ? loose : [];
  const taken = new Set(rivals.flatMap(({ member }) => member.sprites.filter(isOurs).flatMap(identitiesOf)));
  const sets = [...loose, ...relevant.filter(({ location }) => location.entry)].flatMap(({ member, location }) => {
    const isShown = (sprite: Sprite): boolean => !location.entry || !identitiesOf(sprite).some((one) => taken.has(one));
    const sprites = member.sprites.filter((sprite) => isOurs(sprite) && isShown(sprite));
    // The very set, so that what has been worked out for it serves again.
    const shown = sprites.length === member.sprites.length ? member : { ...member, sprites };
    return sprites.length > 0 ? [{ member: shown, location }] : [];
  });

  const holders = new Map<string, Found<'gspr'>[]>();
  // Within one set, its own validation has refused a repeat.
  for (const set of sets.length > 1 ? sets : []) {
    for (const identity of set.member.sprites.flatMap(identitiesOf)) memo(holders, identity, () => []).push(set);
  }
  for (const [identity, found] of holders) {
    if (found.length === 1) continue;
    throw new ContentError({
      code: 'duplicate-sprite',
      message: `Several sprites of the scene "${sceneId}" have the ${identity}: ${listPlaces(found)}.`,
      remedy: 'Remove all but one, or give each its own.',
    });
  }

  const skipped = content.unreadable.map((failure): Diagnostic => {
    return { ...failure, severity: 'warning', message: `Any sprites in this file are not shown. ${failure.message}` };
  });
  return { sets, skipped };
}
