// Content that is copied somewhere as a whole, with its references pointed at the copies.

import type { Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, describeLocation, locationKey, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { foldCase, isBlank } from '../../core/text';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { fileReferences, mapFileReferences } from '../../formats/references';
import type { FileChange } from '../changeSet';
import type { Found, NamedFormat } from '../dependencies';
import { listPlaces, type Finder } from '../finder';
import { placeOf, userOf, type User } from '../gather';
import { bestMatches, type NameUse } from '../names';
import { canListSource, findSource, withSource } from '../sources';
import { withSuccessorSources } from '../successors';
import { bytesOf } from './encoding';
import type { Move, Plan } from './plan';

export interface BundleItem extends Move {
  /** Absent for what is copied as it is. */
  readonly definitions?: Definitions;
}

/** What the engine's packer would say. An error is something that it refuses. */
export interface Linked {
  readonly items: BundleItem[];
  readonly problems: Diagnostic[];
}

/** Gives each use a source, and points every path at the copy of its file. */
export async function linkBundle(finder: Finder, items: readonly BundleItem[]): Promise<Linked> {
  const linker = new Linker(finder, items);
  const linked: BundleItem[] = [];
  for (const item of items) {
    linked.push(item.definitions ? { ...item, definitions: await linker.link(item.definitions, item.from) } : item);
  }
  return { items: linked, problems: linker.problems };
}

class Linker {
  readonly problems: Diagnostic[] = [];
  private readonly destinations: Map<string, Location>;
  private readonly definers = new Map<string, Found<FormatId>[]>();
  /** By key, those that only one file defines. */
  private readonly animations = new Map<string, Found<'gani'>>();

  constructor(
    private readonly finder: Finder,
    items: readonly BundleItem[],
  ) {
    this.destinations = new Map(items.map(({ from, to }) => [locationKey(from), to]));
    for (const { from, definitions } of items) if (definitions) this.register(definitions, from);
    for (const [found, ...rivals] of this.definers.values()) {
      if (found && rivals.length === 0 && 'frames' in found.member)
        this.animations.set(found.member.key, found as Found<'gani'>);
    }
  }

  private register<F extends FormatId>({ format, members }: Definitions<F>, location: Location): void {
    for (const member of members) {
      memo(this.definers, `${format}:${foldCase(FORMATS[format].identity(member))}`, () => []).push({
        member,
        location,
      });
    }
  }

  async link<F extends FormatId>(definitions: Definitions<F>, location: Location): Promise<Definitions<F>> {
    const members: Members[F][] = [];
    for (const stored of definitions.members) {
      const member = await this.withOwnEntries(definitions.format, stored, location);
      const user = userOf(definitions.format, member, location);
      const sourced = await this.withSources(definitions.format, member, user, location);
      members.push(await this.withNewPaths(definitions.format, sourced, user, location));
    }
    return { ...definitions, members };
  }

  /** An archive that was renamed by another program still calls itself by its old name, which now leads nowhere. */
  private async withOwnEntries<F extends FormatId>(format: F, member: Members[F], at: Location): Promise<Members[F]> {
    if (!at.entry) return member;
    const ownEntries = new Map<string, Location>();
    for (const { location } of fileReferences(format, member)) {
      const own = { ...location, path: at.path };
      if (!location.entry || location.path === at.path || !this.destinations.has(locationKey(own))) continue;
      const archive = await this.finder.locate({ path: location.path }, baseFolderOf(at));
      if (!archive.location) ownEntries.set(locationKey(location), own);
    }
    return mapFileReferences(format, member, (location) => ownEntries.get(locationKey(location)) ?? location);
  }

  private async withSources<F extends FormatId>(
    format: F,
    member: Members[F],
    user: User,
    at: Location,
  ): Promise<Members[F]> {
    const meanings = new Map<string, Found<NamedFormat> | undefined>();
    for (const source of user.sources) {
      const { kind, selector, location } = source;
      const { found, diagnostic } = await this.finder.follow(kind, selector, location, baseFolderOf(at));
      meanings.set(`${kind}:${selector}`, found);
      // A file that is missing altogether is reported with the other paths.
      if (diagnostic?.code === 'missing-member') this.problems.push({ ...diagnostic, ...placeOf(user, source) });
    }
    let result = member;
    for (const use of user.uses) {
      const { kind, name } = use;
      const layer = use.partKind === 'layer' ? use.part : undefined;
      const key = `${kind}:${findSource(user.sources, kind, name)?.selector ?? name}`;
      if (!meanings.has(key)) {
        const found = this.onlyDefiner(format, user, use);
        meanings.set(key, found);
        if (found) result = withSource(format, result, kind, name, found.location);
      }
      const scene = meanings.get(key)?.member;
      if (scene && 'layers' in scene && !isBlank(layer) && !scene.layers.some(({ id }) => id === layer)) {
        this.fail(
          user,
          use,
          'missing-layer',
          `The scene "${name}" has no layer "${layer}".`,
          'Choose one of its layers.',
        );
      }
    }
    return 'layers' in result ? (withSuccessorSources(result, { animations: this.animations }) as Members[F]) : result;
  }

  private onlyDefiner(format: FormatId, user: User, use: NameUse): Found<NamedFormat> | undefined {
    const { kind, name } = use;
    if (kind === format && foldCase(name) === foldCase(user.identity)) return undefined;
    const similar = (this.definers.get(`${kind}:${foldCase(name)}`) ?? []) as Found<NamedFormat>[];
    const matches = bestMatches(kind, name, similar, ({ member }) => identityOf(kind, member));
    if (matches.length === 1) return matches[0];
    const { noun } = FORMATS[kind];
    const remedy = canListSource(format, kind) ? 'Give it a source.' : 'Keep exactly one.';
    if (matches.length === 0)
      this.fail(user, use, `missing-${noun}`, `The ${noun} "${name}" is not among the content.`, remedy);
    else
      this.fail(user, use, 'ambiguous', `Several files define the ${noun} "${name}": ${listPlaces(matches)}.`, remedy);
    return undefined;
  }

  private async withNewPaths<F extends FormatId>(
    format: F,
    member: Members[F],
    user: User,
    at: Location,
  ): Promise<Members[F]> {
    const paths = new Map<string, Location>();
    for (const reference of fileReferences(format, member)) {
      const { location, diagnostic } = await this.finder.locate(reference.location, baseFolderOf(at));
      if (!location) {
        if (diagnostic) this.problems.push({ ...diagnostic, ...placeOf(user, reference) });
        continue;
      }
      const copy = this.destinations.get(locationKey(location));
      paths.set(locationKey(reference.location), copy ?? location);
      if (copy) continue;
      const message = `It needs ${describeLocation(location)}, which is not part of the content and stays where it is.`;
      this.fail(
        user,
        reference,
        'outside-dependency',
        message,
        'Include that file, or allow references to files outside.',
      );
    }
    return mapFileReferences(format, member, (location) => paths.get(locationKey(location)) ?? location);
  }

  private fail(user: User, at: Pick<Diagnostic, 'path' | 'cell'>, code: string, message: string, remedy: string): void {
    this.problems.push({ severity: 'error', code, message, remedy, ...placeOf(user, at) });
  }
}

function identityOf<F extends FormatId>(format: F, member: Members[F]): string {
  return FORMATS[format].identity(member);
}

/** Whatever went wrong becomes a warning: the copy is made all the same. */
export function copyPlan(title: string, { items, problems }: Linked, expected?: null): Plan {
  const changes = items.map(({ from, to: location, definitions }): FileChange =>
    definitions
      ? { kind: 'write', location, bytes: bytesOf(definitions, location), expected }
      : { kind: 'copy', from, location, expected },
  );
  return {
    title,
    steps: items.map(({ from, to }) => ({ location: from, description: `Copy to ${describeLocation(to)}` })),
    warnings: problems.map((problem) => (problem.severity === 'error' ? { ...problem, severity: 'warning' } : problem)),
    changes,
    documents: [],
    moves: [],
  };
}
