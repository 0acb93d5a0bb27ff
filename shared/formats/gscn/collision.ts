import { sameCaseless } from '../../core/text';
import type { CollisionProfile, Scene } from './model';

export const BUILT_IN_GROUPS: readonly string[] = ['WorldStatic', 'Actors', 'Projectiles', 'Triggers'];

/** The group of a new profile, and of one whose group is removed. */
export const FALLBACK_GROUP = 'WorldStatic';

/** One bit of a signed 32-bit mask each, the built-in groups included. */
export const MAX_COLLISION_GROUPS = 31;

export const BUILT_IN_PROFILES: readonly CollisionProfile[] = [
  { name: 'World', collisionGroup: 'WorldStatic', collidesWith: ['Actors', 'Projectiles'], collidesWithAll: false },
  { name: 'Actor', collisionGroup: 'Actors', collidesWith: BUILT_IN_GROUPS, collidesWithAll: false },
  {
    name: 'Projectile',
    collisionGroup: 'Projectiles',
    collidesWith: ['WorldStatic', 'Actors'],
    collidesWithAll: false,
  },
  { name: 'Sensor', collisionGroup: 'Triggers', collidesWith: ['Actors'], collidesWithAll: false },
];

type CollisionSettings = Pick<Scene, 'collisionGroups' | 'collisionProfiles'>;

/** Every group in bit order. A name that is known already adds nothing. */
export function allGroups(scene: CollisionSettings): string[] {
  const listed = [...BUILT_IN_GROUPS, ...scene.collisionGroups];
  return listed.filter((name, index) => listed.findIndex((other) => sameCaseless(other, name)) === index);
}

/** The built-in profiles, each replaced by the scene's own of that name, then the scene's others. */
export function allProfiles({ collisionProfiles: own }: CollisionSettings): CollisionProfile[] {
  return [
    ...BUILT_IN_PROFILES.map((builtIn) => own.find(({ name }) => sameCaseless(name, builtIn.name)) ?? builtIn),
    ...own.filter(({ name }) => !BUILT_IN_PROFILES.some((builtIn) => sameCaseless(name, builtIn.name))),
  ];
}

export function findProfile(scene: CollisionSettings, name: string): CollisionProfile | undefined {
  return allProfiles(scene).find((profile) => sameCaseless(profile.name, name));
}

export function listsGroup(profile: CollisionProfile, group: string): boolean {
  return profile.collidesWithAll || profile.collidesWith.some((name) => sameCaseless(name, group));
}

/** Two colliders meet only if each lists the other's group. */
export function profilesCollide(a: CollisionProfile, b: CollisionProfile): boolean {
  return listsGroup(a, b.collisionGroup) && listsGroup(b, a.collisionGroup);
}
