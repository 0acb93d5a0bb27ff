import type { ContentReader } from '../core/reader';
import type { Diagnostic } from '../core/diagnostics';
import type { Definitions } from '../formats/document';
import type { Pixels } from '../pictures/pixels';
import type { ImporterKind } from './kinds';

/** `path` is absolute and inside the output folder, and so is every path within `definitions`. */
export type PlannedFile =
  | { readonly kind: 'definitions'; readonly path: string; readonly definitions: Definitions }
  | { readonly kind: 'picture'; readonly path: string; readonly pixels: Pixels }
  | { readonly kind: 'bytes'; readonly path: string; readonly bytes: Uint8Array };

/** What an import would make. Nothing is written until the plan is applied. */
export interface ImportPlan {
  readonly files: readonly PlannedFile[];
  /** An error is an asset left out, a warning a loss, a note an approximation that keeps the look. */
  readonly report: readonly Diagnostic[];
}

/** A part of the source that the user can take or leave, such as a GameMaker resource. */
export interface ImportItem {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly folder?: string;
  readonly tags?: readonly string[];
}

/** The folders that hold an item, outermost first: `a`, then `a/b`. */
export function foldersOf({ folder }: ImportItem): string[] {
  return folder?.split('/').map((_, at, all) => all.slice(0, at + 1).join('/')) ?? [];
}

export interface ImportOptions {
  /** Ids of `ImportItem`s; all of them where absent. */
  readonly only?: readonly string[];
  /** The LDtk IntGrid layer that becomes collision. */
  readonly collisionLayer?: string;
}

/** What can be chosen before importing. */
export interface ImportChoices {
  readonly items?: readonly ImportItem[];
  readonly collisionLayers?: readonly string[];
}

export interface ImportSource {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** For the files that it refers to. */
  readonly reader: ContentReader;
}

export interface Importer extends ImporterKind {
  /** By content, and without throwing. */
  recognises(bytes: Uint8Array): boolean;
  choices?(source: ImportSource): Promise<ImportChoices>;
  /** Throws a `ContentError` only where nothing can be imported. The same input gives the same plan. */
  plan(source: ImportSource, outputFolder: string, options: ImportOptions): Promise<ImportPlan>;
}
