import type { Found } from '../../content/dependencies';
import type { Diagnostic } from '../../core/diagnostics';
import { memo } from '../../core/memo';
import { isBlank, listNames } from '../../core/text';

/** Only a note: levels that are loaded from their own files may each have a `hero`. */
export function sharedNicknames(sets: readonly Found<'gspr'>[]): Diagnostic[] {
  const scenesOf = new Map<string, Set<string>>();
  for (const { nickname, sceneId } of sets.flatMap(({ member }) => member.sprites)) {
    if (!isBlank(nickname) && !isBlank(sceneId)) memo(scenesOf, nickname, () => new Set<string>()).add(sceneId);
  }
  return sets.flatMap(({ member, location }): Diagnostic[] => {
    const shared = member.sprites.filter(({ nickname = '' }) => (scenesOf.get(nickname)?.size ?? 0) > 1);
    if (!shared[0]) return [];
    const names = listNames(shared.map(({ nickname = '' }) => nickname));
    return [
      {
        severity: 'note',
        code: 'shared-nickname',
        message: `Another scene also has ${shared.length > 1 ? 'sprites' : 'a sprite'} called ${names}. An EngineState keeps only one sprite of each nickname.`,
        remedy: 'Rename them if the game loads or saves these scenes as one state.',
        location,
        member: member.key,
        path: ['Sprites', member.sprites.indexOf(shared[0]), 'Nickname'],
      },
    ];
  });
}
