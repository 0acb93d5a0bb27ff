// What a folder's imports were made from, and what they gave. It is hidden, so it is never packed or listed.
// Without it the content is whole, and outputs are known by what they hold.
import { z } from 'zod';
import { ContentError } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import { listSchema } from '../../entities/fields';
import { originKey } from '../common/outputNames';

export const IMPORT_RECORD_NAME = '.gondwana-imports.json';
const VERSION = 1;

const sourceSchema = z.object({
  /** From the folder. */
  path: z.string(),
  part: z.string().optional(),
  /** By slot. */
  names: z.record(z.string(), z.string()),
});

const fileSchema = z.object({
  /** Of what the import gave. */
  digest: z.string(),
  /** The identities of a definition file. */
  members: listSchema<string>((one) => typeof one === 'string').optional(),
  /** Stands for the parts that were chosen, if not all were. */
  selection: z.string().optional(),
  /** A definition file and its sidecar as the import gave them, against which edits are told. */
  snapshot: z.string().optional(),
});

export type RecordedSource = z.infer<typeof sourceSchema>;
export type RecordedFile = z.infer<typeof fileSchema>;

export interface ImportRecord {
  readonly sources: readonly RecordedSource[];
  /** By path from the folder. */
  readonly files: Readonly<Record<string, RecordedFile>>;
}

export const NO_RECORD: ImportRecord = { sources: [], files: {} };

const recordSchema = z.object({
  sources: listSchema<RecordedSource>((one) => sourceSchema.safeParse(one).success),
  files: z.record(z.string(), fileSchema),
});

/** Undefined for one that is damaged. */
export function decodeRecord(bytes: Uint8Array, location: Location): ImportRecord | undefined {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
  const version = z.object({ version: z.int() }).safeParse(json).data?.version ?? VERSION;
  if (version <= VERSION) return recordSchema.safeParse(json).data;
  const message = `The record of this folder's imports has version ${version}; this studio reads up to ${VERSION}.`;
  throw new ContentError({ code: 'bad-import-record', message, remedy: 'Update the studio.', location });
}

/** In order of path, so that git merges the imports of different files. */
export function encodeRecord({ sources, files }: ImportRecord): Uint8Array {
  const record = {
    version: VERSION,
    sources: sources.toSorted((a, b) => (originKey(a) < originKey(b) ? -1 : 1)),
    files: Object.fromEntries(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  return new TextEncoder().encode(`${JSON.stringify(record, null, 2)}\n`);
}
