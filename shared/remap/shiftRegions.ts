// A region whose frames have all left its grid together, as a sprite does in a repacked atlas or a sheet does that gets
// a margin or gutters, goes after them. Its users then need no change.
import type { Point, Size } from '../core/geometry';
import { memo } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { withGrid } from '../editing/tilesheet/grid';
import type { Region } from '../formats/gts/model';
import { frameRect, pitchOf, regionGrid, slotOf } from '../formats/gts/slicing';
import type { SeenFrame } from '../pictures/frames/pairing';
import { BLANK_PRINT, type ShownPixels } from '../pictures/frames/prints';
import { PictureSearch } from '../pictures/frames/searchPicture';
import { liesInside } from './remembering';

/** A region, with the frames that it had and those that it would have where it is. */
export interface RegionFrames {
  readonly region: Region;
  readonly before: readonly SeenFrame[];
  readonly after: readonly SeenFrame[];
}

type Finds = (frame: SeenFrame) => readonly Point[];

/** The value that most often occurs, and how often. */
function commonest<T>(values: readonly T[]): { value: T | undefined; count: number } {
  const counts = new Map<string, { value: T; count: number }>();
  for (const value of values) memo(counts, JSON.stringify(value), () => ({ value, count: 0 })).count++;
  return [...counts.values()].reduce<{ value: T | undefined; count: number }>(
    (best, one) => (one.count > best.count ? one : best),
    { value: undefined, count: 0 },
  );
}

function pitchFound(region: Region, frames: readonly SeenFrame[], findsOf: Finds): Size {
  const bySlot = new Map(frames.map((frame) => [slotOf(frame.xTile, frame.yTile), frame]));
  function step(side: keyof Size, along: keyof Point, across: keyof Point): number {
    const steps = frames.flatMap((frame) => {
      const next = bySlot.get(slotOf(frame.xTile + Number(along === 'x'), frame.yTile + Number(along === 'y')));
      const [[from], [to]] = [findsOf(frame), next ? findsOf(next) : []];
      return from && to && from[across] === to[across] ? [to[along] - from[along]] : [];
    });
    return commonest(steps.filter((length) => length >= region.tileSize[side])).value ?? pitchOf(region)[side];
  }
  return { width: step('width', 'x', 'y'), height: step('height', 'y', 'x') };
}

/** The same columns and rows, with the first frame at `corner`. Undefined if they do not fit the picture. */
function regionAt(region: Region, corner: Point, pitch: Size, picture: Size): Region | undefined {
  const first = frameRect(region, 0, 0);
  const { area, tileSize } = region;
  const shifted = { ...area, x: area.x + corner.x - first.x, y: area.y + corner.y - first.y };
  if (sameValue(pitch, pitchOf(region)) && liesInside(shifted, picture)) return { ...region, area: shifted };
  const { columns, rows } = regionGrid(region);
  const spacing = { width: pitch.width - tileSize.width, height: pitch.height - tileSize.height };
  const tight = {
    ...area,
    ...corner,
    width: columns * pitch.width - spacing.width,
    height: rows * pitch.height - spacing.height,
  };
  return liesInside(tight, picture)
    ? withGrid({ ...region, area: tight }, { tileSize, spacing, margin: { width: 0, height: 0 } })
    : undefined;
}

function staying({ before, after }: RegionFrames): SeenFrame[] {
  const now = new Map(after.map(({ xTile, yTile, print }) => [slotOf(xTile, yTile), print]));
  return before.filter(({ xTile, yTile, print }) => print !== BLANK_PRINT && now.get(slotOf(xTile, yTile)) === print);
}

/** What becomes of each region that has to go elsewhere. */
export function shiftedRegions(picture: ShownPixels, all: readonly RegionFrames[]): Map<Region, Region> {
  const occupied = new Set<string>();
  const strays = new Map<string, { region: Region; frames: SeenFrame[]; onGrid: number }[]>();
  for (const one of all) {
    const { region, before, after } = one;
    const [frames, stay] = [before.filter(({ print }) => print !== BLANK_PRINT), staying(one)];
    for (const { xTile, yTile } of stay) occupied.add(JSON.stringify(frameRect(region, xTile, yTile)));
    const present = new Set(after.map(({ print }) => print));
    const onGrid = frames.filter(({ print }) => present.has(print)).length;
    if (frames[0] && onGrid < frames.length && 2 * stay.length < frames.length)
      memo(strays, frames[0].kind, () => []).push({ region, frames, onGrid });
  }
  const search = new PictureSearch(picture);
  const shifted = new Map<Region, Region>();
  for (const sameSize of strays.values()) {
    const { width, height } = sameSize[0]?.region.tileSize ?? picture;
    const finds = search.find(
      { width, height },
      sameSize.flatMap(({ frames }) => frames.map(({ print }) => print)),
    );
    const findsOf: Finds = ({ print }) =>
      finds.get(print)?.filter(({ x, y }) => !occupied.has(JSON.stringify({ x, y, width, height }))) ?? [];
    for (const { region, frames, onGrid } of sameSize) {
      const pitch = pitchFound(region, frames, findsOf);
      const { value: corner, count } = commonest(
        frames.flatMap((frame) =>
          findsOf(frame).map(({ x, y }) => ({ x: x - frame.xTile * pitch.width, y: y - frame.yTile * pitch.height })),
        ),
      );
      const moved =
        corner && count > onGrid && 2 * count > frames.length ? regionAt(region, corner, pitch, picture) : undefined;
      if (moved) shifted.set(region, moved);
    }
  }
  return shifted;
}
