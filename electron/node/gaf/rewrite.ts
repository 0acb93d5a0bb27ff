import { Uint8ArrayReader, ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { ByteSource } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { LIMITS } from '#shared/core/limits';
import { wholeIfSmall } from '../smallFiles';
import { AES_256_STRENGTH } from './aes';
import type { Archive, ZipItem } from './archive';
import { isAes } from './entryHeader';
import { TOO_LARGE } from './failures';
import { withPasswordMark } from './passwordMark';
import { packSmallEntry, zipOf, type PackedEntry } from './smallEntries';
import { bytesWrittenBy, CODEC_OPTIONS, passwordOptions, withStream } from './zip';

export interface NewEntry {
  readonly zipName: string;
  readonly bytes: ByteSource;
}

export interface ArchiveRewrite {
  readonly path: string;
  /** Absent for a new archive. */
  readonly base?: Archive;
  readonly basePassword?: string;
  /** By `entryKey`; `null` removes. A replaced entry keeps its position, and new ones follow in this order. */
  readonly edits: ReadonlyMap<string, NewEntry | null>;
  /** For new entries. */
  readonly password?: string;
  /** The kept entries take `password` too, or lose their encryption if there is none. */
  readonly changesPassword: boolean;
}

const MOST_BULK_COPIES = 16;
const MOST_SMALL_AT_ONCE = 128;

/** The bytes of the changed archive. Kept entries are copied still compressed. */
export function rewriteArchive(rewrite: ArchiveRewrite): AsyncIterable<Uint8Array> {
  const { path, base, basePassword, edits, password, changesPassword } = rewrite;
  const zipCrypto = !changesPassword && base?.encryption === 'zipcrypto';
  const encryption =
    password === undefined ? {} : { ...passwordOptions(password), zipCrypto, encryptionStrength: AES_256_STRENGTH };

  let total = 0;
  function count(size: number): void {
    total += size;
    if (total > LIMITS.archiveBytes) throw new ContentError({ ...TOO_LARGE, location: { path } });
  }
  async function* counted(bytes: ByteSource): AsyncIterable<Uint8Array> {
    for await (const piece of bytes) {
      count(piece.length);
      yield piece;
    }
  }

  return bytesWrittenBy(async (sink) => {
    const writer = new ZipWriter(sink, { ...CODEC_OPTIONS, extendedTimestamp: false, useUnicodeFileNames: true });
    const add = (name: string, bytes: ByteSource, options: ZipWriterAddDataOptions): Promise<unknown> =>
      withStream(bytes, (stream) => writer.add(name, stream, options));

    async function keep(archive: Archive, item: ZipItem): Promise<unknown> {
      const { zipName } = item;
      const entry = await archive.recordOf(item.entry);
      if (entry.directory) return writer.add(zipName, undefined, { entry });
      if (!changesPassword) return add(zipName, archive.bytesOf(item, undefined, true), { entry, passThrough: true });
      // A plain entry needs the checksum that AES drops, and the engine cannot load an empty AES entry that is stored.
      const mustRecompress = entry.uncompressedSize === 0 || (isAes(item.entry) && password === undefined);
      const passThrough = mustRecompress ? false : 'compressed';
      return add(zipName, archive.bytesOf(item, basePassword, passThrough), { entry, passThrough, ...encryption });
    }

    /** Takes the items out of `run`. In bulk they cost a fraction each, plus one reading of the directory. */
    async function keepAll(run: ZipItem[]): Promise<void> {
      const items = run.splice(0);
      if (!base || items.length === 0) return;
      await appendSmall();
      for (const { entry } of items) count(entry.uncompressedSize);
      const isWorthIt = items.length * MOST_BULK_COPIES >= base.items.size;
      if (isWorthIt && !changesPassword && !base.hasDuplicates) await base.copyTo(writer, items);
      else for (const item of items) await keep(base, item);
    }

    const small: Promise<PackedEntry>[] = [];
    async function appendSmall(): Promise<void> {
      if (small.length > 0) await writer.appendZip(new Uint8ArrayReader(zipOf(await Promise.all(small.splice(0)))));
    }

    async function addNew(name: string, content: Uint8Array | ByteSource): Promise<void> {
      if (content instanceof Uint8Array && !zipCrypto) {
        if (small.push(packSmallEntry(name, content, password)) >= MOST_SMALL_AT_ONCE) await appendSmall();
        return;
      }
      await appendSmall();
      await add(name, content instanceof Uint8Array ? [content] : content, encryption);
    }

    const run: ZipItem[] = [];
    const keys = [...new Set([...(base?.items.keys() ?? []), ...edits.keys()])];
    for (const key of keys) {
      const [edit, item] = [edits.get(key), base?.items.get(key)];
      if (edit !== null) run.push(...(item?.hidden ?? []).filter(({ zipName }) => zipName !== edit?.zipName));
      if (edit === undefined && item) run.push(item);
      if (!edit) continue;
      await keepAll(run);
      await wholeIfSmall(counted(edit.bytes), (content) => addNew(edit.zipName, content));
    }
    await keepAll(run);
    await appendSmall();
    const hasFiles = keys.some((key) => (edits.has(key) ? edits.get(key) : !base?.items.get(key)?.entry.directory));
    await writer.close(withPasswordMark(base?.comment, hasFiles ? undefined : password));
  });
}
