// The regions that stand for the slices of an atlas. They follow their slices by name, so their users need no change.
import type { Rect } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import { foldCase } from '../../core/text';
import { withArea } from '../../editing/tilesheet/regions';
import { DEFAULT_REGION } from '../../formats/common';
import { EMPTY_REGION, type Region } from '../../formats/gts/model';
import { UniqueNames } from '../common/names';

export interface LinkedSlice {
  readonly name: string;
  readonly regionName: string;
  readonly area: Rect;
}

export function regionOfSlice({ regionName: name, area }: LinkedSlice): Region {
  return { ...EMPTY_REGION, name, area, tileSize: { width: area.width, height: area.height } };
}

/** A region that was removed here stays so, and one whose slice is gone stays too, since it may be in use. */
export function mergeSliceRegions(
  ours: readonly Region[],
  before: readonly LinkedSlice[],
  after: readonly LinkedSlice[],
): { regions: readonly Region[]; slices: LinkedSlice[] } {
  const regions = [...ours];
  const indexes = new Map(ours.map(({ name }, index) => [foldCase(name), index]));
  const names = new UniqueNames();
  for (const { name } of ours) names.claim(name, DEFAULT_REGION);
  const [byName, present] = [
    new Map(before.map((slice) => [slice.name, slice])),
    new Set(after.map(({ name }) => name)),
  ];
  const gone = new Set(before.filter(({ name }) => !present.has(name)));
  const slices = after.map((slice): LinkedSlice => {
    // One that was renamed in Aseprite is known by its area.
    const earlier =
      byName.get(slice.name) ?? [...gone].find((one) => sameValue(one.area, slice.area) && gone.delete(one));
    if (!earlier) {
      const added = { ...slice, regionName: names.claim(slice.regionName, 'slice') };
      regions.push(regionOfSlice(added));
      return added;
    }
    const index = indexes.get(foldCase(earlier.regionName)) ?? -1;
    const region = regions[index];
    if (region && !sameValue(earlier.area, slice.area)) regions[index] = withArea(region, slice.area);
    return { ...slice, regionName: earlier.regionName };
  });
  return { regions, slices };
}
