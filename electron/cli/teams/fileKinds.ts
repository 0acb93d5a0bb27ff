// How each kind of file that can be merged is read and written. Git keeps the versions under names of its own.
import { decodeProjectData, encodeProjectData, isProjectFile, type ProjectData } from '#shared/content/projectFile';
import {
  decodeSidecarFile,
  encodeSidecarFile,
  isSidecar,
  sidecarOwner,
  type SidecarFile,
} from '#shared/content/sidecar';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { notFound, type ByteSource, type ContentReader } from '#shared/core/reader';
import { encodeDefinitions, readDefinitions } from '#shared/formats/codec';
import { formatOf, type Definitions, type FormatId } from '#shared/formats/document';
import { mergeDefinitions } from '#shared/merge/definitions';
import { mergeProjectData, mergeSidecarFiles } from '#shared/merge/sections';
import type { Referee, Three } from '#shared/merge/values';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';

export interface MergeableKind<T = unknown> {
  /** Reads the file at `from` as if it lay at `location`. An empty file stands for one that is not there. */
  read(reader: ContentReader, from: Location, location: Location): Promise<T>;
  merge(sides: Three<T>, referee: Referee): T;
  encode(value: T, location: Location): ByteSource;
}

export const SECTIONS = sectionsOf(BUILT_IN_EXTENSIONS);

async function isEmpty(reader: ContentReader, location: Location): Promise<boolean> {
  // Git's name for a version that does not exist, on every system.
  if (location.path.endsWith('/dev/null')) return true;
  const stat = await reader.stat(location);
  if (!stat) throw notFound(location);
  return stat.size === 0;
}

function definitionKind(format: FormatId): MergeableKind<Definitions> {
  return {
    async read(reader, from, location) {
      if (await isEmpty(reader, from)) return { format, members: [] };
      const elsewhere = { stat: () => reader.stat(from), stream: () => reader.stream(from) };
      return (await readDefinitions(elsewhere, format, location)).definitions;
    },
    merge: mergeDefinitions,
    encode: encodeDefinitions,
  };
}

const PROJECT_FILE: MergeableKind<ProjectData> = {
  read: async (reader, from, location) =>
    (await isEmpty(reader, from)) ? {} : decodeProjectData(await reader.read(from), location),
  merge: (sides, referee) => mergeProjectData(SECTIONS, sides, referee),
  encode: (data) => [encodeProjectData(data)],
};

const SIDECAR: MergeableKind<SidecarFile> = {
  async read(reader, from, location) {
    return decodeSidecarFile((await isEmpty(reader, from)) ? undefined : await reader.read(from), {
      path: sidecarOwner(location.path) ?? '',
    });
  },
  merge: (sides, referee) => mergeSidecarFiles(SECTIONS, sides, referee),
  encode: (file) => [encodeSidecarFile(file)],
};

export function mergeableKindOf(location: Location): MergeableKind {
  const format = formatOf(location);
  if (format) return definitionKind(format);
  if (isProjectFile(location)) return PROJECT_FILE;
  if (isSidecar(location)) return SIDECAR;
  const remedy = 'Name a definition file, a sidecar or a project file, or give its real name with --path.';
  throw new ContentError({
    code: 'unknown-format',
    message: 'This kind of file cannot be compared.',
    remedy,
    location,
  });
}

/** An error names the version that has it. */
export function readVersion(
  kind: MergeableKind,
  reader: ContentReader,
  from: Location,
  location: Location,
): Promise<unknown> {
  return kind.read(reader, from, location).catch((error: unknown) => {
    throw new ContentError({ ...diagnosticOf(error), location: from });
  });
}
