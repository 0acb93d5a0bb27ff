import type { JsonPath } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import { assetTypeOf, locationKey, nameOf, sameLocation, type Location } from '../../core/location';
import { foldCase, sameCaseless } from '../../core/text';
import type { FormatId } from '../../formats/document';
import type { FileReference, PartKind } from '../../formats/references/visitor';
import type { NamedFormat } from '../dependencies';
import { namesPart, type NameUse } from '../names';
import { isWithin } from '../walk';
import { isDefinition, type Definition, type Project } from './project';
import { isLocked, type MemberSummary, type Referrer } from './summary';

/** A member, or a part of one. `location` and `name` are the member's; `part` names the part. */
export type NamedTarget = { readonly location: Location; readonly name: string } & (
  | { readonly kind: 'tilesheet' | 'animation' | 'scene' }
  | { readonly kind: PartKind; readonly part: string }
  | { readonly kind: 'frame'; readonly part: string; readonly xTile: number; readonly yTile: number }
);

/** `file` is a picture, sound, definition file, archive, entry or folder, with all that it holds. */
export type Target = NamedTarget | { readonly kind: 'file'; readonly location: Location };

export const FORMAT_OF_TARGET: Record<NamedTarget['kind'], NamedFormat> = {
  tilesheet: 'gts',
  region: 'gts',
  frame: 'gts',
  animation: 'gani',
  scene: 'gscn',
  layer: 'gscn',
  profile: 'gscn',
  group: 'gscn',
};

const KIND_OF_FORMAT = { gts: 'tilesheet', gani: 'animation', gscn: 'scene' } as const;

/** A place to go to. It has the fields that a `Diagnostic` has for one, so the same code can open either. */
export interface Use {
  readonly location: Location;
  /** Absent for the project file. */
  readonly format?: FormatId;
  readonly member: string;
  readonly path: JsonPath;
  /** One of the cells, where tiles are the users. */
  readonly cell?: Point;
  /** How many tiles; otherwise 1. */
  readonly count: number;
  /** By name in a frame, tile or sprite; or by path, as a picture, a sound or a source. */
  readonly by: 'name' | 'path';
  /** In a sidecar: what holds it, such as a terrain. */
  readonly item?: string;
}

const HOLDERS: Readonly<Record<string, string>> = {
  Tiles: 'tile',
  Layers: 'layer',
  Frames: 'frame',
  Sprites: 'sprite',
  CollisionProfiles: 'collision profile',
  NextCycleKey: 'next-cycle link',
};

/** What holds a use, in a sentence. */
export function holderNoun({ item, path }: Use): string {
  return item ?? HOLDERS[path[2] ?? ''] ?? HOLDERS[path[0] ?? ''] ?? 'source';
}

export interface Dependency {
  /** The first place that needs it. */
  readonly use: Use;
  /** The name or file that is asked for. */
  readonly wanted: string;
  /** Absent where it is missing or ambiguous. */
  readonly target?: Target;
}

function useAt({ document, member }: Referrer, at: NameUse | Pick<FileReference, 'path' | 'item'>): Use {
  const { location, format } = document;
  const place = { location, format, member: member.identity, path: at.path, ...(at.item && { item: at.item }) };
  if (!('count' in at)) return { ...place, count: 1, by: 'path' };
  return { ...place, ...(at.cell && { cell: at.cell }), count: at.count, by: 'name' };
}

/** Undefined for the formats whose members nothing names. */
export function memberTarget(format: FormatId, location: Location, name: string): NamedTarget | undefined {
  return format === 'gspr' || format === 'gsnd' ? undefined : { kind: KIND_OF_FORMAT[format], location, name };
}

function targetOf({ document, member }: Definition): NamedTarget {
  return { kind: KIND_OF_FORMAT[document.format as NamedFormat], location: document.location, name: member.identity };
}

/** Whether a location is, or lies in, a file, entry or folder. */
export function holds(container: Location, location: Location): boolean {
  return container.entry ? sameLocation(container, location) : isWithin(container.path, location.path);
}

export function nounOfKind(kind: NamedTarget['kind']): string {
  return kind === 'profile' || kind === 'group' ? `collision ${kind}` : kind;
}

export function describeTarget(target: Target): string {
  if (target.kind === 'file') return nameOf(target.location);
  if (target.kind === 'frame')
    return `frame ${target.xTile}, ${target.yTile} of "${target.name}" region "${target.part}"`;
  return 'part' in target
    ? `${nounOfKind(target.kind)} "${target.part}" of "${target.name}"`
    : `${target.kind} "${target.name}"`;
}

/** The archives whose definitions are missing from every answer. */
export function lockedArchives(project: Project): string[] {
  return [...new Set([...project.content.documents.values()].filter(isLocked).map(({ location }) => location.path))];
}

/** The members of the document at a location, each followed by its parts. */
export function targetsAt(project: Project, location: Location): NamedTarget[] {
  const { format, members = [] } = project.documentAt(location) ?? {};

  return members.flatMap(({ identity, parts }) => {
    const member = format && memberTarget(format, location, identity);
    return member ? [member, ...parts.map(({ kind, name }): NamedTarget => ({ ...member, kind, part: name }))] : [];
  });
}

/** Whether the project has it, or anything in it. Of a frame only the region is known. */
export function exists(project: Project, target: Target): boolean {
  const document = project.documentAt(target.location);
  if (target.kind === 'file') {
    const { files, detours } = project.content;
    return !!document || [...files, ...detours.values()].some((file) => file && holds(target.location, file));
  }
  const member = document?.members.find(({ identity }) => identity === target.name);
  if (!member || !('part' in target)) return !!member;
  const kind = target.kind === 'frame' ? 'region' : target.kind;
  return member.parts.some((part) => part.kind === kind && part.name === target.part);
}

/** Whether a name, as `user` understands it, is the member that `target` is or lies in. */
export function means(project: Project, user: Referrer, kind: NamedFormat, name: string, target: NamedTarget): boolean {
  if (kind !== FORMAT_OF_TARGET[target.kind]) return false;
  if (kind === 'gani' ? !sameCaseless(name, target.name) : name !== target.name) return false;
  const { definition } = project.meaning(user, kind, name);
  return definition !== undefined && isDefinition(definition, target.location, target.name);
}

/** Whether a use of the target's member is a use of the target. */
function reaches(use: NameUse, user: Referrer, target: NamedTarget): boolean {
  // A member that names its own parts does not use itself.
  if (!('part' in target)) return !use.partKind || !isDefinition(user, target.location, target.name);
  if (target.kind !== 'frame') return namesPart(use, target);
  const isSameCell = use.frame?.xTile === target.xTile && use.frame.yTile === target.yTile;
  return isSameCell && namesPart(use, { kind: 'region', part: target.part });
}

/** For a file, the uses from outside it: what deleting it would break. A rename also reaches mere mentions. */
export function findUses(project: Project, target: Target, { withMentions = false } = {}): Use[] {
  const found: Use[] = [];
  for (const user of project.referrers()) {
    const { document, member } = user;
    const counts = ({ isMention }: NameUse): boolean => withMentions || !isMention;
    if (target.kind !== 'file') {
      const isTarget = (kind: NamedFormat, name: string): boolean => means(project, user, kind, name, target);
      const sources = 'part' in target ? [] : member.sources.filter(({ kind, selector }) => isTarget(kind, selector));
      const uses = member.uses.filter(
        (use) => counts(use) && isTarget(use.kind, use.name) && reaches(use, user, target),
      );
      for (const at of [...sources, ...uses]) found.push(useAt(user, at));
    } else if (!holds(target.location, document.location)) {
      const isTarget = (location?: Location): boolean => location !== undefined && holds(target.location, location);
      const files = member.files.filter(({ location }) => isTarget(project.fileFor(document.location, location)));
      const uses = member.uses.filter(
        (use) => counts(use) && isTarget(project.meaning(user, use.kind, use.name).definition?.document.location),
      );
      for (const at of [...files, ...uses]) found.push(useAt(user, at));
    }
  }
  return found;
}

/** What would break if all these were removed together. */
export function usesFromOutside(project: Project, targets: readonly Target[]): Use[] {
  const isRemoved = ({ location, member }: Use): boolean =>
    targets.some((target) =>
      target.kind === 'file'
        ? holds(target.location, location)
        : !('part' in target) && target.name === member && sameLocation(target.location, location),
    );
  return targets.flatMap((target) => findUses(project, target)).filter((use) => !isRemoved(use));
}

/** What the document at `location` needs, each thing once; with `deep`, what those need as well. */
export function dependenciesOf(project: Project, location: Location, { deep = false } = {}): Dependency[] {
  const document = project.documentAt(location);
  const users = document?.members.map((member) => ({ document, member })) ?? [];
  const visited = new Set(document?.members);
  const found = new Map<string, Dependency>();
  const add = (dependency: Dependency, key: string): void => void (found.has(key) || found.set(key, dependency));
  for (const user of users) {
    const { sources, uses, files } = user.member;
    const listed =
      user.document === document ? sources.map(({ kind, selector, path }) => ({ kind, name: selector, path })) : [];
    for (const use of [...uses.filter(({ isMention }) => !isMention), ...listed]) {
      const { definition } = project.meaning(user, use.kind, use.name);
      if (definition?.document === user.document && user.document === document) continue;
      const target = definition && targetOf(definition);
      const key = `${use.kind}\0${target?.name ?? use.name}\0${target && locationKey(target.location)}`;
      add({ use: useAt(user, use), wanted: use.name, target }, key);
      if (!deep || !definition || visited.has(definition.member)) continue;
      visited.add(definition.member);
      users.push(definition);
    }
    for (const at of files.filter(({ item }) => item ?? sources.length === 0)) {
      const file = project.fileFor(user.document.location, at.location);
      const target = file && ({ kind: 'file', location: file } as const);
      add({ use: useAt(user, at), wanted: nameOf(at.location), target }, locationKey(file ?? at.location));
    }
  }
  return [...found.values()];
}

/**
 * The pictures, sounds, tilesheets, regions and animations that no content uses; game code still may. Being listed as
 * a source is no use, and an ambiguous name counts for each of its candidates.
 */
export function findUnused(project: Project): Target[] {
  const files = new Set<string>();
  const members = new Set<MemberSummary>();
  const regions = new Map<MemberSummary, Set<string>>();
  for (const user of project.referrers()) {
    for (const { location } of user.member.files) {
      files.add(locationKey(project.fileFor(user.document.location, location) ?? location));
    }
    for (const { kind, name, frame, isMention } of user.member.uses) {
      for (const { member } of isMention ? [] : project.meaning(user, kind, name).candidates) {
        if (member !== user.member) members.add(member);
        if (frame) regions.set(member, (regions.get(member) ?? new Set<string>()).add(foldCase(frame.regionName)));
      }
    }
  }
  const unused: Target[] = project.content.files
    .filter((file) => !files.has(locationKey(file)) && ['Image', 'Audio'].includes(assetTypeOf(file)))
    .map((location) => ({ kind: 'file', location }));
  for (const definition of project.members()) {
    const { format, location } = definition.document;
    if ((format !== 'gts' && format !== 'gani') || !project.contains(location)) continue;
    const { member } = definition;
    if (!members.has(member)) unused.push(targetOf(definition));
    for (const { name: part } of members.has(member) ? member.parts : []) {
      if (!regions.get(member)?.has(foldCase(part)))
        unused.push({ kind: 'region', location, name: member.identity, part });
    }
  }
  return unused;
}
