import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import { describeLocation, isArchivePath, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { resolvePath } from '../core/paths';
import { foldCase } from '../core/text';
import { formatOf, FORMATS, type Definitions, type FormatId } from '../formats/document';
import type { DefinitionLoader, Found, NamedFormat } from './dependencies';
import { Locator, type Located } from './locator';
import { bestMatches } from './names';

/** The members of one format that lie directly in a folder, or in the archives there. */
export interface FolderContent<F extends FormatId> {
  /** Loose ones first, by the caseless form of their identities. */
  readonly members: ReadonlyMap<string, readonly Found<F>[]>;
  readonly unreadable: readonly Diagnostic[];
}

interface Followed<F extends FormatId> extends Pick<Located, 'diagnostic'> {
  readonly found?: Found<F>;
}

/** So that a folder of thousands does not run out of file handles. */
const LOADS_AT_ONCE = 32;

/** Finds definitions by name. Like a `Locator`, it serves one task. */
export class Finder extends Locator {
  private readonly documents = new Map<string, Promise<Definitions>>();
  private readonly contents = new Map<string, Promise<FolderContent<FormatId>>>();

  constructor(readonly loader: DefinitionLoader) {
    super(loader.reader);
  }

  load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    this.consulted.add(location.path);
    // Scenes are left to the loader's bounded cache: a task over a whole project must not hold them all.
    if (format === 'gscn') return this.loader.load(format, location);
    const key = `${format}:${locationKey(location)}`;
    return memo(this.documents, key, () => this.loader.load(format, location)) as Promise<Definitions<F>>;
  }

  /** The member that a source names, or why there is none. */
  async follow<F extends NamedFormat>(format: F, name: string, at: Location, folder?: string): Promise<Followed<F>> {
    const { location, diagnostic } = await this.locate(at, folder);
    if (!location) return { diagnostic };
    try {
      const { noun, identity } = FORMATS[format];
      const [member] = bestMatches(format, name, (await this.load(format, location)).members, identity);
      if (member) return { found: { member, location }, diagnostic };
      const message = `${describeLocation(location)} has no ${noun} "${name}".`;
      return { diagnostic: { severity: 'error', code: 'missing-member', message } };
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const { code, message, remedy, line } = error.diagnostic;
      const place = describeLocation(location) + (line === undefined ? '' : `:${line}`);
      return { diagnostic: { severity: 'error', code, message: `${place} cannot be read. ${message}`, remedy } };
    }
  }

  /** The matches of the highest precedence in a folder: the loose ones, or if there are none the packed ones. */
  async inFolder<F extends NamedFormat>(format: F, name: string, folder: string): Promise<Found<F>[]> {
    const similar = (await this.contentOf(format, folder)).members.get(foldCase(name)) ?? [];
    const matches = bestMatches(format, name, similar, ({ member }) => FORMATS[format].identity(member));
    return looseFirst(matches, ({ location }) => location);
  }

  contentOf<F extends FormatId>(format: F, folder: string): Promise<FolderContent<F>> {
    return memo(this.contents, `${format}:${folder}`, () => this.scan(format, folder)) as Promise<FolderContent<F>>;
  }

  private async scan<F extends FormatId>(format: F, folder: string): Promise<FolderContent<F>> {
    const items = await this.listFolder(folder);
    const paths = items.flatMap(({ kind, name }) => (kind === 'file' ? [resolvePath(folder, name)] : [])).sort();
    const places: Location[] = paths.map((path) => ({ path })).filter((place) => formatOf(place) === format);
    const unreadable: Diagnostic[] = [];
    const skip = (location: Location) => (error: unknown) => void unreadable.push(diagnosticOf(error, location));
    for (const path of paths.filter(isArchivePath)) {
      for (const { type, name } of (await this.listArchive(path).catch(skip({ path }))) ?? []) {
        if (type === FORMATS[format].assetType) places.push({ path, entry: { type, name } });
      }
    }
    const members = new Map<string, Found<F>[]>();
    for (let start = 0; start < places.length; start += LOADS_AT_ONCE) {
      const batch = places.slice(start, start + LOADS_AT_ONCE);
      const loaded = await Promise.all(batch.map((location) => this.load(format, location).catch(skip(location))));
      batch.forEach((location, index) => {
        for (const member of loaded[index]?.members ?? []) {
          memo(members, foldCase(FORMATS[format].identity(member)), () => []).push({ member, location });
        }
      });
    }
    return { members, unreadable };
  }
}

/** The loose ones, or all of them if none is loose. */
export function looseFirst<T>(items: readonly T[], locationOf: (item: T) => Location): T[] {
  const loose = items.filter((item) => !locationOf(item).entry);
  return loose.length > 0 ? loose : [...items];
}

export function listPlaces(candidates: readonly { readonly location: Location }[]): string {
  return candidates.map(({ location }) => describeLocation(location)).join('; ');
}
