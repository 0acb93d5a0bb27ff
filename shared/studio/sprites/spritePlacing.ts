// Making new sprites and entities where the pointer says.
import { ContentError } from '#shared/core/diagnostics';
import { union, type Point, type Rect } from '#shared/core/geometry';
import { isBlank } from '#shared/core/text';
import { withPoints, withRect } from '#shared/editing/entities/shaping';
import { newEntity } from '#shared/editing/entities/styling';
import { standingAt } from '#shared/editing/sprites/placing';
import { newSprite, type SpritePicture } from '#shared/editing/sprites/sprites';
import type { Entity } from '#shared/entities/entity';
import { hasPoints } from '#shared/entities/types';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import type { ZoomPointer } from '../view/pointer';
import { snapsToCells, stepName, type SpriteBoard } from './spriteBoard';
import { snappedToMiddle } from './spriteHandles';

export function snaps(board: SpriteBoard, { ctrl }: Pick<ZoomPointer, 'ctrl'>): boolean {
  return board.studio.settings.get(snapsToCells) !== ctrl;
}

type Spot = Pick<ZoomPointer, 'world' | 'ctrl'>;

export function pointOnLayer({ host }: SpriteBoard, layer: Layer, { x, y }: Point): Point {
  const offset = host.offsetOf(layer);
  return { x: x - offset.x, y: y - offset.y };
}

/** For a point of a path, or of a field. */
export function pointUnder(board: SpriteBoard, layer: Layer, pointer: Spot): Point {
  const point = pointOnLayer(board, layer, pointer.world);
  return snaps(board, pointer)
    ? snappedToMiddle(projectionOf(layer), point)
    : { x: Math.round(point.x), y: Math.round(point.y) };
}

/** The sprite that placing this here would give. */
export function spriteFor(board: SpriteBoard, chosen: SpritePicture, pointer: Spot): Entity | undefined {
  const { scene, layer, art } = board.host;
  // An animation's size and collision are unknown until it has loaded.
  if (!scene || !layer || ('animation' in chosen && !art.animation(chosen.animation.key))) return undefined;
  const sprite = { ...newSprite(chosen, scene.id, layer, art), id: crypto.randomUUID() };
  return standingAt(projectionOf(layer), sprite, pointOnLayer(board, layer, pointer.world), snaps(board, pointer));
}

/** What a click would make of the type in hand. For a path, that is `points` and one more. */
export function entityFor(board: SpriteBoard, pointer: Spot, points: readonly Point[] = []): Entity | undefined {
  const {
    typeInHand,
    host: { scene, layer },
  } = board;
  if (!typeInHand || !scene || !layer) return undefined;
  const projection = projectionOf(layer);
  const entity = newEntity(crypto.randomUUID(), typeInHand.name, typeInHand.type, scene.id, layer);
  if (hasPoints(typeInHand.type.shape))
    return withPoints(projection, entity, [...points, pointUnder(board, layer, pointer)]);
  return standingAt(projection, entity, pointOnLayer(board, layer, pointer.world), snaps(board, pointer));
}

/** The box or ellipse that a drag would make. */
export function zoneFor(board: SpriteBoard, start: Spot, end: Spot): Entity | undefined {
  const { layer } = board.host;
  const entity = entityFor(board, { ...start, ctrl: end.ctrl });
  if (!layer || !entity) return undefined;
  const projection = projectionOf(layer);
  function cornerAt({ world }: Spot): Rect {
    const point = layer ? pointOnLayer(board, layer, world) : world;
    const cell = projection.cellAt(point);
    return snaps(board, end) ? projection.box(cell.x, cell.y) : { ...point, width: 0, height: 0 };
  }
  return withRect(projection, entity, union(cornerAt(start), cornerAt(end)));
}

/** Where a scene may have only one of its type, that one moves here instead, and keeps its Id and values. */
export function placeSprite(board: SpriteBoard, sprite: Entity): void {
  if (isBlank(sprite.sceneId) || isBlank(sprite.sceneLayerId)) {
    const nameless = isBlank(sprite.sceneId) ? 'scene' : 'layer';
    const message = `A sprite names its ${nameless} by ID, and this ${nameless} has none.`;
    throw new ContentError({ code: 'blank-id', message, remedy: `Rename the ${nameless} first.` });
  }
  const { data } = sprite;
  const { count = Infinity, per } = (data && board.types.types.get(data.type)?.limit) ?? {};
  const others = per
    ? board.sprites.filter((other) => other.data?.type === data?.type && other.sceneId === sprite.sceneId)
    : [];
  const [only] = others;
  if (!data || !only || others.length < count) return board.add(stepName('Place', [sprite]), [sprite]);
  if (count > 1)
    return void board.studio.prompts.notify({
      severity: 'warning',
      message: `A ${per} may have ${count} of the type "${data.type}", and this scene has them.`,
    });
  board.selected = [only];
  board.update(stepName('Move', [only]), [only], () => ({
    ...sprite,
    id: only.id,
    nickname: only.nickname,
    data: { ...data, fields: only.data?.fields },
  }));
}
