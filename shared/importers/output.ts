// From a plan to file changes that apply wholly or not at all.

import type { FileChange } from '../content/changeSet';
import type { ByteSource, ContentReader } from '../core/reader';
import { ContentError } from '../core/diagnostics';
import { joinBytes } from '../core/json/encoding';
import { countOf } from '../core/text';
import { encodeDefinitions } from '../formats/codec';
import { encodePng } from '../pictures/png';
import type { ImportPlan, PlannedFile } from './plan';

/** A planned file, and what lies in its place now. */
export interface Destination {
  readonly file: PlannedFile;
  /** `same` is a file with these very bytes, such as a tileset that an earlier map brought. It is left alone. */
  readonly state: 'new' | 'same' | 'different';
  /** Of the file that is there. */
  readonly version?: string;
}

const encodedPictures = new WeakMap<PlannedFile, Uint8Array>();

/** Definitions are encoded as they are asked for, since a scene can be very large. */
function piecesOf(file: PlannedFile): Iterable<Uint8Array> {
  if (file.kind === 'definitions') return encodeDefinitions(file.definitions, { path: file.path });
  if (file.kind === 'bytes') return [file.bytes];
  const bytes = encodedPictures.get(file) ?? encodePng(file.pixels);
  encodedPictures.set(file, bytes);
  return [bytes];
}

export function plannedBytes(file: PlannedFile): Uint8Array {
  return joinBytes([...piecesOf(file)]);
}

async function holds(reader: ContentReader, file: PlannedFile, size: number): Promise<boolean> {
  const planned = plannedBytes(file);
  if (planned.length !== size) return false;
  return (await reader.read({ path: file.path })).every((byte, at) => byte === planned[at]);
}

export async function destinationsOf({ files }: ImportPlan, reader: ContentReader): Promise<Destination[]> {
  const destinations: Destination[] = [];
  for (const file of files) {
    const location = { path: file.path };
    const stat = await reader.stat(location);
    if (stat?.kind === 'folder') {
      const message = 'A folder is in the place of a file that the import makes.';
      throw new ContentError({ code: 'conflict', message, remedy: 'Choose another output folder.', location });
    }
    const state = !stat ? 'new' : (await holds(reader, file, stat.size)) ? 'same' : 'different';
    destinations.push({ file, state, version: stat?.version });
  }
  return destinations;
}

/**
 * Throws a `ContentError` with the code `exists` if a file would be replaced without `replace`. Each change also
 * fails if its place has changed since `destinationsOf` looked.
 */
export function importChanges(destinations: readonly Destination[], { replace = false } = {}): FileChange[] {
  const [first, ...others] = destinations.filter(({ state }) => state === 'different');
  if (first && !replace) {
    throw new ContentError({
      code: 'exists',
      message: `The import would replace this file${others.length > 0 ? ` and ${countOf(others.length, 'other')}` : ''}. Nothing was written.`,
      remedy: 'Choose another folder, or allow replacing.',
      location: { path: first.file.path },
    });
  }
  return destinations
    .filter(({ state }) => state !== 'same')
    .map(({ file, version = null }) => {
      const bytes: ByteSource = { [Symbol.iterator]: () => piecesOf(file)[Symbol.iterator]() };
      return { kind: 'write', location: { path: file.path }, bytes, expected: version };
    });
}
