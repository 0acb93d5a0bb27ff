import { constants, type BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ByteSource, Stat } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import {
  flushFolders,
  missingFolders,
  realTarget,
  removeEmptyFolders,
  removeFile,
  renameFile,
  statsAt,
  toStat,
  versionAt,
  versionOf,
} from './disk';
import { checkExpected, explaining, fileError } from './fileErrors';
import { inTurn } from './fileQueue';
import { unlessInterrupted } from './interruption';
import { removeAbandonedIn } from './leftovers';
import { newOwnedName } from './owner';
import { withFolderLocks } from './processLocks';

/** The new content of one physical file. */
export interface Replacement {
  /** As the caller spelled it, for messages. */
  readonly path: string;
  readonly target: string;
  readonly bytes: ByteSource;
  /** The file whose mode and owner the new one takes. */
  readonly model?: BigIntStats;
  /** Throws if the target is no longer as it must be. Runs just before the rename, under the folder's lock. */
  readonly check?: () => Promise<void>;
}

/**
 * Leaves the old file or the new one, whole, whatever happens. Missing folders are made.
 * `expected` is the version that the file must still have, or `null` if it must not exist.
 */
export function writeAtomically(path: string, bytes: ByteSource, expected?: string | null): Promise<Stat> {
  return inTurn([path], () =>
    explaining({ path }, 'write', async () => {
      const target = await realTarget(path);
      const model = await writableStats(path, target);
      checkExpected({ path }, model && versionOf(model), expected);
      const check = async (): Promise<void> => checkExpected({ path }, await versionAt(target), expected);
      return replaceFile({ path, target, bytes, model, check: expected === undefined ? undefined : check });
    }),
  );
}

/** Refuses what must not be replaced. A rename would go through a read-only file without asking. */
export async function writableStats(path: string, target: string): Promise<BigIntStats | undefined> {
  const stats = await statsAt(target);
  if (!stats) return undefined;
  const location = { path };
  if (stats.isDirectory()) throw fileError('EISDIR', location, 'write');
  if (!stats.isFile()) {
    throw new ContentError({
      code: 'io',
      message: 'This is a device or a pipe, not a file.',
      remedy: 'Give the name of a file.',
      location,
    });
  }
  if ((stats.mode & 0o222n) === 0n) {
    throw new ContentError({
      code: 'denied',
      message: 'The file is read-only.',
      remedy: 'Make it writable, or save under another name.',
      location,
    });
  }
  await fs.access(target, constants.W_OK);
  return stats;
}

/** The caller holds the file's turn in the queue. */
export async function replaceFile(replacement: Replacement): Promise<Stat> {
  const { target, check } = replacement;
  const folder = dirname(target);
  const temporary = join(folder, `.gondwana-${newOwnedName()}.tmp`);
  const folders = await missingFolders(target);
  try {
    for (const missing of folders) await ensureFolder(missing);
    // First, since what a crash left may be the very thing that fills the disk.
    await removeAbandonedIn(folder);
    const staged = await stageFile(temporary, replacement);
    await withFolderLocks(check ? [folder] : [], async () => {
      await check?.();
      await renameFile(temporary, target);
    });
    // Some disks renumber a renamed file. A later time, though, is another program's write and not ours to report.
    const placed = await statsAt(target).catch(() => undefined);
    await flushFolders([folder]);
    return toStat(placed?.mtimeNs === staged.mtimeNs && placed.size === staged.size ? placed : staged);
  } catch (error) {
    await removeFile(temporary).catch(() => undefined);
    await removeEmptyFolders(folders);
    throw error;
  }
}

/** Another save may be making the same folder. */
export async function ensureFolder(folder: string): Promise<void> {
  if ((await statsAt(folder))?.isFile()) throw Object.assign(new Error(folder), { code: 'ENOTDIR' });
  await fs.mkdir(folder, { recursive: true });
}

/** Writes a new file and waits until it is really on the disk. `whenFree` may put off asking for its bytes. */
export async function stageFile(
  path: string,
  { bytes, model }: Pick<Replacement, 'bytes' | 'model'>,
  whenFree = (fill: () => Promise<void>): Promise<void> => fill(),
): Promise<BigIntStats> {
  const mode = model && Number(model.mode & 0o777n);
  const handle = await fs.open(path, 'wx', mode);
  try {
    if (model && mode) {
      // Not every disk has owners and modes, and only root may give a file away.
      await handle.chown(Number(model.uid), Number(model.gid)).catch(() => undefined);
      await handle.chmod(mode).catch(() => undefined);
    }
    await unlessInterrupted(whenFree(() => fs.writeFile(handle, bytes)));
    await handle.sync();
  } finally {
    await handle.close();
  }
  return fs.stat(path, { bigint: true });
}
