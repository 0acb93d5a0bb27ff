// What is drawn above the scene for the sprites that are being worked on.
import { centreOf, type Point } from '#shared/core/geometry';
import { oncePerValue } from '#shared/core/memo';
import { drawFrame } from '#shared/drawing/drawFrame';
import { pictureOf } from '#shared/editing/sprites/placing';
import { projectionOf } from '#shared/grid/projections';
import { spriteRect } from '#shared/runtime/placement';
import { chosenBlockArea } from '#shared/studio/sprites/blockSprites';
import { HANDLE_RADIUS, type Handle } from '#shared/studio/sprites/spriteHandles';
import { isNear, markerRadius, type EntityPlace } from '#shared/studio/sprites/spritePlaces';
import type { SpritePointer } from '#shared/studio/sprites/spritePointer';
import type { View } from '#shared/studio/view/viewport';
import { drawEntityShape, onEachLayer } from './entities/entityMarks';
import { discAt, lineThrough, outlineOf, SHADOW, strokeTwice } from './entities/marks';

const BLUE = '#3d8bff';
const GHOST_OPACITY = 0.65;
/** With more in view, those that are selected are only tinted. */
const MOST_OUTLINED = 600;

/** The game draws nothing for these, and no type stands for them, but they must be found to be changed. */
const unseenAmong = oncePerValue((places: readonly EntityPlace[]) =>
  places.filter(({ entity }) => !entity.data && (!entity.visible || !(entity.frame ?? entity.animationKey))),
);

function drawHandle(context: CanvasRenderingContext2D, zoom: number, handle: Handle): void {
  const { x, y } = handle.at;
  const radius =
    ((handle.kind === 'follow' ? 1.7 : handle.kind === 'turn' ? 1 : handle.kind === 'insert' ? 0.5 : 0.7) *
      HANDLE_RADIUS) /
    zoom;
  const knob = handle.kind === 'resize' ? new Path2D() : discAt(handle.at, radius);
  if (handle.kind === 'resize') knob.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  if (handle.kind === 'turn') strokeTwice(context, zoom, lineThrough([handle.from, handle.at]), BLUE, '#ffffff');
  strokeTwice(context, zoom, knob, BLUE, '#ffffff');
  context.fillStyle = handle.kind === 'insert' ? '#ffffff' : BLUE;
  context.fill(knob);
  if (handle.kind !== 'follow') return;
  const at = (across: number, down: number): Point => ({ x: x + across / zoom, y: y + down / zoom });
  strokeTwice(
    context,
    zoom,
    lineThrough([at(-4, 0), at(4, 0), at(0.5, -3.5), at(4, 0), at(0.5, 3.5)]),
    '#ffffff',
    BLUE,
  );
}

/** Around its picture where it is a point that has one. */
function selectionOutline(place: EntityPlace, zoom: number): Path2D {
  const { entity, layer, geometry } = place;
  if (geometry.shape !== 'point' || !entity.frame) return outlineOf(place, zoom);
  return outlineOf(
    { layer, geometry: { ...geometry, shape: 'box', ...spriteRect(projectionOf(layer), entity) } },
    zoom,
  );
}

/** Without `isInHand`, only the ghost of a drop. */
export function drawSpriteMarks(
  context: CanvasRenderingContext2D,
  view: View,
  pointer: SpritePointer,
  isInHand = true,
): void {
  const { zoom } = view;
  const { board, ghost, hovered, marquee } = pointer;

  function faintly(place: EntityPlace): void {
    const { entity, layer } = place;
    const picture = pictureOf(entity, board.host.art);
    const rect = spriteRect(projectionOf(layer), entity);
    const { x, y } = centreOf(rect);
    context.save();
    context.globalAlpha = GHOST_OPACITY;
    if (entity.data) drawEntityShape(context, zoom, board.types, place);
    else strokeTwice(context, zoom, outlineOf(place, zoom), '#ffffff', SHADOW, true);
    context.translate(x, y);
    context.rotate((entity.rotation * Math.PI) / 180);
    context.translate(-x, -y);
    const area = entity === ghost && !entity.data && entity.horizAlign === 'Left' ? chosenBlockArea(board) : undefined;
    if (picture) drawFrame(context, area ? { ...picture, source: area } : picture, rect);
    context.restore();
  }

  if (!ghost && !isInHand) return;
  const selected = isInHand ? board.selected.flatMap((sprite) => pointer.placeOf(pointer.draftOf(sprite)) ?? []) : [];
  const handles = isInHand ? pointer.handles : [];
  onEachLayer(context, view, board, (layer, area) => {
    const inView = (places: readonly (EntityPlace | undefined)[]): EntityPlace[] =>
      places.filter(
        (place): place is EntityPlace =>
          place?.layer === layer && isNear(place.bounds, area, markerRadius(layer, zoom)),
      );
    inView([ghost && pointer.placeOf(ghost)]).forEach(faintly);
    if (!isInHand) return;
    inView(unseenAmong(pointer.places)).slice(0, MOST_OUTLINED).forEach(faintly);
    if (!ghost && layer === board.host.layer && pointer.pathPoints.length > 0)
      strokeTwice(context, zoom, lineThrough(pointer.pathPoints), '#ffffff');
    if (hovered && !board.selected.includes(hovered))
      for (const place of inView([pointer.placeOf(hovered)]))
        strokeTwice(context, zoom, selectionOutline(place, zoom), '#ffffff');
    const shown = inView(selected);
    context.fillStyle = `${BLUE}99`;
    for (const place of shown) {
      const { x, y, width, height } = place.bounds;
      if (shown.length > MOST_OUTLINED)
        context.fillRect(x - 2 / zoom, y - 2 / zoom, width + 4 / zoom, height + 4 / zoom);
      else strokeTwice(context, zoom, selectionOutline(place, zoom), BLUE, '#ffffff');
    }
    for (const handle of handles) if (board.layerOf(handle.entity) === layer) drawHandle(context, zoom, handle);
  });
  if (!marquee) return;
  const box = new Path2D();
  box.rect(marquee.x, marquee.y, marquee.width, marquee.height);
  context.fillStyle = `${BLUE}33`;
  context.fill(box);
  strokeTwice(context, zoom, box, '#ffffff', '#0b1a33', true);
}
