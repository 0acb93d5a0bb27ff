import { ContentError } from '#shared/core/diagnostics';
import { realTarget } from '../disk';
import { explaining } from '../fileErrors';
import type { Archive } from './archive';
import { PASSWORD_GONE, PASSWORD_REQUIRED } from './failures';

export type AskPassword = (archivePath: string) => Promise<string | undefined>;

/** The passwords that one store has been given. They never leave memory. */
export class Passwords {
  /** By real path, each archive that was encrypted when it was last seen, with its password once that is known. */
  private readonly byPath = new Map<string, string | undefined>();
  /** Each is tried on a locked archive, which may be a known one that was renamed, moved or copied. */
  private readonly known = new Set<string>();

  constructor(private readonly ask?: AskPassword) {}

  /** Of an archive that has just been read. */
  async noteEncryption({ path, encryption }: Archive): Promise<void> {
    const key = await keyOf(path);
    if (encryption === 'none') this.byPath.delete(key);
    else if (!this.byPath.has(key)) this.byPath.set(key, undefined);
  }

  /** `undefined` says that the archive has none. */
  async remember(path: string, password: string | undefined): Promise<void> {
    const key = await keyOf(path);
    if (password === undefined) return void this.byPath.delete(key);
    this.byPath.set(key, password);
    this.known.add(password);
  }

  /** Undefined for an archive that was not encrypted, or was never seen. */
  async lastKnown(path: string): Promise<string | undefined> {
    const key = await keyOf(path);
    const password = this.byPath.get(key);
    if (password === undefined && this.byPath.has(key))
      throw new ContentError({ ...PASSWORD_GONE, location: { path } });
    return password;
  }

  /** Asks for it if need be. */
  async require(archive: Archive): Promise<string> {
    const found = await this.find(archive);
    if (found !== undefined) return found;
    const password = await this.ask?.(archive.path);
    if (password === undefined) throw new ContentError({ ...PASSWORD_REQUIRED, location: { path: archive.path } });
    await archive.checkPassword(password);
    await this.remember(archive.path, password);
    return password;
  }

  /** Another program may have changed the password since it was given, so each version of an archive is checked. */
  async find(archive: Archive): Promise<string | undefined> {
    if (archive.acceptedPassword !== undefined) return archive.acceptedPassword;
    const own = this.byPath.get(await keyOf(archive.path));
    for (const password of new Set([own ?? [], [...this.known]].flat())) {
      try {
        await archive.checkPassword(password);
      } catch (error) {
        if (error instanceof ContentError && error.diagnostic.code === 'wrong-password') continue;
        throw error;
      }
      await this.remember(archive.path, password);
      return password;
    }
    return undefined;
  }
}

function keyOf(path: string): Promise<string> {
  return explaining({ path }, 'read', () => realTarget(path));
}
