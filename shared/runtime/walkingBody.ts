import { boxOf, centreOf, ORIGIN, type Point, type Rect } from '../core/geometry';
import { memo } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { findProfile } from '../formats/gscn/collision';
import type { Layer } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import type { Tilesheet } from '../formats/gts/model';
import { projectionOf } from '../grid/projections';
import { DEFAULT_SPRITE_PROFILE, LayerColliders, movedRect, type Collider } from './colliders';
import { collisionRect, profileNameOf } from './collision';
import type { LiveEntry } from './liveEntry';
import type { LiveScene } from './liveScene';
import { spriteRect } from './placement';
import { pushOut, type PushOut } from './walk';

/** Of a tile, so that the probe passes through a gap of one with ease. */
const PROBE_SHARE = 0.625;

/** What a move has met. */
export type Contacts = Omit<PushOut, 'shift'>;

/** A sprite of a running scene, or a probe that stands for one, moved among the colliders of its own layer. */
export class WalkingBody {
  /** By sprite, and for the probe under `undefined`. Sprites that it has pushed are here too. */
  private readonly shifts = new Map<LiveEntry<Sprite> | undefined, Point>();
  private readonly colliders = new Map<string, LayerColliders | undefined>();

  constructor(
    private readonly scene: LiveScene,
    private readonly tilesheets: readonly Tilesheet[],
    readonly layer: Layer,
    /** A sprite of the layer, or the name of the probe's profile. */
    private readonly who: LiveEntry<Sprite> | string,
  ) {}

  get sprite(): LiveEntry<Sprite> | undefined {
    return typeof this.who === 'string' ? undefined : this.who;
  }

  get box(): Rect {
    return this.boxOf(this.sprite);
  }

  /** The scene's sprites, where they are now. */
  get sprites(): Sprite[] {
    return this.scene.sprites.map((sprite) => {
      const [{ entry }, shift] = [sprite, this.shifts.get(sprite)];
      return shift ? { ...entry, nudgeX: entry.nudgeX + shift.x, nudgeY: entry.nudgeY + shift.y } : entry;
    });
  }

  /** Whether it would be stopped one pixel further down. */
  get isOnGround(): boolean {
    return this.overlapsOf(this.sprite, { x: 0, y: 1 }).blockers.y !== undefined;
  }

  placeAt({ x, y }: Point): void {
    const centre = centreOf(this.box);
    this.shift(this.sprite, { x: Math.round(x - centre.x), y: Math.round(y - centre.y) });
  }

  /** By whole pixels, one in each cycle, as in a game that runs fast. Movement along an axis ends where it is blocked. */
  moveBy(by: Point): Contacts {
    const left = { x: Math.abs(by.x), y: Math.abs(by.y) };
    const blockers: { x?: Collider; y?: Collider } = {};
    const triggers: Collider[] = [];
    do {
      const axis = left.y === 0 || left.x * Math.abs(by.y) > left.y * Math.abs(by.x) ? 'x' : 'y';
      const met = this.runCycle({ ...ORIGIN, [axis]: Math.sign(by[axis]) });
      left[axis] = met.blockers[axis] ? 0 : Math.max(0, left[axis] - 1);
      Object.assign(blockers, met.blockers);
      triggers.push(...met.triggers);
    } while (left.x + left.y > 0);
    return { blockers, triggers };
  }

  /** A wall layer's cell has no picture and no name, so this finds the tile that it stands for. */
  originOf(collider: Collider): Collider {
    const { layer, scene } = this;
    const profile = this.profileOf(this.sprite);
    const hasPictures = layer.tiles.palette.some(({ frame, visible }) => frame && visible);
    if (hasPictures || !collider.cell || collider.nickname) return collider;
    const others = scene.definition.layers.filter((other) => other !== layer && other.parallax === layer.parallax);
    const alike = others
      .flatMap((other) => this.collidersOn(other, profile)?.within(collider.rect) ?? [])
      .filter(({ cell, type, rect }) => cell && type === collider.type && sameValue(rect, collider.rect));
    return alike.find(({ nickname }) => nickname) ?? alike[0] ?? collider;
  }

  /** The engine takes sprites in the order of their loading, so one that comes earlier gives way. */
  private runCycle(step: Point): PushOut {
    const { sprite, scene } = this;
    this.shift(sprite, step);
    for (const { sprite: other } of sprite ? this.collidersAt(sprite, this.box) : []) {
      if (other && sprite && scene.sprites.indexOf(other) < scene.sprites.indexOf(sprite)) this.resolve(other);
    }
    return this.resolve(sprite);
  }

  private resolve(sprite: LiveEntry<Sprite> | undefined): PushOut {
    const result = this.overlapsOf(sprite, ORIGIN);
    this.shift(sprite, result.shift);
    return result;
  }

  private overlapsOf(sprite: LiveEntry<Sprite> | undefined, offset: Point): PushOut {
    const type = sprite?.collision.type ?? 'Blocking';
    const box = movedRect(this.boxOf(sprite), offset);
    return type === 'None' ? pushOut(box, 'Trigger', []) : pushOut(box, type, this.collidersAt(sprite, box));
  }

  private collidersAt(sprite: LiveEntry<Sprite> | undefined, area: Rect): Collider[] {
    const found = this.collidersOn(this.layer, this.profileOf(sprite))?.within(area) ?? [];
    return found.filter((other) => !sprite || other.sprite !== sprite);
  }

  private collidersOn(layer: Layer, profileName: string): LayerColliders | undefined {
    const { scene, tilesheets, shifts } = this;
    return memo(this.colliders, `${scene.definition.layers.indexOf(layer)} ${profileName}`, () => {
      const profile = findProfile(scene.definition, profileName);
      return profile && new LayerColliders(scene, layer, profile, tilesheets, shifts);
    });
  }

  private profileOf(sprite: LiveEntry<Sprite> | undefined): string {
    return !sprite && typeof this.who === 'string' ? this.who : profileNameOf(sprite?.entry, DEFAULT_SPRITE_PROFILE);
  }

  private boxOf(sprite: LiveEntry<Sprite> | undefined): Rect {
    const projection = projectionOf(this.layer);
    const side = Math.ceil(Math.min(projection.tileWidth, projection.tileHeight) * PROBE_SHARE);
    const loaded = sprite
      ? collisionRect(spriteRect(projection, sprite.entry), sprite.collision)
      : boxOf({ width: side, height: side });
    return movedRect(loaded, this.shifts.get(sprite) ?? ORIGIN);
  }

  private shift(sprite: LiveEntry<Sprite> | undefined, by: Point): void {
    const { x, y } = this.shifts.get(sprite) ?? ORIGIN;
    if (by.x !== 0 || by.y !== 0) this.shifts.set(sprite, { x: x + by.x, y: y + by.y });
  }
}
