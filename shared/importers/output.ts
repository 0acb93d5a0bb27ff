// From a plan to file changes that apply wholly or not at all.

import type { FileChange } from '../content/changeSet';
import { ContentError } from '../core/diagnostics';
import { joinBytes } from '../core/json/encoding';
import type { ByteSource } from '../core/reader';
import { countOf } from '../core/text';
import { encodeDefinitions } from '../formats/codec';
import { encodePng } from '../pictures/png';
import type { PlannedFile } from './plan';
import { changesFile, type PlannedImport } from './replacing';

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

/**
 * Throws a `ContentError` with the code `exists` if a file would be replaced without `replace`. Each change also
 * fails if its place has changed since it was planned.
 */
export function importChanges(
  { destinations, record }: Pick<PlannedImport, 'destinations' | 'record'>,
  { replace = false } = {},
): FileChange[] {
  const [first, ...others] = destinations.filter(({ state }) => state === 'different');
  if (first && !replace) {
    throw new ContentError({
      code: 'exists',
      message: `The import would replace this file${others.length > 0 ? ` and ${countOf(others.length, 'other')}` : ''}. Nothing was written.`,
      remedy: 'Choose another folder, or allow replacing.',
      location: { path: first.file.path },
    });
  }
  return [...destinations, ...(record ? [record] : [])].filter(changesFile).map(({ file, version = null }) => {
    const bytes: ByteSource = { [Symbol.iterator]: () => piecesOf(file)[Symbol.iterator]() };
    return { kind: 'write', location: { path: file.path }, bytes, expected: version };
  });
}
