import { grow, intersection, NO_EDGES, ORIGIN, overlaps, type Edges, type Point, type Rect } from '../core/geometry';
import { known, type FrameRef } from '../formats/common';
import { findProfile, profilesCollide } from '../formats/gscn/collision';
import type { CollisionProfile, Layer } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import type { Tilesheet } from '../formats/gts/model';
import { layerBounds, projectionOf } from '../grid/projections';
import { identityAt } from '../grid/tileGrid';
import { copyOffsets, wrappingOf, type Wrapping } from '../grid/wrapping';
import { collisionRect, profileNameOf } from './collision';
import type { LiveEntry } from './liveEntry';
import type { LiveScene } from './liveScene';
import { spriteRect, tileRect } from './placement';

export const DEFAULT_SPRITE_PROFILE = 'Actor';

export interface Collider {
  readonly type: 'Blocking' | 'Trigger';
  /** In world pixels; on a wrapped layer, of the copy that was met. */
  readonly rect: Rect;
  readonly layer: Layer;
  /** Absent for a sprite. */
  readonly cell?: Point;
  readonly nickname?: string;
  readonly sprite?: LiveEntry<Sprite>;
}

export function movedRect(rect: Rect, by: Point, sign = 1): Rect {
  return { ...rect, x: rect.x + sign * by.x, y: rect.y + sign * by.y };
}

function greatest(all: readonly Edges[], sign: 1 | -1): number {
  return all.reduce((most, e) => Math.max(most, sign * e.left, sign * e.top, sign * e.right, sign * e.bottom), 0);
}

/** How far any tile's collision box can stick out of its cell: by overhang, negative insets or a quarter turn. */
function reachOf(layer: Layer, tilesheets: readonly Tilesheet[]): Edges {
  const regions = tilesheets.flatMap((sheet) => sheet.regions);
  const overhangs = regions.map(({ overhang }) => overhang);
  const insets = [
    ...regions.flatMap((region) => [region, ...region.frames]).map((one) => one.collisionAdjust ?? NO_EDGES),
    ...layer.tiles.palette.map((state) => state.adjustCollisionArea),
  ];
  const far = greatest(overhangs, 1) + greatest(insets, -1) + Math.abs(layer.tileWidth - layer.tileHeight);
  return { left: far, top: far, right: far, bottom: far };
}

/** The tiles and sprites of one layer that something with a given profile would meet. Hidden ones count too. */
export class LayerColliders {
  private readonly reach: Edges;
  private readonly wrapping: Wrapping | undefined;
  private readonly meetings = new Map<string, boolean>();

  constructor(
    private readonly scene: LiveScene,
    private readonly layer: Layer,
    private readonly profile: CollisionProfile,
    tilesheets: readonly Tilesheet[],
    /** How far sprites have moved since they were loaded. */
    private readonly shifts: ReadonlyMap<unknown, Point> = new Map(),
  ) {
    this.reach = reachOf(layer, tilesheets);
    this.wrapping = wrappingOf(layer);
  }

  /** Those whose boxes overlap `area`, by the frames that they show now: tiles in row order, and then sprites. */
  within(area: Rect): Collider[] {
    const tiles = this.offsets(grow(layerBounds(this.layer), this.reach), area).flatMap((offset) =>
      this.tilesNear(movedRect(area, offset, -1)).map((tile) => ({ ...tile, rect: movedRect(tile.rect, offset) })),
    );
    const sprites = this.sprites().flatMap((sprite) =>
      this.offsets(sprite.rect, area).map((offset) => ({ ...sprite, rect: movedRect(sprite.rect, offset) })),
    );
    return [...tiles, ...sprites].filter(({ rect }) => overlaps(rect, area));
  }

  private offsets(content: Rect, area: Rect): Point[] {
    const { wrapping } = this;
    return wrapping ? copyOffsets(wrapping, content, area) : [ORIGIN];
  }

  private tilesNear(area: Rect): Collider[] {
    const { layer, scene } = this;
    const projection = projectionOf(layer);
    const all = { ...ORIGIN, width: layer.columns, height: layer.rows };
    const cells = intersection(projection.cellsIn(grow(area, this.reach)), all);
    const found: Collider[] = [];
    if (!cells) return found;
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        const tile = scene.peekTile(layer, x, y);
        const collision = tile?.collision;
        if (!tile || !collision || collision.type === 'None') continue;
        if (!this.meets(profileNameOf(tile.entry, layer.defaultTileCollisionProfile))) continue;
        const transform = known(tile.entry.transform, 'Identity');
        const draw = tileRect(projection, x, y, transform, this.overhangOf(tile.appearance.frame));
        const rect = collisionRect(draw, collision, transform);
        found.push({
          type: collision.type,
          rect,
          layer,
          cell: { x, y },
          nickname: identityAt(layer.tiles, x, y)?.nickname,
        });
      }
    }
    return found;
  }

  private sprites(): Collider[] {
    const { layer } = this;
    return this.scene.sprites.flatMap((sprite) => {
      const { entry } = sprite;
      if (entry.sceneLayerId !== layer.id || !this.meets(profileNameOf(entry, DEFAULT_SPRITE_PROFILE))) return [];
      const { collision } = sprite;
      if (collision.type === 'None') return [];
      const rect = collisionRect(spriteRect(projectionOf(layer), entry), collision);
      return [
        {
          type: collision.type,
          rect: movedRect(rect, this.shifts.get(sprite) ?? ORIGIN),
          layer,
          nickname: entry.nickname,
          sprite,
        },
      ];
    });
  }

  private overhangOf(frame: FrameRef | undefined): Edges {
    return (frame && this.scene.regionOf(frame)?.overhang) ?? NO_EDGES;
  }

  private meets(name: string): boolean {
    let meets = this.meetings.get(name);
    if (meets === undefined) {
      const other = findProfile(this.scene.definition, name);
      meets = other !== undefined && profilesCollide(this.profile, other);
      this.meetings.set(name, meets);
    }
    return meets;
  }
}
