import { join } from 'node:path';
import type { FileChange } from '#shared/content/changeSet';
import type { ArchiveItem, ByteSource, ContentReader, FolderItem, Stat } from '#shared/core/reader';
import type { Diagnostic } from '#shared/core/diagnostics';
import { storedEntryName } from '#shared/core/entryNames';
import { joinBytes } from '#shared/core/json/encoding';
import type { Location } from '#shared/core/location';
import type { Output, ProjectListing } from '#shared/ipc/values';
import { applyChanges, type StoreApplyOptions, type Storage } from './applyChanges';
import { writeAtomically } from './atomicWrite';
import { statsAt, toStat } from './disk';
import { explaining, fileError } from './fileErrors';
import { inTurn } from './fileQueue';
import { Archives, type ArchiveInfo } from './gaf/archives';
import { Passwords, type AskPassword } from './gaf/passwords';
import { deferringSignals, unlessInterrupted } from './interruption';
import { removeAbandoned } from './leftovers';
import { checkFitsInMemory, listFolder, readFile, streamFile } from './looseFiles';
import { OutputRecords } from './outputRecords';
import { guardOutput } from './outputRule';
import { listProject, MOST_ITEMS } from './projectListing';
import { stateFolder } from './stateFolder';
import { recover } from './transaction';

export interface StoreOptions {
  /** Where changes to several files are recorded while they run. */
  readonly journalFolder?: string;
  /** Where the files that each command wrote are recorded. */
  readonly outputsFolder?: string;
  /** Asked when a locked archive is needed. Without it, or without an answer, that fails with `password-required`. */
  readonly askPassword?: AskPassword;
}

/** Files and archive entries on the disk. Every write leaves the old content or the new, whole. */
export class ContentStore implements ContentReader {
  private readonly archives: Archives;
  private readonly storage: Storage;
  private readonly outputs: OutputRecords;

  constructor({
    journalFolder = join(stateFolder(), 'journal'),
    outputsFolder = join(stateFolder(), 'outputs'),
    askPassword,
  }: StoreOptions = {}) {
    this.outputs = new OutputRecords(outputsFolder);
    this.archives = new Archives(new Passwords(askPassword));
    this.storage = { reader: this, archives: this.archives, journalFolder };
  }

  stat({ path, entry }: Location): Promise<Stat | undefined> {
    return explaining({ path }, 'read', async () => {
      if (entry) return this.archives.stat(path, entry);
      const stats = await statsAt(path);
      return stats && toStat(stats);
    });
  }

  async read(location: Location): Promise<Uint8Array> {
    if (!location.entry) return readFile(location.path);
    checkFitsInMemory((await this.stat(location))?.size ?? 0, location);
    // Memory is taken as the bytes arrive, not on the word of the archive's directory.
    const pieces: Uint8Array[] = [];
    for await (const piece of this.stream(location)) pieces.push(piece);
    return joinBytes(pieces);
  }

  stream({ path, entry }: Location): AsyncIterable<Uint8Array> {
    return entry ? this.archives.stream(path, entry) : streamFile(path);
  }

  listFolder(path: string): Promise<FolderItem[]> {
    return listFolder(path);
  }

  listArchive(path: string): Promise<ArchiveItem[]> {
    return this.archives.using(path, ({ items }) =>
      [...items.values()].flatMap(({ id, entry }) => (id ? [{ ...id, size: entry.uncompressedSize }] : [])),
    );
  }

  /** `expected` is the version that the place must still have, or `null` for nothing; else the code is `conflict`. */
  write(location: Location, bytes: ByteSource, expected?: string | null): Promise<Stat> {
    const { path, entry } = location;
    if (!entry) return writeAtomically(path, bytes, expected);
    return inTurn([path], async () => {
      await applyChanges(this.storage, [{ kind: 'write', location, bytes, expected }], {});
      const stored = { path, entry: { ...entry, name: storedEntryName(entry.name) } };
      const stat = (await this.stat(location)) ?? (await this.stat(stored));
      if (!stat) throw fileError('ENOENT', location, 'read');
      return stat;
    });
  }

  /** Wholly or not at all, also if the process dies: see `recover`. A write wins over a deletion of the same place. */
  apply(changes: readonly FileChange[], options: StoreApplyOptions = {}): Promise<void> {
    const paths = [
      ...changes.flatMap((change) => (change.kind === 'copy' ? [change.from, change.location] : [change.location])),
      ...(options.archives ?? []),
    ].map(({ path }) => path);
    const { output } = options;
    return inTurn(paths, async () => {
      if (!output) return applyChanges(this.storage, changes, options);
      const earlier = await this.outputs.read(output);
      await applyChanges(this.storage, await unlessInterrupted(guardOutput(this, changes, output, earlier)), options);
      await this.outputs.add(
        output,
        earlier,
        changes.map(({ location }) => location.path),
      );
    });
  }

  /** Fails as `apply` would for this output, and writes nothing. It uses up the bytes of the changes. */
  async checkOutput(changes: readonly FileChange[], output: Output): Promise<void> {
    for (const change of await guardOutput(this, changes, output, await this.outputs.read(output))) {
      if (change.kind === 'write') for await (const piece of change.bytes) void piece;
    }
  }

  /** Call once at the start. Undoes what a dead process left half changed, and returns news for the user. */
  recover(): Promise<Diagnostic[]> {
    return deferringSignals(() => recover(this.storage.journalFolder));
  }

  /** Lists a folder that the user opens, after clearing away what killed processes left in it. `news` is for the user. */
  async openProject(root: string): Promise<{ listing: ProjectListing; news: Diagnostic[] }> {
    const temporaries: string[] = [];
    const listing = await explaining({ path: root }, 'read', () => listProject(root, MOST_ITEMS, temporaries));
    if (temporaries.length === 0) return { listing, news: [] };
    const news = await this.recover();
    await removeAbandoned(temporaries);
    return { listing: await explaining({ path: root }, 'read', () => listProject(root)), news };
  }

  archiveInfo(path: string): Promise<ArchiveInfo> {
    return this.archives.info(path);
  }

  /** Rejects with `wrong-password`. */
  unlock(archivePath: string, password: string): Promise<void> {
    return this.archives.unlock(archivePath, password);
  }

  /** Undefined for a plain archive. That of a deleted archive is remembered. Rejects if it is locked. */
  passwordOf(archivePath: string): Promise<string | undefined> {
    return this.archives.passwordAt(archivePath);
  }

  /** For an archive that is gone, so that the caller has had to check the password in another way. */
  rememberPassword(archivePath: string, password: string): Promise<void> {
    return this.archives.passwords.remember(archivePath, password);
  }

  /** Sets or changes the password, for AES-256, or removes it with `null`. An encrypted archive must be unlocked. */
  setPassword(path: string, password: string | null): Promise<void> {
    return this.apply([], { archives: [{ path, password }] });
  }

  /** Rejects with `conflict` if the file exists. */
  createArchive(path: string, password: string | null = null): Promise<void> {
    return this.apply([], { archives: [{ path, password, expected: null }] });
  }
}
