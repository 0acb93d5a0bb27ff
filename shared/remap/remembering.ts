// From a picture to the prints of its frames.
import { NO_SIDECAR, type Sidecar } from '../content/sidecar';
import type { Rect, Size } from '../core/geometry';
import { LIMITS } from '../core/limits';
import type { Region, Tilesheet } from '../formats/gts/model';
import { frameRect, regionGrid } from '../formats/gts/slicing';
import { changed } from '../formats/references/visitor';
import { digest } from '../core/digest';
import type { SeenFrame } from '../pictures/frames/pairing';
import { BLANK_PRINT, printOf, shownPixels, type ShownPixels } from '../pictures/frames/prints';
import type { Pixels } from '../pictures/pixels';
import {
  canRemember,
  rememberedRegions,
  slicingOf,
  withMemory,
  type RememberedRegion,
  type SheetMemory,
} from './memory';
import { refitToEdges } from './refit';

export function liesInside({ x, y, width, height }: Rect, picture: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= picture.width && y + height <= picture.height;
}

function seenFrame({ name, tileSize }: Region, xTile: number, yTile: number, print: string): SeenFrame {
  return { regionName: name, xTile, yTile, print, kind: `${tileSize.width}×${tileSize.height}` };
}

/** Those that lie wholly inside the picture. */
export function framesIn(picture: ShownPixels, region: Region): SeenFrame[] {
  const { columns, rows } = regionGrid(region);
  const frames: SeenFrame[] = [];
  for (let yTile = 0; yTile < rows; yTile++) {
    for (let xTile = 0; xTile < columns; xTile++) {
      const area = frameRect(region, xTile, yTile);
      if (liesInside(area, picture)) frames.push(seenFrame(region, xTile, yTile, printOf(picture, area)));
    }
  }
  return frames;
}

export function rememberedFrames(region: Region, known: RememberedRegion | undefined): SeenFrame[] {
  return (known?.rows ?? []).flatMap((row, yTile) =>
    row.split(' ').map((print, xTile) => seenFrame(region, xTile, yTile, print)),
  );
}

/** A picture that has been decoded, with the digest of its file. */
export interface ReadPicture {
  readonly pixels: Pixels;
  readonly digest: string;
}

/** `framesOf` gives the frames of a region that show something. Undefined where none does, or there are too many. */
export function memoryOfFrames(
  sheet: Tilesheet,
  { pixels, digest: picture }: ReadPicture,
  framesOf: (region: Region) => readonly SeenFrame[],
): SheetMemory | undefined {
  if (!canRemember(sheet)) return undefined;
  const regions = sheet.regions.flatMap((region): RememberedRegion[] => {
    const grid = regionGrid(region);
    const prints = Array.from({ length: grid.rows }, () => Array<string>(grid.columns).fill(BLANK_PRINT));
    for (const { xTile, yTile, print } of framesOf(region)) {
      if (print !== BLANK_PRINT && xTile < grid.columns) prints[yTile]?.splice(xTile, 1, print);
    }
    const { width, height } = region.tileSize;
    const isUsable = grid.rows > 0 && Math.max(width, height) <= LIMITS.imageSide;
    return isUsable
      ? [{ name: region.name, tileSize: { width, height }, rows: prints.map((row) => row.join(' ')) }]
      : [];
  });
  if (!regions.some(({ rows }) => rows.some((row) => /[^. ]/.test(row)))) return undefined;
  return {
    version: 1,
    picture,
    slicing: slicingOf(sheet),
    size: { width: pixels.width, height: pixels.height },
    regions,
  };
}

/**
 * The sheet's frames as they are. `earlier` is a memory since which none has moved. Its frames that are blank now are
 * kept in mind, since a tile that has been cut may yet be pasted elsewhere.
 */
export function rememberSheet(sheet: Tilesheet, picture: ReadPicture, earlier?: SheetMemory): SheetMemory | undefined {
  if (!canRemember(sheet)) return undefined;
  const shown = shownPixels(picture.pixels, sheet.mask);
  const known = earlier?.slicing === slicingOf(sheet) ? rememberedRegions(sheet, earlier) : undefined;
  const memory = memoryOfFrames(sheet, picture, (region) => [
    ...rememberedFrames(region, known?.get(region)),
    ...framesIn(shown, region),
  ]);
  if (!memory || !earlier) return memory;
  const awaitsRefit = refitToEdges(sheet, earlier.size, memory.size) !== sheet;
  return changed(memory, { size: awaitsRefit ? earlier.size : memory.size, remappedFrom: earlier.remappedFrom });
}

/** The sidecar of a new tilesheet, whose picture is the file `bytes`. */
export function sidecarRemembering(sheet: Tilesheet, pixels: Pixels, bytes: Uint8Array, sidecar = NO_SIDECAR): Sidecar {
  return withMemory(sidecar, sheet.name, rememberSheet(sheet, { pixels, digest: digest(bytes) }));
}
