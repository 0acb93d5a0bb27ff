import { readFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import type { z } from 'zod';
import { writeAtomically } from './atomicWrite';
import { ifPresent } from './disk';

const VERSION = 1;
const WRITE_DELAY_MS = 200;

/** Checked by hand, because the first window opens before zod is loaded. */
function load(path: string): Map<string, unknown> | undefined {
  try {
    const { version, values } = JSON.parse(readFileSync(path, 'utf8')) as { version?: unknown; values?: unknown };
    const isReadable = version === VERSION && values instanceof Object && !Array.isArray(values);
    return isReadable ? new Map(Object.entries(values)) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON values by key, held in memory and written a moment after they change. */
export class SettingsFile {
  private readonly values: Map<string, unknown>;
  /** The file, if there is one, has a typing error or comes from a later version, so it must not be written over. */
  private isUnread: boolean;
  private timer: NodeJS.Timeout | undefined;
  private readonly enqueue = pLimit(1);

  constructor(private readonly path: string) {
    const loaded = load(path);
    // Missing or damaged settings mean the defaults.
    this.values = loaded ?? new Map();
    this.isUnread = !loaded;
  }

  all(): Record<string, unknown> {
    return Object.fromEntries(this.values);
  }

  /** A value of the wrong shape counts as absent. */
  get<T>(key: string, schema: z.ZodType<T>): T | undefined {
    return schema.safeParse(this.values.get(key)).data;
  }

  set(key: string, value: unknown): void {
    // Throws now for a value that would spoil every later write.
    const text = JSON.stringify(value) as string | undefined;
    if (text === JSON.stringify(this.values.get(key))) return;
    if (text === undefined) this.values.delete(key);
    else this.values.set(key, JSON.parse(text));
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
  }

  flush(): Promise<void> {
    const hasChanged = this.timer !== undefined;
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.enqueue(() => (hasChanged ? this.write() : undefined));
  }

  private async write(): Promise<void> {
    try {
      if (this.isUnread) await ifPresent(copyFile(this.path, `${this.path}.unread-${Date.now()}`));
      this.isUnread = false;
      await writeAtomically(this.path, [Buffer.from(JSON.stringify({ version: VERSION, values: this.all() }))]);
    } catch (error) {
      // The values still hold for this run, and the next change tries again.
      console.warn(`The settings could not be saved. ${String(error)}`);
    }
  }
}
