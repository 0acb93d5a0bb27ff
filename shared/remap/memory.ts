// What a tilesheet's frames looked like when its users last agreed with its picture. It lies in the sheet's sidecar,
// so that version control carries it together with the files that a remap has changed.
import { z } from 'zod';
import { itemsOf, withItem, type SidecarSection } from '../content/sections';
import type { Sections, Sidecar } from '../content/sidecar';
import type { Size } from '../core/geometry';
import { listOf } from '../core/boundedList';
import { LIMITS } from '../core/limits';
import { sameValue } from '../core/sameValue';
import { foldCase } from '../core/text';
import type { Region, Tilesheet } from '../formats/gts/model';
import { frameRect, pitchOf, regionGrid } from '../formats/gts/slicing';
import { changed, visitEach, visitPart } from '../formats/references/visitor';
import { digest } from '../core/digest';
import { PRINT } from '../pictures/frames/prints';

/** A sheet with more is not remembered. */
export const MOST_REMEMBERED_FRAMES = 16_384;

export interface RememberedRegion {
  readonly name: string;
  readonly tileSize: Size;
  /** The prints of each row, with spaces between them. */
  readonly rows: readonly string[];
}

export interface SheetMemory {
  readonly version: 1;
  /** Digests of the picture's file and of how it was cut into frames. While both hold, the picture need not be decoded. */
  readonly picture: string;
  readonly slicing: string;
  /** The digest of the picture that the last remap started from, so that it is not made twice. */
  readonly remappedFrom?: string;
  /** Of the picture that the regions were made for. */
  readonly size: Size;
  readonly regions: readonly RememberedRegion[];
}

const side = z.int().min(1).max(LIMITS.imageSide);
const size = z.object({ width: side, height: side });
const MOST_TEXT = MOST_REMEMBERED_FRAMES * (PRINT.length + 1);

export const memorySchema: z.ZodType<SheetMemory> = z
  .object({
    version: z.literal(1),
    picture: z.string(),
    slicing: z.string(),
    remappedFrom: z.string().optional(),
    size,
    regions: listOf(
      z.object({ name: z.string(), tileSize: size, rows: listOf(z.string().max(MOST_TEXT), MOST_REMEMBERED_FRAMES) }),
      MOST_REMEMBERED_FRAMES,
    ),
  })
  .refine(
    ({ regions }) =>
      regions.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row.split(' ').length, 0) <=
      MOST_REMEMBERED_FRAMES,
  );

export const MEMORY_SECTION: SidecarSection<SheetMemory> = {
  name: 'framePrints',
  noun: 'record of frames',
  format: 'gts',
  schema: memorySchema,
  mergeKey: 'whole',
  isUnlisted: true,
  visit: (memory, { visitor, owner, mention }) =>
    changed(memory, {
      regions: visitEach(memory.regions, (region) =>
        changed(region, { name: visitPart(visitor, 'region', owner, region.name, mention) }),
      ),
    }),
};

export function memoryIn(sections: Sections | undefined): SheetMemory | undefined {
  return itemsOf(MEMORY_SECTION, sections).get('');
}

/** The same sidecar if it has that memory already. */
export function withMemory(sidecar: Sidecar, name: string, memory: SheetMemory | undefined): Sidecar {
  return sameValue(memoryIn(sidecar.get(name)), memory) ? sidecar : withItem(sidecar, name, MEMORY_SECTION, '', memory);
}

export function slicingOf({ regions, mask }: Tilesheet): string {
  const grids = regions.map((region) =>
    [region.name, frameRect(region, 0, 0), pitchOf(region), regionGrid(region)].map((part) =>
      typeof part === 'string' ? part : Object.values(part),
    ),
  );
  return digest(JSON.stringify([grids, mask && [mask.red, mask.green, mask.blue, mask.tolerance]]));
}

export function canRemember({ regions }: Tilesheet): boolean {
  return regions.map(regionGrid).reduce((sum, { columns, rows }) => sum + columns * rows, 0) <= MOST_REMEMBERED_FRAMES;
}

/** Nothing is known of a region that has been cut into frames of another size since. */
export function rememberedRegions({ regions }: Tilesheet, memory: SheetMemory): Map<Region, RememberedRegion> {
  const byName = new Map(memory.regions.map((region) => [foldCase(region.name), region]));
  const names = new Set(regions.map(({ name }) => foldCase(name)));
  return new Map(
    regions.flatMap((region, index) => {
      // One that was renamed by hand is known by its place in the list.
      const inPlace = regions.length === memory.regions.length ? memory.regions[index] : undefined;
      const known =
        byName.get(foldCase(region.name)) ?? (inPlace && !names.has(foldCase(inPlace.name)) ? inPlace : undefined);
      const { width, height } = region.tileSize;
      return known?.tileSize.width === width && known.tileSize.height === height ? [[region, known] as const] : [];
    }),
  );
}
