import { ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { ByteSource } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { LIMITS } from '#shared/core/limits';
import { isAes, type Archive, type ZipItem } from './archive';
import { TOO_LARGE } from './failures';
import { withPasswordMark } from './passwordMark';
import { bytesWrittenBy, CODEC_OPTIONS, passwordOptions, withStream } from './zip';

export interface NewEntry {
  readonly zipName: string;
  readonly bytes: ByteSource;
}

export interface Rewrite {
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

/** The bytes of the changed archive. Kept entries are copied still compressed. */
export function rewriteArchive(rewrite: Rewrite): AsyncIterable<Uint8Array> {
  const { path, base, basePassword, edits, password, changesPassword } = rewrite;
  const zipCrypto = !changesPassword && base?.encryption === 'zipcrypto';
  const encryption =
    password === undefined ? {} : { ...passwordOptions(password), zipCrypto, encryptionStrength: 3 as const };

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

    function keep(archive: Archive, item: ZipItem): Promise<unknown> {
      const { zipName, entry } = item;
      if (entry.directory) return writer.add(zipName, undefined, { entry });
      if (!changesPassword) return add(zipName, archive.bytesOf(item, undefined, true), { entry, passThrough: true });
      // A plain entry needs the checksum that AES drops, and the engine cannot load an empty AES entry that is stored.
      const mustRecompress = entry.uncompressedSize === 0 || (isAes(entry) && password === undefined);
      const passThrough = mustRecompress ? false : 'compressed';
      return add(zipName, archive.bytesOf(item, basePassword, passThrough), { entry, passThrough, ...encryption });
    }

    /** Takes the items out of `run`. In bulk they cost a fraction each, plus one reading of the directory. */
    async function keepAll(run: ZipItem[]): Promise<void> {
      const items = run.splice(0);
      if (!base || items.length === 0) return;
      for (const { entry } of items) count(entry.uncompressedSize);
      const isWorthIt = items.length * MOST_BULK_COPIES >= base.items.size;
      if (isWorthIt && !changesPassword && !base.hasDuplicates) await base.copyTo(writer, items);
      else for (const item of items) await keep(base, item);
    }

    const run: ZipItem[] = [];
    const keys = [...new Set([...(base?.items.keys() ?? []), ...edits.keys()])];
    for (const key of keys) {
      const [edit, item] = [edits.get(key), base?.items.get(key)];
      if (edit === undefined && item) run.push(item);
      if (!edit) continue;
      await keepAll(run);
      await add(edit.zipName, counted(edit.bytes), encryption);
    }
    await keepAll(run);
    const hasFiles = keys.some((key) => (edits.has(key) ? edits.get(key) : !base?.items.get(key)?.entry.directory));
    await writer.close(withPasswordMark(base?.comment, hasFiles ? undefined : password));
  });
}
