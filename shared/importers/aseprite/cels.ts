// From stored pixels and tiles to RGBA.

import { ContentError } from '../../core/diagnostics';
import { overlaps, type Point, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { checkPictureSize, createPixels, type Pixels } from '../../pictures/pixels';
import { resampled } from '../../pictures/paint';
import { damagedAseFile, inflate } from './binary';
import type { AseFile, AseLayer, AseTileset, CelContent, TileBits } from './model';

export interface PlacedPixels {
  readonly pixels: Pixels;
  readonly at: Point;
}

function storedBytes({ width, height, bytes, isPacked }: CelContent, bytesEach: number): Uint8Array {
  checkPictureSize({ width, height });
  const length = width * height * bytesEach;
  if (isPacked) return inflate(bytes, length);
  if (bytes.length < length) throw damagedAseFile('it has fewer pixels than it declares');
  return bytes.subarray(0, length);
}

export class CelDecoder {
  private readonly tileBytes = new Map<AseTileset, Uint8Array>();

  constructor(private readonly file: AseFile) {}

  /** One picture, or one for each tile that reaches the canvas. Throws a `ContentError` if the cel is broken. */
  *pieces(content: CelContent, at: Point, layer: AseLayer, palette: Uint8Array): Generator<PlacedPixels> {
    if (content.width === 0 || content.height === 0) return;
    const colour = (bytes: Uint8Array, size: Size): Pixels => this.toRgba(bytes, size, palette, layer.isBackground);
    if (content.tiles) yield* this.tiles(content, content.tiles, at, layer, colour);
    else yield { pixels: colour(storedBytes(content, this.file.bytesPerPixel), content), at };
  }

  private *tiles(
    content: CelContent,
    bits: TileBits,
    start: Point,
    layer: AseLayer,
    colour: (bytes: Uint8Array, size: Size) => Pixels,
  ): Generator<PlacedPixels> {
    const tileset = this.file.tilesets.get(layer.tileset ?? -1);
    if (!tileset) throw damagedAseFile('the tileset of a tilemap layer is missing');
    if (![8, 16, 32].includes(bits.bitsPerTile)) throw damagedAseFile(`its tiles have ${bits.bitsPerTile} bits`);
    const { tileSize } = tileset;
    const { width, height } = tileSize;
    const [strip, tileLength] = [this.stripOf(tileset), width * height * this.file.bytesPerPixel];
    const step = bits.bitsPerTile / 8;
    const cells = storedBytes(content, step);
    const canvas = { x: 0, y: 0, width: this.file.width, height: this.file.height };
    for (let cell = 0; cell * step < cells.length; cell++) {
      let value = 0;
      for (let byte = 0; byte < step; byte++) value |= (cells[cell * step + byte] ?? 0) << (8 * byte);
      const id = (value & bits.id) >>> 0;
      if (id >= tileset.count || (id === 0 && tileset.zeroIsEmpty)) continue;
      const at = {
        x: start.x + (cell % content.width) * width,
        y: start.y + Math.floor(cell / content.width) * height,
      };
      if (!overlaps(canvas, { ...at, width, height })) continue;
      const tile = colour(strip.subarray(id * tileLength, (id + 1) * tileLength), tileSize);
      // The diagonal flip comes first, and is cut to the cell where that is not square.
      const pixels = resampled(tile, tileSize, (x, y) => {
        const [u, v] = [value & bits.flipX ? width - x : x, value & bits.flipY ? height - y : y];
        return value & bits.flipDiagonal ? { x: v, y: u } : { x: u, y: v };
      });
      yield { pixels, at };
    }
  }

  /** All tiles, one below another. */
  private stripOf(tileset: AseTileset): Uint8Array {
    const { name, packed, count, tileSize } = tileset;
    if (!packed) {
      const message = `The tiles of the tileset "${name}" are kept in another file.`;
      throw new ContentError({ code: 'external-tileset', message, remedy: 'Convert the layer to a normal one.' });
    }
    checkPictureSize(tileSize);
    const area = count * tileSize.width * tileSize.height;
    if (area > LIMITS.imageSide ** 2) throw damagedAseFile(`the tileset "${name}" is larger than any picture may be`);
    const strip = this.tileBytes.get(tileset) ?? inflate(packed, area * this.file.bytesPerPixel);
    this.tileBytes.set(tileset, strip);
    return strip;
  }

  private toRgba(bytes: Uint8Array, { width, height }: Size, palette: Uint8Array, isBackground: boolean): Pixels {
    const { bytesPerPixel, transparentIndex } = this.file;
    const pixels = createPixels(width, height);
    const { data } = pixels;
    if (bytesPerPixel === 4) data.set(bytes);
    else {
      for (let from = 0, to = 0; to < data.length; from += bytesPerPixel, to += 4) {
        const value = bytes[from] ?? 0;
        if (bytesPerPixel === 2) {
          data[to] = data[to + 1] = data[to + 2] = value;
          data[to + 3] = bytes[from + 1] ?? 0;
        } else if (isBackground || value !== transparentIndex) {
          for (let channel = 0; channel < 4; channel++) data[to + channel] = palette[value * 4 + channel] ?? 0;
        }
      }
    }
    return pixels;
  }
}
