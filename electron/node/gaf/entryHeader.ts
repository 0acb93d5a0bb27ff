import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';

/** What is needed of an entry in an archive's directory. The whole of zip.js's record takes 7 kB. */
export interface EntryHeader extends Pick<
  Entry,
  | 'filename'
  | 'directory'
  | 'offset'
  | 'compressedSize'
  | 'uncompressedSize'
  | 'compressionMethod'
  | 'crc32'
  | 'encrypted'
  | 'zipCrypto'
> {
  /** Its place in the directory. */
  readonly index: number;
  readonly aesStrength: number | undefined;
}

export function headerOf(entry: Entry, index: number): EntryHeader {
  const {
    filename,
    directory,
    offset,
    compressedSize,
    uncompressedSize,
    compressionMethod,
    crc32,
    encrypted,
    zipCrypto,
  } = entry;
  const aesStrength = entry.extraFieldAES?.strength;
  return {
    index,
    filename,
    directory,
    offset,
    compressedSize,
    uncompressedSize,
    compressionMethod,
    crc32,
    encrypted,
    zipCrypto,
    aesStrength,
  };
}

export function isAes({ encrypted, zipCrypto }: EntryHeader): boolean {
  return encrypted && !zipCrypto;
}
