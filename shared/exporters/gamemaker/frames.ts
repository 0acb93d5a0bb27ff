// An animation as the plain run of equal pictures that a GameMaker sprite is.

import type { Dependencies, FoundTilesheet } from '../../content/dependencies';
import { ContentError } from '../../core/diagnostics';
import {
  boxOf,
  edgesBetween,
  NO_EDGES,
  sameEdges,
  shrink,
  union,
  type Edges,
  type Rect,
  type Size,
} from '../../core/geometry';
import type { Location } from '../../core/location';
import { memo } from '../../core/memo';
import { frameKey } from '../../formats/common';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import { findRegion, frameCollision, frameRect, hasFrame, type FrameCollision } from '../../formats/gts/slicing';
import { checkFramesFit } from '../../importers/common/frameLimit';
import type { ImportReport } from '../../importers/common/report';
import { applyColourKey } from '../../pictures/colourKey';
import { copyPixels } from '../../pictures/paint';
import { createPixels, cropPixels, type Pixels } from '../../pictures/pixels';

export type LoadPixels = (location: Location) => Promise<Pixels>;

export interface SpriteFrames extends Size {
  /** A frame that is shown again is the same object. */
  readonly pictures: readonly Pixels[];
  readonly seconds: readonly number[];
  /** Absent where no frame has a collision box. */
  readonly insets?: Edges;
  /** That of the first frame. */
  readonly tilesheet: FoundTilesheet;
}

interface CutFrame {
  readonly pixels: Pixels;
  readonly collision: FrameCollision;
  readonly tilesheet: FoundTilesheet;
}

async function cutFrame(
  frame: AnimationFrame,
  { tilesheets }: Dependencies,
  load: LoadPixels,
  member: string,
): Promise<CutFrame> {
  const fail = (cause: string): never => {
    const message = `The frame ${frame.xTile}, ${frame.yTile} of "${frame.tilesheet}" cannot be exported: ${cause}.`;
    throw new ContentError({
      code: 'missing-frame',
      message,
      remedy: 'Mend what validation says of the animation.',
      member,
    });
  };
  const tilesheet = tilesheets.get(frame.tilesheet) ?? fail('the tilesheet is not found');
  const region = findRegion(tilesheet.member, frame.regionName) ?? fail(`it has no region "${frame.regionName}"`);
  if (!hasFrame(region, frame.xTile, frame.yTile)) fail('it lies outside its region');
  const picture = await load(tilesheet.picture ?? fail('the picture is not found'));
  const area = frameRect(region, frame.xTile, frame.yTile);
  const spare = Math.min(area.x, area.y, picture.width - area.x - area.width, picture.height - area.y - area.height);
  const pixels = spare < 0 ? fail('it lies outside the picture') : cropPixels(picture, area);
  if (tilesheet.member.mask) applyColourKey(pixels, tilesheet.member.mask);
  return { pixels, tilesheet, collision: frameCollision(region, frame.xTile, frame.yTile) };
}

function playedFrames(
  { cycleType, frames, nextCycleKey, hideTileOnCycleEnd }: Animation,
  report: ImportReport,
): readonly AnimationFrame[] {
  if (cycleType === 'Simple' && frames.length > 1) {
    const also = nextCycleKey?.trim() || hideTileOnCycleEnd ? ' What follows its end is left out too.' : '';
    report.loss('cycle-type', `The animation plays once; a GameMaker sprite loops until its object stops it.${also}`);
  }
  if (cycleType !== 'PingPong' || frames.length < 3) return frames;
  report.note('cycle-type', 'The way back of the ping-pong is written out as further frames.');
  return [...frames, ...frames.slice(1, -1).reverse()];
}

export async function spriteFrames(
  animation: Animation,
  dependencies: Dependencies,
  loadPixels: LoadPixels,
  report: ImportReport,
): Promise<SpriteFrames> {
  const frames = playedFrames(animation, report);
  const loaded = new Map<string, Promise<Pixels>>();
  const load: LoadPixels = (location) => memo(loaded, JSON.stringify(location), () => loadPixels(location));
  const cut = new Map<string, CutFrame>();
  for (const frame of frames) {
    if (!cut.has(frameKey(frame))) cut.set(frameKey(frame), await cutFrame(frame, dependencies, load, animation.key));
  }
  const [first] = cut.values();
  if (!first) {
    throw new ContentError({
      code: 'no-frames',
      message: 'The animation has no frames.',
      remedy: 'Add one.',
      member: animation.key,
    });
  }
  const longest = (side: keyof Size): number =>
    [...cut.values()].reduce((most, { pixels }) => Math.max(most, pixels[side]), 1);
  const size = { width: longest('width'), height: longest('height') };
  checkFramesFit(cut.size, size);
  const boxes: Rect[] = [];
  const pictures = new Map<string, Pixels>();
  for (const [key, { pixels, collision }] of cut) {
    const { width, height } = pixels;
    const place = { x: (size.width - width) >> 1, y: size.height - height, width, height };
    if (width < size.width || height < size.height) {
      report.note(
        'frames-padded',
        `The frames differ in size; each stands at the bottom centre of ${size.width}×${size.height} px.`,
      );
    }
    const picture = createPixels(size.width, size.height);
    copyPixels(picture, pixels, place);
    pictures.set(key, picture);
    if (collision.type !== 'None' || !sameEdges(collision.adjust, NO_EDGES))
      boxes.push(shrink(place, collision.adjust));
  }
  const insets = boxes.length > 0 ? edgesBetween(boxes.reduce(union), boxOf(size)) : undefined;
  if (insets && boxes.some((box) => !sameEdges(edgesBetween(box, boxOf(size)), insets))) {
    report.loss(
      'collision-box',
      'The frames have different collision boxes; the sprite gets one that covers them all.',
    );
  }
  return {
    ...size,
    insets,
    tilesheet: first.tilesheet,
    pictures: frames.flatMap((frame) => pictures.get(frameKey(frame)) ?? []),
    seconds: frames.map(({ durationSeconds }) => durationSeconds ?? animation.throttleTime),
  };
}

/** GameMaker's automatic box: around all that is not transparent in any frame. */
export function automaticInsets({ pictures, width, height }: SpriteFrames): Edges {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const { data } of new Set(pictures)) {
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[pixel * 4 + 3] === 0) continue;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    }
  }
  return right === 0 ? NO_EDGES : { left, top, right: width - right, bottom: height - bottom };
}
