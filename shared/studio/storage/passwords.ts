import { ContentError } from '#shared/core/diagnostics';
import { memo } from '#shared/core/memo';
import { fileNameOf } from '#shared/core/paths';
import { hasCode } from '../state/tasks';
import type { Studio } from '../studio';

/** The questions that are open, by the path of their archive. */
class PasswordQuestions {
  readonly open = new Map<string, Promise<boolean>>();
}

async function askUntilRight(studio: Studio, path: string): Promise<boolean> {
  for (let label = 'Password'; ; label = 'That password is wrong. Try again') {
    const password = await studio.prompts.askText({
      title: `Unlock ${fileNameOf(path)}`,
      label,
      confirm: 'Unlock',
      password: true,
    });
    if (password === undefined) return false;
    try {
      if (password === '') continue;
      await studio.host.unlock(path, password);
      studio.files.changed.emit([path]);
      return true;
    } catch (error) {
      if (!hasCode(error, 'wrong-password')) throw error;
    }
  }
}

/** Asks for an archive's password until it is right or the user gives up. Callers at one time share a prompt. */
export function unlockArchive(studio: Studio, path: string): Promise<boolean> {
  const { open } = studio.part(PasswordQuestions);
  return memo(open, path, () => askUntilRight(studio, path).finally(() => open.delete(path)));
}

/** Does some work, asking for the password of each locked archive that it meets. Giving up fails with `cancelled`. */
export async function withPasswords<T>(studio: Studio, work: () => Promise<T>): Promise<T> {
  const unlocked = new Set<string>();
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const path = hasCode(error, 'password-required', 'wrong-password') && error.diagnostic.location?.path;
      if (!path || unlocked.has(path)) throw error;
      if (!(await unlockArchive(studio, path)))
        throw new ContentError({ code: 'cancelled', message: 'No password was given.' });
      unlocked.add(path);
    }
  }
}
