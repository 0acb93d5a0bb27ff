// Pictures of tiles that differ in their drawing, and the things that artists do to them.
import { createLoader } from '#shared/content/loader';
import { resolveScene } from '#shared/content/resolveScene';
import { encodeSidecar } from '#shared/content/sidecar';
import type { Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import { drawScene } from '#shared/drawing/drawScene';
import { gatherArt } from '#shared/drawing/gatherArt';
import { cellNoise } from '#shared/editing/scene/inks';
import { decodeDefinitions } from '#shared/formats/codec';
import { sceneBounds } from '#shared/formats/gscn/extent';
import { createPixels, cropPixels, type Pixels } from '#shared/pictures/pixels';
import { decodePng, encodePng } from '#shared/pictures/png';
import { sidecarRemembering } from '#shared/remap/remembering';
import { textOf } from './content';
import { layOut, paintPixels } from './sheets';

export const SIDE = 16;

const noise = (index: number, x: number, y: number) => cellNoise(x, y, index + 1);

/** Patches of four colours from a palette that all tiles share, as pixel art has. Every third has a hole. */
export function artTile(index: number, side = SIDE) {
  return paintPixels(side, side, (x, y) => {
    const shade = Math.floor(4 * noise(index, Math.floor((x + (y >> 2)) / 3), y >> 1));
    if (shade === 0 && index % 3 === 0) return undefined;
    const colour = (index + 3 * shade) % 13;
    return [20 + 18 * colour, 240 - 17 * ((colour * 5) % 13), 30 + 16 * ((colour * 7) % 13)];
  });
}

export const artTiles = (count: number) => Array.from({ length: count }, (_, index) => artTile(index));
export const BLANK_TILE = createPixels(SIDE, SIDE);

function mapColours({ width, height, data }: Pixels, change: (colour: number[], x: number, y: number) => number[]) {
  return paintPixels(width, height, (x, y) => {
    const colour = [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
    return colour[3] ? change(colour, x, y) : undefined;
  });
}

/** Another palette, in which dark has become light. */
export const recoloured = (tile: Pixels) =>
  mapColours(tile, ([red, green, blue]) => [255 - green, 255 - blue, 255 - red]);
/** A few pixels are painted over. */
export const retouched = (tile: Pixels) =>
  mapColours(tile, (colour, x, y) => (x >= 5 && x < 8 && y >= 5 && y < 7 ? [255, 0, 255] : colour));

export const sheetPicture = (tiles: readonly Pixels[], columns: number) => encodePng(layOut(tiles, { columns }));

export function shuffled<T>(items: readonly T[], seed: number) {
  return items
    .map((item, index) => ({ item, rank: noise(seed, index, 99) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

export const landFrame = (index: number, columns: number) => ({
  Tilesheet: 'land',
  RegionName: 'default',
  XTile: index % columns,
  YTile: Math.floor(index / columns),
});

export const landSheet = (columns: number, rows: number, region = {}) => ({
  Name: 'land',
  Image: { FilePath: 'land.png' },
  Regions: [
    { Name: 'default', Area: `0, 0, ${columns * SIDE}, ${rows * SIDE}`, TileSize: `${SIDE}, ${SIDE}`, ...region },
  ],
});

/** One row of these frames of `land`. */
export const landScene = (ID: string, frames: readonly number[], columns: number) => ({
  ID,
  TilesheetSources: [{ Tilesheet: 'land', GtsPath: 'land.gts' }],
  Layers: [
    {
      ID: 'ground',
      Columns: frames.length,
      Rows: 1,
      TileWidth: SIDE,
      TileHeight: SIDE,
      Tiles: frames.map((index, X) => ({
        X,
        Y: 0,
        Frame: landFrame(index, columns),
        CollisionTypeByFrame: true,
        AdjustCollisionAreaByFrame: true,
      })),
    },
  ],
});

/** The sidecar of a sheet that remembers this picture. */
export function rememberingSidecar(sheet: object, picture: Uint8Array, sections = {}) {
  const [member] = decodeDefinitions('gts', Buffer.from(textOf(sheet)), { path: '/game/land.gts' }).definitions.members;
  return encodeSidecar(sidecarRemembering(member, decodePng(picture), picture, new Map([[member.name, sections]])), {
    path: '',
  });
}

/** The pixels of a saved scene. */
export async function renderedScene(reader: ContentReader, location: Location) {
  const { scene, sprites, dependencies } = await resolveScene(createLoader(reader), location);
  const { art } = await gatherArt(dependencies, async (picture) => {
    const pixels = decodePng(await reader.read(picture));
    return { ...pixels, image: pixels, read: (area) => cropPixels(pixels, area) };
  });
  const bounds = sceneBounds(scene)!;
  return drawScene({
    scene,
    sprites,
    art,
    flat: true,
    camera: { position: bounds, zoom: 1 },
    viewport: bounds,
    pixelRatio: 1,
  });
}

export const samePixels = (a: Pixels, b: Pixels) =>
  a.width === b.width && Buffer.from(a.data).equals(Buffer.from(b.data));
