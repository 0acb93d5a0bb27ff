import type { FileChange } from '#shared/content/changeSet';
import type { ByteSource, ContentReader } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import type { Output } from '#shared/ipc/values';
import { ensureFolder, writableStats } from './atomicWrite';
import {
  checkInside,
  groupChanges,
  isWritten,
  nameClash,
  type ArchiveChange,
  type FileGroup,
  type WritingChange,
} from './changeGroups';
import { forEachConcurrently } from './concurrently';
import { missingFolders, removeEmptyFolders, versionAt, versionOf } from './disk';
import { DiskLookup } from './diskLookup';
import { checkExpected, explaining } from './fileErrors';
import type { Archive } from './gaf/archive';
import type { Archives } from './gaf/archives';
import { planEntryEdits } from './gaf/entryEdits';
import { unlessInterrupted } from './interruption';
import { withArchiveLocks } from './processLocks';
import { ReadAhead } from './smallFiles';
import { commit, type FileWrite, type FileRemoval } from './transaction';
import { vacateFolder } from './vacateFolder';

export interface StoreApplyOptions {
  readonly archives?: readonly ArchiveChange[];
  /** A folder that no change may leave, for extraction. */
  readonly within?: string;
  /** Fails with `exists` where a file that is there would be lost. */
  readonly output?: Output;
}

export interface Storage {
  readonly reader: ContentReader;
  readonly archives: Archives;
  readonly journalFolder: string;
}

/** The caller holds the turn of every file. */
export async function applyChanges(
  storage: Storage,
  changes: readonly FileChange[],
  options: StoreApplyOptions,
): Promise<void> {
  const groups = await unlessInterrupted(groupChanges(changes, options.archives ?? []));
  if (options.within !== undefined) await checkInside(options.within, groups);
  const physical = new PhysicalChanges(storage, groups);
  await holdingArchives(groups, async () => {
    try {
      await unlessInterrupted(
        forEachConcurrently(groups, (group) => explaining({ path: group.path }, 'write', () => physical.add(group))),
      );
      const inOrder = <T>(byGroup: ReadonlyMap<FileGroup, T>): T[] =>
        groups.flatMap((group) => byGroup.get(group) ?? []);
      await commit(inOrder(physical.removals), inOrder(physical.writes), storage.journalFolder);
    } finally {
      for (const release of physical.releases.values()) await release();
    }
    for (const task of physical.afterwards) await task();
  });
}

/** A lock lies beside its archive, so the folder of a new archive is made first, and goes again if it stays empty. */
async function holdingArchives(groups: readonly FileGroup[], task: () => Promise<void>): Promise<void> {
  const archives = groups.filter(editsArchive);
  const madeFolders: string[] = [];
  try {
    for (const { path, target } of archives) {
      await explaining({ path }, 'write', async () => {
        for (const folder of await missingFolders(target)) {
          madeFolders.push(folder);
          await ensureFolder(folder);
        }
      });
    }
    await withArchiveLocks(
      archives.map(({ target }) => target),
      task,
    );
  } catch (error) {
    await removeEmptyFolders(madeFolders);
    throw error;
  }
}

function editsArchive({ entries, archive }: FileGroup): boolean {
  return entries.length > 0 || archive !== undefined;
}

/** Turns groups into what happens to physical files. Nothing is written yet. */
class PhysicalChanges {
  readonly removals = new Map<FileGroup, FileRemoval>();
  readonly writes = new Map<FileGroup, FileWrite>();
  readonly releases = new Map<FileGroup, () => Promise<void>>();
  readonly afterwards: (() => Promise<void>)[] = [];
  private readonly disk = new DiskLookup();

  constructor(
    private readonly storage: Storage,
    private readonly groups: readonly FileGroup[],
  ) {}

  async add(group: FileGroup): Promise<void> {
    const { path, target, newTarget, deletion } = group;
    const present = await this.disk.ownStatsAt(target);
    if (present?.isDirectory() && !isWritten(group)) {
      // If this fails no content is lost, and the change itself has happened.
      this.afterwards.push(() => vacateFolder(group, this.groups).catch(() => undefined));
      return;
    }
    const model = present && !present.isSymbolicLink() ? await writableStats(path, target) : undefined;
    const version = model ? versionOf(model) : present && (await versionAt(target));
    const isArchiveEdit = editsArchive(group);
    checkGroup(group, version);

    const check = async (): Promise<void> => {
      const now = await versionAt(target);
      checkGroup(group, now);
      // The entries that we kept are those of the version that we read.
      if (now === version || !isArchiveEdit) return;
      throw new ContentError({
        code: 'io',
        message: 'Another program changed the archive while it was being saved.',
        remedy: 'Save again.',
        location: { path },
      });
    };

    const isRemoved = deletion && present && (!isWritten(group) || newTarget !== target);
    if (isRemoved) this.removals.set(group, { path, target, check });
    if (!isWritten(group)) return;
    const isCopy = group.writing?.kind === 'copy' && !isArchiveEdit;
    const bytes =
      group.writing && !isArchiveEdit
        ? this.bytesOf(group.writing)
        : await this.archiveBytes(group, present !== undefined);
    if (bytes)
      this.writes.set(group, {
        path,
        target: newTarget,
        bytes,
        isCopy,
        model,
        check,
        replaces: present !== undefined && !isRemoved,
      });
  }

  private bytesOf(change: WritingChange): ByteSource {
    return change.kind === 'write' ? change.bytes : this.storage.reader.stream(change.from);
  }

  /** Undefined where there is nothing to do. */
  private async archiveBytes(group: FileGroup, exists: boolean): Promise<ByteSource | undefined> {
    const { archives } = this.storage;
    const { path, archive: change } = group;
    const base = await this.holdBase(group, exists);
    const copies = new ReadAhead();
    const edits = await planEntryEdits(archives, base, group.entries, (writing) =>
      writing.kind === 'copy' ? copies.add(() => this.bytesOf(writing)) : writing.bytes,
    );
    const hasEffect = [...edits].some(([key, edit]) => edit !== null || base?.items.has(key));
    const setsPassword = change?.password !== undefined;
    if (!hasEffect && !setsPassword && !group.writing && !group.deletion && (exists || !change)) return undefined;

    const basePassword = base && (await archives.passwordOf(base));
    // An archive that takes the place of an encrypted one takes its password too, unless it has one or is only renamed.
    const inherits = !base || (exists && group.writing !== undefined && !group.deletion);
    // To the engine an empty password is none.
    const password = setsPassword
      ? change.password || undefined
      : (basePassword ?? (inherits ? await archives.passwordAt(path) : undefined));
    const changesPassword = setsPassword || password !== basePassword;
    this.afterwards.push(() => archives.passwords.remember(path, password));
    if (base && changesPassword) {
      const versions = new Map<string, string>();
      for (const [key, item] of base.items)
        if (!edits.has(key)) versions.set(key, await archives.versionOf(base, item));
      this.afterwards.push(() => archives.keepVersions(path, versions));
    }

    const { rewriteArchive } = await import('./gaf/rewrite');
    const bytes = rewriteArchive({ path, base, basePassword, edits, password, changesPassword });
    const release = this.releases.get(group);
    return (async function* () {
      yield* bytes;
      // Windows cannot rename over an open file.
      await release?.();
    })();
  }

  /** Entry changes start from the archive that is copied here, from nothing if it is deleted, or else from itself. */
  private async holdBase(group: FileGroup, exists: boolean): Promise<Archive | undefined> {
    const { path, writing, deletion } = group;
    if (writing && (writing.kind === 'write' || writing.from.entry))
      throw nameClash(writing.location, `an entry of ${path}`);
    if (!writing && (deletion || !exists)) return undefined;
    const base = await this.storage.archives.hold(writing?.from.path ?? path);
    let released: Promise<void> | undefined;
    this.releases.set(group, () => (released ??= base.release()));
    return base;
  }
}

function checkGroup({ path, deletion, writing, archive }: FileGroup, version: string | undefined): void {
  checkExpected(deletion?.location ?? { path }, version, deletion?.expected);
  for (const expected of [writing?.expected, archive?.expected]) {
    // A place that the same change vacates counts as free.
    if (!deletion || expected !== null) checkExpected({ path }, version, expected);
  }
}
