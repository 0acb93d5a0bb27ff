import type { FileHandle } from 'node:fs/promises';
import { Reader, ZipReader, type Entry, type ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { ContentError } from '#shared/core/diagnostics';
import { entryKey, parseZipName } from '#shared/core/entryNames';
import { LIMITS } from '#shared/core/limits';
import type { ArchiveEntryId, Location } from '#shared/core/location';
import { AES_TAG_BYTES } from './aes';
import { registerBzip2 } from './bzip2';
import { headerOf, isAes, type EntryHeader } from './entryHeader';
import { damaged, TOO_LARGE, WRONG_PASSWORD } from './failures';
import { hasPasswordMark, matchesPasswordMark } from './passwordMark';
import { DEFLATE, isSmallEntry, unpackSmallEntry } from './smallEntries';
import { archiveError, bytesWrittenBy, CODEC_OPTIONS, passwordOptions } from './zip';

export type Encryption = 'none' | 'zipcrypto' | 'aes';

/** One ZIP entry. Folders and foreign files have no `id`. */
export interface ZipItem {
  readonly id?: ArchiveEntryId;
  readonly zipName: string;
  readonly entry: EntryHeader;
  /** Earlier entries of the same identity under other ZIP names. The engine never reads them, but they may differ. */
  readonly hidden?: readonly ZipItem[];
}

/** Deflate cannot shrink anything further. */
const BEST_DEFLATE_RATIO = 1032;
const VOLUME_LABEL = 0x08;
const LOCAL_HEADER_BYTES = 30;
const LOCAL_SIGNATURE = Buffer.from('PK\x03\x04');
/** Room for the name and extra fields of nearly any entry, so that one read takes in its content too. */
const USUAL_HEADER_BYTES = 1024;
/** The engine reads any name, so we do too. Names are checked where they become paths. */
const READER_OPTIONS = { ...CODEC_OPTIONS, filenameValidation: 'tolerant', checkLocalDirectory: false } as const;

/** Reads through whichever handle its archive holds at the time. */
class HandleReader extends Reader<undefined> {
  handle: FileHandle | undefined;

  override async readUint8Array(index: number, length: number): Promise<Uint8Array> {
    // The lengths come from the archive, and may lie.
    const bytes = new Uint8Array(index < 0 ? 0 : Math.max(0, Math.min(length, this.size - index)));
    if (!this.handle || bytes.length === 0) return new Uint8Array();
    return bytes.subarray(0, (await this.handle.read(bytes, 0, bytes.length, index)).bytesRead);
  }
}

/** One version of an archive file. Its directory stays in memory; the file is open only while somebody holds it. */
export class Archive {
  /** In archive order. An asset's key is its `entryKey`. */
  readonly items = new Map<string, ZipItem>();
  comment: Uint8Array | undefined;
  hasDuplicates = false;
  /** The strongest scheme in use, since entries may differ. */
  encryption: Encryption = 'none';
  acceptedPassword: string | undefined;
  private readonly reader = new HandleReader(undefined);
  /** By index, the records of the entries that only zip.js can read. */
  private readonly records = new Map<number, Entry>();
  private allRecords: Promise<Entry[]> | undefined;
  private holders = 0;
  private isLoaded = false;
  private loading: Promise<void> | undefined;

  constructor(
    readonly path: string,
    readonly version: string,
    size: number,
  ) {
    this.reader.size = size;
  }

  /** Takes over `handle`, which is open on this version. Follow with `release`, even if it fails. */
  async hold(handle: FileHandle): Promise<void> {
    this.holders++;
    if (this.reader.handle) await handle.close();
    else this.reader.handle = handle;
    await (this.loading ??= this.load().catch((error: unknown) => {
      this.loading = undefined;
      throw archiveError(error, { path: this.path });
    }));
  }

  /** Joins those who hold it already, if there are any and it has been loaded. Then follow with `release`. */
  share(): boolean {
    if (this.holders === 0 || !this.isLoaded) return false;
    this.holders++;
    return true;
  }

  async release(): Promise<void> {
    if (--this.holders > 0) return;
    const { handle } = this.reader;
    this.reader.handle = undefined;
    await handle?.close();
  }

  find(id: ArchiveEntryId): ZipItem | undefined {
    return this.items.get(entryKey(id));
  }

  /** `passThrough` leaves the bytes compressed, and with `true` encrypted as well. */
  async *bytesOf(
    { id, entry }: Pick<ZipItem, 'id' | 'entry'>,
    password?: string,
    passThrough: boolean | 'compressed' = false,
  ): AsyncIterable<Uint8Array> {
    if (entry.directory) return;
    try {
      const whole = !passThrough && isSmallEntry(entry) && (await this.readSmall(entry, password));
      if (whole) return yield whole;
      const record = await this.recordOf(entry);
      if (record.directory) return;
      yield* bytesWrittenBy((sink) =>
        record.getData(sink, { ...passwordOptions(password), passThrough, checkCrc32: !passThrough }),
      );
    } catch (error) {
      throw archiveError(error, { path: this.path, entry: id });
    }
  }

  /** That of a small entry is seldom needed, so it is not kept until then. That reads the directory again, once. */
  async recordOf({ index }: EntryHeader): Promise<Entry> {
    const readAll = (): Promise<Entry[]> =>
      new ZipReader(this.reader, READER_OPTIONS).getEntries().catch((error: unknown) => {
        this.allRecords = undefined;
        throw error;
      });
    const record = this.records.get(index) ?? (await (this.allRecords ??= readAll()))[index];
    if (record) return record;
    throw new ContentError({
      ...damaged('The archive was changed while it was being read.'),
      location: { path: this.path },
    });
  }

  /** Copies items byte for byte, in the order of the directory. Each call reads the directory again. */
  async copyTo(writer: ZipWriter<unknown>, items: readonly ZipItem[]): Promise<void> {
    const names = new Set(items.map(({ entry }) => entry.filename));
    try {
      await writer.appendZip(this.reader, {
        filter: ({ filename }) => names.has(filename),
        readerOptions: READER_OPTIONS,
      });
    } catch (error) {
      throw archiveError(error, { path: this.path });
    }
  }

  /** Of the content alone, so that it lasts while other entries change. */
  async versionOf({ entry }: ZipItem): Promise<string> {
    if (!isAes(entry)) return `${entry.uncompressedSize}-${entry.crc32}`;
    // AES entries have no checksum, but end in an authentication tag.
    const start = entry.offset + headerLength(await this.reader.readUint8Array(entry.offset, LOCAL_HEADER_BYTES));
    const tag = await this.reader.readUint8Array(start + entry.compressedSize - AES_TAG_BYTES, AES_TAG_BYTES);
    return `${entry.uncompressedSize}-${Buffer.from(tag).toString('hex')}`;
  }

  /** ZipCrypto's own check lets one wrong password in 256 through, so a whole entry is read: the smallest. */
  async checkPassword(password: string): Promise<void> {
    if (password === this.acceptedPassword) return;
    const cost = ({ uncompressedSize }: EntryHeader): number => uncompressedSize || LIMITS.archiveBytes;
    const [entry] = this.files()
      .filter(({ encrypted }) => encrypted)
      .sort((a, b) => cost(a) - cost(b));
    const location = { path: this.path };
    const isRefused = entry ? password === '' : !matchesPasswordMark(this.comment, password);
    if (isRefused) throw new ContentError({ ...WRONG_PASSWORD, location });
    try {
      if (entry) for await (const piece of this.bytesOf({ entry }, password)) void piece;
    } catch (failure) {
      const isGarbled =
        entry?.zipCrypto && failure instanceof ContentError && failure.diagnostic.code === 'bad-archive';
      throw isGarbled ? new ContentError({ ...WRONG_PASSWORD, location }) : failure;
    }
    this.acceptedPassword = password;
  }

  files(): EntryHeader[] {
    return [...this.items.values()].flatMap(({ entry }) => (entry.directory ? [] : [entry]));
  }

  private async readSmall(entry: EntryHeader, password: string | undefined): Promise<Uint8Array | undefined> {
    const bytes = await this.reader.readUint8Array(entry.offset, USUAL_HEADER_BYTES + entry.compressedSize);
    const stored = bytes.subarray(headerLength(bytes)).subarray(0, entry.compressedSize);
    const isWhole = LOCAL_SIGNATURE.equals(bytes.subarray(0, 4)) && stored.length === entry.compressedSize;
    return isWhole ? unpackSmallEntry(entry, stored, password) : undefined;
  }

  private async load(): Promise<void> {
    const location = { path: this.path };
    if (this.reader.size === 0)
      throw new ContentError({ ...damaged('The file is empty, so it is not an archive.'), location });
    registerBzip2();
    const reader = new ZipReader(this.reader, READER_OPTIONS);
    let total = 0;
    this.items.clear();
    let index = 0;
    for await (const record of reader.getEntriesGenerator()) {
      const entry = headerOf(record, index++);
      if (!isSmallEntry(entry)) this.records.set(entry.index, record);
      total += entry.uncompressedSize;
      if (total > LIMITS.archiveBytes) throw new ContentError({ ...TOO_LARGE, location });
      const isFile =
        !entry.directory && !entry.filename.endsWith('\\') && !(record.externalFileAttributes & VOLUME_LABEL);
      const id = isFile ? parseZipName(entry.filename) : undefined;
      this.checkSizes(entry, { ...location, entry: id });
      const key = id ? entryKey(id) : `/${entry.filename}`;
      const earlier = this.items.get(key);
      this.hasDuplicates ||= earlier !== undefined;
      const hidden =
        earlier &&
        [...(earlier.hidden ?? []), { zipName: earlier.zipName, entry: earlier.entry }].filter(
          ({ zipName }) => zipName !== entry.filename,
        );
      // Of duplicates the later content wins, under the first spelling and in the first position.
      this.items.set(key, { id: earlier?.id ?? id, zipName: entry.filename, entry, hidden });
    }
    this.comment = reader.comment;
    this.encryption = encryptionOf(this.files(), this.comment);
    this.isLoaded = true;
  }

  private checkSizes(
    { offset, compressedSize, uncompressedSize, compressionMethod }: EntryHeader,
    location: Location,
  ): void {
    const isImpossible = compressionMethod === DEFLATE && uncompressedSize > compressedSize * BEST_DEFLATE_RATIO;
    if (!isImpossible && offset + compressedSize <= this.reader.size) return;
    throw new ContentError({
      ...damaged('The archive is damaged: it declares a size that its data cannot have.'),
      location,
    });
  }
}

/** Of the local header that `bytes` start with: its fixed part, the name and the extra fields. */
function headerLength(bytes: Uint8Array): number {
  const header = Buffer.concat([bytes], LOCAL_HEADER_BYTES);
  return LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
}

function encryptionOf(files: readonly EntryHeader[], comment: Uint8Array | undefined): Encryption {
  if (files.length === 0 ? hasPasswordMark(comment) : files.some(isAes)) return 'aes';
  return files.some(({ encrypted }) => encrypted) ? 'zipcrypto' : 'none';
}
