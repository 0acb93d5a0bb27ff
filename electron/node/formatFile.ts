import { ContentError, type Diagnostic } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { sameBytes } from '#shared/core/sameBytes';
import { encodeDefinitions, readDefinitions } from '#shared/formats/codec';
import { acceptLosses, formatOf } from '#shared/formats/document';
import type { ContentStore } from './contentStore';
import { fileError } from './fileErrors';

/** A definition file that has been read, ready to be written in canonical form. */
export interface Formatted {
  readonly diagnostics: readonly Diagnostic[];
  /** The version that was read. */
  readonly version: string;
  /** With its paths as they must be spelled at `location`. Throws `would-lose` unless losses were accepted. */
  bytesAt(location: Location): Iterable<Uint8Array>;
  isCanonical(): Promise<boolean>;
}

export async function readFormatted(store: ContentStore, source: Location, acceptsLosses: boolean): Promise<Formatted> {
  const stat = await store.stat(source);
  if (stat?.kind !== 'file') throw fileError(stat ? 'EISDIR' : 'ENOENT', source, 'read');
  const format = formatOf(source);
  if (!format) {
    const remedy = 'Name a .gts, .gani, .gscn, .gspr or .gsnd file.';
    throw new ContentError({
      code: 'unknown-format',
      message: 'This is not a definition file.',
      remedy,
      location: source,
    });
  }
  const { definitions, diagnostics } = await readDefinitions(store, format, source);
  const accepted = acceptLosses(definitions);
  return {
    diagnostics,
    version: stat.version,
    bytesAt: (location) => encodeDefinitions(acceptsLosses ? accepted : definitions, location),
    isCanonical: () => sameBytes(store.stream(source), encodeDefinitions(accepted, source)),
  };
}
