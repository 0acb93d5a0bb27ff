import { boxOf, intersection } from '../../../core/geometry';
import { memo } from '../../../core/memo';
import { sameValue } from '../../../core/sameValue';
import type { Picture } from '../../../drawing/art';
import { frameKey } from '../../../formats/common';
import type { Tilesheet } from '../../../formats/gts/model';
import { findRegion, frameRect, hasFrame } from '../../../formats/gts/slicing';
import type { Pixels } from '../../../pictures/pixels';
import { frameOfTile, type TerrainFrame } from '../model';
import type { TileShape } from '../shape';
import type { TilePixels } from './probes';

/** The pixels of one tilesheet's frames, each read once. */
export class SheetPixels {
  private readonly read = new Map<string, Pixels | undefined>();

  constructor(
    readonly sheet: Tilesheet,
    private readonly picture: Pick<Picture, 'width' | 'height' | 'read'>,
  ) {}

  keyOf(art: TerrainFrame): string {
    return frameKey(frameOfTile(this.sheet.name, art));
  }

  /** Undefined for a frame that is not wholly inside the picture. */
  tileOf(art: TerrainFrame, { diamond, hex }: TileShape = {}): TilePixels | undefined {
    const region = findRegion(this.sheet, art.regionName);
    if (!region || !hasFrame(region, art.xTile, art.yTile)) return undefined;
    const pixels = memo(this.read, this.keyOf(art), () => {
      const rect = frameRect(region, art.xTile, art.yTile);
      const isInside = sameValue(intersection(rect, boxOf(this.picture)), rect);
      return isInside ? this.picture.read(rect) : undefined;
    });
    return pixels && { pixels, overhang: region.overhang, diamond, hex };
  }
}
