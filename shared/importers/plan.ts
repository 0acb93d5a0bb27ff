import type { Diagnostic } from '../core/diagnostics';
import type { ContentReader } from '../core/reader';
import type { Definitions } from '../formats/document';
import type { Pixels } from '../pictures/pixels';
import type { PlanBuilder } from './common/planBuilder';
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
  /** The names of the source's layers that were made to block. */
  readonly collisionLayers: readonly string[];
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
  /** The names of the layers that block. Where absent, those whose name or class says so. */
  readonly collisionLayers?: readonly string[];
}

/** What can be chosen before importing. */
export interface ImportChoices {
  readonly items?: readonly ImportItem[];
  readonly collisionLayers?: readonly string[];
}

/** What an import needs of the program that runs it. */
export interface ImportHost {
  readonly reader: ContentReader;
  /** For pictures other than PNG, SVG included. Without it they can be copied, but not redrawn. */
  readonly decodeOther?: (bytes: Uint8Array) => Promise<Pixels>;
}

export interface ImportSource extends ImportHost {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Importer extends ImporterKind {
  /** Why a file gives nothing, where no fault is to blame. */
  readonly whyEmpty?: string;
  /** By content, and without throwing. */
  recognises(bytes: Uint8Array): boolean;
  /** Whether a file with one of the `wholeExtensions` is taken from a folder. It is, where this is absent. */
  isWhole?(source: ImportSource): boolean;
  /** The files and folders that a project or a world stands for, which are converted before it. Undefined for any other file. */
  members?(source: ImportSource): Promise<readonly string[] | undefined>;
  choices?(source: ImportSource): Promise<ImportChoices>;
  /**
   * Adds `plan.source` to a plan that other files share. Throws a `ContentError` only where nothing can be imported.
   * The same input gives the same result.
   */
  convert(plan: PlanBuilder, options: ImportOptions): Promise<void>;
}
