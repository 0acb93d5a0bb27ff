// The references that lead from one scene into another.
import type { Found } from '../content/dependencies';
import { centreOf, type Point } from '../core/geometry';
import { baseFolderOf } from '../core/location';
import { memo } from '../core/memo';
import { singleValuesOf, type EntityReference, type FieldValues, type SingleValue } from '../entities/fields';
import type { Geometry } from '../entities/geometry';
import type { Gameplay, ListedEntity } from '../entities/listing';
import { hasSize } from '../entities/types';
import { projectionOf } from '../grid/projections';
import type { MapScene } from './worldMap';

export type SceneReference = EntityReference | { readonly scene: string };

export function isSceneReference(value: SingleValue): value is SceneReference {
  return typeof value === 'object' && 'scene' in value;
}

export function middleOf(entity: Geometry): Point {
  return hasSize(entity.shape) ? centreOf(entity) : { x: entity.x, y: entity.y };
}

/** `Door "front"`, or just its type. */
export function nameOfListed({ type = 'sprite', name }: Pick<ListedEntity, 'type' | 'name'>): string {
  return name === undefined ? type : `${type} "${name}"`;
}

/** Points are in the scene's own pixels. A reference without one belongs to the scene as a whole. */
export interface SceneExits {
  readonly exits: readonly { readonly name: string; readonly at?: Point; readonly to: SceneReference }[];
  /** Where each entity is, by Id. */
  readonly entities: ReadonlyMap<string, Point>;
}

export function exitsOf({ member: scene }: Found<'gscn'>, gameplay: Gameplay): SceneExits {
  const exitsIn = (holder: string, fields: FieldValues, at?: Point): SceneExits['exits'] =>
    Object.entries(fields).flatMap(([field, value]) =>
      singleValuesOf(value)
        .filter(isSceneReference)
        .flatMap((to) => (to.scene === scene.id ? [] : { name: `${field} of ${holder}`, at, to })),
    );
  const exits = [
    ...gameplay.entities.flatMap((entity) => exitsIn(nameOfListed(entity), entity.fields, middleOf(entity))),
    ...gameplay.cells.flatMap(({ layer: id, x, y, fields }) => {
      const layer = scene.layers.find((one) => one.id === id);
      return exitsIn(`cell ${x}, ${y}`, fields, layer && centreOf(projectionOf(layer).box(x, y)));
    }),
    ...[...gameplay.layerFields].flatMap(([id, fields]) => exitsIn(`layer "${id}"`, fields)),
    ...exitsIn('the scene', gameplay.sceneFields),
  ];
  return { exits, entities: new Map(gameplay.entities.map((entity) => [entity.id, middleOf(entity)])) };
}

/** `at` is in the scene's own pixels, and absent for its middle. */
export interface LinkEnd {
  readonly key: string;
  readonly at?: Point;
}

export interface WorldLink {
  readonly from: LinkEnd;
  /** Absent where the scene is missing. */
  readonly to?: LinkEnd;
  readonly isBroken: boolean;
  /** A whole sentence. */
  readonly description: string;
}

/** `known` is by key. It lacks the scenes whose sprites cannot be read, so no link to those counts as broken. */
export function linksBetween(scenes: readonly MapScene[], known: ReadonlyMap<string, SceneExits>): WorldLink[] {
  const byId = new Map<string, MapScene[]>();
  for (const scene of scenes) memo(byId, scene.id, () => []).push(scene);
  return scenes.flatMap((scene) =>
    (known.get(scene.key)?.exits ?? []).map(({ name, at, to }): WorldLink => {
      const named = byId.get(to.scene) ?? [];
      const target = named.find(({ location }) => baseFolderOf(location) === baseFolderOf(scene.location)) ?? named[0];
      const from = { key: scene.key, at };
      const start = `In ${scene.id}, ${name} leads to`;
      if (!target) return { from, isBroken: true, description: `${start} the scene "${to.scene}", which is missing.` };
      const entities = known.get(target.key)?.entities;
      const end = 'entity' in to ? entities?.get(to.entity) : undefined;
      const isBroken = 'entity' in to && entities !== undefined && !end;
      const description = isBroken ? `${start} an entity that ${to.scene} no longer has.` : `${start} ${to.scene}.`;
      return { from, to: { key: target.key, at: end }, isBroken, description };
    }),
  );
}
