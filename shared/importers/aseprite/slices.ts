import {
  boxOf,
  edgesBetween,
  intersection,
  NO_EDGES,
  overlaps,
  sameEdges,
  type Edges,
  type Rect,
  type Size,
} from '../../core/geometry';
import { countOf } from '../../core/text';
import { DEFAULT_REGION } from '../../formats/common';
import type { FrameOverride, Region } from '../../formats/gts/model';
import { frameRect } from '../../formats/gts/slicing';
import { UniqueNames } from '../common/names';
import { cellOfFrame } from '../common/packing';
import type { ImportReport } from '../common/report';
import type { Artwork, Slice } from './artwork';
import type { LinkedSlice } from './mergeSlices';

/** In the order of preference. Without any of these, the first slice is taken. */
const COLLISION_NAMES = [/colli/i, /hit.?box|body|bounds|solid/i];

/** Far beyond any canvas, and small enough that insets stay within 32 bits. */
const FURTHEST = 2 ** 24;

function insetsOf(box: Rect, canvas: Size): Edges | undefined {
  const { x, y, width, height } = box;
  if (width <= 0 || height <= 0 || Math.max(Math.abs(x), Math.abs(y), width, height) > FURTHEST) return undefined;
  return edgesBetween(box, boxOf(canvas));
}

function chooseSlice(slices: readonly Slice[], report: ImportReport): Slice | undefined {
  const chosen = COLLISION_NAMES.flatMap((pattern) => slices.filter(({ name }) => pattern.test(name)))[0] ?? slices[0];
  if (!chosen) return undefined;
  report.note('slice-collision', `The slice "${chosen.name}" becomes the collision box.`);
  if (chosen.hasPivot) report.loss('slice-pivot', `The pivot of the slice "${chosen.name}" is left out.`);
  if (chosen.hasCentre) report.loss('slice-centre', `The nine-slice centre of "${chosen.name}" is left out.`);
  for (const { name } of slices.filter((slice) => slice !== chosen)) {
    const remedy = 'To use this one, name it "collision".';
    report.loss('slice', `The slice "${name}" is left out: a frame has one collision box.`, { remedy });
  }
  return chosen;
}

/** The region takes the slice's first box, and frames where it differs or is hidden get overrides. */
export function withSliceCollision(region: Region, artwork: Artwork, report: ImportReport): Region {
  const keys = new Map(chooseSlice(artwork.slices, report)?.keys.map(({ frame, bounds }) => [frame, bounds]));
  let current: Edges | undefined;
  const boxes = artwork.durations.map((_, frame) => {
    const bounds = keys.get(frame);
    return (current = bounds ? insetsOf(bounds, artwork) : current);
  });
  const usual = boxes.find((box) => box !== undefined);
  if (!usual) return region;
  const frames = boxes.flatMap((box, frame): FrameOverride[] => {
    const { x: xTile, y: yTile } = cellOfFrame(region, frame);
    if (!box) return [{ xTile, yTile, collisionType: 'None', collisionAdjust: NO_EDGES }];
    return sameEdges(box, usual) ? [] : [{ xTile, yTile, collisionAdjust: box }];
  });
  return { ...region, collisionType: 'Blocking', collisionAdjust: usual, frames };
}

/** An animated sprite may well have a few slices for its head, hand and feet. */
const FEWEST_IN_ATLAS = { still: 2, animated: 4 };

/** Slices that name the parts of a picture, and those that may be a collision box. */
export function sortSlices({ slices, durations }: Artwork): { atlas: readonly Slice[]; others: readonly Slice[] } {
  const isBox = ({ name }: Slice): boolean => COLLISION_NAMES.some((pattern) => pattern.test(name));
  const parts = slices.filter((slice) => !isBox(slice));
  const isAtlas =
    durations.length === 1
      ? parts.length >= FEWEST_IN_ATLAS.still
      : parts.length >= FEWEST_IN_ATLAS.animated && !slices.some(isBox);
  // In an atlas, "body" is as likely to be a part as any other name.
  return isAtlas ? { atlas: slices, others: [] } : { atlas: [], others: slices };
}

/** Each lies in the first frame in which it shows. `region` holds the frames. */
export function atlasSlices(
  slices: readonly Slice[],
  region: Region,
  artwork: Artwork,
  report: ImportReport,
): LinkedSlice[] {
  const names = new UniqueNames();
  names.claim(region.name, DEFAULT_REGION);
  const linked = slices.flatMap(({ name, keys, hasPivot, hasCentre }): LinkedSlice[] => {
    const key = keys.find(
      ({ frame, bounds }) => frame >= 0 && frame < artwork.durations.length && overlaps(bounds, boxOf(artwork)),
    );
    const box = key && intersection(key.bounds, boxOf(artwork));
    if (!key || !box) {
      report.loss('slice', `The slice "${name}" is left out: it covers no pixel.`);
      return [];
    }
    if (hasPivot) report.loss('slice-pivot', (count) => `The pivot of ${countOf(count, 'slice')} is left out.`);
    if (hasCentre)
      report.loss('slice-centre', (count) => `The nine-slice centre of ${countOf(count, 'slice')} is left out.`);
    const cell = cellOfFrame(region, key.frame);
    const { x, y } = frameRect(region, cell.x, cell.y);
    const unique = names.claim(name, 'slice');
    return [{ name: unique, regionName: unique, area: { ...box, x: x + box.x, y: y + box.y } }];
  });
  report.note(
    'slice-regions',
    (count) => `${countOf(count, 'slice')} named the parts of the picture; each is a region.`,
    { count: linked.length },
  );
  return linked;
}
