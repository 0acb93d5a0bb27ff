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
import { missingFolders, ownStatsAt, removeEmptyFolders, versionAt } from './disk';
import { checkExpected, explaining } from './fileErrors';
import type { Archive } from './gaf/archive';
import type { Archives } from './gaf/archives';
import { planEntryEdits } from './gaf/entryEdits';
import { unlessInterrupted } from './interruption';
import { withArchiveLocks } from './processLocks';
import { commit, type FileWrite, type FileRemoval } from './transaction';
import { vacateFolder } from './vacateFolder';

export interface ApplyOptions {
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
  options: ApplyOptions,
): Promise<void> {
  const groups = await unlessInterrupted(groupChanges(changes, options.archives ?? []));
  if (options.within !== undefined) await checkInside(options.within, groups);
  const physical = new PhysicalChanges(storage, groups);
  await holdingArchives(groups, async () => {
    try {
      for (const group of groups)
        await unlessInterrupted(explaining({ path: group.path }, 'write', () => physical.add(group)));
      await commit(physical.removals, physical.writes, storage.journalFolder);
    } finally {
      for (const release of physical.releases) await release();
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
  readonly removals: FileRemoval[] = [];
  readonly writes: FileWrite[] = [];
  readonly releases: (() => Promise<void>)[] = [];
  readonly afterwards: (() => Promise<void>)[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly groups: readonly FileGroup[],
  ) {}

  async add(group: FileGroup): Promise<void> {
    const { path, target, newTarget, deletion } = group;
    const present = await ownStatsAt(target);
    if (present?.isDirectory() && !isWritten(group)) {
      // If this fails no content is lost, and the change itself has happened.
      this.afterwards.push(() => vacateFolder(group, this.groups).catch(() => undefined));
      return;
    }
    const model = present?.isSymbolicLink() ? undefined : await writableStats(path, target);
    const version = await versionAt(target);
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
    if (isRemoved) this.removals.push({ path, target, check });
    if (!isWritten(group)) return;
    const bytes =
      group.writing && !isArchiveEdit
        ? this.bytesOf(group.writing)
        : await this.archiveBytes(group, present !== undefined);
    if (bytes)
      this.writes.push({ path, target: newTarget, bytes, model, check, replaces: present !== undefined && !isRemoved });
  }

  private bytesOf(change: WritingChange): ByteSource {
    return change.kind === 'write' ? change.bytes : this.storage.reader.stream(change.from);
  }

  /** Undefined where there is nothing to do. */
  private async archiveBytes(group: FileGroup, exists: boolean): Promise<ByteSource | undefined> {
    const { archives } = this.storage;
    const { path, archive: change } = group;
    const base = await this.holdBase(group, exists);
    const edits = await planEntryEdits(archives, base, group.entries, (writing) => this.bytesOf(writing));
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
    const release = this.releases.at(-1);
    return (async function* () {
      yield* bytes;
      // Windows cannot rename over an open file.
      if (base) await release?.();
    })();
  }

  /** Entry changes start from the archive that is copied here, from nothing if it is deleted, or else from itself. */
  private async holdBase({ path, writing, deletion }: FileGroup, exists: boolean): Promise<Archive | undefined> {
    if (writing && (writing.kind === 'write' || writing.from.entry))
      throw nameClash(writing.location, `an entry of ${path}`);
    if (!writing && (deletion || !exists)) return undefined;
    const base = await this.storage.archives.hold(writing?.from.path ?? path);
    let released: Promise<void> | undefined;
    this.releases.push(() => (released ??= base.release()));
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
