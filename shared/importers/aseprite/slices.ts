import { NO_EDGES, boxOf, edgesBetween, sameEdges, type Edges, type Rect, type Size } from '../../core/geometry';
import type { FrameOverride, Region } from '../../formats/gts/model';
import { cellOfFrame } from '../common/packing';
import type { ImportReport } from '../common/report';
import type { Artwork, Slice } from './artwork';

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
