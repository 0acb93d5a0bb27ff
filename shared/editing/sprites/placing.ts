// Where sprites stand and what the pointer is on, in a layer's world pixels.

import { centreOf, contains, samePoint, type Point } from '../../core/geometry';
import { NO_FRAME, type Art, type FrameArt } from '../../drawing/art';
import { rotateAbout } from '../../entities/geometry';
import type { Sprite } from '../../formats/gspr/model';
import type { Projection } from '../../grid/projections';
import {
  compareDrawOrder,
  spriteDepth,
  spriteRect,
  spriteZ,
  storedRotation,
  type DrawOrder,
} from '../../runtime/placement';

export function rotatedBy<S extends Sprite>(sprite: S, degrees: number): S {
  return { ...sprite, rotation: Number(storedRotation(sprite.rotation + degrees).toFixed(3)) };
}

/** A position with few digits whose anchor is this pixel. The engine rounds anchors, so the exact one may miss it. */
function positionAt(projection: Projection, pixel: Point): Point {
  const rounded = ({ x, y }: Point, digits: number): Point => ({
    x: Number(x.toFixed(digits)) + 0,
    y: Number(y.toFixed(digits)) + 0,
  });
  const exact = projection.toGrid(pixel);
  // Some systems round towards zero, so the pixel's middle may lie on either side.
  const middles = [0.5, -0.5].flatMap((dy) =>
    [0.5, -0.5].map((dx) => projection.toGrid({ x: pixel.x + dx, y: pixel.y + dy })),
  );
  const near = [0, 1, 2, 3, 4].flatMap((digits) => [exact, ...middles].map((point) => rounded(point, digits)));
  const candidates = samePoint(exact, rounded(exact, 6)) ? [rounded(exact, 6), ...near] : near;
  return candidates.find(({ x, y }) => samePoint(projection.anchor(x, y), pixel)) ?? rounded(exact, 5);
}

export function movedBy<S extends Sprite>(projection: Projection, sprite: S, by: Point): S {
  const [dx, dy] = [Math.round(by.x), Math.round(by.y)];
  if (dx === 0 && dy === 0) return sprite;
  const { x, y } = projection.anchor(sprite.position.x, sprite.position.y);
  return { ...sprite, position: positionAt(projection, { x: x + dx, y: y + dy }) };
}

/** The middle of the cell-sized box that the sprite stands in. */
function footing(projection: Projection, { position }: Sprite): Point {
  return centreOf(projection.box(position.x, position.y));
}

/** Standing at a point, or in the cell there. */
export function standingAt<S extends Sprite>(projection: Projection, sprite: S, point: Point, snaps: boolean): S {
  if (snaps) return { ...sprite, position: projection.cellAt(point) };
  const from = footing(projection, sprite);
  return movedBy(projection, sprite, { x: point.x - from.x, y: point.y - from.y });
}

/** The move nearest to `by` that leaves the sprite in a whole cell. */
export function snappedMove(projection: Projection, sprite: Sprite, by: Point): Point {
  const from = footing(projection, sprite);
  const cell = projection.cellAt({ x: from.x + by.x, y: from.y + by.y });
  const to = centreOf(projection.box(cell.x, cell.y));
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The move into the next cell in a direction on screen. */
export function cellStep(projection: Projection, sprite: Sprite, way: Point): Point {
  const toCell = snappedMove(projection, sprite, { x: 0, y: 0 });
  // Just past the cell's own edge; the slant makes a step and its opposite agree where two cells meet there.
  const x = toCell.x + way.x * projection.tileWidth * 0.6 + way.y * 0.5;
  const y = toCell.y + way.y * projection.tileHeight * 0.6 + way.x * 0.5;
  const toNext = snappedMove(projection, sprite, { x, y });
  return { x: toNext.x - toCell.x, y: toNext.y - toCell.y };
}

/** What a sprite shows while the scene is still. */
export function pictureOf({ frame, animationKey }: Sprite, art: Art): FrameArt | undefined {
  const shown = frame ?? (animationKey === undefined ? undefined : art.animation(animationKey)?.frames[0]);
  return shown && art.frame(shown);
}

/** `box`: inside its rectangle, but where the picture is clear. */
export function hitOn(projection: Projection, sprite: Sprite, art: Art, point: Point): 'picture' | 'box' | undefined {
  const rect = spriteRect(projection, sprite);
  const upright = rotateAbout(point, centreOf(rect), -sprite.rotation);
  if (!contains(rect, upright)) return undefined;
  const { picture, source } = pictureOf(sprite, art) ?? NO_FRAME;
  if (!picture || !sprite.visible) return 'box';
  const x = source.x + Math.floor(((upright.x - rect.x) / rect.width) * source.width);
  const y = source.y + Math.floor(((upright.y - rect.y) / rect.height) * source.height);
  return picture.read({ x, y, width: 1, height: 1 }).data[3] ? 'picture' : 'box';
}

/** Of sprites on one layer. */
export function frontFirst<S extends Sprite>(projection: Projection, sprites: readonly S[], art: Art): S[] {
  const orderOf = (sprite: Sprite): DrawOrder => ({
    z: spriteZ(sprite),
    depth: spriteDepth(spriteRect(projection, sprite), (pictureOf(sprite, art) ?? NO_FRAME).overhang),
    across: sprite.position.x,
  });
  return sprites.toSorted((a, b) => compareDrawOrder(orderOf(a), orderOf(b))).reverse();
}
