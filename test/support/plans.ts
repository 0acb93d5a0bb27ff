import { decodeWithSkia } from '#electron/node/renderScene';
import { MemoryReader } from '#shared/content/memoryReader';
import { convertSources } from '#shared/importers/converting';
import { plannedBytes } from '#shared/importers/output';
import type { ImportPlan } from '#shared/importers/plan';
import { openSources } from '#shared/importers/sources';

/** The output folder as an import would leave it. */
export function outputOf({ files }: ImportPlan) {
  return new MemoryReader(Object.fromEntries(files.map((file) => [file.path, plannedBytes(file)])));
}

/** What importing one file, folder or world into an empty folder gives. */
export async function planOf(reader, path, folder, options = {}) {
  return convertSources(await openSources({ reader, decodeOther: decodeWithSkia }, [path]), folder, options);
}

/** For an importer that is given its source directly. */
export function planWith(importer, source, folder, options = {}) {
  return convertSources({ files: [{ importer, source }], failures: [] }, folder, options);
}
