// The overlays on the sheet. The context is in picture pixels, and only what is in view is drawn.

import { NO_EDGES, cellSpan, intersection, overlaps, sameEdges, shrink, type Rect } from '#shared/core/geometry';
import { blockRect } from '#shared/editing/frameBlock';
import { nearestIn } from '#shared/editing/tilesheet/boxes';
import { overridesAnything } from '#shared/editing/tilesheet/collision';
import { allCells, cellsOf, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import type { Region } from '#shared/formats/gts/model';
import { findOverride, frameAt, frameCollision, frameRect, pitchOf } from '#shared/formats/gts/slicing';
import { INK, type Overlay } from '#shared/studio/tilesheet/overlays';
import type { View } from '#shared/studio/view/viewport';
import { drawFrameGrid, outlineRect } from '../../common/previews/sheetDrawing';

type Context = CanvasRenderingContext2D;

/** In frames smaller than this many CSS pixels, marks would only hide the art. */
const SMALLEST_MARKED_FRAME = 10;
const SMALLEST_FOLDED_FRAME = 20;
const SHADOW = '#000000a0';

/** The cells of the frames in view, unless they are too small to mark. */
function cellsInView(region: Region, { visible, zoom }: View): Rect | undefined {
  const all = allCells(region);
  const pitch = pitchOf(region);
  if (all.width === 0 || Math.min(pitch.width, pitch.height) * zoom < SMALLEST_MARKED_FRAME) return undefined;
  const corner = { x: visible.x + visible.width, y: visible.y + visible.height };
  return cellSpan(nearestIn(all, frameAt(region, visible)), nearestIn(all, frameAt(region, corner)));
}

function addRect(path: Path2D, { x, y, width, height }: Rect): void {
  path.rect(x, y, width, height);
}

/** Fills what lies in `outer` and in none of the holes. */
function fillAround(context: Context, outer: Rect, holes: readonly Rect[], colour: string): void {
  const path = new Path2D();
  for (const rect of [outer, ...holes]) addRect(path, rect);
  context.fillStyle = colour;
  context.fill(path, 'evenodd');
}

/** All the frames with their padding, as far as the area goes. */
function paddedFrames(region: Region): Rect | undefined {
  const { area, regionMargin: margin } = region;
  const [cells, pitch] = [allCells(region), pitchOf(region)];
  const size = { width: cells.width * pitch.width, height: cells.height * pitch.height };
  return intersection({ x: area.x + margin.left, y: area.y + margin.top, ...size }, area);
}

function drawPadding(context: Context, region: Region, cells: Rect): void {
  const outer = paddedFrames(region);
  if (!outer || sameEdges(region.tilePadding, NO_EDGES)) return;
  const { left, top, right, bottom } = region.tilePadding;
  const path = new Path2D();
  const add = (rect: Rect): void => {
    const inside = intersection(rect, outer);
    if (inside) addRect(path, inside);
  };
  for (let x = cells.x; x <= cells.x + cells.width; x++)
    add({ ...outer, x: frameRect(region, x, 0).x - left - right, width: left + right });
  for (let y = cells.y; y <= cells.y + cells.height; y++)
    add({ ...outer, y: frameRect(region, 0, y).y - top - bottom, height: top + bottom });
  context.fillStyle = `${INK.padding}90`;
  context.fill(path);
}

/** The band of each frame that hangs over its cell in a scene. */
function drawOverhang(context: Context, view: View, region: Region, cells: Rect): void {
  if (sameEdges(region.overhang, NO_EDGES)) return;
  for (const { x, y } of cellsOf([cells])) {
    const frame = frameRect(region, x, y);
    const body = intersection(shrink(frame, region.overhang), frame);
    fillAround(context, frame, body ? [body] : [], `${INK.overhang}26`);
    if (body) outlineRect(context, view, body, INK.overhang);
  }
}

function drawCollision(context: Context, view: View, region: Region, cells: Rect, isStressed: boolean): void {
  if (region.collisionType === 'None' && region.frames.length === 0 && sameEdges(region.collisionAdjust, NO_EDGES))
    return;
  const pixel = 1 / view.zoom;
  const marksOverrides = region.tileSize.width * view.zoom >= SMALLEST_FOLDED_FRAME;
  for (const { x, y } of cellsOf([cells])) {
    const frame = frameRect(region, x, y);
    const { type, adjust } = frameCollision(region, x, y);
    const box = shrink(frame, adjust);
    if (box.width > 0 && box.height > 0 && (type !== 'None' || !sameEdges(adjust, NO_EDGES))) {
      const colour = { None: '#b0b6c0', Blocking: INK.blocking, Trigger: INK.trigger }[type];
      context.fillStyle = `${colour}30`;
      if (isStressed && type !== 'None') context.fillRect(box.x, box.y, box.width, box.height);
      if (type !== 'Blocking') context.setLineDash([3 * pixel, 2 * pixel]);
      outlineRect(context, view, box, isStressed ? colour : `${colour}a0`);
      if (type !== 'Blocking') context.setLineDash([]);
    }
    const own = marksOverrides && findOverride(region, x, y);
    if (own && overridesAnything(own)) drawOverrideMark(context, frame, Math.min(7 * pixel, frame.width / 3));
  }
}

/** A folded corner. */
function drawOverrideMark(context: Context, { x, y, width }: Rect, side: number): void {
  for (const [colour, size] of [
    [SHADOW, side * 1.25],
    ['#ffffff', side],
  ] as const) {
    context.beginPath();
    context.moveTo(x + width - size, y);
    context.lineTo(x + width, y);
    context.lineTo(x + width, y + size);
    context.fillStyle = colour;
    context.fill();
  }
}

export interface RegionLook {
  readonly hidden: readonly Overlay[];
  readonly isSelected: boolean;
  /** Its grid is proposed, and must be easy to judge. */
  readonly isProposed: boolean;
  /** Boxes are filled only while they are being worked on, since that tints the art. */
  readonly stressesCollision: boolean;
}

export function drawRegion(
  context: Context,
  view: View,
  region: Region,
  { hidden, isSelected, isProposed, stressesCollision }: RegionLook,
): void {
  if (!overlaps(region.area, view.visible)) return;
  const shows = (overlay: Overlay): boolean => !hidden.includes(overlay);
  const cells = cellsInView(region, view);
  if (isSelected && shows('margin')) {
    const inner = paddedFrames(region);
    fillAround(context, region.area, inner ? [inner] : [], `${INK.margin}90`);
  }
  if (isSelected && cells && shows('padding')) drawPadding(context, region, cells);
  if (shows('grid') || isProposed) {
    // Dark under light, so that the line shows on any art.
    drawFrameGrid(context, view, region, isSelected ? '#00000070' : '#00000038');
    drawFrameGrid(context, view, region, isProposed ? `${INK.area}c0` : isSelected ? '#ffffff60' : '#ffffff28');
  }
  if (isSelected && cells && shows('overhang')) drawOverhang(context, view, region, cells);
  if (cells && (stressesCollision || shows('collision')))
    drawCollision(context, view, region, cells, stressesCollision);
  if (shows('area')) outlineAround(context, view, region.area, isSelected ? INK.area : '#d9a400', isSelected ? 2 : 1);
}

/** Outside the rectangle, so that it covers none of its pixels. */
export function outlineAround(context: Context, view: View, rect: Rect, colour: string, width = 1): void {
  const around = (by: number): Rect => {
    const side = -Math.round(by * view.pixelRatio) / (view.zoom * view.pixelRatio);
    return shrink(rect, { left: side, top: side, right: side, bottom: side });
  };
  if (width > 1) outlineRect(context, view, around(width + 1), SHADOW, width + 1);
  outlineRect(context, view, around(width), colour, width);
}

export function drawSelection(context: Context, view: View, region: Region, blocks: Blocks, isTinted: boolean): void {
  for (const block of blocks) {
    const rect = blockRect(region, block);
    context.fillStyle = `${INK.selection}28`;
    if (isTinted) context.fillRect(rect.x, rect.y, rect.width, rect.height);
    outlineAround(context, view, rect, INK.selection, 2);
  }
}

/** Stands for the frames where there is no picture. */
export function drawPlaceholder(context: Context, area: Rect): void {
  context.fillStyle = '#e23ac870';
  context.fillRect(area.x, area.y, area.width, area.height);
}
