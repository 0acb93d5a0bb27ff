import type { ArchiveItem, Stat } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { entryKey } from '#shared/core/entryNames';
import type { ArchiveEntryId } from '#shared/core/location';
import { realTarget, statsAt, versionOf } from '../disk';
import { explaining } from '../fileErrors';
import { openFile } from '../looseFiles';
import type { Archive, Encryption, ZipItem } from './archive';
import { PASSWORD_REQUIRED } from './failures';

export interface ArchiveInfo {
  readonly encryption: Encryption;
  /** Encrypted, and its password has not been given. */
  readonly locked: boolean;
  readonly entries: readonly (ArchiveItem & { readonly packedSize: number })[];
  /** The ZIP names of files without a type prefix, which the engine skips. */
  readonly foreign: readonly string[];
}

export type AskPassword = (archivePath: string) => Promise<string | undefined>;

const REMEMBERED_DIRECTORIES = 8;

/** The archives that one store has met: their directories and their passwords, which never leave memory. */
export class Archives {
  private readonly recent = new Map<string, Archive>();
  /** By real path. */
  private readonly passwords = new Map<string, string>();
  /** Encrypting an entry anew changes its version but not its content, so the new version answers as the old. */
  private readonly formerVersions = new Map<string, string>();

  constructor(private readonly askPassword?: AskPassword) {}

  /** The archive as it is now, unaffected by later saves. The caller releases it. */
  async hold(path: string): Promise<Archive> {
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
      yield* archive.bytesOf(item, item.entry.encrypted ? await this.requirePassword(archive) : undefined);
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
        locked: encryption !== 'none' && (await this.workingPassword(archive)) === undefined,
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
      await this.remember(path, password);
    });
  }

  async remember(path: string, password: string | undefined): Promise<void> {
    const key = await keyOf(path);
    if (password === undefined) this.passwords.delete(key);
    else this.passwords.set(key, password);
  }

  async remembered(path: string): Promise<string | undefined> {
    return this.passwords.get(await keyOf(path));
  }

  /** The password that new entries take. An empty ZIP cannot record that it has one, so there memory decides. */
  async passwordForWriting(archive: Archive): Promise<string | undefined> {
    if (archive.encryption !== 'none') return this.requirePassword(archive);
    return archive.files().length === 0 ? this.remembered(archive.path) : undefined;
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

  private async requirePassword(archive: Archive): Promise<string> {
    const password = (await this.workingPassword(archive)) ?? (await this.askPassword?.(archive.path));
    if (password === undefined) throw new ContentError({ ...PASSWORD_REQUIRED, location: { path: archive.path } });
    await archive.checkPassword(password);
    if ((await this.remembered(archive.path)) === undefined) await this.remember(archive.path, password);
    return password;
  }

  /** Another program may have changed the password since it was given. */
  private async workingPassword(archive: Archive): Promise<string | undefined> {
    const password = await this.remembered(archive.path);
    try {
      if (password !== undefined) await archive.checkPassword(password);
      return password;
    } catch (error) {
      if (error instanceof ContentError && error.diagnostic.code === 'wrong-password') return undefined;
      throw error;
    }
  }
}

function keyOf(path: string): Promise<string> {
  return explaining({ path }, 'read', () => realTarget(path));
}
