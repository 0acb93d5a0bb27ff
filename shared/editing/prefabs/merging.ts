// Three values meet in an update: the old one of the prefab, the instance's own, and the prefab's new one.
import { sameValue } from '../../core/sameValue';
import type { Entity } from '../../entities/entity';
import { NO_VALUES, unlessEmpty, type FieldValues } from '../../entities/fields';
import { changed } from '../../formats/references/visitor';
import type { TileState } from '../../grid/tileState';
import { pictureKey } from '../scene/tiles';

/** Takes each property from `fresh`, unless `own` has changed it. */
export function mergeProperties<T extends object>(old: T, own: T, fresh: T): T {
  const keys = Object.keys({ ...old, ...own, ...fresh }) as (keyof T)[];
  const following = keys.filter((key) => sameValue(old[key], own[key]) && !sameValue(own[key], fresh[key]));
  return changed(own, Object.fromEntries(following.map((key) => [key, fresh[key]])) as Partial<T>);
}

/** A field that has been renamed since is known by its value. */
export function mergeValues(old = NO_VALUES, own = NO_VALUES, fresh = NO_VALUES): FieldValues | undefined {
  const gone = Object.keys(old).filter((name) => !Object.hasOwn(own, name) && !Object.hasOwn(fresh, name));
  const renamed = Object.entries(own).filter(
    ([name, value]) =>
      !Object.hasOwn(old, name) && Object.hasOwn(fresh, name) && gone.some((one) => sameValue(old[one], value)),
  );
  return unlessEmpty(mergeProperties({ ...old, ...Object.fromEntries(renamed) }, own, fresh));
}

/** A tile that was erased or painted over stays so. One that was only given fog or collision keeps that. */
export function mergeTile(
  old: TileState | undefined,
  own: TileState | undefined,
  fresh: TileState | undefined,
): TileState | undefined {
  if (sameValue(old, own)) return fresh;
  return old && own && fresh && pictureKey(old) === pictureKey(own) ? mergeProperties(old, own, fresh) : own;
}

/** It keeps its layer and its nickname, which belong to its scene. */
export function mergeEntity(old: Entity, own: Entity, fresh: Entity): Entity {
  const { sceneLayerId, nickname } = own;
  const merged = changed(mergeProperties(old, own, fresh), { sceneLayerId, nickname });
  if (!old.data || !own.data || !fresh.data) return merged;
  const fields = mergeValues(old.data.fields, own.data.fields, fresh.data.fields);
  return changed(merged, { data: changed(mergeProperties(old.data, own.data, fresh.data), { fields }) });
}
