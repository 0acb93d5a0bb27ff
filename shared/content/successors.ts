// A scene lists a source for each animation that follows one of its tiles', since the engine's own viewer needs that.
import { foldCase, isBlank } from '../core/text';
import type { Scene } from '../formats/gscn/model';
import { findAnimation, type Dependencies, type Found } from './dependencies';
import { nameUses } from './names';
import { withSource } from './sources';

type Animations = Pick<Dependencies, 'animations'>;

/** Those that are loaded, and that the scene has no source for. */
export function unlistedSuccessors(scene: Scene, { animations }: Animations): Found<'gani'>[] {
  const played = nameUses('gscn', scene).flatMap(({ kind, name }) => (kind === 'gani' ? [name] : []));
  const reached = new Set(played.flatMap((key) => findAnimation(animations, key) ?? []));
  const successors = new Set<Found<'gani'>>();
  for (const found of reached) {
    const key = found.member.nextCycleKey;
    const next = isBlank(key) ? undefined : findAnimation(animations, key);
    if (!next || next === found) continue;
    reached.add(next);
    successors.add(next);
  }
  const listed = new Set(scene.animationSources.map(({ selector }) => foldCase(selector)));
  return [...successors].filter(({ member, location }) => location.path !== '' && !listed.has(foldCase(member.key)));
}

/** The same scene if it lacks none. */
export function withSuccessorSources(scene: Scene, dependencies: Animations): Scene {
  return unlistedSuccessors(scene, dependencies).reduce(
    (result, { member, location }) => withSource('gscn', result, 'gani', member.key, location),
    scene,
  );
}
