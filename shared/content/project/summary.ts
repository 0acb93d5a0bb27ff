import { diagnosticOf, type Diagnostic, type JsonPath } from '../../core/diagnostics';
import { baseFolderOf, type Location } from '../../core/location';
import { readDefinitions } from '../../formats/codec';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { fileReferences } from '../../formats/references';
import { nameUses, type NameUse } from '../names';
import type { Decode } from '../loader';
import type { ContentReader } from '../../core/reader';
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

export interface MemberSummary {
  readonly identity: string;
  /** A tilesheet's region names, or a scene's layer IDs. */
  readonly parts: readonly string[];
  /** Pictures, sounds and sources. */
  readonly files: readonly { readonly location: Location; readonly path: JsonPath }[];
  readonly sources: readonly AuthoredSource[];
  readonly uses: readonly NameUse[];
}

function partsOf(member: Members[FormatId]): string[] {
  if ('regions' in member) return member.regions.map(({ name }) => name);
  return 'layers' in member ? member.layers.map(({ id }) => id) : [];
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
      files: fileReferences(format, member).map(({ location, path }) => ({ location, path })),
      sources: sourcesOf(member),
      uses: nameUses(format, member),
    })),
  };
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
