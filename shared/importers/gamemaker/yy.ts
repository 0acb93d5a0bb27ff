// .yy and .yyp files: JSON with trailing commas and 64-bit integers, which our own parser keeps as they are spelled.

import type { ItemSink } from '../../core/json/parser';
import type { JsonNode } from '../../core/json/tree';
import { refuseLfsPointer, type SourceFile } from '../common/sourceFiles';
import { glimpse, jsonTreeFields } from '../common/sourceText';
import type { SourceRecord } from '../common/sourceRecord';
import { ContentError } from '../../core/diagnostics';

const CELL_LISTS: readonly unknown[] = ['TileSerialiseData', 'TileCompressedData'];

/** A room's cells are too many to hold as nodes. What is no number is held as NaN. */
const cellLists = new WeakMap<JsonNode, number[]>();

export function isYy(bytes: Uint8Array): boolean {
  const text = glimpse(bytes);
  return /^\s*[{/]/.test(text) && /"(?:resourceType|modelName)"\s*:\s*"GM|^\s*\{\s*"\$GM/.test(text);
}

export function parseYy(file: SourceFile): SourceRecord {
  refuseLfsPointer(file);
  const root = jsonTreeFields(file, {
    sinkFor(list, path): ItemSink | undefined {
      if (!CELL_LISTS.includes(path.at(-1))) return undefined;
      const numbers: number[] = [];
      cellLists.set(list, numbers);
      return { skim: () => 0, add: (item) => void numbers.push(item.kind === 'number' ? Number(item.text) : NaN) };
    },
  });
  if (root.has('resourceType') || !root.has('modelName')) return root;
  throw new ContentError({
    code: 'old-gamemaker',
    message: 'This was saved by a GameMaker from before version 2.3, whose format is not supported.',
    remedy: 'Open the project in GameMaker 2.3 or later, which converts it, and save it.',
    location: { path: file.path },
  });
}

/** The numbers of `TileSerialiseData` or `TileCompressedData`, if the record has that list. */
export function cellList(tiles: SourceRecord, name: string): readonly number[] | undefined {
  const node = tiles.nodeAt(name);
  return node && cellLists.get(node);
}

/** How one resource names another. The path starts at the project's folder. */
export interface ResourceReference {
  readonly name: string;
  readonly path: string;
}

export function referenceIn(record: SourceRecord, name: string): ResourceReference | undefined {
  const reference = record.child(name);
  return reference && { name: reference.text('name'), path: reference.text('path') };
}
