import type { ValuePlace } from '../schema/place';
import { list, record } from '../schema/record';
import { BOOL, PATH_TEXT, SINGLE, TEXT, enumeration, pathFromFile, pathToFile } from '../schema/scalars';
import { PROVENANCE } from '../schema/shared';
import { adapt } from '../schema/value';
import { DEFAULT_SOUND, EMPTY_SOUND_SET, SOUND_SOURCE_KINDS, type Sound, type SoundSet } from './model';

/** The engine leaves every path of a resource of the kind Uri alone. */
function withPaths(convert: (path: string, place: ValuePlace) => string): (sound: Sound, place: ValuePlace) => Sound {
  return (sound, place) => {
    const { sourceKind, filePath, assetsFilePath } = sound;
    if (sourceKind === 'Uri') return sound;
    return {
      ...sound,
      ...(filePath && { filePath: convert(filePath, place) }),
      ...(assetsFilePath && { assetsFilePath: convert(assetsFilePath, place) }),
    };
  };
}

const SOUND = record<Sound>(DEFAULT_SOUND, {
  key: ['Key', TEXT],
  sourceKind: ['SourceKind', enumeration(SOUND_SOURCE_KINDS, 'name')],
  filePath: ['FilePath', PATH_TEXT],
  assetsFilePath: ['AssetsFilePath', PATH_TEXT],
  assetEntryName: ['AssetEntryName', TEXT],
  sourceUri: ['SourceUri', TEXT],
  sourceExtension: ['SourceExtension', TEXT],
  volume: ['Volume', SINGLE],
  pan: ['Pan', SINGLE],
  playbackSpeed: ['PlaybackSpeed', SINGLE],
  isLooping: ['IsLooping', BOOL],
});

export const SOUND_SET = record<SoundSet>(
  EMPTY_SOUND_SET,
  { key: ['Key', TEXT], resources: ['Resources', list(adapt(SOUND, withPaths(pathFromFile), withPaths(pathToFile)))] },
  PROVENANCE,
);
