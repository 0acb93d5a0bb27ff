// Changes several physical files wholly or not at all: stage everything, then only rename.
import type { BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import pLimit from 'p-limit';
import { ContentError, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { normalizePath } from '#shared/core/paths';
import { countOf, uniqueName } from '#shared/core/text';
import { ensureFolder, replaceFile, stageFile, type Replacement } from './atomicWrite';
import { forEachConcurrently } from './concurrently';
import { flushFolders, ownStatsAt, removeEmptyFolders, removeFile, renameFile, statsAt } from './disk';
import { DiskLookup } from './diskLookup';
import { explained, explaining } from './fileErrors';
import { throwIfInterrupted, unlessInterrupted } from './interruption';
import { Journal, type JournalPlan, type StagedStamps, type JournalStep } from './journal';
import { removeAbandonedIn } from './leftovers';
import { newOwnedName } from './owner';
import { withFolderLocks } from './processLocks';

export interface FileWrite extends Replacement {
  readonly check: () => Promise<void>;
  /** Its bytes are only read from elsewhere. Others may take a lot of work and memory, and are made one at a time. */
  readonly isCopy: boolean;
  /** False where nothing is at the target, or where a removal takes it away first. */
  readonly replaces: boolean;
}

export type FileRemoval = Pick<FileWrite, 'path' | 'target' | 'check'>;

interface Work<Change = FileRemoval, Step = JournalStep> {
  readonly change: Change;
  readonly step: Step;
}

/** The caller holds the turn of every file. */
export async function commit(
  removals: readonly FileRemoval[],
  writes: readonly FileWrite[],
  journalFolder: string,
): Promise<void> {
  const [only] = writes;
  if (removals.length === 0 && writes.length <= 1) {
    // One rename is whole by itself.
    if (only) await explainingWrite(only, () => replaceFile(only));
    return;
  }

  const staging = writes.map((write) => ({
    change: write,
    step: {
      target: write.target,
      staged: temporaryBeside(write, 'new'),
      backup: write.replaces ? temporaryBeside(write, 'old') : undefined,
    },
  }));
  const removing = removals.map((change) => ({
    change,
    step: { target: change.target, backup: temporaryBeside(change, 'old') },
  }));
  const work: Work[] = [...removing, ...staging];
  const disk = new DiskLookup();
  const folders = new Set<string>();
  for (const write of writes)
    for (const folder of await explainingWrite(write, () => disk.missingFolders(write.target))) folders.add(folder);
  const plan: JournalPlan = { steps: work.map(({ step }) => step), folders: [...folders] };
  const journal = await Journal.begin(journalFolder, plan);

  let isHalfChanged = false;
  try {
    const stamps = await stageAll(staging, plan.folders);
    await flushFolders(foldersOf(plan));
    await withFolderLocks(foldersOf(plan), async () => {
      await unlessInterrupted(forEachConcurrently(work, ({ change }) => explainingWrite(change, change.check)));
      await journal.markChanging(stamps);
      // From here on a signal waits: going on is quicker than going back.
      isHalfChanged = true;
      try {
        // Removals go first, so that a name which differs only in case is free by the time it is needed.
        for (const part of [removing, staging])
          await forEachConcurrently<Work>(part, ({ change, step }) =>
            explainingWrite(change, () => renameIntoPlace(step)),
          );
        await flushFolders(foldersOf(plan));
        await journal.markSettled();
      } catch (error) {
        await undo(plan, stamps, journal).catch(() => Promise.reject(notUndone(error)));
        isHalfChanged = false;
        throw error;
      }
    });
  } catch (error) {
    if (!isHalfChanged) await removeTemporaryFiles(plan, journal).catch(() => undefined);
    throw error;
  }
  // The change has happened. Whatever cannot be tidied now is left to `recover`.
  const steps = plan.steps.map(({ target, backup }) => ({ target, backup }));
  await removeTemporaryFiles({ steps, folders: [] }, journal).catch(() => undefined);
}

/** Many at a time, since a disk flushes several files about as quickly as one. */
async function stageAll(
  staging: readonly Work<FileWrite, { staged: string }>[],
  newFolders: readonly string[],
): Promise<StagedStamps> {
  for (const path of newFolders) await explaining({ path: normalizePath(path) }, 'write', () => ensureFolder(path));
  const oneAtATime = pLimit(1);
  const stamps: Record<string, string> = {};
  await forEachConcurrently(staging, ({ change, step }) =>
    explainingWrite(change, async () => {
      throwIfInterrupted();
      stamps[step.staged] = stampOf(await stageFile(step.staged, change, change.isCopy ? undefined : oneAtATime));
    }),
  );
  return stamps;
}

/** Undoes each change that a dead process left half made, tidies up after the others, and says what it did. */
export async function recover(journalFolder: string): Promise<Diagnostic[]> {
  const news: Diagnostic[] = [];
  for (const journal of await Journal.abandoned(journalFolder).catch(() => [])) {
    try {
      const [plan, stamps] = [await journal.plan(), await journal.stamps()];
      if (!plan) continue;
      // Files on a disk that is not connected wait until it is.
      if (stamps && (await Promise.all([...foldersOf(plan)].map(statsAt))).includes(undefined)) continue;
      if (!(await journal.claim())) continue;
      if (stamps) {
        const message = `A change to ${countOf(plan.steps.length, 'file')} was interrupted, and has been undone.`;
        const location = { path: normalizePath(plan.steps[0]?.target ?? '') };
        news.push(
          { severity: 'note', code: 'change-undone', message, remedy: 'Make it again.', location },
          ...(await withFolderLocks(foldersOf(plan), () => undo(plan, stamps, journal))),
        );
      }
      // The dead process's locks go first, since they would keep its new folders from being empty.
      for (const folder of foldersOf(plan)) await removeAbandonedIn(folder);
      await removeTemporaryFiles(plan, journal);
    } catch (error) {
      news.push({
        ...diagnosticOf(explained(error, journal.location, 'write'), journal.location),
        severity: 'warning',
      });
    }
  }
  return news;
}

async function renameIntoPlace({ target, staged, backup }: JournalStep): Promise<void> {
  if (backup && staged) {
    // With a second link the name is never vacant. Disks that have no links make do with a rename.
    await fs.link(target, backup).catch(() => renameFile(target, backup));
  } else if (backup) await renameFile(target, backup);
  if (staged) await renameFile(staged, target);
}

/** Judges by what is on the disk, so it is right after any number of steps, and safe to interrupt and repeat. */
async function undo(plan: JournalPlan, stamps: StagedStamps, journal: Journal): Promise<Diagnostic[]> {
  const warnings: Diagnostic[] = [];
  for (const { target, staged, backup } of plan.steps.toReversed()) {
    const present = await ownStatsAt(target);
    const isOurs = present && staged && !(await ownStatsAt(staged)) && stampOf(present) === stamps[staged];
    const old = backup && (await ownStatsAt(backup));
    if (!backup && isOurs) await renameFile(target, staged);
    else if (!old) continue;
    else if (!present || isOurs) await renameFile(backup, target);
    else if (stampOf(old) !== stampOf(present)) warnings.push(await keepBoth(target, backup));
  }
  await flushFolders(foldersOf(plan));
  await journal.markSettled();
  return warnings;
}

async function keepBoth(target: string, backup: string): Promise<Diagnostic> {
  const { dir, name, ext } = parse(target);
  const kept =
    uniqueName(
      `${name}-recovered`,
      (await fs.readdir(dir)).map((sibling) => parse(sibling).name),
    ) + ext;
  await renameFile(backup, join(dir, kept));
  return {
    severity: 'warning',
    code: 'edited-since',
    message: 'It was edited after the interrupted change, so it has been left as it is.',
    remedy: `What it held before that change is in ${kept}.`,
    location: { path: normalizePath(target) },
  };
}

async function removeTemporaryFiles({ steps, folders }: JournalPlan, journal: Journal): Promise<void> {
  await forEachConcurrently(
    steps.flatMap(({ staged, backup }) => [staged ?? [], backup ?? []].flat()),
    removeFile,
  );
  await removeEmptyFolders(folders);
  await journal.end();
}

function notUndone(cause: unknown): ContentError {
  const diagnostic = diagnosticOf(cause);
  const message = `${diagnostic.message} Some files had already changed and could not be put back.`;
  return new ContentError({
    ...diagnostic,
    message,
    remedy: 'Mend the cause and restart the studio, which will put them back.',
  });
}

function explainingWrite<T>({ path }: FileRemoval, task: () => Promise<T>): Promise<T> {
  return explaining({ path }, 'write', task);
}

function temporaryBeside({ target }: FileRemoval, ending: string): string {
  return join(dirname(target), `.gondwana-${newOwnedName()}.${ending}`);
}

function foldersOf({ steps }: JournalPlan): Set<string> {
  return new Set(steps.map(({ target }) => dirname(target)));
}

/** Unlike a version it has no file number, which some disks change on a rename or when they are mounted again. */
function stampOf({ size, mtimeNs }: BigIntStats): string {
  return `${size}-${mtimeNs}`;
}
