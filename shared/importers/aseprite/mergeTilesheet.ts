import { withSection, type Content } from '../../content/sidecar';
import { sameValue } from '../../core/sameValue';
import { updateMember } from '../../editing/members';
import type { ImageRef, Tilesheet } from '../../formats/gts/model';
import { findRegion } from '../../formats/gts/slicing';
import type { Converted } from './convert';
import type { CellMove } from './frameMoves';
import { LINK_SECTION, linkedRegion, linksIn, type Link } from './link';
import { mergeRegion } from './mergeRegion';
import { mergeSliceRegions } from './mergeSlices';

/** The linked region under its name, or one that was renamed in the studio and still covers the picture. */
export function regionNameIn(sheet: Tilesheet, link: Link): string {
  const { area } = linkedRegion(link);
  return (
    (findRegion(sheet, link.regionName) ?? sheet.regions.find((region) => sameValue(region.area, area)))?.name ??
    link.regionName
  );
}

/** Measured against the link that `content` itself holds, which `next` replaces. */
export function mergeTilesheet(
  content: Content<'gts'>,
  name: string,
  converted: Converted,
  next: Link,
  moveSince: (link: Link) => CellMove,
  image?: ImageRef,
): Content<'gts'> {
  const links = linksIn(content.sidecar);
  // It may have been renamed since it was saved.
  const own = links.has(name) ? name : [...links].find(([, link]) => link.sourcePath === next.sourcePath)?.[0];
  const index = content.definitions.members.findIndex((member) => member.name === own);
  const [sheet, link] = [content.definitions.members[index], links.get(own ?? '')];
  if (!sheet || !link) return content;
  const regionName = regionNameIn(sheet, link);
  const regions = sheet.regions.map((region) =>
    region.name === regionName ? mergeRegion(linkedRegion(link), region, converted.region, moveSince(link)) : region,
  );
  const sliced = mergeSliceRegions(regions, link.slices ?? [], next.slices ?? []);
  const merged = {
    ...sheet,
    regions: sliced.regions,
    image: image ? { ...image, extra: sheet.image.extra } : sheet.image,
  };
  const updated = sameValue(merged, sheet) ? content : updateMember(content, index, () => merged);
  return {
    ...updated,
    sidecar: withSection(updated.sidecar, sheet.name, LINK_SECTION.name, {
      ...next,
      regionName,
      slices: next.slices && sliced.slices,
    }),
  };
}
