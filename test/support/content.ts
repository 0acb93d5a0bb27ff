import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import type { ContentError } from '#shared/core/diagnostics';
import { NO_EDGES } from '#shared/core/geometry';
import { assetTypeOf, describeLocation, type Location } from '#shared/core/location';
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';

export const picture = (width = 32, height = 32) => encodePng(createPixels(width, height));

/** 2×2 frames of 16 px. */
export const sheet = (Name, Image: string | object = 'a.png', region = 'default') => ({
  Name,
  Image: typeof Image === 'string' ? { FilePath: Image } : Image,
  Regions: [{ Name: region, Area: '0, 0, 32, 32', TileSize: '16, 16' }],
});

export const frame = (Tilesheet, XTile = 0, RegionName = 'default') => ({ Tilesheet, RegionName, XTile, YTile: 0 });

export const animation = (Key, tilesheet, more = {}) => ({
  Key,
  ThrottleTime: 0.1,
  Frames: [frame(tilesheet)],
  ...more,
});

/** The tiles go along the top row of the layer `ground`. */
export const scene = (ID, tiles: object[] = [], more = {}) => ({
  ID,
  Layers: [{ ID: 'ground', Columns: 8, Rows: 8, Tiles: tiles.map((tile, X) => ({ X, Y: 0, ...tile })) }],
  ...more,
});

export const sprite = (SceneId, more = {}) => ({ SceneId, SceneLayerId: 'ground', ...more });
export const sprites = (Key, Sprites, more = {}) => ({ Key, Sprites, ...more });
export const gtsSource = (Tilesheet, GtsPath) => ({ TilesheetSources: [{ Tilesheet, GtsPath }] });
export const ganiSource = (AnimationKey, GaniPath) => ({ AnimationSources: [{ AnimationKey, GaniPath }] });

/** `a.gts` is under `/game`, and `b.gaf#a.gts` is an entry. */
export function at(name: string): Location {
  const [file, entry] = name.split('#');
  const path = file.startsWith('/') ? file : `/game/${file}`;
  return entry ? { path, entry: { type: assetTypeOf({ path: entry }), name: entry } } : { path };
}

export const shown = (location?: Location) =>
  location && describeLocation(location).replace('/game/', '').replace(' › ', '#');

/** An object is one member, and a list several. */
export function textOf(content) {
  if (typeof content === 'string' || content instanceof Uint8Array) return content;
  return JSON.stringify({ Definitions: [content].flat() });
}

export function game(files: Record<string, unknown>) {
  const reader = new MemoryReader();
  const put = (name, content) => reader.set(at(name), textOf(content));
  for (const [name, content] of Object.entries(files)) put(name, content);
  return { reader, loader: createLoader(reader), put };
}

export const codes = (diagnostics) => diagnostics.map(({ code }) => code);

export const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error: ContentError) => error.diagnostic ?? Promise.reject(error),
  );

export const SECTIONS = sectionsOf(BUILT_IN_EXTENSIONS);

/** The sidecar section of a tilesheet that follows an Aseprite file. */
export function asepriteLink(paths: { sourcePath: string; animationsPath?: string }) {
  const size = { width: 16, height: 16 };
  const digests = { sourceDigest: '', pictureDigest: '', frameDigests: '' };
  const collision = { collisionType: 'None', collisionAdjust: NO_EDGES, overrides: [] };
  return {
    version: 1,
    ...paths,
    ...digests,
    ...collision,
    regionName: 'default',
    pictureSize: size,
    tileSize: size,
    clips: [],
  };
}
