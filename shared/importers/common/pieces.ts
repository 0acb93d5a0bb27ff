// The tiles of a foreign tileset, and how each lies in the tilesheet that the import makes of it.

import { NO_EDGES, boxOf, edgesBetween, grow, type Edges, type Rect, type Size } from '../../core/geometry';
import type { FrameRef } from '../../formats/common';
import { EMPTY_REGION, EMPTY_TILESHEET, type FrameOverride, type Mask, type Region } from '../../formats/gts/model';
import type { Pixels } from '../../pictures/pixels';
import { copyArea } from '../../pictures/paint';
import type { PlanBuilder } from './planBuilder';
import type { SourcePicture } from './sourceFiles';

/** The engine stretches a frame over its cell and overhang. A picture that covers less is padded with nothing. */
export interface CellFit {
  readonly overhang: Edges;
  readonly padding: Edges;
}

export interface StoredFrame extends CellFit {
  readonly ref: FrameRef;
  /** Those of a frame that blocks. */
  readonly insets?: Edges;
}

export interface ArtPiece extends Size {
  /** Absent unless its picture is a PNG. */
  readonly pixels?: () => Pixels;
  /** Absent where it is no whole frame of a tilesheet. It has this or `pixels`. */
  readonly stored?: StoredFrame;
  /** In its own pixels. */
  readonly collision?: Rect;
}

export const EXACT_FIT: CellFit = { overhang: NO_EDGES, padding: NO_EDGES };

function mapEdges({ left, top, right, bottom }: Edges, change: (edge: number) => number): Edges {
  return { left: change(left), top: change(top), right: change(right), bottom: change(bottom) };
}

/** For a picture that sticks out of its cell by `reach`. */
export function fitOf(reach: Edges): CellFit {
  return {
    overhang: mapEdges(reach, (edge) => Math.max(0, edge)),
    padding: mapEdges(reach, (edge) => Math.max(0, -edge)),
  };
}

export function paddedPixels(pixels: Pixels, padding: Edges): Pixels {
  return copyArea(pixels, grow(boxOf(pixels), padding));
}

/** The collision insets of a piece that is drawn at `size` with `padding` around it. */
export function insetsOf(piece: Omit<ArtPiece, 'stored'>, size: Size, padding: Edges): Edges | undefined {
  const { collision: box } = piece;
  if (!box) return undefined;
  const [scaleX, scaleY] = [size.width / piece.width, size.height / piece.height];
  const [x, y] = [Math.round(box.x * scaleX), Math.round(box.y * scaleY)];
  const width = Math.max(1, Math.round((box.x + box.width) * scaleX) - x);
  const height = Math.max(1, Math.round((box.y + box.height) * scaleY) - y);
  return edgesBetween({ x, y, width, height }, grow(boxOf(size), padding));
}

export function overridesOf(frames: readonly StoredFrame[]): FrameOverride[] {
  return frames.flatMap(({ ref: { xTile, yTile }, insets }) =>
    insets ? [{ xTile, yTile, collisionAdjust: insets, collisionType: 'Blocking' as const }] : [],
  );
}

/** The whole picture in tiles of one size, with a margin before the first and spacing between them. */
export function gridRegion(picture: Size, tileSize: Size, margin: number, spacing: number): Region {
  return {
    ...EMPTY_REGION,
    area: boxOf(picture),
    tileSize,
    tilePadding: { ...NO_EDGES, right: spacing, bottom: spacing },
    regionMargin: { left: margin, top: margin, right: 0 - spacing, bottom: 0 - spacing },
  };
}

interface LoneFrame {
  readonly area?: Rect;
  readonly overhang?: Edges;
  readonly insets?: Edges;
  readonly mask?: Mask;
}

/** A tilesheet of one frame, whose picture is copied as it is. */
export function addLoneFrame(
  plan: PlanBuilder,
  wanted: string,
  picture: SourcePicture,
  frame: LoneFrame = {},
): StoredFrame {
  const { area = boxOf(picture), overhang = NO_EDGES, insets, mask } = frame;
  const name = plan.claim('gts', wanted);
  const stored = {
    ...EXACT_FIT,
    overhang,
    insets,
    ref: { tilesheet: name, regionName: EMPTY_REGION.name, xTile: 0, yTile: 0 },
  };
  const tileSize = { width: area.width, height: area.height };
  const region = { ...EMPTY_REGION, area, tileSize, overhang, frames: overridesOf([stored]) };
  plan.add('gts', [{ ...EMPTY_TILESHEET, name, image: plan.copyPicture(picture), mask, regions: [region] }]);
  return stored;
}

export function roundedRect({ x, y, width, height }: Rect): Rect {
  // Adding 0 turns -0 into 0.
  return {
    x: Math.round(x) + 0,
    y: Math.round(y) + 0,
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  };
}
