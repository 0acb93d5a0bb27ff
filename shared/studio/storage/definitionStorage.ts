import type { DefinitionLoader } from '#shared/content/dependencies';
import { createLoader } from '#shared/content/loader';
import {
  encodeSidecar,
  isEmptySidecar,
  readSidecar,
  readSidecarBytes,
  sidecarLocation,
  type Content,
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
  // Encoded before anything is written, since that refuses to replace a sidecar that we cannot read.
  const sidecar =
    sidecarChanged && encodeSidecar(value.sidecar, location, await readSidecarBytes(host.reader, location));
  const onlySidecar = sidecarChanged && value.definitions === over?.value.definitions;
  if (!onlySidecar) await agreeToLosses(studio, value.definitions.losses);
  const { version } = onlySidecar
    ? over
    : await host.write(location, host.encode(acceptLosses(value.definitions), location), over?.version);
  const sidecarAt = sidecarLocation(location);
  if (sidecar && isEmptySidecar(sidecar)) await host.apply([{ kind: 'delete', location: sidecarAt }]);
  else if (sidecar) await host.write(sidecarAt, [sidecar]);
  return onlySidecar ? { ...over, value } : { value, version };
}

/** Files as they are saved, whatever is open. */
export function savedContent({ host }: Studio): DefinitionLoader {
  return createLoader(host.reader, async (format, location) => (await host.decode(format, location)).definitions);
}

/** The very same object where the parts are, since that is what makes a document clean. */
export function savedLike<F extends FormatId>(value: Content<F>, saved: Content<F>): Content<F> {
  return saved.definitions === value.definitions && sameValue(saved.sidecar, value.sidecar) ? value : saved;
}
