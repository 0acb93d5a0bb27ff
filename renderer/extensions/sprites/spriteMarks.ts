// What is drawn above the scene for sprites. Lines have two tones, to show on any art.

import { centreOf, type Rect } from '#shared/core/geometry';
import { drawFrame } from '#shared/drawing/drawFrame';
import { pictureOf } from '#shared/editing/sprites/placing';
import type { Sprite } from '#shared/formats/gspr/model';
import { HANDLE_RADIUS, type SpritePointer } from '#shared/studio/sprites/spritePointer';
import type { View } from '#shared/studio/view/viewport';

const BLUE = '#3d8bff';
const GHOST_OPACITY = 0.65;

/** Without `isInHand`, only the ghost of a drop. */
export function drawSpriteMarks(
  context: CanvasRenderingContext2D,
  { zoom }: View,
  pointer: SpritePointer,
  isInHand = true,
): void {
  const { board, ghost, hovered, marquee } = pointer;
  const { art } = board.host;

  function upright(sprite: Sprite, draw: (rect: Rect) => void): void {
    const rect = pointer.rectOf(sprite);
    if (!rect) return;
    const { x, y } = centreOf(rect);
    context.save();
    context.translate(x, y);
    context.rotate((sprite.rotation * Math.PI) / 180);
    context.translate(-x, -y);
    draw(rect);
    context.restore();
  }
  function stroke(path: Path2D, colour: string, under: string, isDashed = false): void {
    context.setLineDash([]);
    [context.strokeStyle, context.lineWidth] = [under, 3.5 / zoom];
    context.stroke(path);
    context.setLineDash(isDashed ? [4 / zoom, 3 / zoom] : []);
    [context.strokeStyle, context.lineWidth] = [colour, 1.5 / zoom];
    context.stroke(path);
  }
  function boxOf({ x, y, width, height }: Rect): Path2D {
    const path = new Path2D();
    path.rect(x, y, width, height);
    return path;
  }
  function faintly(sprite: Sprite): void {
    upright(sprite, (rect) => {
      const picture = pictureOf(sprite, art);
      context.globalAlpha = GHOST_OPACITY;
      if (picture) drawFrame(context, picture, rect);
      stroke(boxOf(rect), '#ffffff', '#00000080', true);
    });
  }

  if (ghost) faintly(ghost);
  if (!isInHand) return;
  // The game draws nothing for these, but they must be found to be changed.
  for (const sprite of pointer.shown) {
    if ((!sprite.visible || !pictureOf(sprite, art)) && board.layerOf(sprite)?.visible) faintly(sprite);
  }
  if (hovered && !board.selected.includes(hovered))
    upright(hovered, (rect) => stroke(boxOf(rect), '#ffffff', '#00000080'));
  for (const sprite of board.selected) upright(pointer.draftOf(sprite), (rect) => stroke(boxOf(rect), BLUE, '#ffffff'));
  for (const sprite of marquee ? [] : pointer.withHandles) {
    upright(pointer.draftOf(sprite), (rect) => {
      const { x, y } = pointer.handleOf(rect);
      const knob = new Path2D();
      knob.arc(x, y, HANDLE_RADIUS / zoom, 0, 2 * Math.PI);
      stroke(new Path2D(`M${x} ${rect.y}V${y}`), BLUE, '#ffffff');
      stroke(knob, BLUE, '#ffffff');
      context.fillStyle = BLUE;
      context.fill(knob);
    });
  }
  if (marquee) {
    context.fillStyle = `${BLUE}33`;
    context.fill(boxOf(marquee));
    stroke(boxOf(marquee), '#ffffff', '#0b1a33', true);
  }
}
