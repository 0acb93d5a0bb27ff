import type { Location } from '../../core/location';
import { isBlank } from '../../core/text';
import type { Extensible, StoredEnum } from '../common';

export const SOUND_SOURCE_KINDS = ['LooseFile', 'PackedAsset', 'Uri'] as const;
export type SoundSourceKind = (typeof SOUND_SOURCE_KINDS)[number];

export interface SoundSet extends Extensible {
  readonly key: string;
  readonly resources: readonly Sound[];
}

export interface Sound extends Extensible {
  readonly key: string;
  readonly sourceKind: StoredEnum<SoundSourceKind>;
  readonly filePath?: string;
  readonly assetsFilePath?: string;
  readonly assetEntryName?: string;
  readonly sourceUri?: string;
  readonly sourceExtension?: string;
  readonly volume: number;
  /** −1 is left. */
  readonly pan: number;
  readonly playbackSpeed: number;
  readonly isLooping: boolean;
}

export const EMPTY_SOUND_SET: SoundSet = { key: '', resources: [] };

export const DEFAULT_SOUND: Sound = {
  key: '',
  sourceKind: 'LooseFile',
  volume: 1,
  pan: 0,
  playbackSpeed: 1,
  isLooping: false,
};

/** Undefined for a URI, and for a record that is not filled in. */
export function soundLocation({ sourceKind, filePath, assetsFilePath, assetEntryName }: Sound): Location | undefined {
  if (sourceKind === 'LooseFile') return isBlank(filePath) ? undefined : { path: filePath };
  if (sourceKind !== 'PackedAsset' || isBlank(assetsFilePath) || isBlank(assetEntryName)) return undefined;
  return { path: assetsFilePath, entry: { type: 'Audio', name: assetEntryName } };
}
