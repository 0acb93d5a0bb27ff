import { z } from 'zod';
import type { SettingsFile } from './settingsFile';

const KEY = 'gameCommands';
const MOST_FOLDERS = 200;
const storedSchema = z.array(z.object({ folder: z.string(), command: z.string() }));

/** The command that the user has confirmed for each folder. It is kept where no page and no project can set it. */
export class GameCommands {
  constructor(private readonly state: Pick<SettingsFile, 'get' | 'set'>) {}

  confirmedFor(folder: string): string | undefined {
    return this.all().find((item) => item.folder === folder)?.command;
  }

  /** Whether it may run. `confirm` is asked unless this very command was the last one confirmed for this very folder. */
  async allow(folder: string, command: string, confirm: () => Promise<boolean>): Promise<boolean> {
    if (this.confirmedFor(folder) === command) return true;
    if (!(await confirm())) return false;
    const others = this.all().filter((item) => item.folder !== folder);
    this.state.set(KEY, [...others, { folder, command }].slice(-MOST_FOLDERS));
    return true;
  }

  private all(): z.output<typeof storedSchema> {
    return this.state.get(KEY, storedSchema) ?? [];
  }
}
