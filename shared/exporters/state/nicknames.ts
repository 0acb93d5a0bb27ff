import type { Diagnostic } from '../../core/diagnostics';
import { isBlank } from '../../core/text';
import { visitEach } from '../../formats/references/visitor';
import type { StateMode } from './modes';
import type { StateMember } from './stateContent';

interface PlacedMember extends StateMember {
  readonly mode: StateMode;
}

/**
 * The engine keeps only the last sprite of each nickname in a state, whatever its scene. That one keeps the name, and
 * the others get a number so that none is lost. A file that the state only points at cannot be changed.
 */
export function withDistinctNicknames<T extends PlacedMember>(placed: readonly T[], warnings: Diagnostic[]): T[] {
  const all = placed.flatMap(({ member }) => ('sprites' in member ? member.sprites : []));
  const last = new Map(all.map((sprite) => [sprite.nickname, sprite]));
  const taken = new Set(last.keys());
  const numbers = new Map<string, number>();

  function freeName(nickname: string): string {
    let number = numbers.get(nickname) ?? 2;
    while (taken.has(`${nickname}-${number}`)) number++;
    numbers.set(nickname, number);
    taken.add(`${nickname}-${number}`);
    return `${nickname}-${number}`;
  }

  return placed.map((one) => {
    const { member, location, identity, mode } = one;
    if (!('sprites' in member)) return one;
    const sprites = visitEach(member.sprites, (sprite, index) => {
      const { nickname, sceneId } = sprite;
      const kept = last.get(nickname);
      // Two of one scene are one sprite given twice, as by a packed copy.
      if (isBlank(nickname) || !kept || kept.sceneId === sceneId) return sprite;
      const name = mode === 'source' ? undefined : freeName(nickname);
      const outcome = name === undefined ? 'will be missing from the game' : `is called "${name}" in the state`;
      warnings.push({
        severity: 'warning',
        code: 'shared-nickname',
        message: `The scene "${kept.sceneId}" has a sprite "${nickname}" too, and a state keeps only one of a nickname. The one in "${sceneId}" ${outcome}.`,
        remedy: 'Give each its own nickname.',
        location,
        member: identity,
        path: ['Sprites', index, 'Nickname'],
      });
      return name === undefined ? sprite : { ...sprite, nickname: name };
    });
    return sprites === member.sprites ? one : { ...one, member: { ...member, sprites } };
  });
}
