import { extensionOf, fileNameOf, folderOf } from './paths';
import { foldCase } from './text';

/** In the engine's numbering. */
export const ASSET_TYPES = [
  'Image',
  'Audio',
  'Video',
  'Cursor',
  'Font',
  'Misc',
  'Svg',
  'TilesheetDefinition',
  'SceneDefinition',
  'AnimationDefinition',
  'AudioDefinition',
  'SpriteDefinition',
] as const;
export type AssetType = (typeof ASSET_TYPES)[number];

const EXTENSIONS: Record<AssetType, readonly string[]> = {
  Image: ['.png', '.jpg', '.jpeg', '.bmp', '.gif', '.webp', '.tiff', '.ico'],
  Audio: ['.wav', '.mp3', '.ogg', '.flac', '.aac', '.wma', '.mid', '.midi'],
  Video: ['.mp4', '.avi', '.mkv', '.mov', '.wmv', '.webm', '.m4v'],
  Cursor: ['.cur', '.ani'],
  Font: ['.ttf', '.otf', '.woff', '.woff2'],
  Misc: [],
  Svg: ['.svg'],
  TilesheetDefinition: ['.gts'],
  SceneDefinition: ['.gscn'],
  AnimationDefinition: ['.gani'],
  AudioDefinition: ['.gsnd'],
  SpriteDefinition: ['.gspr'],
};

/** A loose file, or one entry of the archive at `path`. Paths are absolute and use `/`. */
export interface Location {
  readonly path: string;
  readonly entry?: ArchiveEntryId;
}

export interface ArchiveEntryId {
  readonly type: AssetType;
  /** Without the type prefix. */
  readonly name: string;
}

/** Equal for two spellings of one place: entry names are caseless. */
export function locationKey({ path, entry }: Location): string {
  return entry ? `${path}\0${entry.type}\0${foldCase(entry.name)}` : path;
}

export function sameLocation(a: Location | undefined, b: Location | undefined): boolean {
  return a !== undefined && b !== undefined && locationKey(a) === locationKey(b);
}

/** Where relative paths start: the folder of the file, or the one that holds the archive. */
export function baseFolderOf(location: Location): string {
  return folderOf(location.path);
}

/** The short name, for a tab or a list. */
export function nameOf(location: Location): string {
  return fileNameOf(location.entry?.name ?? location.path);
}

/** The whole name, for a message. */
export function describeLocation({ path, entry }: Location): string {
  return entry ? `${path} › ${entry.name}` : path;
}

export function extensionsOf(type: AssetType): readonly string[] {
  return EXTENSIONS[type];
}

export function assetTypeOf(location: Location): AssetType {
  const extension = extensionOf(location.path);
  return location.entry?.type ?? ASSET_TYPES.find((type) => EXTENSIONS[type].includes(extension)) ?? 'Misc';
}

export const ARCHIVE_EXTENSIONS: readonly string[] = ['.gaf', '.zip', '.assets'];

export function isArchivePath(path: string): boolean {
  return ARCHIVE_EXTENSIONS.includes(extensionOf(path));
}
