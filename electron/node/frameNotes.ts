import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { normalizePath } from '#shared/core/paths';
import { writeAtomically } from './atomicWrite';
import { dropOldest } from './outputRecords';
import { stateFolder } from './stateFolder';

/** Beyond this many, those that were written longest ago are removed. */
const MOST_NOTES = 5000;

/** What this machine has seen of tilesheets' frames. The studio and the command line share it, and it can be deleted. */
export class FrameNotes {
  private readonly folder: string;
  private hasTidied = false;

  constructor(env?: Readonly<Record<string, string | undefined>>) {
    this.folder = join(stateFolder(env), 'frames');
  }

  /** `key` is a digest. */
  read(key: string): Promise<string | undefined> {
    return readFile(join(this.folder, `${key}.json`), 'utf8').catch(() => undefined);
  }

  async write(key: string, text: string): Promise<void> {
    await writeAtomically(normalizePath(join(this.folder, `${key}.json`)), [Buffer.from(text)]);
    if (this.hasTidied) return;
    this.hasTidied = true;
    await dropOldest(this.folder, MOST_NOTES);
  }
}
