// The walk from some content to all that it needs. Editors and the viewer differ only in how they choose a definition.

import type { Diagnostic } from '../core/diagnostics';
import { baseFolderOf, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { FORMATS, type FormatId, type Members } from '../formats/document';
import { imageLocation } from '../formats/gts/model';
import type { Found, FoundTilesheet, NamedFormat } from './dependencies';
import type { Finder } from './finder';
import { bestMatches, nameUses, type NameUse } from './names';
import { findSource, sourcesOf, type AuthoredSource } from './sources';

/** A member that names other content. */
export interface User {
  readonly format: FormatId;
  readonly identity: string;
  readonly location: Location | undefined;
  readonly sources: readonly AuthoredSource[];
  readonly uses: readonly NameUse[];
}

/** One name, with each member that uses it and its first use there. */
export interface Need<K extends NamedFormat> {
  readonly kind: K;
  readonly name: string;
  readonly uses: ReadonlyMap<User, NameUse>;
}

export type Choose = <K extends NamedFormat>(need: Need<K>) => Promise<Found<K> | undefined>;

export function userOf<F extends FormatId>(format: F, member: Members[F], location: Location | undefined): User {
  const identity = FORMATS[format].identity(member);
  return { format, identity, location, sources: sourcesOf(member), uses: nameUses(format, member) };
}

export function placeOf(user: User, at?: Pick<Diagnostic, 'path' | 'cell'>): Partial<Diagnostic> {
  return { location: user.location, member: user.identity, path: at?.path, ...(at?.cell && { cell: at.cell }) };
}

export function needsOf<K extends NamedFormat>(kind: K, users: readonly User[]): Need<K>[] {
  const needs = new Map<string, Map<User, NameUse>>();
  for (const user of users) {
    for (const use of user.uses) {
      if (use.kind !== kind) continue;
      const uses = memo(needs, use.name, () => new Map<User, NameUse>());
      if (!uses.has(user)) uses.set(user, use);
    }
  }
  return Array.from(needs, ([name, uses]) => ({ kind, name, uses }));
}

export class Gathering {
  readonly tilesheets = new Map<string, FoundTilesheet>();
  readonly animations = new Map<string, Found<'gani'>>();
  readonly files = new Map<string, Location | undefined>();
  readonly diagnostics: Diagnostic[] = [];

  constructor(readonly finder: Finder) {}

  async gather(roots: readonly User[], choose: Choose): Promise<void> {
    const users = [...roots];
    const asked = new Set<string>();
    for (let wave = roots; wave.length > 0;) {
      const next: User[] = [];
      for (const need of needsOf('gani', wave)) {
        if (asked.has(need.name) || this.animations.has(need.name)) continue;
        asked.add(need.name);
        const found = await choose(need);
        if (!found || this.animations.has(found.member.key)) continue;
        this.animations.set(found.member.key, found);
        next.push(userOf('gani', found.member, found.location));
      }
      users.push(...next);
      wave = next;
    }
    for (const need of needsOf('gts', users)) {
      const found = await choose(need);
      if (found) await this.addTilesheet(found, found.location);
    }
  }

  async addTilesheet(found: Found<'gts'>, location: Location | undefined): Promise<void> {
    const { name, image } = found.member;
    const wanted = imageLocation(image);
    const picture = wanted && (await this.findFile(wanted, { location, member: name, path: ['Image'] }));
    this.tilesheets.set(name, { ...found, picture });
  }

  /** A picture or sound. That it is missing is for `checkReferences` to say; any other cause is noted here. */
  async findFile(wanted: Location, place: Partial<Diagnostic>): Promise<Location | undefined> {
    const { location, diagnostic } = await this.finder.locate(wanted, folderFor(place.location));
    this.files.set(locationKey(wanted), location);
    if (diagnostic && diagnostic.code !== 'not-found') this.diagnostics.push({ ...diagnostic, ...place });
    return location;
  }

  /** What a user's own source gives for a name. A dead source is only a warning: the engine never opens one. */
  async bySource<K extends NamedFormat>(kind: K, name: string, user: User): Promise<Found<K> | undefined> {
    const source = findSource(user.sources, kind, name);
    if (!source) return undefined;
    const { found, diagnostic } = await this.finder.follow(kind, name, source.location, folderFor(user.location));
    if (found) this.files.set(locationKey(source.location), found.location);
    if (found && diagnostic) this.diagnostics.push({ ...diagnostic, ...placeOf(user, source) });
    else if (diagnostic) {
      this.diagnostics.push({
        severity: 'warning',
        code: /password/.test(diagnostic.code) || diagnostic.code === 'remote-path' ? diagnostic.code : 'dead-source',
        message: `The source of the ${FORMATS[kind].noun} "${name}" is of no use: ${diagnostic.message}`,
        remedy: diagnostic.remedy ?? 'Locate the definition, or remove the source.',
        ...placeOf(user, source),
      });
    }
    return found;
  }

  /** A `NextCycleKey` has no source of its own, so the file of the animation that names it serves as one. */
  async besidePredecessor<K extends NamedFormat>({ kind, name, uses }: Need<K>): Promise<Found<K> | undefined> {
    for (const { format, location } of uses.keys()) {
      if (format !== kind || !location) continue;
      const definitions = await this.finder.load(kind, location).catch(() => undefined);
      const [member] = bestMatches(kind, name, definitions?.members ?? [], FORMATS[kind].identity);
      if (member) return { member, location };
    }
    return undefined;
  }
}

export function folderFor(location: Location | undefined): string | undefined {
  return location?.path ? baseFolderOf(location) : undefined;
}
