// Mirrored copies of frames, drawn into a picture below all that it holds.
import { clamp, ORIGIN, type Edges, type Point, type Rect } from '../../core/geometry';
import { memo } from '../../core/memo';
import { uniqueName } from '../../core/text';
import { DEFAULT_REGION, frameKey } from '../../formats/common';
import { EMPTY_REGION, type Region, type Tilesheet } from '../../formats/gts/model';
import { findOverride, findRegion, frameRect } from '../../formats/gts/slicing';
import type { FrameRef } from '../../grid/tileState';
import { copyArea, copyPixels, turned } from '../../pictures/paint';
import { createPixels, type Pixels } from '../../pictures/pixels';
import { extentOf } from './regions';

export interface Mirrored {
  readonly pixels: Pixels;
  /** To be added to the sheet. */
  readonly regions: readonly Region[];
  /** Where each copy lies, by the `frameKey` of its original. */
  readonly frames: ReadonlyMap<string, Omit<FrameRef, 'tilesheet'>>;
}

function mirroredEdges(edges: Edges): Edges {
  return { ...edges, left: edges.right, right: edges.left };
}

/** Without a `base`, the picture holds only the copies. Each region that the frames come from gets one of copies. */
export function mirrorFrames(
  sheet: Tilesheet,
  picture: Pixels,
  frames: readonly FrameRef[],
  base: Pixels | undefined,
): Mirrored {
  const byRegion = new Map<Region, Map<string, FrameRef>>();
  for (const frame of frames) {
    const region = findRegion(sheet, frame.regionName);
    if (region) memo(byRegion, region, () => new Map<string, FrameRef>()).set(frameKey(frame), frame);
  }
  const width = base?.width ?? picture.width;
  // A region may reach beyond its picture.
  let bottom = base ? Math.max(base.height, extentOf(sheet).height) : 0;
  const names = sheet.regions.map(({ name }) => name);
  const places = new Map<string, Omit<FrameRef, 'tilesheet'>>();
  const copies: { from: Rect; to: Point }[] = [];

  const regions = Array.from(byRegion, ([source, own]): Region => {
    const { tileSize } = source;
    const columns = clamp(Math.floor(width / tileSize.width), 1, own.size);
    const area = {
      x: 0,
      y: bottom,
      width: columns * tileSize.width,
      height: Math.ceil(own.size / columns) * tileSize.height,
    };
    bottom += area.height;
    const name = uniqueName(source.name === DEFAULT_REGION ? 'mirrored' : `${source.name}-mirrored`, names);
    names.push(name);
    const { collisionType, collisionAdjust, overhang } = source;
    const region = {
      ...EMPTY_REGION,
      name,
      area,
      tileSize,
      collisionType,
      collisionAdjust: mirroredEdges(collisionAdjust),
      overhang: mirroredEdges(overhang),
    };
    const overrides = [...own].flatMap(([key, frame], index) => {
      const cell = { xTile: index % columns, yTile: Math.floor(index / columns) };
      places.set(key, { regionName: name, ...cell });
      copies.push({ from: frameRect(source, frame.xTile, frame.yTile), to: frameRect(region, cell.xTile, cell.yTile) });
      const override = findOverride(source, frame.xTile, frame.yTile);
      const adjust = override?.collisionAdjust;
      return override ? { ...override, ...cell, ...(adjust && { collisionAdjust: mirroredEdges(adjust) }) } : [];
    });
    return { ...region, frames: overrides };
  });

  const pixels = createPixels(width, bottom);
  if (base) copyPixels(pixels, base, ORIGIN);
  for (const { from, to } of copies) copyPixels(pixels, turned(copyArea(picture, from), 'FlipHorizontal'), to);
  return { pixels, regions, frames: places };
}
