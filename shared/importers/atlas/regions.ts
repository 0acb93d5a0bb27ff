// Which region each piece of an atlas gets. A region is named after a file, so a new packing changes no reference.
// Only where a picture has gone to another file's name, as when frames are renumbered, do its users have to follow.
import type { FrameMoves } from '../../content/remapping';
import { hasArea, type Rect } from '../../core/geometry';
import { memo } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { foldCase } from '../../core/text';
import { cellsOf, allCells } from '../../editing/tilesheet/frameSelection';
import { withArea } from '../../editing/tilesheet/regions';
import { DEFAULT_REGION } from '../../formats/common';
import { EMPTY_REGION, type Tilesheet } from '../../formats/gts/model';
import { findRegion } from '../../formats/gts/slicing';
import type { OwnFrame } from '../../formats/references/visitor';
import type { Pixels } from '../../pictures/pixels';
import { UniqueNames } from '../common/names';
import type { LinkedPiece } from './link';
import type { AtlasContent, AtlasPiece } from './sequences';

/** What a region of the new sheet shows. */
export interface RegionSource {
  readonly name: string;
  /** The region that showed it until now, whose settings it takes. */
  readonly formerName?: string;
  /** Absent for one that is carried over from the old picture. */
  readonly pixels?: Pixels;
}

/** For each piece, the linked one that it was: by its pixels first, and else by its file. */
export function originsOf(pieces: readonly AtlasPiece[], linked: readonly LinkedPiece[]): Map<AtlasPiece, LinkedPiece> {
  const byId = new Map(linked.map((old) => [old.id, old]));
  const free = new Set(linked);
  const origins = new Map<AtlasPiece, LinkedPiece>();
  function pair(find: (piece: AtlasPiece) => LinkedPiece | undefined): void {
    for (const piece of pieces) {
      const old = origins.has(piece) ? undefined : find(piece);
      if (old && free.delete(old)) origins.set(piece, old);
    }
  }
  pair(({ id, digest }) => (byId.get(id)?.digest === digest ? byId.get(id) : undefined));
  const byDigest = new Map<string, LinkedPiece[]>();
  for (const old of [...free].reverse()) memo(byDigest, old.digest, () => []).push(old);
  pair(({ digest }) => byDigest.get(digest)?.pop());
  pair(({ id }) => byId.get(id));
  return origins;
}

export interface NamedRegions {
  readonly sources: readonly RegionSource[];
  readonly linked: readonly LinkedPiece[];
  /** The regions that go, by their old names. */
  readonly dropped: readonly string[];
}

/** Of the linked pieces whose files are gone, those in `kept` stay. So does every region that the user has added. */
export function nameRegions(
  sheet: Tilesheet,
  { pieces, sequences }: AtlasContent,
  old: readonly LinkedPiece[],
  origins: ReadonlyMap<AtlasPiece, LinkedPiece>,
  kept: ReadonlySet<LinkedPiece>,
): NamedRegions {
  const names = new UniqueNames();
  const ownNames = new Set(old.map(({ regionName }) => foldCase(regionName)));
  for (const name of new Set([...sheet.regions.map((region) => foldCase(region.name)), ...ownNames]))
    names.claim(name, DEFAULT_REGION);
  const byId = new Map(old.map((one) => [one.id, one]));
  const ids = new Set(pieces.map(({ id }) => id));
  const sequenceOf = new Map(
    sequences.flatMap((sequence) => sequence.pieces.map((piece) => [piece, sequence.id] as const)),
  );
  // The link lists the frames of a sequence in their order.
  const inOrder = [...pieces.filter((piece) => !sequenceOf.has(piece)), ...sequenceOf.keys()];
  const sources: RegionSource[] = [];
  const linked: LinkedPiece[] = [];

  for (const piece of inOrder) {
    const { id, digest, pixels } = piece;
    const origin = origins.get(piece);
    // The region of a file that was merely renamed keeps its name, which game code may use.
    const name =
      byId.get(id)?.regionName ??
      (origin && !ids.has(origin.id) ? origin.regionName : names.claim(piece.name, 'picture'));
    const sequence = sequenceOf.get(piece);
    sources.push({ name, formerName: origin?.regionName, pixels });
    linked.push({ id, regionName: name, digest, ...(sequence !== undefined && { sequence }) });
  }
  for (const { id, regionName, digest, sequence } of kept) {
    const isOusted = ids.has(id);
    const name = isOusted ? names.claim(`${regionName}-removed`, 'picture') : regionName;
    sources.push({ name, formerName: regionName });
    linked.push({
      id: isOusted ? `${id}#${name}` : id,
      regionName: name,
      digest,
      isGone: true,
      ...(sequence !== undefined && !sequences.some((one) => one.id === sequence) && { sequence }),
    });
  }
  for (const { name, area } of sheet.regions)
    if (!ownNames.has(foldCase(name)) && hasArea(area)) sources.push({ name, formerName: name });
  const continued = new Set([...origins.values(), ...kept]);
  return { sources, linked, dropped: old.filter((one) => !continued.has(one)).map(({ regionName }) => regionName) };
}

/** A region may have been sliced into several frames since it was packed. */
export function movesOfRegions(sheet: Tilesheet, { sources, dropped }: NamedRegions): FrameMoves {
  function framesNamed(regionName: string): OwnFrame[] {
    const region = findRegion(sheet, regionName);
    return region ? Array.from(cellsOf([allCells(region)]), ({ x, y }) => ({ regionName, xTile: x, yTile: y })) : [];
  }
  return {
    moves: sources.flatMap(({ name, formerName = name }) =>
      formerName === name ? [] : framesNamed(formerName).map((from) => ({ from, to: { ...from, regionName: name } })),
    ),
    displaced: dropped.flatMap(framesNamed),
  };
}

/** `areas` has one for each source. Regions that the packing knows nothing of, such as unsaved ones, stay as they are. */
export function withPackedRegions(
  sheet: Tilesheet,
  { sources, dropped }: NamedRegions,
  areas: readonly Rect[],
): Tilesheet {
  const packed = sources.flatMap(({ name, formerName }, index) => {
    const former = formerName === undefined ? undefined : findRegion(sheet, formerName);
    const area = areas[index];
    return area ? withArea({ ...(former ?? EMPTY_REGION), name }, area) : [];
  });
  const known = new Set(
    [...sources.flatMap(({ name, formerName = name }) => [name, formerName]), ...dropped].map(foldCase),
  );
  const regions = [...packed, ...sheet.regions.filter(({ name }) => !known.has(foldCase(name)))];
  return sameValue(regions, sheet.regions) ? sheet : { ...sheet, regions };
}
