// What the engine's formats have no place for (terrains, stamps, import links) lives in `FILE.studio.json`.
// Content works without it.

import { z } from 'zod';
import { decodeText } from '../core/decodeText';
import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import type { Location } from '../core/location';
import type { ContentReader } from '../core/reader';
import { foldCase } from '../core/text';
import type { Definitions, FormatId } from '../formats/document';

const VERSION = 1;

/** One member's data by section. `SidecarSection` gives a section its type. */
export type Sections = Readonly<Record<string, unknown>>;

/** By member identity. */
export type Sidecar = ReadonlyMap<string, Sections>;

export const NO_SIDECAR: Sidecar = new Map();

/** All that an editor can change: the file's members, and what its sidecar says of them. */
export interface Content<F extends FormatId = FormatId> {
  readonly definitions: Definitions<F>;
  readonly sidecar: Sidecar;
}

const fileSchema = z.looseObject({
  version: z.int(),
  members: z.array(z.looseObject({ entry: z.string().optional(), identity: z.string() })),
});
const versionSchema = fileSchema.pick({ version: true });

export interface StoredMember extends Sections {
  readonly entry?: string;
  readonly identity: string;
}

/** With any properties that we do not know. */
export interface SidecarFile {
  readonly version: number;
  readonly members: readonly StoredMember[];
}

const SUFFIX = '.studio.json';

/** The entries of an archive share one sidecar, beside the archive. */
export function sidecarLocation({ path }: Location): Location {
  return { path: path + SUFFIX };
}

/** The path of the file or archive that a sidecar lies beside; undefined for any other path. */
export function sidecarOwner(path: string): string | undefined {
  return path.endsWith(SUFFIX) ? path.slice(0, -SUFFIX.length) : undefined;
}

export function isSidecar({ path }: Location): boolean {
  return path.endsWith(SUFFIX);
}

export function withSection(sidecar: Sidecar, identity: string, section: string, value: unknown): Sidecar {
  const entries = Object.entries({ ...sidecar.get(identity), [section]: value }).filter(
    ([, kept]) => kept !== undefined,
  );
  const changed = new Map(sidecar);
  if (entries.length > 0) changed.set(identity, Object.fromEntries(entries));
  else changed.delete(identity);
  return changed;
}

function entryName({ entry }: Location): string | undefined {
  return entry && `${entry.type}_${entry.name}`;
}

function belongsTo(owner: Location, member: StoredMember): boolean {
  return foldCase(member.entry ?? '') === foldCase(entryName(owner) ?? '');
}

function storedFile(bytes: Uint8Array, owner: Location): SidecarFile {
  const fail = (message: string, remedy: string): never => {
    throw new ContentError({ code: 'bad-sidecar', message, remedy, location: sidecarLocation(owner) });
  };
  const remedy = 'Mend or delete it; the content works without it.';
  const text = decodeText(bytes, sidecarLocation(owner));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    fail(`The sidecar is not JSON (${error instanceof Error ? error.message : String(error)}).`, remedy);
  }
  const version = versionSchema.safeParse(json).data?.version;
  if (version !== undefined && version > VERSION) {
    fail(`The sidecar has version ${version}; this studio reads up to ${VERSION}.`, 'Update the studio.');
  }
  return fileSchema.safeParse(json).data ?? fail('The sidecar lacks its version or its members.', remedy);
}

export function sectionsOfMember({ entry, identity, ...sections }: StoredMember): Sections {
  return sections;
}

export function decodeSidecar(bytes: Uint8Array, owner: Location): Sidecar {
  const own = storedFile(bytes, owner).members.filter((member) => belongsTo(owner, member));
  return new Map(own.map((member) => [member.identity, sectionsOfMember(member)]));
}

const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.])(\d{16,})(?![\d.eE])/g;

/** JavaScript would round a whole number such as a 64-bit ID. */
function refuseRounding(bytes: Uint8Array, owner: Location): void {
  const location = sidecarLocation(owner);
  for (const [, digits] of decodeText(bytes, location).matchAll(STRING_OR_LONG_INTEGER)) {
    if (digits === undefined || String(Number(digits)) === digits) continue;
    const message = `The number ${digits} is too long to be written back exactly.`;
    throw new ContentError({ code: 'bad-sidecar', message, remedy: 'Put it in quotes.', location });
  }
}

/** For writing it again. No bytes give one that holds nothing. */
export function decodeSidecarFile(bytes: Uint8Array | undefined, owner: Location): SidecarFile {
  if (!bytes) return { version: VERSION, members: [] };
  const stored = storedFile(bytes, owner);
  refuseRounding(bytes, owner);
  return stored;
}

export function encodeSidecarFile(file: SidecarFile): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ ...file, version: VERSION }, null, 2)}\n`);
}

/** `existing` is the file as it is now. Its unknown properties, and its data of an archive's other entries, are kept. */
export function encodeSidecar(sidecar: Sidecar, owner: Location, existing?: Uint8Array): Uint8Array {
  const stored = decodeSidecarFile(existing, owner);
  const others = stored.members.filter((member) => !belongsTo(owner, member));
  const own = Array.from(sidecar, ([identity, sections]) => ({ entry: entryName(owner), identity, ...sections }));
  return encodeSidecarFile({ ...stored, members: [...others, ...own] });
}

export async function readSidecarBytes(reader: ContentReader, owner: Location): Promise<Uint8Array | undefined> {
  const location = sidecarLocation(owner);
  return (await reader.stat(location)) && reader.read(location);
}

/** Content works without its sidecar, so one that cannot be read is only a warning. */
export async function readSidecar(
  reader: ContentReader,
  owner: Location,
): Promise<{ sidecar: Sidecar; notices: Diagnostic[] }> {
  try {
    const bytes = await readSidecarBytes(reader, owner);
    return { sidecar: bytes ? decodeSidecar(bytes, owner) : NO_SIDECAR, notices: [] };
  } catch (error) {
    return { sidecar: NO_SIDECAR, notices: [{ ...diagnosticOf(error, sidecarLocation(owner)), severity: 'warning' }] };
  }
}

/** Whether these bytes, from `encodeSidecar`, hold nothing, so that the file need not exist. */
export function isEmptySidecar(bytes: Uint8Array): boolean {
  const { version, members, ...unknown } = storedFile(bytes, { path: '' });
  return members.length === 0 && Object.keys(unknown).length === 0;
}
