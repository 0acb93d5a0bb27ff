import type { ArchiveItem, Stat } from '#shared/core/reader';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { entryKey } from '#shared/core/entryNames';
import type { ArchiveEntryId } from '#shared/core/location';
import { statsAt, versionAt, versionOf } from '../disk';
import { openFile } from '../looseFiles';
import type { Archive, Encryption, ZipItem } from './archive';
import type { Passwords } from './passwords';

export interface ArchiveInfo {
  readonly encryption: Encryption;
  /** Encrypted, and its password has not been given. */
  readonly locked: boolean;
  readonly entries: readonly (ArchiveItem & { readonly packedSize: number })[];
  /** The ZIP names of files without a type prefix, which the engine skips. */
  readonly foreign: readonly string[];
}

const REMEMBERED_DIRECTORIES = 8;

/** The archives that one store has met, with their directories. */
export class Archives {
  private readonly recent = new Map<string, Archive>();
  /** Encrypting an entry anew changes its version but not its content, so the new version answers as the old. */
  private readonly formerVersions = new Map<string, string>();

  constructor(readonly passwords: Passwords) {}

  /** The archive as it is now, unaffected by later saves. The caller releases it. */
  async hold(path: string): Promise<Archive> {
    const held = this.recent.get(path);
    if (held && held.version === (await versionAt(path).catch(() => undefined)) && held.share()) return held;
    // Most launches need no ZIP code.
    const { Archive } = await import('./archive');
    const handle = await openFile(path);
    const stats = await handle.stat({ bigint: true });
    const known = this.recent.get(path);
    const archive =
      known?.version === versionOf(stats) ? known : new Archive(path, versionOf(stats), Number(stats.size));
    this.recent.delete(path);
    this.recent.set(path, archive);
    for (const old of [...this.recent.keys()].slice(0, -REMEMBERED_DIRECTORIES)) this.recent.delete(old);
    try {
      await archive.hold(handle);
      if (archive !== known) await this.passwords.noteEncryption(archive);
      return archive;
    } catch (error) {
      await archive.release();
      throw error;
    }
  }

  async using<T>(path: string, task: (archive: Archive) => Promise<T> | T): Promise<T> {
    const archive = await this.hold(path);
    try {
      return await task(archive);
    } finally {
      await archive.release();
    }
  }

  async stat(path: string, id: ArchiveEntryId): Promise<Stat | undefined> {
    if (!(await statsAt(path))) return undefined;
    return this.using(path, async (archive) => {
      const item = archive.find(id);
      return item && { kind: 'file', size: item.entry.uncompressedSize, version: await this.versionOf(archive, item) };
    });
  }

  async *stream(path: string, id: ArchiveEntryId): AsyncIterable<Uint8Array> {
    const archive = await this.hold(path);
    try {
      const item = archive.find(id);
      if (!item) {
        throw new ContentError({
          code: 'not-found',
          message: `The archive has no ${id.type} of this name.`,
          remedy: 'Check the name, or add it to the archive.',
          location: { path, entry: id },
        });
      }
      yield* archive.bytesOf(item, item.entry.encrypted ? await this.passwords.require(archive) : undefined);
    } finally {
      await archive.release();
    }
  }

  info(path: string): Promise<ArchiveInfo> {
    return this.using(path, async (archive) => {
      const { encryption } = archive;
      const items = [...archive.items.values()];
      return {
        encryption,
        locked: encryption !== 'none' && (await this.passwords.find(archive)) === undefined,
        entries: items.flatMap(({ id, entry }) =>
          id ? [{ ...id, size: entry.uncompressedSize, packedSize: entry.compressedSize }] : [],
        ),
        foreign: items.flatMap(({ id, entry }) => (id || entry.directory ? [] : [entry.filename])),
      };
    });
  }

  /** A password for a plain archive does no harm, and does not encrypt it. */
  unlock(path: string, password: string): Promise<void> {
    return this.using(path, async (archive) => {
      if (archive.encryption === 'none') return;
      await archive.checkPassword(password);
      await this.passwords.remember(path, password);
    });
  }

  /** Undefined for one that is not encrypted. */
  async passwordOf(archive: Archive): Promise<string | undefined> {
    return archive.encryption === 'none' ? undefined : this.passwords.require(archive);
  }

  /** Of the archive that is at `path`, or that was there until it was deleted or damaged. */
  async passwordAt(path: string): Promise<string | undefined> {
    const archive = await this.hold(path).catch((error: unknown) => {
      if (['not-found', 'bad-archive'].includes(diagnosticOf(error).code)) return undefined;
      throw error;
    });
    try {
      return await (archive ? this.passwordOf(archive) : this.passwords.lastKnown(path));
    } finally {
      await archive?.release();
    }
  }

  async versionOf(archive: Archive, item: ZipItem): Promise<string> {
    const version = await archive.versionOf(item);
    return (item.id && this.formerVersions.get(`${archive.path}\0${entryKey(item.id)}\0${version}`)) ?? version;
  }

  /** Gives these entries, by `entryKey`, the versions that they had before their password changed. */
  keepVersions(path: string, versions: ReadonlyMap<string, string>): Promise<void> {
    return this.using(path, async (archive) => {
      for (const [key, former] of versions) {
        const item = archive.items.get(key);
        if (item) this.formerVersions.set(`${path}\0${key}\0${await archive.versionOf(item)}`, former);
      }
    });
  }
}
