import type { FileChange } from '#shared/content/changeSet';
import type { DefinitionLoader } from '#shared/content/dependencies';
import { createLoader } from '#shared/content/loader';
import {
  encodeSidecar,
  isEmptySidecar,
  readSidecar,
  readSidecarBytes,
  sidecarLocation,
  type Content,
  type Sidecar,
} from '#shared/content/sidecar';
import type { Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { acceptLosses, type FormatId } from '#shared/formats/document';
import { UNKNOWN_VERSION, type Stored } from '../documents/document';
import type { LoadOptions } from '../host';
import type { Studio } from '../studio';
import { agreeToLosses } from './losses';

export async function readContent<F extends FormatId>(
  { host }: Studio,
  format: F,
  location: Location,
  options?: LoadOptions,
): Promise<Stored<Content<F>>> {
  // Taken first: if the file changes during the read, the next save then sees a conflict and asks.
  const stat = await host.reader.stat(location);
  const version = stat?.version ?? UNKNOWN_VERSION;
  const [{ definitions, diagnostics }, { sidecar, notices }] = await Promise.all([
    host.decode(format, location, { ...options, stat }),
    readSidecar(host.reader, location),
  ]);
  return { value: { definitions, sidecar }, version, notices: [...diagnostics, ...notices] };
}

export async function writeContent<F extends FormatId>(
  studio: Studio,
  value: Content<F>,
  location: Location,
  over?: Stored<Content<F>>,
): Promise<Stored<Content<F>>> {
  const { host } = studio;
  const before = over ? over.value.sidecar : (await readSidecar(host.reader, location)).sidecar;
  const sidecarChanged = !sameValue(value.sidecar, before);
  const sidecar = sidecarChanged ? await sidecarChanges(studio, value.sidecar, location) : [];
  if (sidecarChanged && value.definitions === over?.value.definitions) {
    await host.apply(sidecar);
    return { ...over, value };
  }
  await agreeToLosses(studio, value.definitions.losses);
  const bytes = host.encode(acceptLosses(value.definitions), location);
  if (sidecar.length === 0) return { value, version: (await host.write(location, bytes, over?.version)).version };

  // A sidecar knows its members by name, so one of the two files is no use without the other.
  await host.apply([{ kind: 'write', location, bytes, expected: over?.version }, ...sidecar]);
  return { value, version: (await host.reader.stat(location))?.version ?? UNKNOWN_VERSION };
}

/** Refuses to replace a sidecar that we cannot read. */
async function sidecarChanges({ host }: Studio, sidecar: Sidecar, owner: Location): Promise<FileChange[]> {
  const location = sidecarLocation(owner);
  // The entries of an archive share one sidecar, so it must still be the one that was read.
  const expected = (await host.reader.stat(location))?.version;
  const bytes = encodeSidecar(sidecar, owner, await readSidecarBytes(host.reader, owner));
  if (!isEmptySidecar(bytes)) return [{ kind: 'write', location, bytes: [bytes], expected: expected ?? null }];
  return expected === undefined ? [] : [{ kind: 'delete', location, expected }];
}

/** Files as they are saved, whatever is open. */
export function savedContent({ host }: Studio): DefinitionLoader {
  return createLoader(host.reader, async (format, location) => (await host.decode(format, location)).definitions);
}

/** The very same object where the parts are, since that is what makes a document clean. */
export function savedLike<F extends FormatId>(value: Content<F>, saved: Content<F>): Content<F> {
  return saved.definitions === value.definitions && sameValue(saved.sidecar, value.sidecar) ? value : saved;
}
