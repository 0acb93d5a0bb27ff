// What giving a member, or a part of one, another name does to a reference and to a document.
import { sameCaseless } from '../core/text';
import { FORMATS, type FormatId, type Members } from '../formats/document';
import type { Name, NameReference } from '../formats/references/visitor';
import { bestMatches, namesPart } from './names';
import { FORMAT_OF_TARGET, type NamedTarget } from './project/queries';
import type { Rewrite } from './rewrite';

export type RenameTarget = Exclude<NamedTarget, { kind: 'frame' }>;

/** An empty `name` removes a collision profile or group, and its users fall back on their defaults. */
export interface Renaming {
  readonly target: RenameTarget;
  readonly name: string;
}

export function currentNameOf(target: RenameTarget): string {
  return 'part' in target ? target.part : target.name;
}

/** Undefined for a removal, which no renaming takes back. */
export function reversedRenaming({ target, name }: Renaming): Renaming | undefined {
  if (name === '') return undefined;
  return { target: 'part' in target ? { ...target, part: name } : { ...target, name }, name: currentNameOf(target) };
}

/** What a reference becomes, given that its name means the target's member. */
export function renamedReference(reference: NameReference, { target, name }: Renaming): Name | undefined {
  if (!('part' in target)) return { name };
  return namesPart(reference, target) ? { name: reference.name, part: name } : undefined;
}

function withRenamedPart<M extends Members[FormatId]>(member: M, { target, name }: Renaming): M {
  const old = currentNameOf(target);
  if ('regions' in member) {
    return { ...member, regions: member.regions.map((one) => (one.name === old ? { ...one, name } : one)) };
  }
  if (!('layers' in member)) return member;
  if (target.kind === 'layer') {
    return { ...member, layers: member.layers.map((one) => (one.id === old ? { ...one, id: name } : one)) };
  }
  if (target.kind === 'group') {
    const collisionGroups = member.collisionGroups.flatMap((one) => (sameCaseless(one, old) ? name || [] : one));
    return { ...member, collisionGroups };
  }
  const collisionProfiles = member.collisionProfiles.flatMap((one) => {
    if (!sameCaseless(one.name, old)) return one;
    return name === '' ? [] : { ...one, name };
  });
  return { ...member, collisionProfiles };
}

/** For one document. `isMeant` tells whether a reference's name is the target's member to the member that holds it. */
export function renamingRewrite(
  renaming: Renaming,
  holdsTarget: boolean,
  isMeant: (reference: NameReference, holder: string) => boolean,
): Rewrite {
  const { target, name } = renaming;
  const rewrite: Rewrite = {
    name: (reference, holder) => (isMeant(reference, holder) ? renamedReference(reference, renaming) : undefined),
  };
  if (!holdsTarget) return rewrite;
  if (!('part' in target)) return { ...rewrite, identity: (old) => (old === target.name ? name : old) };
  return {
    ...rewrite,
    member: (format, member) =>
      FORMATS[format].identity(member) === target.name ? withRenamedPart(member, renaming) : member,
  };
}

/** For where no other definition can be meant: the target's own file, whose `identities` these are, and its sprites. */
export function meansByName(target: NamedTarget, identities: readonly string[]): (reference: NameReference) => boolean {
  const format = FORMAT_OF_TARGET[target.kind];
  return ({ kind, name }) => kind === format && bestMatches(kind, name, identities, String)[0] === target.name;
}
