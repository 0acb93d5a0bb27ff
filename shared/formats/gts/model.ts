import { NO_EDGES, type Edges, type Rect, type Size } from '../../core/geometry';
import type { Location } from '../../core/location';
import { DEFAULT_REGION, type CollisionType, type Extensible, type StoredEnum } from '../common';

export interface Tilesheet extends Extensible {
  readonly name: string;
  readonly image: ImageRef;
  readonly regions: readonly Region[];
  readonly mask?: Mask;
  readonly premultiplyAlpha: boolean;
  /** `Source.Kind` 3, the only provenance that the engine writes back. */
  readonly generated?: boolean;
}

export interface ImageRef extends Extensible {
  readonly filePath?: string;
  readonly assetsFilePath?: string;
  readonly assetEntryName?: string;
  /** The file spelled out the archive that it lies in. Otherwise a picture there is written by its entry name alone. */
  readonly namesOwnArchive?: boolean;
}

export interface Region extends Extensible {
  readonly name: string;
  readonly area: Rect;
  readonly tileSize: Size;
  readonly tilePadding: Edges;
  readonly regionMargin: Edges;
  readonly overhang: Edges;
  readonly collisionAdjust: Edges;
  readonly collisionType: StoredEnum<CollisionType>;
  readonly frames: readonly FrameOverride[];
}

/** A value that is present overrides the region's, even where the two are equal. */
export interface FrameOverride extends Extensible {
  readonly xTile: number;
  readonly yTile: number;
  readonly collisionAdjust?: Edges;
  readonly collisionType?: StoredEnum<CollisionType>;
}

export interface Mask extends Extensible {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
  readonly tolerance: number;
}

export const EMPTY_TILESHEET: Tilesheet = { name: '', image: {}, regions: [], premultiplyAlpha: false };

export const EMPTY_REGION: Region = {
  name: DEFAULT_REGION,
  area: { x: 0, y: 0, width: 0, height: 0 },
  tileSize: { width: 0, height: 0 },
  tilePadding: NO_EDGES,
  regionMargin: NO_EDGES,
  overhang: NO_EDGES,
  collisionAdjust: NO_EDGES,
  collisionType: 'None',
  frames: [],
};

export const DEFAULT_MASK: Mask = { red: 0, green: 0, blue: 0, alpha: 255, tolerance: 5 };

export function imageAt({ path, entry }: Location): ImageRef {
  return entry ? { assetsFilePath: path, assetEntryName: entry.name } : { filePath: path };
}

/** Undefined unless the reference is exactly one whole form, loose or packed. */
export function imageLocation(image: ImageRef): Location | undefined {
  const [path, archive, name] = [image.filePath, image.assetsFilePath, image.assetEntryName].map((text) =>
    text?.trim() ? text : undefined,
  );
  if (path && !archive && !name) return { path };
  if (!path && archive && name) return { path: archive, entry: { type: 'Image', name } };
  return undefined;
}
