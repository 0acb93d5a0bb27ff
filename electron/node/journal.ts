// A change to several files is recorded in two: its plan, from the first byte staged until all is tidy, and a marker
// that exists only while the real files are half changed. Removing the marker is the moment that the change happens.
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { replaceFile } from './atomicWrite';
import { flushFolders, ifPresent, removeFile, statsAt } from './disk';
import { explained, explaining } from './fileErrors';
import { isAbandoned, newOwnedName } from './owner';

const VERSION = 1;

export interface JournalStep {
  readonly target: string;
  /** Where the new content waits; absent for a deletion. */
  readonly staged?: string;
  /** Where the old content waits; absent for a new file. */
  readonly backup?: string;
}

export interface JournalPlan {
  readonly steps: readonly JournalStep[];
  /** Those that the change makes, outermost first. */
  readonly folders: readonly string[];
}

/** By the path of a staged file, its size and time: what tells our content from a later edit. */
export type StagedStamps = Readonly<Record<string, string>>;

export class Journal {
  /** The plan's file is `ID.OWNER.json`. The owner changes when another process takes over; the ID stays. */
  private constructor(private path: string) {}

  static async begin(folder: string, plan: JournalPlan): Promise<Journal> {
    const journal = new Journal(join(folder, `${newOwnedName().replaceAll('-', '')}.${newOwnedName()}.json`));
    await writeRecord(journal.path, plan);
    return journal;
  }

  /** Those whose process has died. */
  static async abandoned(folder: string): Promise<Journal[]> {
    const journals: Journal[] = [];
    for (const name of (await explaining({ path: folder }, 'read', () => ifPresent(fs.readdir(folder)))) ?? []) {
      const stats = name.endsWith('.json') ? await statsAt(join(folder, name)) : undefined;
      if (stats && isAbandoned(name, Number(stats.mtimeMs))) journals.push(new Journal(join(folder, name)));
    }
    return journals;
  }

  get location(): { path: string } {
    return { path: this.path };
  }

  /** False if another process was quicker. */
  async claim(): Promise<boolean> {
    const path = this.sibling(`${newOwnedName()}.json`);
    // A fresh time, or it would still look as if it came from before the machine started.
    await ifPresent(fs.utimes(this.path, new Date(), new Date()));
    const isOurs = await ifPresent(fs.rename(this.path, path).then(() => true));
    this.path = path;
    return isOurs ?? false;
  }

  plan(): Promise<JournalPlan | undefined> {
    return readRecord<JournalPlan>(this.path);
  }

  /** Undefined unless the files are half changed. */
  async stamps(): Promise<StagedStamps | undefined> {
    return (await readRecord<{ stamps: StagedStamps }>(this.sibling('changing')))?.stamps;
  }

  markChanging(stamps: StagedStamps): Promise<void> {
    return writeRecord(this.sibling('changing'), { stamps });
  }

  async markSettled(): Promise<void> {
    await explaining(this.location, 'write', () => removeFile(this.sibling('changing')));
    await flushFolders([dirname(this.path)]);
  }

  end(): Promise<void> {
    return removeFile(this.path);
  }

  private sibling(ending: string): string {
    return join(dirname(this.path), basename(this.path).replace(/\..*/, `.${ending}`));
  }
}

async function writeRecord(path: string, record: object): Promise<void> {
  const bytes = [Buffer.from(JSON.stringify({ version: VERSION, ...record }))];
  try {
    await replaceFile({ path, target: path, bytes });
  } catch (error) {
    const diagnostic = diagnosticOf(explained(error, { path: dirname(path) }, 'write'));
    const remedy =
      'A change to several files is recorded here first. Mend this folder, or set XDG_STATE_HOME to another.';
    throw new ContentError({ ...diagnostic, remedy });
  }
}

async function readRecord<T>(path: string): Promise<T | undefined> {
  const text = await ifPresent(fs.readFile(path, 'utf8'));
  if (text === undefined) return undefined;
  try {
    const record = JSON.parse(text) as T & { version: unknown };
    if (record.version === VERSION) return record;
  } catch {
    // Refused below, like a record of another version.
  }
  throw new ContentError({
    code: 'bad-journal',
    message: 'This record of an interrupted change is damaged, or comes from a newer version of the studio.',
    remedy: 'Start the newest version, or check your files and delete the record.',
    location: { path },
  });
}
