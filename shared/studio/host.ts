// The port through which a studio reaches files, threads and time. A window and a test each supply one.
import type { FileChange } from '#shared/content/changeSet';
import type { Rect, Size } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import type { ByteSource, ContentReader, Stat } from '#shared/core/reader';
import type { Picture } from '#shared/drawing/art';
import type { Decoded } from '#shared/formats/codec';
import type { Definitions, FormatId } from '#shared/formats/document';
import type { PlannedImport } from '#shared/importers/replacing';
import type { HostCalls } from '#shared/ipc/contract';
import type { ApplyOptions } from '#shared/ipc/values';
import type { ColourKey } from '#shared/pictures/colourKey';
import type { GridProposal, Scope } from '#shared/pictures/grid/analyse';
import type { Pixels } from '#shared/pictures/pixels';
import type { PictureQuestion, PictureVerdict } from '#shared/remap/comparePicture';
import type { ImportJob, RecognisedImport } from './importing/planning';
import type { SoundOutput } from './sounds/soundPlayer';

type Calls = Pick<
  HostCalls,
  | 'listProject'
  | 'watch'
  | 'archiveInfo'
  | 'unlock'
  | 'makeFolder'
  | 'moveToTrash'
  | 'reveal'
  | 'copySample'
  | 'readSettings'
  | 'writeSetting'
  | 'listRecent'
  | 'addRecent'
  | 'putBackup'
  | 'listBackups'
  | 'getBackup'
  | 'removeBackup'
  | 'readFrameNote'
  | 'writeFrameNote'
  | 'viewScene'
  | 'moveViewers'
  | 'gameCommand'
  | 'startGame'
  | 'readGame'
  | 'stopGame'
  | 'quit'
>;

export interface LoadOptions {
  readonly onProgress?: (fraction: number) => void;
  /** Aborting fails the load with the code `cancelled`. */
  readonly signal?: AbortSignal;
  /** Where the caller has it already. */
  readonly stat?: Stat;
}

/** Work that takes long enough to deserve a thread of its own. Aborting a job fails it with the code `cancelled`. */
export interface HostJobs {
  /** A PNG comes as its bytes, so that a huge picture's pixels need not be copied. */
  findGrids(picture: Uint8Array | Pixels, scope: Scope, signal: AbortSignal): Promise<GridProposal & { size: Size }>;
  findSprites(picture: Uint8Array | Pixels, scope: Scope, signal: AbortSignal): Promise<Rect[]>;
  judgePicture(picture: Uint8Array | Pixels, question: PictureQuestion): Promise<PictureVerdict>;
  recogniseImport(paths: readonly string[]): Promise<RecognisedImport>;
  planImport(job: ImportJob, progress: Pick<LoadOptions, 'signal' | 'onProgress'>): Promise<PlannedImport>;
}

export interface StudioHost extends Calls {
  readonly reader: ContentReader;
  readonly jobs: HostJobs;
  readonly sound: SoundOutput;
  /**
   * Writes a file or an archive entry atomically. `expected` is the `Stat.version` that it must still have, or `null`
   * if nothing may be there yet; otherwise the write fails with `conflict`.
   */
  write(location: Location, bytes: ByteSource, expected?: string | null): Promise<Stat>;
  /** Wholly or not at all. */
  apply(changes: readonly FileChange[], options?: ApplyOptions): Promise<void>;
  decode<F extends FormatId>(format: F, location: Location, options?: LoadOptions): Promise<Decoded<F>>;
  encode(definitions: Definitions, location: Location): ByteSource;
  /** With a colour key applied. The same object for as long as the file is unchanged. */
  loadPicture(reader: ContentReader, location: Location, key?: ColourKey): Promise<Picture>;
  /** The stored values. They are shared; do not change them. */
  loadPixels(reader: ContentReader, location: Location): Promise<Pixels>;
  /** For all that `watch` has been given. */
  onFilesChanged(listener: (paths: readonly string[]) => void): void;
  /** Both return the function that cancels the call. */
  after(milliseconds: number, run: () => void): () => void;
  onNextFrame(run: (time: number) => void): () => void;
  /** Records an exception that is a fault of ours. */
  logFault(error: unknown): void;
}
