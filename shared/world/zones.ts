// What the walk test makes of entities: where it starts, which zones it is in, and which of those are doors.
import { contains, grownBy, overlaps, samePoint, union, type Point, type Rect } from '../core/geometry';
import { isList } from '../entities/fields';
import { boundsOfGeometry, geometryContains } from '../entities/geometry';
import type { ListedEntity } from '../entities/listing';
import { hasSize } from '../entities/types';
import type { WalkingBody } from '../runtime/walkingBody';
import { isSceneReference, middleOf, type SceneReference } from './links';

/** The likeliest first. */
const SPAWN_NAMES = ['spawn', 'spawnpoint', 'playerspawn', 'playerstart', 'start', 'player'];
/** Within one scene a reference usually means something else, as from a lever to its gate. */
const LOCAL_DOOR = /door|portal|teleport|warp|stair/i;

/** By its type or its name, in any letter case and with or without spaces. */
export function spawnAmong(entities: readonly ListedEntity[]): ListedEntity | undefined {
  const plain = (name = ''): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const typed = entities.filter(({ type }) => type !== undefined);
  for (const wanted of SPAWN_NAMES) {
    const found = typed.find(({ type, name }) => plain(type) === wanted || plain(name) === wanted);
    if (found) return found;
  }
  return undefined;
}

/** Where a zone leads: its first field that names another scene, or an entity there. A solid one leads nowhere. */
export function destinationOf({ scene, type = '', fields, sprite }: ListedEntity): SceneReference | undefined {
  if (sprite.collisionsEnabled && sprite.collisionType === 'Blocking') return undefined;
  return Object.values(fields)
    .flatMap((value) => (value !== null && !isList(value) && isSceneReference(value) ? value : []))
    .find((to) => to.scene !== scene || ('entity' in to && LOCAL_DOOR.test(type)));
}

/** Where one who comes through a door stands: at its target, or else at the spawn point. */
export function arrivalAmong(entities: readonly ListedEntity[], to: SceneReference | undefined): Point | undefined {
  const entity = (to && 'entity' in to && entities.find(({ id }) => id === to.entity)) || spawnAmong(entities);
  return entity && middleOf(entity);
}

function touches(zone: ListedEntity, box: Rect): boolean {
  if (zone.shape === 'box' && zone.rotation === 0) return overlaps(zone, box);
  const steps = [0, 0.5, 1];
  const points = steps.flatMap((down) =>
    steps.map((across) => ({ x: box.x + across * box.width, y: box.y + down * box.height })),
  );
  return points.some((point) => geometryContains(zone, point)) || contains(box, middleOf(zone));
}

/** Follows a walking body through the zones of one scene. */
export class ZoneWatch {
  /** Replaced only when it changes. */
  inside: readonly ListedEntity[] = [];
  private readonly zones: readonly { zone: ListedEntity; bounds: Rect }[];
  private last: Rect;

  constructor(
    entities: readonly ListedEntity[],
    private readonly body: WalkingBody,
  ) {
    this.zones = entities.flatMap((zone) => {
      const { type, shape, sprite, layer, id } = zone;
      // As in the engine, one that collides is met only on its own layer.
      const isMet = !sprite.collisionsEnabled || layer === body.layer.id;
      const isZone = type !== undefined && (hasSize(shape) || shape === 'polygon') && id !== body.sprite?.entry.id;
      return isZone && isMet ? { zone, bounds: boundsOfGeometry(zone) } : [];
    });
    this.last = body.box;
    this.settle();
  }

  /** For a body that has been put somewhere. It goes through no door that it stands in, until it has left that. */
  settle(): void {
    this.last = this.body.box;
    this.update();
  }

  /** Gives the door that it has just walked into, if any. */
  update(): ListedEntity | undefined {
    const { inside: before, last } = this;
    const { box } = this.body;
    this.last = box;
    // A solid zone can only be touched.
    const within = (area: Rect): ListedEntity[] => {
      const reach = grownBy(area, 1);
      return this.zones.flatMap(({ zone, bounds }) => (overlaps(bounds, reach) && touches(zone, reach) ? zone : []));
    };
    const now = within(box);
    if (now.length !== before.length || now.some((zone, index) => zone !== before[index])) this.inside = now;
    // All the way, so that a quick body misses no thin door.
    return samePoint(last, box)
      ? undefined
      : within(union(last, box)).find((zone) => !before.includes(zone) && destinationOf(zone));
  }
}
