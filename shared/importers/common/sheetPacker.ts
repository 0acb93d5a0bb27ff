import { ContentError } from '../../core/diagnostics';
import { boxOf, grow, type Edges, type Size } from '../../core/geometry';
import { DEFAULT_REGION } from '../../formats/common';
import { EMPTY_TILESHEET } from '../../formats/gts/model';
import { checkPictureSize, type Pixels } from '../../pictures/pixels';
import { UniqueNames } from './names';
import { packSheet } from './packing';
import { overridesOf, paddedPixels, type CellFit, type StoredFrame } from './pieces';
import type { PlanBuilder } from './planBuilder';

/** Regions and sheets stay within sizes that any graphics card takes. A larger frame gets a sheet to itself. */
const REGION = { width: 512, height: 2048 };
const SHEET_PIXELS = 2048 * 4096;
const MOST_PIXELS = 2 ** 27;

interface Group {
  readonly name: string;
  readonly tileSize: Size;
  readonly overhang: Edges;
  readonly columns: number;
  readonly frames: Pixels[];
  readonly stored: StoredFrame[];
}

interface Sheet {
  readonly name: string;
  readonly names: UniqueNames;
  readonly groups: Group[];
  /** The group that takes the next frame of each size and overhang. */
  readonly open: Map<string, Group>;
  pixels: number;
}

/** Takes frames of any size one by one, and makes as many tilesheets as they need. */
export class SheetPacker {
  private readonly sheets: Sheet[] = [];
  private current: Sheet | undefined;
  private pixels = 0;

  constructor(
    private readonly plan: PlanBuilder,
    private readonly name: string,
  ) {}

  /** `draw` gives a picture of `size`, and is not called if that would take too much memory. */
  add(size: Size, draw: () => Pixels, { overhang, padding }: CellFit, insets?: Edges): StoredFrame {
    const { width, height } = grow(boxOf(size), padding);
    this.reserve({ width, height });
    const frame = paddedPixels(draw(), padding);
    const sheet = this.sheetFor(frame);
    const key = JSON.stringify([width, height, overhang]);
    let group = sheet.open.get(key);
    if (!group || (group.frames.length / group.columns) * height >= REGION.height) {
      const name = sheet.names.claim(sheet.groups.length === 0 ? DEFAULT_REGION : `${width}x${height}`, DEFAULT_REGION);
      const columns = Math.max(1, Math.min(16, Math.floor(REGION.width / width)));
      group = { name, tileSize: { width, height }, overhang, columns, frames: [], stored: [] };
      sheet.open.set(key, group);
      sheet.groups.push(group);
    }
    const index = group.frames.push(frame) - 1;
    const [xTile, yTile] = [index % group.columns, Math.floor(index / group.columns)];
    const stored = { overhang, padding, insets, ref: { tilesheet: sheet.name, regionName: group.name, xTile, yTile } };
    group.stored.push(stored);
    return stored;
  }

  /** Adds the tilesheets to the plan. */
  finish(): void {
    for (const { name, groups } of this.sheets) {
      const packed = packSheet(groups);
      const regions = packed.regions.map((region, index) => {
        const { overhang = region.overhang, stored = [] } = groups[index] ?? {};
        return { ...region, overhang, frames: overridesOf(stored) };
      });
      this.plan.add('gts', [{ ...EMPTY_TILESHEET, name, image: this.plan.addPicture(name, packed.pixels), regions }]);
    }
  }

  private reserve(size: Size): void {
    checkPictureSize(size);
    if (this.pixels + size.width * size.height > MOST_PIXELS) {
      const message = `The pictures to be redrawn come to more than ${Math.floor(MOST_PIXELS / 1e6)} million pixels.`;
      throw new ContentError({ code: 'too-large', message, remedy: 'Use smaller offsets, or import less at once.' });
    }
    this.pixels += size.width * size.height;
  }

  private sheetFor({ width, height }: Size): Sheet {
    const isLarge = Math.max(width, height) > REGION.height;
    let sheet = this.current;
    if (!sheet || isLarge || sheet.pixels + width * height > SHEET_PIXELS) {
      sheet = {
        name: this.plan.claim('gts', this.name),
        names: new UniqueNames(),
        groups: [],
        open: new Map(),
        pixels: 0,
      };
      this.sheets.push(sheet);
      if (!isLarge) this.current = sheet;
    }
    sheet.pixels += width * height;
    return sheet;
  }
}
