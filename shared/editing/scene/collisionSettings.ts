// Adding and changing collision groups and profiles. They are renamed and removed through the reference graph.

import { sameValue } from '../../core/sameValue';
import { isBlank, sameCaseless } from '../../core/text';
import {
  BUILT_IN_GROUPS,
  BUILT_IN_PROFILES,
  FALLBACK_GROUP,
  MAX_COLLISION_GROUPS,
  allGroups,
  allProfiles,
  findProfile,
  listsGroup,
} from '../../formats/gscn/collision';
import type { CollisionProfile, Scene } from '../../formats/gscn/model';

export function isBuiltInGroup(name: string): boolean {
  return BUILT_IN_GROUPS.some((builtIn) => sameCaseless(builtIn, name));
}

export function builtInProfile(name: string): CollisionProfile | undefined {
  return BUILT_IN_PROFILES.find((builtIn) => sameCaseless(builtIn.name, name));
}

function nameProblem(noun: string, taken: readonly string[], name: string, old?: string): string | undefined {
  if (isBlank(name)) return `The ${noun} needs a name.`;
  const clash = taken.find((other) => other !== old && sameCaseless(other, name));
  return clash === undefined ? undefined : `There is a ${noun} named "${clash}" already.`;
}

/** `old` is the group's present name, for a rename. */
export function groupNameProblem(scene: Scene, name: string, old?: string): string | undefined {
  const groups = allGroups(scene);
  if (old === undefined && groups.length >= MAX_COLLISION_GROUPS) {
    return `The engine has room for ${MAX_COLLISION_GROUPS} groups, the built-in ones included.`;
  }
  return nameProblem('group', groups, name, old);
}

export function profileNameProblem(scene: Scene, name: string, old?: string): string | undefined {
  return nameProblem(
    'profile',
    allProfiles(scene).map((profile) => profile.name),
    name,
    old,
  );
}

export function addGroup(scene: Scene, name: string): Scene {
  return { ...scene, collisionGroups: [...scene.collisionGroups, name] };
}

export function addProfile(scene: Scene, name: string): Scene {
  const profile = { name, collisionGroup: FALLBACK_GROUP, collidesWith: ['Actors'], collidesWithAll: false };
  return { ...scene, collisionProfiles: [...scene.collisionProfiles, profile] };
}

/** A built-in profile is listed in the scene only for as long as it differs. */
export function updateProfile(
  scene: Scene,
  name: string,
  update: (profile: CollisionProfile) => CollisionProfile,
): Scene {
  const old = findProfile(scene, name);
  if (!old) return scene;
  const profile = update(old);
  const sorted = (each?: CollisionProfile): unknown => each && { ...each, collidesWith: each.collidesWith.toSorted() };
  const listed = sameValue(sorted(profile), sorted(builtInProfile(name))) ? [] : [profile];
  const index = scene.collisionProfiles.indexOf(old);
  const own = scene.collisionProfiles;
  return { ...scene, collisionProfiles: index < 0 ? [...own, ...listed] : own.toSpliced(index, 1, ...listed) };
}

export function setListsGroup(scene: Scene, name: string, group: string, lists: boolean): Scene {
  return updateProfile(scene, name, (profile) => {
    if (listsGroup(profile, group) === lists) return profile;
    const listed = profile.collidesWithAll ? allGroups(scene) : profile.collidesWith;
    const collidesWith = lists ? [...listed, group] : listed.filter((each) => !sameCaseless(each, group));
    return { ...profile, collidesWith, collidesWithAll: false };
  });
}

/** Two profiles meet only if each lists the other's group, so both are changed. */
export function setProfilesCollide(scene: Scene, a: CollisionProfile, b: CollisionProfile, collide: boolean): Scene {
  return setListsGroup(setListsGroup(scene, a.name, b.collisionGroup, collide), b.name, a.collisionGroup, collide);
}

/** Adds those of another scene's profiles that this one lacks, with the groups that they name. */
export function withProfiles(scene: Scene, profiles: readonly CollisionProfile[]): Scene {
  return profiles.reduce((result, profile) => {
    if (findProfile(result, profile.name)) return result;
    const withGroups = [profile.collisionGroup, ...profile.collidesWith].reduce(
      (all, group) => (groupNameProblem(all, group) ? all : addGroup(all, group)),
      result,
    );
    return { ...withGroups, collisionProfiles: [...withGroups.collisionProfiles, profile] };
  }, scene);
}

export function profilesNamedBy(
  scene: Scene,
  users: readonly { readonly collisionProfileName?: string }[],
): CollisionProfile[] {
  const names = new Set(users.flatMap(({ collisionProfileName }) => collisionProfileName ?? []));
  return [...names].flatMap((name) => findProfile(scene, name) ?? []);
}
