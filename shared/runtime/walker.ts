// The walk test: the keys steer a body, seen from above or, with gravity, from the side.
import { centreOf, ORIGIN, samePoint, type Point } from '../core/geometry';
import { sameValue } from '../core/sameValue';
import { isBlank } from '../core/text';
import { EMPTY_LAYER, type Layer } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import type { Tilesheet } from '../formats/gts/model';
import { layerBounds } from '../grid/projections';
import type { TileState } from '../grid/tileState';
import { usedStates } from '../grid/usage';
import { DEFAULT_SPRITE_PROFILE, type Collider } from './colliders';
import { collisionShown } from './collision';
import type { LiveEntry } from './liveEntry';
import type { LiveScene } from './liveScene';
import { layersInDrawOrder } from './placement';
import { referenceLayer, velocityOf, type Steering } from './viewerCamera';
import { describeCollider } from './walk';
import { WalkingBody, type Contacts } from './walkingBody';

const TILES_A_SECOND = 6;
const FAST = 3;
const LONGEST_STEP = 0.05;
/** Short enough for a jump to reach its full height whatever the frame rate. */
const SLICE = 1 / 120;
/** A body that has fallen this many tiles below its layer starts again. */
const LOST_BELOW = 8;
const REMEMBERED_TRIGGERS = 4;

export interface WalkSettings {
  /** By `spriteName`; absent for a probe. */
  readonly sprite?: string;
  /** The probe's. */
  readonly profile: string;
  /** The probe's, by `layerName`; absent for `likeliestLayer`. */
  readonly layer?: string;
  readonly isPlatformer: boolean;
  /** In tiles: how high a jump rises, and how far a running one goes before it is level again. */
  readonly jumpHeight: number;
  readonly jumpReach: number;
}

export const DEFAULT_WALK: WalkSettings = {
  profile: DEFAULT_SPRITE_PROFILE,
  isPlatformer: false,
  jumpHeight: 3,
  jumpReach: 4,
};

export interface WalkReport {
  readonly blockedBy?: string;
  readonly inside: readonly string[];
  /** The latest first. */
  readonly entered: readonly string[];
}

export const NO_REPORT: WalkReport = { inside: [], entered: [] };

/** A layer's ID may be blank. */
export function layerName({ id }: Layer, index: number): string {
  return isBlank(id) ? `Layer ${index + 1}` : id;
}

export function spriteName({ nickname }: Sprite, index: number): string {
  return isBlank(nickname) ? `Sprite ${index + 1}` : nickname;
}

/** That of the first sprite which is solid, or else the frontmost of those with the most colliders. */
function likeliestLayer(live: LiveScene): Layer {
  const { layers } = live.definition;
  const solid = live.sprites.find(({ collision }) => collision.type === 'Blocking');
  const collides = (tile: TileState): boolean =>
    collisionShown(tile, tile.frame, (frame) => live.frameCollision(frame)).type !== 'None';
  const colliders = ({ tiles }: Layer): number =>
    usedStates(tiles).reduce((sum, { state, count }) => (collides(state) ? sum + count : sum), 0);
  const parallax = referenceLayer(layers)?.parallax;
  const ranked = layersInDrawOrder(layers.filter((layer) => layer.parallax === parallax)).sort(
    (a, b) => colliders(a) - colliders(b),
  );
  return layers.find(({ id }) => id === solid?.entry.sceneLayerId) ?? ranked.at(-1) ?? EMPTY_LAYER;
}

export function walkerChoice(live: LiveScene, settings: WalkSettings): { sprite?: LiveEntry<Sprite>; layer: Layer } {
  const sprite = live.sprites.find(({ entry }, index) => spriteName(entry, index) === settings.sprite);
  const layer = live.definition.layers.find((one, index) =>
    sprite ? one.id === sprite.entry.sceneLayerId : layerName(one, index) === settings.layer,
  );
  return { sprite, layer: layer ?? likeliestLayer(live) };
}

export class Walker {
  readonly body: WalkingBody;
  /** Replaced only when it has something else to say. */
  report: WalkReport = NO_REPORT;
  /** Whether the next update may move it with no key held. */
  isMoving = true;
  private start: Point;
  /** The parts of a pixel that are still to be moved. */
  private carried = ORIGIN;
  /** Downwards, in pixels a second. */
  private fallSpeed = 0;

  constructor(
    live: LiveScene,
    tilesheets: readonly Tilesheet[],
    private readonly settings: WalkSettings,
    /** The Ids of sprites whose triggers something else reports. */
    private readonly unreported: ReadonlySet<string> = new Set(),
  ) {
    const { sprite, layer } = walkerChoice(live, settings);
    this.body = new WalkingBody(live, tilesheets, layer, sprite ?? settings.profile);
    this.start = centreOf(this.body.box);
  }

  placeAt(point: Point): void {
    this.body.placeAt(point);
    [this.start, this.carried, this.fallSpeed] = [point, ORIGIN, 0];
    this.report = { ...this.report, blockedBy: undefined };
  }

  /** Also while it stands still, because a collider can come and go with a tile's frames. */
  update(seconds: number, steering: Steering): void {
    const { body, settings } = this;
    const from = body.box;
    const time = Math.min(seconds, LONGEST_STEP);
    const slices = Math.max(1, Math.ceil(time / SLICE));
    const contacts = Array.from({ length: slices }, () =>
      settings.isPlatformer ? this.run(time / slices, steering) : this.walk(time / slices, steering),
    );
    this.isMoving = !samePoint(from, body.box) || (settings.isPlatformer && !this.isLost && !body.isOnGround);
    if (settings.isPlatformer && this.isLost) this.placeAt(this.start);
    this.tell(contacts, steering);
  }

  private get isLost(): boolean {
    const { layer, box } = this.body;
    const { y, height } = layerBounds(layer);
    return !layer.wrapVertically && box.y > y + height + LOST_BELOW * layer.tileHeight;
  }

  private walk(seconds: number, steering: Steering): Contacts {
    const { tileWidth, tileHeight } = this.body.layer;
    const speed = Math.min(tileWidth, tileHeight) * TILES_A_SECOND * (steering.fast ? FAST : 1);
    return this.move(velocityOf(steering, speed * seconds));
  }

  private run(seconds: number, { direction }: Steering): Contacts {
    const { body, settings } = this;
    const { tileWidth, tileHeight } = body.layer;
    // Half a pixel more, so that a ledge of exactly this height can be reached.
    const height = settings.jumpHeight * tileHeight + 0.5;
    const airTime = settings.jumpReach / TILES_A_SECOND;
    const [jumpSpeed, gravity] = [(4 * height) / airTime, (8 * height) / airTime ** 2];
    const stands = this.fallSpeed >= 0 && body.isOnGround;
    const jumps = stands && direction.y < 0;
    if (stands) [this.fallSpeed, this.carried] = [jumps ? -jumpSpeed : 0, { x: this.carried.x, y: 0 }];
    const before = this.fallSpeed;
    if (!stands || jumps) this.fallSpeed = Math.min(before + gravity * seconds, 2 * jumpSpeed);
    const met = this.move({
      x: direction.x * tileWidth * TILES_A_SECOND * seconds,
      y: ((before + this.fallSpeed) / 2) * seconds,
    });
    if (met.blockers.y) this.fallSpeed = 0;
    // The floor is nothing to report.
    return before < 0 ? met : { ...met, blockers: { x: met.blockers.x } };
  }

  private move(by: Point): Contacts {
    const [x, y] = [this.carried.x + by.x, this.carried.y + by.y];
    const whole = { x: Math.trunc(x), y: Math.trunc(y) };
    this.carried = { x: x - whole.x, y: y - whole.y };
    return this.body.moveBy(whole);
  }

  private tell(contacts: readonly Contacts[], { direction }: Steering): void {
    const { report: old, body } = this;
    const describe = (collider: Collider): string => describeCollider(body.originOf(collider));
    const triggers = new Map(contacts.flatMap((met) => met.triggers).map((one) => [describeCollider(one), one]));
    const inside = [...triggers.values()]
      .filter(({ sprite }) => !sprite || !this.unreported.has(sprite.entry.id))
      .map(describe);
    const entered = [...inside.filter((name) => !old.inside.includes(name)), ...old.entered];
    const blocker = contacts.map(({ blockers }) => blockers.y ?? blockers.x).findLast(Boolean);
    // A short update may move by no whole pixel, and so meet nothing.
    const isFree = this.isMoving && (this.settings.isPlatformer || !samePoint(direction, ORIGIN));
    const blockedBy = blocker ? describe(blocker) : isFree ? undefined : old.blockedBy;
    if (blockedBy === old.blockedBy && sameValue(inside, old.inside)) return;
    this.report = { blockedBy, inside, entered: entered.slice(0, REMEMBERED_TRIGGERS) };
  }
}
