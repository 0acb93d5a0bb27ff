import { diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import type { Content } from '#shared/editing/members';
import { sameValue } from '#shared/editing/sameValue';
import { NO_SIDECAR, decodeSidecar, encodeSidecar, sidecarLocation, type Sidecar } from '#shared/editing/sidecar';
import type { FormatId } from '#shared/formats/document';
import { encodeInBackground, loadDefinitions, type LoadOptions } from '#renderer/platform/codecClient';
import { hostReader } from '#renderer/platform/reader';
import { writeContent } from '#renderer/platform/writer';
import { UNKNOWN_VERSION, type Stored } from './document';

async function sidecarBytes(owner: Location): Promise<Uint8Array | undefined> {
  const location = sidecarLocation(owner);
  return (await hostReader.stat(location)) && hostReader.read(location);
}

/** Content works without its sidecar, so one that cannot be read is only a warning. */
export async function readSidecar(owner: Location): Promise<{ sidecar: Sidecar; notices: Diagnostic[] }> {
  try {
    const bytes = await sidecarBytes(owner);
    return { sidecar: bytes ? decodeSidecar(bytes, owner) : NO_SIDECAR, notices: [] };
  } catch (error) {
    return { sidecar: NO_SIDECAR, notices: [{ ...diagnosticOf(error, sidecarLocation(owner)), severity: 'warning' }] };
  }
}

/** One that cannot be read may be half-written, and replaces nothing. */
export async function hasOtherSidecar({ value }: Stored<Content>, owner: Location): Promise<boolean> {
  const { sidecar, notices } = await readSidecar(owner);
  return notices.length === 0 && !sameValue(sidecar, value.sidecar);
}

export async function readContent<F extends FormatId>(
  format: F,
  location: Location,
  options?: LoadOptions,
): Promise<Stored<Content<F>>> {
  // Taken first: if the file changes during the read, the next save then sees a conflict and asks.
  const stat = await hostReader.stat(location);
  const version = stat?.version ?? UNKNOWN_VERSION;
  const [{ definitions, diagnostics }, { sidecar, notices }] = await Promise.all([
    loadDefinitions(format, location, { ...options, stat }),
    readSidecar(location),
  ]);
  return { value: { definitions, sidecar }, version, notices: [...diagnostics, ...notices] };
}

export async function writeContentTo<F extends FormatId>(
  value: Content<F>,
  location: Location,
  over?: Stored<Content<F>>,
): Promise<Stored<Content<F>>> {
  const before = over ? over.value.sidecar : (await readSidecar(location)).sidecar;
  const sidecarChanged = !sameValue(value.sidecar, before);
  // Encoded before anything is written, since that refuses to replace a sidecar that we cannot read.
  const sidecar = sidecarChanged && encodeSidecar(value.sidecar, location, await sidecarBytes(location));
  const onlySidecar = sidecarChanged && value.definitions === over?.value.definitions;
  const writeSidecar = async (): Promise<unknown> => sidecar && writeContent(sidecarLocation(location), [sidecar]);
  if (onlySidecar) {
    await writeSidecar();
    return { ...over, value };
  }
  const { version } = await writeContent(location, encodeInBackground(value.definitions, location), over?.version);
  await writeSidecar();
  return { value, version };
}
