import type { DefinitionLoader } from '#shared/content/dependencies';
import { MemoryReader } from '#shared/content/memoryReader';
import type { Location } from '#shared/core/location';
import { notFound } from '#shared/core/reader';
import type { Definitions, FormatId } from '#shared/formats/document';
import type { PlannedFile } from '#shared/importers/plan';

/** The image cache goes by version, and two plans may put different pictures at one path. */
class PlanReader extends MemoryReader {
  private readonly id = crypto.randomUUID();

  override async stat(location: Location): ReturnType<MemoryReader['stat']> {
    const stat = await super.stat(location);
    return stat && { ...stat, version: this.id };
  }
}

/** The output folder as it would be. Definitions are handed over as they are, without being written out and read. */
export function loaderOf(files: readonly PlannedFile[]): DefinitionLoader {
  return {
    reader: new PlanReader(
      Object.fromEntries(files.map((file) => [file.path, file.kind === 'bytes' ? file.bytes : ''])),
    ),
    load<F extends FormatId>(_: F, location: Location): Promise<Definitions<F>> {
      const file = files.find(({ path }) => path === location.path);
      return file?.kind === 'definitions'
        ? Promise.resolve(file.definitions as Definitions<F>)
        : Promise.reject(notFound(location));
    },
  };
}
