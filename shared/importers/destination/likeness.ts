// Whether content that no record vouches for is an import of the same thing, perhaps edited since.
import { sameValue } from '../../core/sameValue';
import { frameKey } from '../../formats/common';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import type { Scene } from '../../formats/gscn/model';
import type { FrameOverride, Region, Tilesheet } from '../../formats/gts/model';
import { forEachTile, tileAt } from '../../grid/tileGrid';
import { usedStates } from '../../grid/usage';

function isSameSheet(planned: Tilesheet, there: Tilesheet): boolean {
  const place = ({ xTile, yTile }: FrameOverride): string => `${xTile} ${yTile}`;
  const grid = ({ name, area, tileSize, tilePadding, regionMargin, overhang }: Region): unknown => [
    name,
    area,
    tileSize,
    tilePadding,
    regionMargin,
    overhang,
  ];
  const art = ({ image, mask }: Tilesheet): unknown => [image, mask];
  return (
    sameValue(art(planned), art(there)) &&
    planned.regions.every((region) => {
      const other = there.regions.find(({ name }) => name === region.name);
      const described = new Set(other?.frames.map(place));
      return (
        other && sameValue(grid(region), grid(other)) && region.frames.every((frame) => described.has(place(frame)))
      );
    })
  );
}

/** Most cells that show a picture in either show the same one in both. */
function isSameMap(planned: Scene, there: Scene): boolean {
  const pictured = ({ layers }: Scene): number =>
    layers
      .flatMap(({ tiles }) => usedStates(tiles))
      .reduce((sum, { state, count }) => (state.frame ? sum + count : sum), 0);
  let alike = 0;
  let isAnyShared = false;
  for (const { id, tiles } of planned.layers) {
    const other = there.layers.find((layer) => layer.id === id)?.tiles;
    if (!other) continue;
    isAnyShared = true;
    forEachTile(
      tiles,
      (x, y, { frame }) => (alike += Number(frame !== undefined && sameValue(frame, tileAt(other, x, y)?.frame))),
    );
  }
  return isAnyShared && alike >= 0.75 * Math.max(pictured(planned), pictured(there));
}

const LIKENESS: { [F in FormatId]: (planned: Members[F], there: Members[F]) => boolean } = {
  gts: isSameSheet,
  gani: (planned, there) => sameValue(planned.frames.map(frameKey), there.frames.map(frameKey)),
  gscn: isSameMap,
  gspr: (planned, there) => there.sprites.every(({ sceneId }) => sceneId === planned.sprites[0]?.sceneId),
  gsnd: sameValue,
};

/** Each planned member has its like there. */
export function looksAlike<F extends FormatId>({ format, members }: Definitions<F>, there: Definitions): boolean {
  if (there.format !== format) return false;
  const { identity } = FORMATS[format];
  const others = new Map((there.members as readonly Members[F][]).map((member) => [identity(member), member]));
  return members.every((member) => {
    const other = others.get(identity(member));
    return other !== undefined && LIKENESS[format](member, other);
  });
}
