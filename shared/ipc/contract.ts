// Everything that a window may ask of the main process, and all that it is told. Paths are absolute and use `/`.
import { z } from 'zod';
import { listOf } from '../core/boundedList';
import type { Diagnostic } from '../core/diagnostics';
import type { ArchiveItem, FolderItem, PathItem, Stat } from '../core/reader';
import { gameCommandProblem, type GameOutput } from './game';
import {
  applyOptionsSchema,
  bytesSchema,
  changeSchema,
  dialogSchema,
  locationSchema as location,
  menuSchema,
  pathSchema as path,
  pieceSchema,
  type AppInfo,
  type ArchiveState,
  type BackupItem,
  type ProjectListing,
  type UploadStep,
  type ViewerTarget,
} from './values';

export type WindowKind = 'studio' | 'viewer';

interface Call<Args extends z.ZodType, Result> {
  readonly windows: readonly WindowKind[];
  readonly args: Args;
  /** Only its type is used. */
  readonly result?: Result;
}

function from(...windows: WindowKind[]) {
  return <const Items extends [] | [z.ZodType, ...z.ZodType[]]>(...items: Items) =>
    <Result = void>(): Call<z.ZodTuple<Items, null>, Result> => ({
      windows,
      args: z.tuple(items as [z.ZodType]) as unknown as z.ZodTuple<Items, null>,
    });
}

const studio = from('studio');
const viewer = from('viewer');
const both = from('studio', 'viewer');

const handle = z.int();
const password = z.string().min(1);
const noteKey = z.string().regex(/^[\da-f]{32}$/);
const backupId = z.string().min(1).max(40_000);
const side = z.int().min(1).max(16_384);

/** Each row reads: the windows that may call, (the arguments), <the result>. */
export const CALLS = {
  // Reading. Use `hostReader` for these.
  stat: both(location)<Stat | undefined>(),
  read: both(location)<Uint8Array>(),
  openStream: both(location)<number>(),
  /** Undefined at the end. */
  readStream: both(handle)<Uint8Array | undefined>(),
  closeStream: both(handle)(),
  listFolder: both(path)<FolderItem[]>(),
  listArchive: both(path)<ArchiveItem[]>(),

  /** All that lies under an opened folder, except in dot folders and node_modules. Killed processes' files go first. */
  listProject: studio(path)<ProjectListing>(),

  // Archives. A password is kept in the main process's memory and serves every window.
  archiveInfo: both(path)<ArchiveState>(),
  /** Fails with `wrong-password`. */
  unlock: both(path, password)(),

  // Writing. Use `uploadContent` and `applyChanges` for these.
  beginWrite: studio(location, z.string().nullish())<UploadStep<Stat>>(),
  beginChanges: studio(listOf(changeSchema), applyOptionsSchema)<UploadStep<undefined>>(),
  /** `null` abandons the write, and nothing changes. */
  continueUpload: studio(handle, pieceSchema.nullable())<UploadStep<Stat | undefined>>(),

  // Files and folders as wholes.
  /** Fails with `conflict` if the name is taken. */
  makeFolder: studio(path)(),

  moveToTrash: studio(path)(),
  /** In the system's file manager. */
  reveal: studio(path)(),

  // What the user chooses becomes writable, also after a restart. Cancelling gives nothing.
  chooseFiles: studio(dialogSchema)<string[]>(),
  chooseFolder: studio(dialogSchema)<string | undefined>(),
  /** Adds the first filter's extension to a name that has none of those offered. */
  chooseSavePath: studio(dialogSchema)<string | undefined>(),
  /** The folder of the user's own copy of the sample, which is made the first time. */
  copySample: studio()<string>(),

  /**
   * Replaces what is watched under a key of the caller's choosing: `trees` are folders with all below them, and
   * `paths` are files, which need not exist, with all else in their folders. Changes come as `filesChanged`.
   */
  watch: both(z.string(), z.object({ trees: listOf(path, 100).optional(), paths: listOf(path).optional() }))(),

  /** Every key. What was damaged is absent. */
  readSettings: studio()<Record<string, unknown>>(),
  /** Key, and any JSON value. `undefined` removes it. */
  writeSetting: studio(z.string().max(1000), z.unknown())(),

  /** Newest first. */
  listRecent: studio()<PathItem[]>(),
  addRecent: studio(path)(),

  /** Id, the document's location if it has one, and any value that can be cloned. */
  putBackup: studio(backupId, location.nullable(), z.unknown())(),
  /** Oldest first. */
  listBackups: studio()<BackupItem[]>(),
  /** One from an encrypted archive is encrypted too, and fails with `password-required` until that is unlocked. */
  getBackup: studio(backupId)<unknown>(),
  removeBackup: studio(backupId)(),

  /** What this machine has seen of a tilesheet's frames, under a digest. */
  readFrameNote: studio(noteKey)<string | undefined>(),
  writeFrameNote: studio(noteKey, z.string().max(8_000_000))(),

  /** News of changes that a dead process left half made, and that this launch or `listProject` undid. Each is given once. */
  takeRecoveryNews: studio()<Diagnostic[]>(),

  // The user's game. One runs at a time, and it ends with the page.
  /** The command that the user last confirmed for a folder. */
  gameCommand: studio(path)<string | undefined>(),
  /** Runs a command in an opened folder. The user is asked unless it is the confirmed one; false if they decline. */
  startGame: studio(
    path,
    z.string().refine((command) => !gameCommandProblem(command), 'Expected one short line.'),
  )<boolean>(),
  /** Waits for output. Call it until it gives an `ending`. */
  readGame: studio()<GameOutput>(),
  stopGame: studio()(),

  appInfo: both()<AppInfo>(),
  /** The title, and whether there is unsaved work. */
  setTitle: studio(z.string(), z.boolean())(),
  /** Drives `prefers-color-scheme` in every window, and is remembered. */
  setTheme: studio(z.enum(['system', 'light', 'dark']))(),
  /** On macOS the application and Window menus are added. */
  setMenu: studio(menuSchema)(),
  /** Acts on the focused text field. */
  editText: studio(z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']))(),

  writeClipboard: studio(z.string())(),
  /** Opens a viewer on a saved scene, or brings forward the one that shows it. */
  viewScene: studio(location, z.string().optional())(),
  /** Has the viewers of scenes that have moved show them from their new places. */
  moveViewers: studio(listOf(z.object({ from: location, to: location })))(),
  /** The studio is first asked, through `onCloseRequest`. */
  closeWindow: both()(),
  quit: studio()(),

  // Used by `onHostEvent` and `onCloseRequest`.
  subscribe: studio(z.enum(['openPaths', 'closeRequested']))(),
  answerClose: studio(z.enum(['wait', 'close', 'stay']))(),

  viewerTarget: viewer()<ViewerTarget>(),
  /** The scene that the viewer shows has this ID now. */
  followSceneId: viewer(z.string())(),
  /** The width and height of the content, in CSS pixels. */
  resizeViewer: viewer(side, side)(),
  /** Takes a PNG and asks the user where to put it. Gives the path, or nothing if they cancel. */
  saveScreenshot: viewer(bytesSchema)<string | undefined>(),
};

export interface Events {
  /** Watched files and folders that were made, changed or removed, by anyone. A folder stands for all it holds. */
  filesChanged: string[];
  /** The `id` of a chosen menu item. */
  menuCommand: string;
  /** From the command line, a second launch or the system. They wait until someone listens. */
  openPaths: PathItem[];
  closeRequested: undefined;
}

export type CallName = keyof typeof CALLS;
export type ArgsOf<Name extends CallName> = z.input<(typeof CALLS)[Name]['args']>;
export type CheckedArgsOf<Name extends CallName> = z.output<(typeof CALLS)[Name]['args']>;
export type ResultOf<Name extends CallName> = (typeof CALLS)[Name] extends Call<z.ZodType, infer R> ? R : never;

export type HostCalls = { readonly [Name in CallName]: (...args: ArgsOf<Name>) => Promise<ResultOf<Name>> };
