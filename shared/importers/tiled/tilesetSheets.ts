// The tilesheets of a tileset, with the overhang and padding that make its tiles stand on a map's cells as in Tiled.

import { NO_EDGES, boxOf, grow, intersection, sameEdges, type Edges, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import { EMPTY_TILESHEET, type Region } from '../../formats/gts/model';
import { frameRect, regionGrid } from '../../formats/gts/slicing';
import { checkPictureSize, type Pixels } from '../../pictures/pixels';
import type { SourceRecord } from '../common/sourceRecord';
import { frameAtIndex, packSheet } from '../common/packing';
import { copyArea, stretched } from '../../pictures/paint';
import {
  addLoneFrame,
  fitOf,
  gridRegion,
  insetsOf,
  overridesOf,
  paddedPixels,
  type CellFit,
  type ArtPiece,
  type StoredFrame,
} from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import { SheetPacker } from '../common/sheetPacker';
import { hasPicture, keyedPictureOf, type KeyedPicture } from './document';

export interface SheetRequest {
  readonly plan: PlanBuilder;
  readonly fields: SourceRecord;
  readonly name: string;
  readonly tiles: ReadonlyMap<number, SourceRecord>;
  /** How large a tile of this size is drawn, and how far it then sticks out of its cell. */
  placement(size: Size): { size: Size; reach: Edges };
  collision(id: number, size: Size): Rect | undefined;
}

export type PieceById = (id: number) => ArtPiece | undefined;

const MOST_PADDED_PIXELS = 2 ** 26;

/** A few bytes of a map can ask for a huge padded picture. Then only the tiles that the map uses are padded. */
function isWorthPaddingAll(count: number, frame: Size, picture: Size): boolean {
  const pixels = count * frame.width * frame.height;
  return count <= 2 ** 16 && pixels <= Math.max(2 ** 24, 4 * picture.width * picture.height);
}

function barePiece(request: SheetRequest, id: number, { pixels }: KeyedPicture, area: Rect): ArtPiece {
  const { width, height } = area;
  return { width, height, collision: request.collision(id, area), pixels: pixels && (() => copyArea(pixels, area)) };
}

/** Padding needs pixels. Without them the frame is stretched instead, which is reported when it is used. */
function fitFor(request: SheetRequest, size: Size, canPad: boolean): CellFit & { size: Size; isPadded: boolean } {
  const { size: drawn, reach } = request.placement(size);
  const { overhang, padding } = fitOf(reach);
  const isPadded = canPad && !sameEdges(padding, NO_EDGES);
  return { overhang, isPadded, padding: isPadded ? padding : NO_EDGES, size: isPadded ? drawn : size };
}

/** A tileset that is one picture. */
export async function atlasPieces(request: SheetRequest): Promise<PieceById> {
  const { plan, fields } = request;
  const picture = await keyedPictureOf(plan, fields, request.name);
  const length = (name: string, fallback?: number): number =>
    fields.whole(name, fallback, fallback ?? 1, LIMITS.imageSide);
  const tileSize = { width: length('tilewidth'), height: length('tileheight') };
  const regionOf = (size: Size): Region => gridRegion(size, tileSize, length('margin', 0), length('spacing', 0));
  const original = regionOf(picture);
  const { columns, rows } = regionGrid(original);
  const count = columns * rows;
  if (count === 0)
    fields.fail(
      `No tile of ${tileSize.width} × ${tileSize.height} px fits in its picture of ${picture.width} × ${picture.height} px.`,
    );
  // Tilesets from before Tiled 0.15 have no columns, only the width that the picture had.
  const statedPicture = { width: fields.whole('imagewidth', 0) || picture.width, height: picture.height };
  const stated = fields.whole('columns', 0) || regionGrid(regionOf(statedPicture)).columns;
  if (stated > 0 && stated !== columns) {
    const message = `The picture of "${request.name}" has ${countOf(columns, 'column')} of tiles, where the tileset says ${stated}, so other tiles may show.`;
    plan.report.loss('resized-picture', message, {
      remedy: 'Open the map in Tiled, let it adjust the tiles, and save.',
    });
  }
  const bare = new Map<number, ArtPiece>();
  const bareOf = (id: number): ArtPiece => {
    const piece =
      bare.get(id) ?? barePiece(request, id, picture, frameRect(original, id % columns, Math.floor(id / columns)));
    bare.set(id, piece);
    return piece;
  };
  const described = [...request.tiles.keys()].filter((id) => id < count).sort((a, b) => a - b);
  described.forEach(bareOf);

  const wanted = fitFor(request, tileSize, picture.pixels !== undefined);
  const frame = grow(boxOf(wanted.size), wanted.padding);
  if (wanted.isPadded) checkPictureSize({ width: frame.width * columns, height: frame.height * rows });
  if (wanted.isPadded && frame.width * frame.height * count > MOST_PADDED_PIXELS)
    fields.fail('Its tiles are too small or too far offset to be padded to the cells of the map.');
  const padsOnlyUsed = wanted.isPadded && !isWorthPaddingAll(count, frame, picture);
  if (padsOnlyUsed) {
    const message = `Of the tiles of "${request.name}", only those in the map are padded to its cells. Others stretch when painted.`;
    plan.report.loss('partly-padded', message, { remedy: 'Give the tileset and the map the same tile size.' });
  }
  const { overhang, padding, size, isPadded } = padsOnlyUsed ? fitFor(request, tileSize, false) : wanted;
  const draw = (id: number): Pixels | undefined => {
    const pixels = bareOf(id).pixels?.();
    return pixels && paddedPixels(stretched(pixels, size), padding);
  };
  const packed = isPadded
    ? packSheet([
        { name: original.name, tileSize: frame, columns, frames: Array.from({ length: count }, (_, id) => draw(id)) },
      ])
    : undefined;
  const region = { ...(packed?.regions[0] ?? original), overhang };
  const name = plan.claim('gts', request.name);
  if (packed)
    plan.report.note(
      'padded',
      `The tiles of "${name}" do not cover a cell, so they are padded with transparent pixels.`,
    );
  const storedOf = (id: number): StoredFrame => ({
    overhang,
    padding,
    ref: frameAtIndex(name, region, id),
    insets: insetsOf(bareOf(id), size, padding),
  });
  const art = packed
    ? { image: plan.addPicture(name, packed.pixels) }
    : { image: plan.copyPicture(picture), mask: picture.mask };
  plan.add('gts', [
    { ...EMPTY_TILESHEET, ...art, name, regions: [{ ...region, frames: overridesOf(described.map(storedOf)) }] },
  ]);
  return (id) => (id < count ? { ...bareOf(id), stored: storedOf(id) } : undefined);
}

/** A tileset whose tiles each name a picture, or a part of one. A tile that is broken is reported. */
export async function collectionPieces(request: SheetRequest): Promise<PieceById> {
  const { plan, name } = request;
  const packer = new SheetPacker(plan, name);
  const pieces = new Map<number, ArtPiece>();
  for (const [id, tile] of request.tiles) {
    await plan.report.attempt(`Tile ${id} of "${name}"`, async () => {
      if (!hasPicture(tile)) return;
      const picture = await keyedPictureOf(plan, tile, `${name}-${id}`);
      const [width, height] = [tile.whole('width', 0) || picture.width, tile.whole('height', 0) || picture.height];
      const area = intersection({ x: tile.whole('x', 0), y: tile.whole('y', 0), width, height }, boxOf(picture));
      if (!area) return tile.fail('Its rectangle lies outside its picture.');
      const piece = barePiece(request, id, picture, area);
      const { pixels } = piece;
      const { size, ...fit } = fitFor(request, area, pixels !== undefined);
      const insets = insetsOf(piece, size, fit.padding);
      const stored = pixels
        ? packer.add(size, () => stretched(pixels(), size), fit, insets)
        : addLoneFrame(plan, `${name}-${id}`, picture, { area, insets, overhang: fit.overhang, mask: picture.mask });
      pieces.set(id, { ...piece, stored });
    });
  }
  packer.finish();
  return (id) => pieces.get(id);
}
