import { ContentError, type Diagnostic } from '../core/diagnostics';
import { describeLocation, type Location } from '../core/location';
import { memo } from '../core/memo';
import { fileNameOf, folderOf, isAbsolutePath, isInside, resolvePath, stemOf } from '../core/paths';
import type { ArchiveItem, ContentReader, FolderItem, Stat } from '../core/reader';
import { foldCase, sameCaseless } from '../core/text';

export interface Located {
  /** Absent if there is nothing to be found. */
  readonly location?: Location;
  /** Why nothing was found, or why it was found somewhere else. The caller adds the place. */
  readonly diagnostic?: Diagnostic;
}

/** How many folders up from a document, and back along a foreign path, a file is looked for. */
const FOREIGN_REACH = 4;

/** A URL that was taken for a relative path ends up as `folder/https:/host/a.png`. */
const URL_IN_PATH = /(?:^|\/)[a-z][a-z\d+.-]+:\//i;

function isRemote(path: string, folder: string | undefined): boolean {
  // Content that itself lies on a share may use that share.
  const share = /^\/\/[^/]+\/[^/]+/.exec(path)?.[0];
  if (share) return folder === undefined || !isInside(share, folder);
  return URL_IN_PATH.test(path) && !URL_IN_PATH.test(`${folder}/`);
}

/** Finds the file that a reference means. It remembers what it has seen, so it serves one task and is dropped. */
export class Locator {
  /** Every path that was looked at, whether or not anything was there. */
  readonly consulted = new Set<string>();
  private readonly stats = new Map<string, Promise<Stat | undefined>>();
  private readonly folders = new Map<string, Promise<FolderItem[]>>();
  private readonly archives = new Map<string, Promise<ArchiveItem[]>>();

  constructor(readonly reader: ContentReader) {}

  /** Empty where it cannot be listed. */
  listFolder(path: string): Promise<FolderItem[]> {
    this.consulted.add(path);
    return memo(this.folders, path, () => this.reader.listFolder(path).catch(() => []));
  }

  listArchive(path: string): Promise<ArchiveItem[]> {
    this.consulted.add(path);
    return memo(this.archives, path, () => this.reader.listArchive(path));
  }

  /** `folder` is the base folder of the document that holds the reference. */
  async locate(wanted: Location, folder: string | undefined): Promise<Located> {
    try {
      const file = await this.locateFile(wanted.path, folder);
      if (!file.location || !wanted.entry) return file;
      const { type, name } = wanted.entry;
      const { path } = file.location;
      const entries = (await this.listArchive(path)).filter((entry) => entry.type === type);
      if (entries.some((entry) => sameCaseless(entry.name, name))) return { ...file, location: { ...wanted, path } };
      const similar = entries.find((entry) => sameCaseless(stemOf(entry.name), stemOf(name)));
      if (!similar) return missing(`${path} has no ${type} entry "${name}".`);
      return {
        location: { path, entry: { type, name: similar.name } },
        diagnostic: {
          severity: 'warning',
          code: 'stem-fallback',
          message: `The archive has no entry "${name}"; the engine takes the first with that stem, "${similar.name}".`,
          remedy: 'Give the whole entry name.',
        },
      };
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const { code, message, remedy } = error.diagnostic;
      return { diagnostic: { severity: 'error', code, message: `${describeLocation(wanted)}: ${message}`, remedy } };
    }
  }

  private async locateFile(path: string, folder: string | undefined): Promise<Located> {
    const remote = isRemote(path, folder);
    if (!remote) {
      if (!isAbsolutePath(path)) return missing(`"${path}" has no folder to start from until the document is saved.`);
      const exists = (await this.stat(path))?.kind === 'file';
      if (exists && !(await this.isCaseless(path))) return { location: { path } };
      const respelled = await this.respell(path, folder);
      if (exists && (respelled ?? path) === path) return { location: { path } };
      if (respelled && (await this.probe(respelled))?.kind === 'file') {
        return foundAt(respelled, 'path-case', `${path} differs in letter case from the file, ${respelled}.`);
      }
    }
    const foreign = folder !== undefined && !URL_IN_PATH.test(path) && (remote || (await this.isForeign(path, folder)));
    const near = foreign ? await this.findNear(path, folder) : undefined;
    if (near) return foundAt(near, 'foreign-path', `${path} is not on this machine; ${near} is used instead.`);
    if (!remote) return missing(`${path} does not exist.`);
    const message = `${path} is a URL or network path, and those are never followed.`;
    return {
      diagnostic: { severity: 'error', code: 'remote-path', message, remedy: 'Copy the file into the project.' },
    };
  }

  private stat(path: string): Promise<Stat | undefined> {
    this.consulted.add(path);
    return memo(this.stats, path, () => this.reader.stat({ path }));
  }

  /** For guesses, where a place that may not be looked at is as good as empty. */
  private probe(path: string): Promise<Stat | undefined> {
    return this.stat(path).catch(() => undefined);
  }

  /** On such a disk a file answers to any spelling, and the fault would show only on another machine. */
  private async isCaseless(path: string): Promise<boolean> {
    const name = fileNameOf(path);
    const other = resolvePath(folderOf(path), name === foldCase(name) ? name.toLowerCase() : foldCase(name));
    return (
      (await memo(this.stats, other, () => this.reader.stat({ path: other })).catch(() => undefined)) !== undefined
    );
  }

  /** The one existing path that differs from this only in letter case. The folders down to `base` are spelled right. */
  private async respell(path: string, base: string | undefined): Promise<string | undefined> {
    const parent = folderOf(path);
    if (parent === path || (base !== undefined && isInside(path, base))) return path;
    const folder = (await this.respell(parent, base)) ?? ((await this.probe(parent)) && parent);
    if (folder === undefined) return undefined;
    const wanted = fileNameOf(path);
    const matches = (await this.listFolder(folder)).filter(({ name }) => sameCaseless(name, wanted));
    const match = matches.length === 1 ? matches[0] : matches.find(({ name }) => name === wanted);
    return match && resolvePath(folder, match.name);
  }

  /** A file that has gone from a folder near the document is simply missing: no other may stand in for it. */
  private async isForeign(path: string, folder: string): Promise<boolean> {
    const parent = folderOf(path);
    if (isInside(folder, path) || (await this.probe(parent))) return false;
    return !isInside(folderOf(folder), path) || !(await this.probe(folderOf(parent)));
  }

  /** The one file around `folder` that shares the longest ending with `path`. */
  private async findNear(path: string, folder: string): Promise<string | undefined> {
    const segments = path.split('/').slice(1);
    const anchors = [folder];
    while (anchors.length < FOREIGN_REACH) anchors.push(folderOf(anchors.at(-1) ?? folder));
    for (let length = Math.min(FOREIGN_REACH, segments.length); length >= 1; length--) {
      const ending = segments.slice(-length).join('/');
      // A bare name is evidence enough only right beside the document.
      const guesses = new Set((length > 1 ? anchors : [folder]).map((anchor) => resolvePath(anchor, ending)));
      const found: string[] = [];
      for (const guess of guesses) if ((await this.probe(guess))?.kind === 'file') found.push(guess);
      if (found.length > 0) return found.length === 1 ? found[0] : undefined;
    }
    return undefined;
  }
}

function missing(message: string): Located {
  return { diagnostic: { severity: 'error', code: 'not-found', message } };
}

function foundAt(path: string, code: string, message: string): Located {
  const remedy = 'Open and save the document in the studio, so that the engine finds it too.';
  return { location: { path }, diagnostic: { severity: 'note', code, message, remedy } };
}
