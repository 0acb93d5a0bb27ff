import { LIMITS } from '../../core/limits';
import { checkPictureSize } from '../../pictures/pixels';
import { ByteReader, damagedAseFile } from './binary';
import { readCel, readLayer, readOldPalette, readPalette, readSlice, readTags, readTileset } from './chunks';
import type { AseFile, Cel } from './model';

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const HEADER_BYTES = 128;
const FALLBACK_DURATION = 100;

const CHUNK = {
  oldPalette: 0x0004,
  oldPalette6Bit: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  colourProfile: 0x2007,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
} as const;

export function isAseFile(bytes: Uint8Array): boolean {
  return ((bytes[5] ?? 0) << 8) + (bytes[4] ?? 0) === FILE_MAGIC;
}

class Parser {
  private readonly file: AseFile;
  private readonly frameCount: number;
  private readonly hasLayerOpacity: boolean;
  private readonly speed: number;
  /** The index of the open group at each level. */
  private readonly groups: number[] = [];
  private palette: Uint8Array = new Uint8Array(1024);
  private hasNewPalette = false;

  constructor(private readonly input: ByteReader) {
    const header = new ByteReader(input.bytes(HEADER_BYTES), 'the header');
    header.skip(6);
    this.frameCount = header.u16();
    const size = { width: header.u16(), height: header.u16() };
    const [depth, flags] = [header.u16(), header.u32()];
    this.speed = header.u16();
    this.hasLayerOpacity = (flags & 1) > 0;
    header.skip(8);
    const transparentIndex = header.u8();
    header.skip(5);
    const [pixelWidth, pixelHeight] = [header.u8(), header.u8()];
    if (![8, 16, 32].includes(depth)) throw damagedAseFile(`it has ${depth} bits a pixel, and not 8, 16 or 32`);
    if (this.frameCount === 0) throw damagedAseFile('it has no frames');
    checkPictureSize(size);
    this.file = {
      ...size,
      bytesPerPixel: depth / 8,
      transparentIndex,
      composesGroups: (flags & 2) > 0,
      hasSquarePixels: pixelWidth === pixelHeight || pixelWidth * pixelHeight === 0,
      layers: [],
      frames: [],
      tilesets: new Map(),
      tags: [],
      slices: [],
      hasColourProfile: false,
      userDataCount: 0,
    };
  }

  parse(): AseFile {
    for (let number = 1; number <= this.frameCount; number++) this.frame(`frame ${number}`);
    return this.file;
  }

  private frame(what: string): void {
    const length = this.input.remaining < 4 ? Infinity : this.input.u32() - 4;
    if (length > this.input.remaining) throw damagedAseFile(`it ends in ${what} of ${this.frameCount}`);
    const frame = new ByteReader(this.input.bytes(Math.max(0, length)), what);
    if (frame.u16() !== FRAME_MAGIC) throw damagedAseFile(`${what} does not start as a frame does`);
    const [oldCount, duration] = [frame.u16(), frame.u16()];
    frame.skip(2);
    const cels = new Map<number, Cel>();
    for (let left = frame.u32() || oldCount; left > 0; left--) {
      const chunk = new ByteReader(frame.bytes(frame.u32() - 4), `a chunk of ${what}`);
      this.chunk(chunk, cels);
    }
    this.file.frames.push({ duration: duration || this.speed || FALLBACK_DURATION, cels, palette: this.palette });
  }

  /** Chunks of other types are passed over, as the specification asks. */
  private chunk(chunk: ByteReader, cels: Map<number, Cel>): void {
    const { file } = this;
    const type = chunk.u16();
    if (type === CHUNK.layer) this.layer(chunk);
    else if (type === CHUNK.cel) {
      const cel = readCel(chunk);
      cels.set(cel.layer, cel);
    } else if (type === CHUNK.palette) {
      this.palette = readPalette(chunk, this.palette);
      this.hasNewPalette = true;
    } else if (type === CHUNK.oldPalette || type === CHUNK.oldPalette6Bit) {
      const highest = type === CHUNK.oldPalette ? 255 : 63;
      if (!this.hasNewPalette && file.bytesPerPixel === 1) this.palette = readOldPalette(chunk, this.palette, highest);
    } else if (type === CHUNK.tags) for (const tag of readTags(chunk)) file.tags.push(tag);
    else if (type === CHUNK.slice) file.slices.push(readSlice(chunk));
    else if (type === CHUNK.tileset) file.tilesets.set(...readTileset(chunk));
    else if (type === CHUNK.colourProfile) file.hasColourProfile = chunk.u16() === 2 || (chunk.u16() & 1) > 0;
    // Text or properties. A colour alone only marks things in the timeline.
    else if (type === CHUNK.userData && chunk.u32() & 0b101) file.userDataCount++;
  }

  private layer(chunk: ByteReader): void {
    const { file, groups } = this;
    const { level, ...layer } = readLayer(chunk);
    groups.length = Math.min(groups.length, level);
    if (groups.length >= LIMITS.nesting) throw damagedAseFile(`its groups are nested more than ${LIMITS.nesting} deep`);
    const blends = layer.kind === 'group' ? file.composesGroups : !layer.isBackground;
    const opacity = blends && this.hasLayerOpacity ? layer.opacity : 255;
    file.layers.push({ ...layer, parent: groups.at(-1), opacity, blendMode: blends ? layer.blendMode : 0 });
    if (layer.kind === 'group') groups.push(file.layers.length - 1);
  }
}

/** Throws a `ContentError`, without a location, unless every frame is there in full. */
export function parseAseFile(bytes: Uint8Array): AseFile {
  if (!isAseFile(bytes)) throw damagedAseFile('it does not start as one does');
  return new Parser(new ByteReader(bytes, 'the file')).parse();
}
