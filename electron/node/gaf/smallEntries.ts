// zip.js sets up several streams for each entry, which costs far more than a small entry's content does. So the content
// of those is packed and unpacked whole with Node's zlib. The archive's directory, and all else, stays with zip.js.
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { SMALL_FILE_BYTES } from '../smallFiles';
import { AES_256_STRENGTH, decryptAes, encryptAes } from './aes';
import type { EntryHeader } from './entryHeader';

export const DEFLATE = 8;
const STORED = 0;
const AES_METHOD = 99;
const [ENCRYPTED_FLAG, UTF8_FLAG] = [0x0001, 0x0800];
/** The engine's strict check wants 5.1 of an AES entry. */
const [PLAIN_VERSION, AES_VERSION] = [20, 51];
const MADE_ON_UNIX = 0x0300;
const ORDINARY_FILE_MODE = 0o100644;
/** AE-2, 256 bits, deflated. */
const AES_FIELD = Buffer.from('0199070002004145030800', 'hex');

export interface PackedEntry {
  readonly name: Buffer;
  readonly stored: Uint8Array;
  readonly size: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

export function isSmallEntry({
  compressionMethod,
  encrypted,
  aesStrength,
  compressedSize,
  uncompressedSize,
}: EntryHeader): boolean {
  return (
    Math.max(compressedSize, uncompressedSize) <= SMALL_FILE_BYTES &&
    [STORED, DEFLATE].includes(compressionMethod) &&
    (!encrypted || aesStrength === AES_256_STRENGTH)
  );
}

/** Undefined if anything is amiss. Reading it with zip.js then says what. */
export async function unpackSmallEntry(
  entry: EntryHeader,
  stored: Uint8Array,
  password = '',
): Promise<Uint8Array | undefined> {
  const { encrypted, compressionMethod, uncompressedSize, crc32: checksum } = entry;
  const packed = encrypted ? await decryptAes(stored, password) : stored;
  if (!packed) return undefined;
  try {
    const content =
      compressionMethod === STORED ? packed : inflateRawSync(packed, { maxOutputLength: uncompressedSize + 1 });
    // AE-2 has its tag instead of a checksum.
    const isChecked = (encrypted && !checksum) || crc32(content) === checksum;
    return isChecked && content.length === uncompressedSize ? new Uint8Array(content) : undefined;
  } catch {
    return undefined;
  }
}

export async function packSmallEntry(
  name: string,
  content: Uint8Array,
  password: string | undefined,
): Promise<PackedEntry> {
  const packed = deflateRawSync(content);
  const isEncrypted = password !== undefined;
  const stored = isEncrypted ? await encryptAes(packed, password) : packed;
  return {
    name: Buffer.from(name),
    stored,
    size: content.length,
    checksum: isEncrypted ? 0 : crc32(content),
    isEncrypted,
  };
}

/** Little-endian numbers, each given with its width in bytes. */
function fields(...values: (readonly [width: 2 | 4, value: number])[]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, [width]) => sum + width, 0));
  values.reduce((at, [width, value]) => bytes.writeUIntLE(value, at, width), 0);
  return bytes;
}

function dosTimeOf(date: Date): number {
  const day = (Math.max(0, date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 0x10000 + ((date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1));
}

/** A ZIP of these entries alone, for zip.js to append. It is far too small to need Zip64. */
export function zipOf(entries: readonly PackedEntry[]): Uint8Array {
  const time = dosTimeOf(new Date());
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { name, stored, size, checksum, isEncrypted } of entries) {
    const [version, flags, method, extra] = isEncrypted
      ? [AES_VERSION, UTF8_FLAG | ENCRYPTED_FLAG, AES_METHOD, AES_FIELD]
      : [PLAIN_VERSION, UTF8_FLAG, DEFLATE, Buffer.alloc(0)];
    // prettier-ignore
    const header = fields(
      [2, version], [2, flags], [2, method], [4, time],
      [4, checksum], [4, stored.length], [4, size], [2, name.length], [2, extra.length],
    );
    const local = [fields([4, 0x04034b50]), header, name, extra, stored];
    // No comment, the first disk, no internal attributes.
    const place = fields([2, 0], [2, 0], [2, 0], [4, ORDINARY_FILE_MODE * 0x10000], [4, offset]);
    directory.push(fields([4, 0x02014b50], [2, MADE_ON_UNIX | version]), header, place, name, extra);
    body.push(...local);
    offset += local.reduce((sum, { length }) => sum + length, 0);
  }
  const central = Buffer.concat(directory);
  const count = [2, entries.length] as const;
  const end = fields([4, 0x06054b50], [2, 0], [2, 0], count, count, [4, central.length], [4, offset], [2, 0]);
  return new Uint8Array(Buffer.concat([...body, central, end]));
}
