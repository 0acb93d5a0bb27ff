import { diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, type Location } from '../../core/location';
import { memo, oncePerValue } from '../../core/memo';
import type { ContentReader } from '../../core/reader';
import { sameCaseless } from '../../core/text';
import { readDefinitions } from '../../formats/codec';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { allGroups, BUILT_IN_GROUPS, BUILT_IN_PROFILES } from '../../formats/gscn/collision';
import { sceneExtent, type SceneExtent } from '../../formats/gscn/extent';
import { fileReferences, listingVisitor, nameReferences } from '../../formats/references';
import type { FileReference, NameReference, PartKind } from '../../formats/references/visitor';
import type { Decode } from '../loader';
import type { NameUse } from '../names';
import { asSidecar, type ProjectFile } from '../projectFile';
import { visitSidecar, type SidecarScope, type SidecarSection } from '../sections';
import type { Sections, Sidecar } from '../sidecar';
import { sourcesOf, type AuthoredSource } from '../sources';

/** What a document defines and refers to: small plain data, which a worker can make and send. */
export interface DocumentSummary {
  readonly location: Location;
  /** Its base folder. */
  readonly folder: string;
  readonly format: FormatId;
  readonly members: readonly MemberSummary[];
  /** Why it cannot be read; it then has no members. */
  readonly problem?: Diagnostic;
}

/** A region's name, a layer's ID, or the name of one of a scene's own collision profiles or groups. */
export interface PartName {
  readonly kind: PartKind;
  readonly name: string;
}

export interface MemberSummary {
  readonly identity: string;
  readonly parts: readonly PartName[];
  /** Pictures, sounds and sources, and the files that its sidecar names. */
  readonly files: readonly FileReference[];
  readonly sources: readonly AuthoredSource[];
  /** Every name but the selectors of sources: also those of its own parts, and those in its sidecar. */
  readonly uses: readonly NameUse[];
  /** Of a scene that has cells. */
  readonly extent?: SceneExtent;
}

/** Whatever names other content: a member, or a project file, which has no format. */
export interface Referrer {
  readonly document: Pick<DocumentSummary, 'location' | 'folder'> & { readonly format?: FormatId };
  readonly member: MemberSummary;
}

export function partsOf(member: Members[FormatId]): PartName[] {
  const named = (kind: PartKind, names: readonly string[]): PartName[] => names.map((name) => ({ kind, name }));
  if ('regions' in member) return member.regions.map(({ name }) => ({ kind: 'region', name }));
  if (!('layers' in member)) return [];
  const profiles = member.collisionProfiles.map(({ name }) => name);
  const isOwn = (name: string): boolean => !BUILT_IN_PROFILES.some((builtIn) => sameCaseless(builtIn.name, name));
  return [
    ...member.layers.map(({ id }): PartName => ({ kind: 'layer', name: id })),
    ...named('profile', profiles.filter(isOwn)),
    ...named('group', allGroups(member).slice(BUILT_IN_GROUPS.length)),
  ];
}

export function summarise<F extends FormatId>(
  { format, members }: Definitions<F>,
  location: Location,
): DocumentSummary {
  return {
    location,
    folder: baseFolderOf(location),
    format,
    members: members.map((member) => ({
      identity: FORMATS[format].identity(member),
      parts: partsOf(member),
      files: fileReferences(format, member),
      sources: sourcesOf(member),
      uses: nameReferences(format, member).filter(({ isSource }) => !isSource),
      ...('layers' in member && { extent: sceneExtent(member) }),
    })),
  };
}

interface SidecarReferences {
  readonly files: readonly FileReference[];
  readonly names: readonly NameReference[];
}

/** By the list of known sections, and then by one member's data. Moving an entity leaves that as it is. */
const knownReferences = oncePerValue((_: readonly SidecarSection[]) =>
  oncePerValue((_own: Sections) => new Map<string, SidecarReferences>()),
);

/** The references in one member's sidecar data. */
export function sidecarReferences(
  sidecar: Sidecar,
  identity: string,
  scope: Omit<SidecarScope, 'to'>,
): SidecarReferences {
  const found = { files: [], names: [] };
  const own = sidecar.get(identity);
  if (!own) return found;
  return memo(knownReferences(scope.sections)(own), `${identity}\0${scope.format}\0${scope.from}`, () => {
    visitSidecar(new Map([[identity, own]]), { ...scope, to: scope.from }, () => listingVisitor(found));
    return found;
  });
}

export function withSidecarReferences(
  summary: DocumentSummary,
  sidecar: Sidecar,
  sections: readonly SidecarSection[],
): DocumentSummary {
  if (sidecar.size === 0) return summary;
  const { format, folder: from } = summary;
  const members = summary.members.map((member) => {
    const { files, names } = sidecarReferences(sidecar, member.identity, { format, sections, from });
    return { ...member, files: [...member.files, ...files], uses: [...member.uses, ...names] };
  });
  return { ...summary, members };
}

export function hasPasswordProblem({ code }: Diagnostic): boolean {
  return code === 'password-required' || code === 'wrong-password';
}

/** Whether it lies in an archive whose password has not been given. */
export function isLocked({ problem }: DocumentSummary): boolean {
  return problem !== undefined && hasPasswordProblem(problem);
}

/** Never rejects: a document that cannot be read has a `problem`. */
export async function readSummary(
  reader: ContentReader,
  format: FormatId,
  location: Location,
  decode: Decode = async (kind, place) => (await readDefinitions(reader, kind, place)).definitions,
): Promise<DocumentSummary> {
  try {
    return summarise(await decode(format, location), location);
  } catch (error) {
    return { location, folder: baseFolderOf(location), format, members: [], problem: diagnosticOf(error, location) };
  }
}

/** A project file, as one nameless member that defines nothing. */
export function summariseProjectFile({ location, data }: ProjectFile, sections: readonly SidecarSection[]): Referrer {
  const folder = baseFolderOf(location);
  const { files, names } = sidecarReferences(asSidecar(data), '', { format: 'project', sections, from: folder });
  return {
    document: { location, folder },
    member: { identity: '', parts: [], sources: [], files: files.filter(({ isMention }) => !isMention), uses: names },
  };
}
