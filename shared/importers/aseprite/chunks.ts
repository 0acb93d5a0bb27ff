// The chunks of an .aseprite file, as its published specification lays them out.

import { DIRECTIONS, type Slice, type Tag } from './artwork';
import { damagedAseFile, type ByteReader } from './binary';
import type { AseLayer, AseTileset, Cel, CelContent } from './model';

const LAYER_KINDS = ['image', 'group', 'tilemap'] as const;
const CEL = { raw: 0, linked: 1, packed: 2, tilemap: 3 } as const;
const PALETTE_SIZE = 256;

/** `level` is how many groups it lies in. */
export function readLayer(chunk: ByteReader): AseLayer & { readonly level: number } {
  const flags = chunk.u16();
  const kind = LAYER_KINDS[chunk.u16()] ?? 'unknown';
  const level = chunk.u16();
  chunk.skip(4);
  const [blendMode, opacity] = [chunk.u16(), chunk.u8()];
  chunk.skip(3);
  const name = chunk.text();
  const tileset = kind === 'tilemap' ? chunk.u32() : undefined;
  const [visible, isBackground, isReference] = [(flags & 1) > 0, (flags & 8) > 0, (flags & 64) > 0];
  return { name, kind, level, visible, isBackground, isReference, blendMode, opacity, tileset };
}

function readCelContent(chunk: ByteReader, type: number): CelContent | number | undefined {
  if (type === CEL.linked) return chunk.u16();
  if (type > CEL.tilemap) return undefined;
  const size = { width: chunk.u16(), height: chunk.u16() };
  if (type !== CEL.tilemap) return { ...size, bytes: chunk.bytes(), isPacked: type === CEL.packed };
  const bitsPerTile = chunk.u16();
  const tiles = { bitsPerTile, id: chunk.u32(), flipX: chunk.u32(), flipY: chunk.u32(), flipDiagonal: chunk.u32() };
  chunk.skip(10);
  return { ...size, bytes: chunk.bytes(), isPacked: true, tiles };
}

export function readCel(chunk: ByteReader): Cel {
  const head = { layer: chunk.u16(), x: chunk.i16(), y: chunk.i16(), opacity: chunk.u8() };
  const [type, zIndex] = [chunk.u16(), chunk.i16()];
  chunk.skip(5);
  return { ...head, zIndex, content: readCelContent(chunk, type) };
}

export function readTags(chunk: ByteReader): Tag[] {
  const count = chunk.u16();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction, repeat] = [chunk.u16(), chunk.u16(), chunk.u8(), chunk.u16()];
    chunk.skip(10);
    return { name: chunk.text(), from, to, direction: DIRECTIONS[direction] ?? String(direction), repeat };
  });
}

export function readSlice(chunk: ByteReader): Slice {
  const [count, flags] = [chunk.u32(), chunk.u32()];
  chunk.skip(4);
  const name = chunk.text();
  const [hasCentre, hasPivot] = [(flags & 1) > 0, (flags & 2) > 0];
  const keys = [];
  while (keys.length < count) {
    const frame = chunk.u32();
    keys.push({ frame, bounds: { x: chunk.i32(), y: chunk.i32(), width: chunk.i32(), height: chunk.i32() } });
    chunk.skip((hasCentre ? 16 : 0) + (hasPivot ? 8 : 0));
  }
  return { name, keys, hasCentre, hasPivot };
}

export function readTileset(chunk: ByteReader): [id: number, tileset: AseTileset] {
  const [id, flags, count] = [chunk.u32(), chunk.u32(), chunk.u32()];
  const tileSize = { width: chunk.u16(), height: chunk.u16() };
  chunk.skip(16);
  const name = chunk.text();
  if (flags & 1) chunk.skip(8);
  const packed = flags & 2 ? chunk.bytes(chunk.u32()) : undefined;
  return [id, { name, tileSize, count, zeroIsEmpty: (flags & 4) > 0, packed }];
}

/** A changed copy of `before`. No pixel can name a colour beyond the first 256. */
export function readPalette(chunk: ByteReader, before: Uint8Array): Uint8Array {
  const palette = before.slice();
  chunk.skip(4);
  const [first, last] = [chunk.u32(), chunk.u32()];
  chunk.skip(8);
  for (let index = first; index <= Math.min(last, PALETTE_SIZE - 1); index++) {
    const isNamed = chunk.u16() & 1;
    palette.set(chunk.bytes(4), index * 4);
    if (isNamed) chunk.text();
  }
  return palette;
}

/** The form without alpha, whose channels run up to `highest`. */
export function readOldPalette(chunk: ByteReader, before: Uint8Array, highest: number): Uint8Array {
  const palette = before.slice();
  let index = 0;
  for (let packets = chunk.u16(); packets > 0; packets--) {
    index += chunk.u8();
    for (let count = chunk.u8() || PALETTE_SIZE; count > 0; count--, index++) {
      if (index >= PALETTE_SIZE) throw damagedAseFile('its palette has too many colours');
      const colour = Array.from(chunk.bytes(3), (channel) => Math.round((channel * 255) / highest));
      palette.set([...colour, 255], index * 4);
    }
  }
  return palette;
}
