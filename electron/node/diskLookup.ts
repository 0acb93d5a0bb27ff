import type { BigIntStats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { missingFolders, ownStatsAt, realTarget, statsAt } from './disk';

/**
 * The look-ups of `disk.ts` for planning one change to many files. Each folder is looked at once, and the files of a
 * missing folder not at all. Its answers go out of date, so the check before a rename must not use it.
 */
export class DiskLookup {
  private readonly targets = new Map<string, Promise<string>>();
  private readonly missing = new Map<string, Promise<string[]>>();

  missingFolders(path: string): Promise<string[]> {
    return remembered(this.missing, dirname(path), () => missingFolders(path));
  }

  realTarget(path: string): Promise<string> {
    return remembered(this.targets, path, async () =>
      (await this.hasFolder(path)) ? realTarget(path) : this.realPlace(path),
    );
  }

  async realPlace(path: string): Promise<string> {
    return join(await this.realTarget(dirname(path)), basename(path));
  }

  async statsAt(path: string): Promise<BigIntStats | undefined> {
    return (await this.hasFolder(path)) ? statsAt(path) : undefined;
  }

  async ownStatsAt(path: string): Promise<BigIntStats | undefined> {
    return (await this.hasFolder(path)) ? ownStatsAt(path) : undefined;
  }

  private async hasFolder(path: string): Promise<boolean> {
    return (await this.missingFolders(path)).length === 0;
  }
}

function remembered<T>(answers: Map<string, T>, key: string, find: () => T): T {
  const answer = answers.get(key) ?? find();
  answers.set(key, answer);
  return answer;
}
