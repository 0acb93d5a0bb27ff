// The records that several formats share.
//
// Every model is immutable plain data that survives structured cloning. Property names are the file's,
// in camel case. Paths are absolute in memory and relative in the file.

import type { AssetType, Location } from '../core/location';
import type { Extensible, StoredEnum } from '../core/stored';
import { foldCase, isBlank } from '../core/text';
import type { FrameRef } from '../grid/tileState';

// A grid's tiles hold these too, so they are declared below the formats.
export { known, type Extensible, type StoredEnum, type UnknownProperties } from '../core/stored';
export { COLLISION_TYPES, type CollisionType, type FrameRef } from '../grid/tileState';

export const ZERO_GUID = '00000000-0000-0000-0000-000000000000';
export const DEFAULT_REGION = 'default';

/** Equal for references to one frame. */
export function frameKey(frame: FrameRef): string {
  return `${frame.xTile},${frame.yTile},${frame.tilesheet}\0${foldCase(frame.regionName)}`;
}

export const SOURCE_KINDS = ['LooseDefinitionFile', 'PackedDefinitionFile'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** An item of `TilesheetSources`, `AnimationSources` or `SceneSources`. */
export interface SourceRef extends Extensible {
  /** `Tilesheet`, `AnimationKey` or `SceneId`. */
  readonly selector: string;
  readonly kind: StoredEnum<SourceKind>;
  /** `GtsPath`, `GaniPath` or `GscnPath`. */
  readonly path?: string;
  readonly assetsFilePath?: string;
  readonly assetEntryName?: string;
}

export function sourceAt(selector: string, { path, entry }: Location): SourceRef {
  return entry
    ? { selector, kind: 'PackedDefinitionFile', assetsFilePath: path, assetEntryName: entry.name }
    : { selector, kind: 'LooseDefinitionFile', path };
}

/** Undefined for a record that is not filled in. */
export function sourceLocation(source: SourceRef, type: AssetType): Location | undefined {
  if (source.kind === 'LooseDefinitionFile') return isBlank(source.path) ? undefined : { path: source.path };
  if (source.kind !== 'PackedDefinitionFile') return undefined;
  if (isBlank(source.assetsFilePath) || isBlank(source.assetEntryName)) return undefined;
  return { path: source.assetsFilePath, entry: { type, name: source.assetEntryName } };
}
