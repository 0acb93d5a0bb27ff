import { unzlibSync } from 'fflate';
import { decodeAs } from '../../core/decodeText';
import { ContentError } from '../../core/diagnostics';

/** No zlib stream grows more than this when it is unpacked. */
const GREATEST_RATIO = 1032;

export function damagedAseFile(cause: string): ContentError {
  return new ContentError({
    code: 'bad-aseprite',
    message: `The Aseprite file is damaged or incomplete: ${cause}.`,
    remedy: 'Save it again from Aseprite, or restore it from a backup.',
  });
}

/** Little-endian values, one after another. Reading past the end throws a `ContentError`. */
export class ByteReader {
  private readonly view: DataView;
  private at = 0;

  /** `what` names these bytes in a message: "frame 3". */
  constructor(
    private readonly data: Uint8Array,
    private readonly what: string,
  ) {
    this.view = new DataView(data.buffer, data.byteOffset, data.length);
  }

  get remaining(): number {
    return this.data.length - this.at;
  }

  /** Returns where the skipped bytes start. */
  skip(count: number): number {
    if (count < 0 || count > this.remaining) throw damagedAseFile(`${this.what} ends too soon`);
    this.at += count;
    return this.at - count;
  }

  bytes(count = this.remaining): Uint8Array {
    const start = this.skip(count);
    return this.data.subarray(start, start + count);
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  text(): string {
    const bytes = this.bytes(this.u16());
    try {
      return decodeAs('UTF-8', bytes);
    } catch {
      throw damagedAseFile(`a name in ${this.what} is not UTF-8`);
    }
  }
}

/** Exactly `length` bytes. No more memory is taken than that, nor than the stream could fill. */
export function inflate(packed: Uint8Array, length: number): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    if (length <= packed.length * GREATEST_RATIO) bytes = unzlibSync(packed, { out: new Uint8Array(length) });
  } catch {
    throw damagedAseFile('its pixels cannot be unpacked');
  }
  if (bytes?.length !== length) throw damagedAseFile('it has fewer pixels than it declares');
  return bytes;
}
