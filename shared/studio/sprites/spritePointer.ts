// Placing, selecting, dragging and turning sprites. A drag changes only drafts until it is let go.

import { rotateAbout } from '#shared/entities/geometry';
import { ContentError } from '#shared/core/diagnostics';
import { centreOf, overlaps, union, type Point, type Rect } from '#shared/core/geometry';
import { isBlank } from '#shared/core/text';
import { frontFirst, hitOn, movedBy, rotatedBy, snappedMove, standingAt } from '#shared/editing/sprites/placing';
import { describeSprite, newSprite, type SpritePicture } from '#shared/editing/sprites/sprites';
import type { Layer } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import { projectionOf } from '#shared/grid/projections';
import { layersInDrawOrder, spriteRect, visualBounds } from '#shared/runtime/placement';
import type { ZoomPointer } from '../view/pointer';
import type { Viewport } from '../view/viewport';
import { freshCopies } from './spriteActions';
import { snapsToCells, stepName, type SpriteBoard } from './spriteBoard';

/** In CSS pixels. */
export const HANDLE_RADIUS = 5;
const HANDLE_STALK = 22;
const DRAG_THRESHOLD = 3;
const ROTATION_STEP = 15;
/** With more selected, handles would hide the sprites. */
const MOST_HANDLES = 8;

interface Gesture {
  /** Called once the pointer has really moved. */
  drag(pointer: ZoomPointer): void;
  release(pointer: ZoomPointer, isClick: boolean): void;
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function snaps(board: SpriteBoard, { ctrl }: ZoomPointer): boolean {
  return board.studio.settings.get(snapsToCells) !== ctrl;
}

export class SpritePointer {
  hovered: Sprite | undefined;
  /** What a click or a drop would place. */
  ghost: Sprite | undefined;
  marquee: Rect | undefined;
  cursor = 'default';
  private drafts = new Map<Sprite, Sprite>();
  private isCopying = false;
  private active: { readonly gesture: Gesture; readonly start: Point; isClick: boolean } | undefined;

  constructor(
    readonly board: SpriteBoard,
    readonly viewport: Viewport,
  ) {}

  /** The sprites of the scene that is shown, as the drag would leave them. */
  get shown(): Sprite[] {
    const own = this.board.sprites.filter((sprite) => this.board.layerOf(sprite));
    return this.isCopying ? [...own, ...this.drafts.values()] : own.map((sprite) => this.draftOf(sprite));
  }

  /** For the status bar. */
  get note(): string {
    const sprite = this.ghost ?? (this.hovered && this.draftOf(this.hovered));
    if (!sprite) return '';
    const { position, rotation, sceneLayerId } = sprite;
    return `${describeSprite(sprite)} at ${position.x}, ${position.y} on ${sceneLayerId}${rotation ? ` · ${rotation}°` : ''}`;
  }

  get withHandles(): readonly Sprite[] {
    const { selected, isPlacing, host } = this.board;
    // While placing, the handle of the last sprite would be in the way of the next.
    const isTooBusy = selected.length > MOST_HANDLES || (isPlacing && host.chosenPicture);
    return isTooBusy ? [] : selected.filter((sprite) => this.reachableLayer(sprite));
  }

  draftOf(sprite: Sprite): Sprite {
    return this.drafts.get(sprite) ?? sprite;
  }

  /** In the world, before rotation. */
  rectOf(sprite: Sprite): Rect | undefined {
    const layer = this.board.layerOf(sprite);
    if (!layer) return undefined;
    const [rect, offset] = [spriteRect(projectionOf(layer), sprite), this.board.host.offsetOf(layer)];
    return { ...rect, x: rect.x + offset.x, y: rect.y + offset.y };
  }

  /** The rotation handle of a sprite's rectangle, before rotation. */
  handleOf(rect: Rect): Point {
    return { x: centreOf(rect).x, y: rect.y - HANDLE_STALK / this.viewport.view.zoom };
  }

  hover(pointer: ZoomPointer): void {
    const { chosenPicture: chosen } = this.board.host;
    const turned = this.handleAt(pointer.world);
    this.hovered = turned ?? this.spriteAt(pointer.world);
    this.ghost = !this.hovered && this.board.isPlacing && chosen ? this.spriteFor(chosen, pointer) : undefined;
    this.cursor = turned ? 'grab' : this.hovered ? 'move' : this.ghost ? 'copy' : 'default';
  }

  leave(): void {
    this.hovered = this.ghost = undefined;
  }

  press(pointer: ZoomPointer): void {
    const turned = this.handleAt(pointer.world);
    const held = turned ?? this.spriteAt(pointer.world);
    this.hovered = held;
    const gesture = turned ? this.turning(turned, pointer) : held ? this.moving(held, pointer) : this.sweeping(pointer);
    this.active = { gesture, start: pointer.screen, isClick: true };
  }

  move(pointer: ZoomPointer): void {
    const { active } = this;
    if (!active) return this.hover(pointer);
    const { x, y } = minus(pointer.screen, active.start);
    active.isClick &&= Math.hypot(x, y) < DRAG_THRESHOLD;
    if (active.isClick) return;
    active.gesture.drag(pointer);
    if (this.drafts.size > 0) this.viewport.invalidate();
  }

  release(pointer: ZoomPointer): void {
    const { active } = this;
    try {
      active?.gesture.release(pointer, active.isClick);
    } finally {
      this.cancel();
    }
  }

  cancel(): void {
    this.active = this.marquee = undefined;
    this.drafts = new Map();
    this.isCopying = false;
    this.leave();
    this.viewport.invalidate();
  }

  /** The sprite that placing this here would give. */
  spriteFor(chosen: SpritePicture, pointer: ZoomPointer): Sprite | undefined {
    const { scene, layer, art } = this.board.host;
    // An animation's size and collision are unknown until it has loaded.
    if (!scene || !layer || ('animation' in chosen && !art.animation(chosen.animation.key))) return undefined;
    const point = minus(pointer.world, this.board.host.offsetOf(layer));
    return standingAt(projectionOf(layer), newSprite(chosen, scene.id, layer, art), point, snaps(this.board, pointer));
  }

  place(chosen: SpritePicture, pointer: ZoomPointer): void {
    const sprite = this.spriteFor(chosen, pointer);
    if (!sprite) return;
    if (isBlank(sprite.sceneId) || isBlank(sprite.sceneLayerId)) {
      const nameless = isBlank(sprite.sceneId) ? 'scene' : 'layer';
      const message = `A sprite names its ${nameless} by ID, and this ${nameless} has none.`;
      throw new ContentError({ code: 'blank-id', message, remedy: `Rename the ${nameless} first.` });
    }
    this.board.add('Place Sprite', [sprite]);
  }

  /** Scrolls to the selected sprites. */
  reveal(): void {
    const [first, ...others] = this.board.selected.flatMap((sprite) => this.rectOf(sprite) ?? []);
    if (first) this.viewport.reveal(others.reduce((all, rect) => union(all, rect), first));
  }

  private reachableLayer(sprite: Sprite): Layer | undefined {
    const layer = this.board.layerOf(sprite);
    return layer && this.board.host.isInReach(layer) ? layer : undefined;
  }

  /** The frontmost with a pixel there, or else the frontmost whose box is there. */
  private spriteAt(world: Point): Sprite | undefined {
    const { host, sprites } = this.board;
    const { art } = host;
    const layers = layersInDrawOrder(host.scene?.layers ?? []).filter((layer) => host.isInReach(layer));
    const hits = layers.reverse().flatMap((layer) => {
      const projection = projectionOf(layer);
      const hit = (sprite: Sprite): string | undefined =>
        hitOn(projection, sprite, art, minus(world, host.offsetOf(layer)));
      const under = sprites.filter((sprite) => this.board.layerOf(sprite) === layer && hit(sprite));
      return frontFirst(projection, under, art).map((sprite) => ({ sprite, isSolid: hit(sprite) === 'picture' }));
    });
    // While placing, the clear margin of a large sprite must not keep others away.
    const isPlacing = this.board.isPlacing && host.chosenPicture !== undefined;
    return (hits.find(({ isSolid }) => isSolid) ?? (isPlacing ? undefined : hits[0]))?.sprite;
  }

  private handleAt(world: Point): Sprite | undefined {
    return this.withHandles.find((sprite) => {
      const rect = this.rectOf(sprite);
      const away = rect && minus(world, rotateAbout(this.handleOf(rect), centreOf(rect), sprite.rotation));
      return away && Math.hypot(away.x, away.y) * this.viewport.view.zoom <= 2 * HANDLE_RADIUS;
    });
  }

  private draft(change: (sprite: Sprite, layer: Layer) => Sprite): void {
    this.drafts = new Map();
    for (const sprite of this.board.selected) {
      const layer = this.reachableLayer(sprite);
      if (layer) this.drafts.set(sprite, change(sprite, layer));
    }
  }

  private commitDrafts(verb: string): void {
    const { board, drafts } = this;
    const originals = [...drafts.keys()];
    if (this.isCopying) board.add(stepName('Duplicate', originals), freshCopies(board, [...drafts.values()]));
    else board.update(stepName(verb, originals), originals, (sprite) => drafts.get(sprite));
  }

  private moving(held: Sprite, start: ZoomPointer): Gesture {
    const { board } = this;
    const wasSelected = board.selected.includes(held);
    board.select(wasSelected ? board.selected : start.shift ? [...board.selected, held] : [held]);
    return {
      drag: (pointer) => {
        const layer = board.layerOf(held);
        let by = minus(pointer.world, start.world);
        if (pointer.shift) by = Math.abs(by.x) > Math.abs(by.y) ? { x: by.x, y: 0 } : { x: 0, y: by.y };
        if (layer && snaps(this.board, pointer)) by = snappedMove(projectionOf(layer), held, by);
        this.isCopying = pointer.alt;
        this.draft((sprite, own) => movedBy(projectionOf(own), sprite, by));
      },
      release: (_, isClick) => {
        if (!isClick) this.commitDrafts('Move');
        else if (wasSelected) board.select(start.shift ? board.selected.filter((other) => other !== held) : [held]);
      },
    };
  }

  private turning(held: Sprite, start: ZoomPointer): Gesture {
    const rect = this.rectOf(held);
    const centre = rect ? centreOf(rect) : start.world;
    this.cursor = 'grabbing';
    return {
      drag: ({ world, shift }) => {
        const { x, y } = minus(world, centre);
        const step = shift ? ROTATION_STEP : 1;
        const degrees = Math.round((Math.atan2(x, -y) * 180) / Math.PI / step) * step;
        this.draft((sprite) => rotatedBy(sprite, degrees - held.rotation));
      },
      release: () => this.commitDrafts('Rotate'),
    };
  }

  /** From an empty spot: a click places or deselects, and a drag selects what it touches. */
  private sweeping(start: ZoomPointer): Gesture {
    const { board } = this;
    const kept = start.shift ? board.selected : [];
    return {
      drag: ({ world }) => {
        const marquee = union({ ...start.world, width: 1, height: 1 }, { ...world, width: 1, height: 1 });
        const isTouched = (sprite: Sprite): boolean => {
          const rect = this.reachableLayer(sprite) && this.rectOf(sprite);
          return rect !== undefined && overlaps(marquee, visualBounds(rect, sprite.rotation));
        };
        [this.marquee, this.ghost] = [marquee, undefined];
        const touched = [...new Set([...kept, ...board.sprites.filter(isTouched)])];
        if (touched.length !== board.selected.length || touched.some((one, at) => one !== board.selected[at]))
          board.select(touched);
      },
      release: (pointer, isClick) => {
        const { chosenPicture: chosen } = board.host;
        if (isClick && board.isPlacing && chosen) this.place(chosen, pointer);
        else if (isClick) board.select(kept);
      },
    };
  }
}
