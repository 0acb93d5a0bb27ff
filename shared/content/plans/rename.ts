import type { Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, describeLocation, locationKey, sameLocation } from '../../core/location';
import { memo } from '../../core/memo';
import { countOf, isBlank, sameCaseless } from '../../core/text';
import { BUILT_IN_GROUPS, BUILT_IN_PROFILES } from '../../formats/gscn/collision';
import type { PartKind } from '../../formats/references/visitor';
import type { DefinitionLoader } from '../dependencies';
import { bestMatches } from '../names';
import { isDefinition, type Definition, type Project } from '../project/project';
import {
  describeTarget,
  exists,
  findUses,
  FORMAT_OF_TARGET,
  holderNoun,
  means,
  nounOfKind,
  type Use,
} from '../project/queries';
import type { PartName, Referrer } from '../project/summary';
import { currentNameOf, renamingRewrite, type RenameTarget, type Renaming } from '../renaming';
import { refusal, warning, type Plan } from './plan';
import { planRewrites, type PlannedRewrite } from './rewrites';

/** Why a member with these parts cannot call one of them so, if it cannot. */
export function partNameProblem(
  parts: readonly PartName[],
  { kind, name: owner, part }: RenameTarget & { kind: PartKind },
  name: string,
): string | undefined {
  const builtIn =
    kind === 'group' ? BUILT_IN_GROUPS : kind === 'profile' ? BUILT_IN_PROFILES.map((one) => one.name) : [];
  const taken = [
    ...builtIn,
    ...parts.flatMap((other) => (other.kind === kind && other.name !== part ? other.name : [])),
  ];
  const clash = taken.find((other) => (kind === 'layer' ? other === name : sameCaseless(other, name)));
  return clash === undefined ? undefined : `"${owner}" has a ${nounOfKind(kind)} "${clash}" already.`;
}

function definitionOf(project: Project, target: RenameTarget): Definition {
  const found = project.definitionAt(target.location, target.name);
  if (found && exists(project, target)) return found;
  const message = `There is no ${describeTarget(target)} here any more.`;
  throw refusal('not-found', message, 'Choose it again.', target.location);
}

/** Why `name` will not do, if it will not: quick enough to ask while it is being typed. */
export function renameProblem(project: Project, target: RenameTarget, name: string): string | undefined {
  if (isBlank(name)) return 'A name cannot be blank.';
  if (name !== name.trim()) return 'A name cannot start or end with a space.';
  if (name === currentNameOf(target)) return 'That is its name already.';
  const own = definitionOf(project, target);
  const kind = FORMAT_OF_TARGET[target.kind];
  if ('part' in target) return partNameProblem(own.member.parts, target, name);
  const clashes = (other: string): boolean => (kind === 'gani' ? sameCaseless(other, name) : other === name);
  const near = project.similar(kind, name, baseFolderOf(target.location));
  const rival = near.find(({ member }) => member !== own.member && clashes(member.identity));
  if (rival) return `${describeLocation(rival.document.location)} defines "${rival.member.identity}" already.`;
  for (const user of project.members()) {
    const named = [...user.member.uses, ...user.member.sources.map((source) => ({ ...source, name: source.selector }))];
    const isTarget = (use: (typeof named)[number]): boolean => means(project, user, use.kind, use.name, target);
    if (named.some((use) => use.kind === kind && clashes(use.name) && !isTarget(use)) && named.some(isTarget)) {
      return `${describeLocation(user.document.location)} uses both this ${target.kind} and another called "${name}".`;
    }
  }
  return undefined;
}

/** The documents that a renaming changes, its target's first. */
export function renamingRewrites(project: Project, renaming: Renaming): PlannedRewrite[] {
  const { target, name } = renaming;
  const affected = new Map([[locationKey(target.location), { location: target.location, uses: [] as Use[] }]]);
  for (const use of findUses(project, target, { withMentions: true })) {
    memo(affected, locationKey(use.location), () => ({ location: use.location, uses: [] })).uses.push(use);
  }
  return Array.from(affected.values(), ({ location, uses }) => {
    const users = new Map<string, Referrer | undefined>();
    const rewrite = renamingRewrite(renaming, sameLocation(location, target.location), (reference, holder) => {
      const user = memo(users, holder, () => project.referrerAt(location, holder));
      return user !== undefined && means(project, user, reference.kind, reference.name, target);
    });
    return { location, rewrite, descriptions: describeUses(project, uses, name) };
  });
}

export function renamingTitle({ target, name }: Renaming): string {
  return name === '' ? `Remove ${describeTarget(target)}` : `Rename ${describeTarget(target)} to "${name}"`;
}

/** Renames a definition and every use that means it. Rejects with a `ContentError` where the name will not do. */
export async function planRename(
  project: Project,
  loader: DefinitionLoader,
  target: RenameTarget,
  name: string,
): Promise<Plan> {
  const isRemoval = name === '' && (target.kind === 'profile' || target.kind === 'group');
  const problem = isRemoval ? undefined : renameProblem(project, target, name);
  if (problem) throw refusal('bad-name', problem, 'Choose another name.', target.location);
  const renaming = { target, name };
  const title = renamingTitle(renaming);
  const plan = await planRewrites(project, loader, title, renamingRewrites(project, renaming));
  return {
    ...plan,
    steps: [{ location: target.location, description: title }, ...plan.steps],
    warnings: [...renameWarnings(project, target, name), ...plan.warnings],
    renaming,
  };
}

function describeUses({ sections }: Project, uses: readonly Use[], name: string): string[] {
  const members = new Map<string, Map<string, number>>();
  const countedItems = new Set<string>();
  for (const use of uses) {
    // An item of a sidecar counts once, however often it holds the name.
    const itemKey = JSON.stringify([use.member, use.path.slice(0, 2)]);
    if (use.item && countedItems.has(itemKey)) continue;
    // What the studio notes for itself means nothing to the user.
    if (sections.some(({ noun, isUnlisted }) => isUnlisted && noun === use.item)) continue;
    countedItems.add(itemKey);
    const counts = memo(members, use.member, () => new Map<string, number>());
    const noun = holderNoun(use);
    counts.set(noun, (counts.get(noun) ?? 0) + (use.item ? 1 : use.count));
  }
  return Array.from(members, ([member, counts]) => {
    const what = Array.from(counts, ([noun, count]) => countOf(count, noun)).join(' and ');
    const start = member === '' ? 'Point' : `In "${member}", point`;
    return `${start} ${what} at ${name === '' ? 'the default' : `"${name}"`}`;
  });
}

function renameWarnings(project: Project, target: RenameTarget, name: string): Diagnostic[] {
  const kind = FORMAT_OF_TARGET[target.kind];
  const old = currentNameOf(target);
  const warnings = [
    warning('game-code', `Names inside game code are not changed.`, undefined, `Search your code for "${old}".`),
  ];
  for (const user of project.members()) {
    const uses = bestMatches(
      kind,
      target.name,
      user.member.uses.filter((use) => use.kind === kind),
      (use) => use.name,
    );
    const candidates = uses[0] ? project.meaning(user, kind, uses[0].name).candidates : [];
    if (candidates.length < 2 || !candidates.some((one) => isDefinition(one, target.location, target.name))) continue;
    const message = `"${user.member.identity}" is left as it is: its "${target.name}" could mean any of ${candidates.length} definitions.`;
    warnings.push(warning('ambiguous', message, user.document.location, 'Give it a source first.'));
  }
  for (const other of 'part' in target ? [] : project.named(kind, name)) {
    if (isDefinition(other, target.location, target.name)) continue;
    const message = `This file defines "${other.member.identity}" too, and a game can load only one of the two.`;
    warnings.push(warning('name-in-use', message, other.document.location));
  }
  return warnings;
}
