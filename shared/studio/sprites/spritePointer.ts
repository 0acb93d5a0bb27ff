// Placing, selecting, dragging, shaping and turning sprites. A drag changes only drafts until it is let go.
import { centreOf, hasArea, ORIGIN, union, type Point, type Rect } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { reshaped, withGeometry, withPoints } from '#shared/editing/entities/shaping';
import { movedBy, rotatedBy, snappedMove } from '#shared/editing/sprites/placing';
import { describeEntity, shapeOf, type Entity } from '#shared/entities/entity';
import { geometryOf } from '#shared/entities/geometry';
import { referenceTo } from '#shared/entities/projectEntities';
import { hasPoints, hasSize } from '#shared/entities/types';
import { ZERO_GUID } from '#shared/formats/common';
import { EMPTY_SCENE, type Layer } from '#shared/formats/gscn/model';
import { layerBounds, projectionOf } from '#shared/grid/projections';
import { spriteRect } from '#shared/runtime/placement';
import type { ZoomPointer } from '../view/pointer';
import type { Viewport } from '../view/viewport';
import { placeBlockSprite, withBlockSize } from './blockSprites';
import { CanvasPicking, mayPointAt } from './entities/choosingValues';
import { followReference } from './entities/findingEntities';
import { actionsOf, freshCopies } from './spriteActions';
import { stepName, type SpriteBoard } from './spriteBoard';
import {
  fewestPoints,
  HANDLE_RADIUS,
  resizedTo,
  shapeHandlesOf,
  snappedToCorner,
  turnHandleOf,
  type Handle,
} from './spriteHandles';
import { entityAt, isNear, placeOn, type EntityPlace } from './spritePlaces';
import { entityFor, placeSprite, pointOnLayer, pointUnder, snaps, spriteFor, zoneFor } from './spritePlacing';

/** In CSS pixels. */
const DRAG_THRESHOLD = 3;
const ROTATION_STEP = 15;
/** With more selected, handles would hide the sprites. */
const MOST_HANDLES = 8;

const HANDLE_CURSORS: Readonly<Record<Handle['kind'], string>> = {
  turn: 'grab',
  resize: 'crosshair',
  point: 'crosshair',
  insert: 'copy',
  follow: 'pointer',
};

interface Gesture {
  /** Called once the pointer has really moved. */
  drag?(pointer: ZoomPointer): void;
  release(pointer: ZoomPointer, isClick: boolean): void;
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export class SpritePointer {
  hovered: Entity | undefined;
  /** What a click or a drop would place. */
  ghost: Entity | undefined;
  marquee: Rect | undefined;
  cursor = 'default';
  private drafts: ReadonlyMap<Entity, Entity> = new Map();
  private isCopying = false;
  private active: { readonly gesture: Gesture; readonly start: Point; isClick: boolean } | undefined;
  /** The path or polygon that is being clicked out. */
  private unfinished: { readonly type: string; readonly points: readonly Point[] } | undefined;
  private laidOut:
    | { readonly key: readonly unknown[]; readonly places: readonly EntityPlace[]; readonly shown: readonly Entity[] }
    | undefined;

  constructor(
    readonly board: SpriteBoard,
    readonly viewport: Viewport,
  ) {}

  /** The sprites of the scene that is shown, as the drag would leave them. */
  get shown(): readonly Entity[] {
    return this.layOut().shown;
  }

  /** Of `shown`. The same list until something changes. */
  get places(): readonly EntityPlace[] {
    return this.layOut().places;
  }

  /** For the status bar. */
  get note(): string {
    if (this.pathPoints.length > 0)
      return `${countOf(this.pathPoints.length, 'point')} · Enter, or a click on the last, finishes`;
    const sprite = this.ghost ?? (this.hovered && this.draftOf(this.hovered));
    if (!sprite) return '';
    const { position, rotation, sceneLayerId } = sprite;
    return `${describeEntity(sprite)} at ${position.x}, ${position.y} on ${sceneLayerId}${rotation ? ` · ${rotation}°` : ''}`;
  }

  get pathPoints(): readonly Point[] {
    const { unfinished } = this;
    if (unfinished?.type !== this.board.typeInHand?.name) this.unfinished = undefined;
    return this.unfinished?.points ?? [];
  }

  get handles(): readonly Handle[] {
    const { selected, hasSomethingInHand } = this.board;
    if (selected.length > MOST_HANDLES || this.marquee || this.picking.pending || this.pathPoints.length > 0) return [];
    const { zoom } = this.viewport.view;
    return selected.flatMap((sprite) => {
      const place = this.reachableLayer(sprite) && this.placeOf(this.draftOf(sprite));
      // While placing, the turning handle of the last sprite would be in the way of the next.
      return place
        ? [
            ...(selected.length === 1 ? shapeHandlesOf(place, zoom) : []),
            ...(hasSomethingInHand ? [] : turnHandleOf(place, zoom)),
          ]
        : [];
    });
  }

  private get picking(): CanvasPicking {
    return this.board.studio.part(CanvasPicking);
  }

  draftOf(sprite: Entity): Entity {
    return this.drafts.get(sprite) ?? sprite;
  }

  placeOf(sprite: Entity): EntityPlace | undefined {
    const layer = this.board.layerOf(sprite);
    return layer && placeOn(layer, sprite);
  }

  hover(pointer: ZoomPointer): void {
    const { board } = this;
    const { pending } = this.picking;
    const handle = this.handleAt(pointer.world);
    this.hovered = handle?.entity ?? (this.pathPoints.length > 0 ? undefined : this.spriteAt(pointer.world));
    this.ghost = this.hovered || pending ? undefined : this.nextToPlace(pointer);
    if (pending) this.cursor = 'crosshair';
    else
      this.cursor = handle
        ? HANDLE_CURSORS[handle.kind]
        : this.hovered
          ? 'move'
          : this.ghost && board.isPlacing
            ? 'copy'
            : 'default';
  }

  leave(): void {
    this.hovered = this.ghost = undefined;
  }

  press(pointer: ZoomPointer): void {
    this.active = { gesture: this.gestureFrom(pointer), start: pointer.screen, isClick: true };
  }

  move(pointer: ZoomPointer): void {
    const { active } = this;
    if (!active) return this.hover(pointer);
    const { x, y } = minus(pointer.screen, active.start);
    active.isClick &&= Math.hypot(x, y) < DRAG_THRESHOLD;
    if (active.isClick) return;
    active.gesture.drag?.(pointer);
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
    if (this.drafts.size > 0) this.drafts = new Map();
    this.isCopying = false;
    this.leave();
    this.viewport.invalidate();
  }

  /** The right button finishes a path, and otherwise lets go of everything. */
  pressRight(): void {
    if (this.pathPoints.length > 0) this.finishPath();
    else actionsOf(this.board).deselect?.();
  }

  /** Finishes a path, or places the type in hand in the middle of the view. */
  placeByKey(): void {
    if (this.pathPoints.length > 0) return this.finishPath();
    const { board } = this;
    const { visible } = this.viewport.view;
    const { layer } = board.host;
    const entity = entityFor(board, {
      world: centreOf(hasArea(visible) || !layer ? visible : layerBounds(layer)),
      ctrl: false,
    });
    if (!entity?.data || !layer) return;
    const { shape } = entity.data;
    const start = { ...geometryOf(projectionOf(layer), entity), shape: 'point', points: [] } as const;
    const size = { width: 2 * layer.tileWidth, height: 2 * layer.tileHeight };
    placeSprite(
      board,
      hasPoints(shape) ? withGeometry(projectionOf(layer), entity, reshaped(start, shape, size)) : entity,
    );
  }

  /** Scrolls to the selected sprites. */
  reveal(): void {
    const [first, ...others] = this.board.selected.flatMap((sprite) => this.boundsOf(sprite) ?? []);
    if (first) this.viewport.reveal(others.reduce((all, rect) => union(all, rect), first));
  }

  /** In the world. */
  private boundsOf(sprite: Entity): Rect | undefined {
    const place = this.placeOf(sprite);
    if (!place) return undefined;
    const { x, y } = this.board.host.offsetOf(place.layer);
    return { ...place.bounds, x: place.bounds.x + x, y: place.bounds.y + y };
  }

  private layOut(): NonNullable<SpritePointer['laidOut']> {
    const { board, drafts, isCopying } = this;
    const key = [board.sprites, board.host.scene, drafts, isCopying];
    if (this.laidOut?.key.every((part, index) => part === key[index])) return this.laidOut;
    const all = isCopying
      ? [...board.sprites, ...drafts.values()]
      : drafts.size === 0
        ? board.sprites
        : board.sprites.map((sprite) => this.draftOf(sprite));
    const { id, layers } = board.host.scene ?? EMPTY_SCENE;
    const byId = new Map(layers.toReversed().map((layer) => [layer.id, layer]));
    const places: EntityPlace[] = [];
    for (const sprite of all) {
      const layer = sprite.sceneId === id && byId.get(sprite.sceneLayerId);
      if (layer) places.push(placeOn(layer, sprite));
    }
    return (this.laidOut = { key, places, shown: places.map(({ entity }) => entity) });
  }

  private nextToPlace(pointer: ZoomPointer): Entity | undefined {
    const { board } = this;
    const { chosenPicture } = board.host;
    if (board.typeInHand) return entityFor(board, pointer, this.pathPoints);
    const sprite = board.isPlacing && chosenPicture ? spriteFor(board, chosenPicture, pointer) : undefined;
    return sprite && withBlockSize(board, sprite);
  }

  private reachableLayer(sprite: Entity): Layer | undefined {
    const layer = this.board.layerOf(sprite);
    return layer && this.board.host.isInReach(layer) ? layer : undefined;
  }

  private spriteAt(world: Point): Entity | undefined {
    const { board } = this;
    const field = this.picking.pending?.field;
    const places = field
      ? this.places.filter(({ entity }) => field.kind === 'entity' && mayPointAt(field, entity))
      : this.places;
    // While placing, a zone or the clear margin of a large sprite must not keep others away, unless they are alike.
    const takesClear = ({ data }: Entity): boolean =>
      !!field || !board.hasSomethingInHand || (!!data && data.type === board.typeInHand?.name);
    return entityAt(board, places, world, this.viewport.view.zoom, takesClear);
  }

  private handleAt(world: Point): Handle | undefined {
    const { zoom } = this.viewport.view;
    return this.handles.find(({ entity, at, kind }) => {
      const place = this.placeOf(entity);
      if (!place) return false;
      const point = pointOnLayer(this.board, place.layer, world);
      // A small box must keep some of itself to be dragged by.
      const reach =
        kind === 'resize'
          ? Math.min(2 * HANDLE_RADIUS, (Math.min(place.geometry.width, place.geometry.height) * zoom) / 3)
          : 2 * HANDLE_RADIUS;
      return Math.hypot(point.x - at.x, point.y - at.y) * zoom <= reach;
    });
  }

  private gestureFrom(pointer: ZoomPointer): Gesture {
    if (this.picking.pending) return { release: (at) => this.pick(at) };
    const handle = this.handleAt(pointer.world);
    const held = (this.hovered =
      handle?.entity ?? (this.pathPoints.length > 0 ? undefined : this.spriteAt(pointer.world)));
    const place = held && this.placeOf(held);
    if (handle && place) return this.shaping(handle, place, pointer);
    if (held) return this.moving(held, pointer);
    const shape = this.board.typeInHand?.type.shape ?? 'point';
    if (hasPoints(shape)) return { release: (at) => this.addPathPoint(at) };
    return hasSize(shape) ? this.draggingOut(pointer) : this.sweeping(pointer);
  }

  private pick(pointer: ZoomPointer): void {
    const { board, picking } = this;
    const { layer } = board.host;
    if (picking.pending?.field.kind === 'point') return layer && picking.finish(pointUnder(board, layer, pointer));
    const found = this.spriteAt(pointer.world);
    if (!found) return;
    const target = found.id === ZERO_GUID ? { ...found, id: crypto.randomUUID() } : found;
    if (target !== found) board.update('Give Sprite an Id', [found], () => target);
    picking.finish(referenceTo(target));
  }

  private addPathPoint(pointer: ZoomPointer): void {
    const { board, pathPoints: points } = this;
    const {
      typeInHand,
      host: { layer },
    } = board;
    if (!typeInHand || !layer) return;
    const point = pointUnder(board, layer, pointer);
    const ends = typeInHand.type.shape === 'polygon' ? [points[0], points.at(-1)] : [points.at(-1)];
    const isOnEnd = ends.some(
      (end) => end && Math.hypot(end.x - point.x, end.y - point.y) * this.viewport.view.zoom <= HANDLE_RADIUS,
    );
    if (!isOnEnd) this.unfinished = { type: typeInHand.name, points: [...points, point] };
    else if (points.length >= fewestPoints(typeInHand.type.shape)) this.finishPath();
  }

  /** One with too few points is dropped. */
  private finishPath(): void {
    const { board, pathPoints: points } = this;
    const { layer } = board.host;
    const entity = entityFor(board, { world: ORIGIN, ctrl: false });
    this.unfinished = this.ghost = undefined;
    this.viewport.invalidate();
    if (entity && layer && points.length >= fewestPoints(shapeOf(entity)))
      placeSprite(board, withPoints(projectionOf(layer), entity, points));
  }

  private draft(change: (sprite: Entity, layer: Layer) => Entity): void {
    const reachable = new Set(this.board.host.scene?.layers.filter((layer) => this.board.host.isInReach(layer)));
    const drafts = new Map<Entity, Entity>();
    for (const sprite of this.board.selected) {
      const layer = this.board.layerOf(sprite);
      if (layer && reachable.has(layer)) drafts.set(sprite, change(sprite, layer));
    }
    this.drafts = drafts;
  }

  private commitDrafts(verb: string): void {
    const { board, drafts } = this;
    const originals = [...drafts.keys()];
    if (this.isCopying) board.add(stepName('Duplicate', originals), freshCopies(board, [...drafts.values()]));
    else board.update(stepName(verb, originals), originals, (sprite) => drafts.get(sprite));
  }

  private moving(held: Entity, start: ZoomPointer): Gesture {
    const { board } = this;
    const wasSelected = board.selected.includes(held);
    board.select(wasSelected ? board.selected : start.shift ? [...board.selected, held] : [held]);
    return {
      drag: (pointer) => {
        const layer = board.layerOf(held);
        let by = minus(pointer.world, start.world);
        if (pointer.shift) by = Math.abs(by.x) > Math.abs(by.y) ? { x: by.x, y: 0 } : { x: 0, y: by.y };
        if (layer && snaps(board, pointer)) by = snappedMove(projectionOf(layer), held, by);
        this.isCopying = pointer.alt;
        this.draft((sprite, own) => movedBy(projectionOf(own), sprite, by));
      },
      release: (_, isClick) => {
        if (!isClick) this.commitDrafts('Move');
        else if (wasSelected) board.select(start.shift ? board.selected.filter((other) => other !== held) : [held]);
      },
    };
  }

  private shaping(handle: Handle, place: EntityPlace, start: ZoomPointer): Gesture {
    const { board } = this;
    const {
      entity,
      layer,
      geometry: { points, shape },
    } = place;
    const projection = projectionOf(layer);
    if (handle.kind === 'turn') return this.turning(place);
    if (handle.kind === 'follow')
      return { release: () => board.studio.tasks.run(() => followReference(board.host.document, handle.reference)) };
    if (handle.kind === 'resize') {
      const drag = (pointer: ZoomPointer): void => {
        const point = pointOnLayer(board, layer, pointer.world);
        this.draft(() =>
          resizedTo(place, handle.side, snaps(board, pointer) ? snappedToCorner(projection, point) : point),
        );
      };
      return { drag, release: () => this.commitDrafts('Resize') };
    }
    const replaced = handle.kind === 'point' ? 1 : 0;
    const reshape = (...fresh: Point[]): void =>
      this.draft(() => withPoints(projection, entity, points.toSpliced(handle.index, replaced, ...fresh)));
    return {
      drag: (pointer) => reshape(pointUnder(board, layer, pointer)),
      release: (_, isClick) => {
        if (isClick && replaced === 0) reshape(handle.at);
        else if (isClick && start.alt && points.length > fewestPoints(shape)) reshape();
        this.commitDrafts('Reshape');
      },
    };
  }

  private turning({ entity: held, layer }: EntityPlace): Gesture {
    const centre = centreOf(spriteRect(projectionOf(layer), held));
    this.cursor = 'grabbing';
    return {
      drag: ({ world, shift }) => {
        const { x, y } = minus(pointOnLayer(this.board, layer, world), centre);
        const step = shift ? ROTATION_STEP : 1;
        const degrees = Math.round((Math.atan2(x, -y) * 180) / Math.PI / step) * step;
        this.draft((sprite) => rotatedBy(sprite, degrees - held.rotation));
      },
      release: () => this.commitDrafts('Rotate'),
    };
  }

  /** A click gives a box or an ellipse the size of its type. */
  private draggingOut(start: ZoomPointer): Gesture {
    const { board } = this;
    return {
      drag: (pointer) => void (this.ghost = zoneFor(board, start, pointer)),
      release: (pointer, isClick) => {
        const entity = isClick ? entityFor(board, pointer) : zoneFor(board, start, pointer);
        if (entity) placeSprite(board, entity);
      },
    };
  }

  /** From an empty spot: a click places or deselects, and a drag selects what it touches. */
  private sweeping(start: ZoomPointer): Gesture {
    const { board } = this;
    const kept = start.shift ? board.selected : [];
    return {
      drag: ({ world }) => {
        const marquee = union({ ...start.world, width: 1, height: 1 }, { ...world, width: 1, height: 1 });
        const layers = board.host.scene?.layers.filter((layer) => board.host.isInReach(layer)) ?? [];
        const areas = new Map(layers.map((layer) => [layer, { ...marquee, ...pointOnLayer(board, layer, marquee) }]));
        const isTouched = ({ layer, bounds }: EntityPlace): boolean => {
          const area = areas.get(layer);
          return area !== undefined && isNear(bounds, area, hasArea(bounds) ? -0.001 : 0);
        };
        [this.marquee, this.ghost] = [marquee, undefined];
        const touched = [...new Set([...kept, ...this.places.filter(isTouched).map(({ entity }) => entity)])];
        if (touched.length !== board.selected.length || touched.some((one, at) => one !== board.selected[at]))
          board.select(touched);
      },
      release: (pointer, isClick) => {
        const next = isClick ? this.nextToPlace(pointer) : undefined;
        const block = next?.data ? undefined : board.host.chosenBlock;
        if (next && block) board.studio.tasks.run(() => placeBlockSprite(board, next, block));
        else if (next) placeSprite(board, next);
        else if (isClick && !board.hasSomethingInHand) board.select(kept);
      },
    };
  }
}
