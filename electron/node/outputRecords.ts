// Which files each command wrote last time. Losing a record costs nothing but a question before they are replaced.
import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import type { Output } from '#shared/ipc/values';
import { writeAtomically } from './atomicWrite';
import { forEachConcurrently } from './concurrently';
import { realTarget, removeFile, statsAt, versionAt } from './disk';

const VERSION = 1;
const MOST_RECORDS = 2000;

export type WrittenFiles = ReadonlyMap<string, string>;

export class OutputRecords {
  constructor(private readonly folder: string) {}

  /** By path, the version that each file had when it was written. */
  async read(output: Output): Promise<WrittenFiles> {
    try {
      const text = await fs.readFile(await this.pathOf(output), 'utf8');
      const { version, files } = JSON.parse(text) as { version: unknown; files: [string, string][] };
      return new Map(version === VERSION ? files : []);
    } catch {
      return new Map();
    }
  }

  /** Keeps the `earlier` files too, since a run may leave those alone that are up to date. It never fails. */
  async add(output: Output, earlier: WrittenFiles, paths: readonly string[]): Promise<void> {
    try {
      const versions = new Map<string, string | undefined>(earlier);
      await forEachConcurrently([...new Set(paths)], async (path) => versions.set(path, await versionAt(path)));
      const files = [...versions].filter(([, version]) => version !== undefined);
      await writeAtomically(await this.pathOf(output), [Buffer.from(JSON.stringify({ version: VERSION, files }))]);
      await dropOldest(this.folder, MOST_RECORDS);
    } catch {
      // The output itself has been written, and the next run can still compare content.
    }
  }

  private async pathOf({ kind, source, path }: Output): Promise<string> {
    const key = JSON.stringify([kind, source && (await realTarget(source)), await realTarget(path)]);
    return join(this.folder, `${createHash('sha256').update(key).digest('hex').slice(0, 32)}.json`);
  }
}

/** Keeps a folder of records from growing without end. Half of them go at a time, so that few runs pay for it. */
export async function dropOldest(folder: string, most: number): Promise<void> {
  const paths = (await fs.readdir(folder)).map((name) => join(folder, name));
  if (paths.length <= most) return;
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: Number((await statsAt(path))?.mtimeMs) })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(most / 2)) await removeFile(path);
}
