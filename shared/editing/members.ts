import type { Content, Sidecar } from '../content/sidecar';
import { isBlank, sameCaseless, uniqueName } from '../core/text';
import { FORMATS, identitiesOf, type Definitions, type FormatId, type Members } from '../formats/document';
import { updateAt } from './lists';

function withMembers<F extends FormatId>(content: Content<F>, members: readonly Members[F][]): Content<F> {
  const { definitions } = content;
  return members === definitions.members ? content : { ...content, definitions: { ...definitions, members } };
}

/** If the update renames the member, its sidecar data follows. */
export function updateMember<F extends FormatId>(
  content: Content<F>,
  index: number,
  update: (member: Members[F]) => Members[F],
): Content<F> {
  const updated = withMembers(content, updateAt(content.definitions.members, index, update));
  const before = identitiesOf(content.definitions)[index];
  const after = identitiesOf(updated.definitions)[index];
  if (before === undefined || after === undefined || before === after || !content.sidecar.has(before)) return updated;
  const entries = Array.from(content.sidecar, ([key, sections]) => [key === before ? after : key, sections] as const);
  return { ...updated, sidecar: new Map(entries) };
}

/** Why a member cannot take this identity, if it cannot. */
export function identityProblem(definitions: Definitions, index: number, identity: string): string | undefined {
  const { noun } = FORMATS[definitions.format];
  if (isBlank(identity)) return `The ${noun} needs a name.`;
  const same = definitions.format === 'gani' ? sameCaseless : (a: string, b: string): boolean => a === b;
  const clash = identitiesOf(definitions).find((other, at) => at !== index && same(other, identity));
  return clash === undefined ? undefined : `Another ${noun} in this file is named "${clash}".`;
}

export function renameMember<F extends FormatId>(content: Content<F>, index: number, identity: string): Content<F> {
  return updateMember(content, index, (member) => FORMATS[content.definitions.format].withIdentity(member, identity));
}

/** Appends members, with their sidecar data. A name that is taken gets `-2`, `-3` and so on. */
export function appendMembers<F extends FormatId>(
  content: Content<F>,
  added: readonly Members[F][],
  theirSidecar?: Sidecar,
): Content<F> {
  const { identity, withIdentity, noun } = FORMATS[content.definitions.format];
  const members = [...content.definitions.members];
  const sidecar = new Map(content.sidecar);
  for (const member of added) {
    const wanted = identity(member);
    const name = uniqueName(isBlank(wanted) ? noun : wanted, members.map(identity));
    members.push(name === wanted ? member : withIdentity(member, name));
    const sections = theirSidecar?.get(wanted);
    if (sections) sidecar.set(name, sections);
  }
  return { ...withMembers(content, members), sidecar: sidecar.size > content.sidecar.size ? sidecar : content.sidecar };
}

/** One member always remains. */
export function removeMember<F extends FormatId>(content: Content<F>, index: number): Content<F> {
  const { members } = content.definitions;
  const identity = identitiesOf(content.definitions)[index];
  if (members.length < 2 || identity === undefined) return content;
  const remaining = withMembers(content, members.toSpliced(index, 1));
  if (!content.sidecar.has(identity)) return remaining;
  return { ...remaining, sidecar: new Map([...content.sidecar].filter(([key]) => key !== identity)) };
}
