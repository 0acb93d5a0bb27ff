// The records that cross between the processes. Those that a window sends have a schema.
import { z } from 'zod';
import { listOf } from '../core/boundedList';
import type { ArchiveItem } from '../core/reader';
import { ASSET_TYPES, type Location } from '../core/location';
import { isAbsolutePath, normalizePath } from '../core/paths';

/** Normalised on arrival, so that the access policy never meets a `..`. */
export const pathSchema = z
  .string()
  .max(32_768)
  .refine((path) => isAbsolutePath(path) && !path.includes('\0'), 'Expected an absolute path.')
  .transform(normalizePath);

export const locationSchema = z.object({
  path: pathSchema,
  entry: z.object({ type: z.enum(ASSET_TYPES), name: z.string() }).optional(),
});

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes.');

/** A `FileChange` without its bytes, which follow in pieces. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('write'), location: locationSchema, expected: z.string().nullish() }),
  z.object({ kind: z.literal('copy'), from: locationSchema, location: locationSchema, expected: z.string().nullish() }),
  z.object({ kind: z.literal('delete'), location: locationSchema, expected: z.string().optional() }),
]);

/** Says that a change is the output of a command or an export, which then replaces only what it made itself. */
const outputSchema = z.object({
  /** Which command: `pack`, `render`. */
  kind: z.string(),
  /** The file or folder that the user named as the output. */
  path: pathSchema,
  /** What it is made from. Give it where an output that was made from something else must not be replaced. */
  source: pathSchema.optional(),
  /** A file of the user's that the change adds to, and whose version it checks itself. */
  amends: pathSchema.optional(),
  /** The user has agreed to replace whatever is there. */
  force: z.boolean().optional(),
});
export type Output = z.output<typeof outputSchema>;

export const applyOptionsSchema = z.object({
  /** Changes to archives as wholes: a new password, or `null` for none, and the version that the file must have. */
  archives: listOf(
    z.object({ path: pathSchema, password: z.string().min(1).nullish(), expected: z.string().nullish() }),
  ).optional(),
  /** A folder that no change may leave, even through a link. */
  within: pathSchema.optional(),
  /** Fails with `exists` where a file that is there would be lost. */
  output: outputSchema.optional(),
});
export type ApplyOptions = z.input<typeof applyOptionsSchema>;

export const pieceSchema = z.object({ bytes: bytesSchema, isLast: z.boolean() });
export type Piece = z.output<typeof pieceSchema>;

/** A write either wants the next piece of one of its steps, or is done. */
export type UploadStep<T> = { readonly upload: number; readonly step: number } | { readonly result: T };

export const dialogSchema = z.object({
  title: z.string().optional(),
  buttonLabel: z.string().optional(),
  /** A folder to start in, or a suggested file. */
  defaultPath: z.string().optional(),
  /** Extensions with or without their dot. */
  filters: listOf(z.object({ name: z.string(), extensions: listOf(z.string(), 100) }), 100).optional(),
  multiple: z.boolean().optional(),
});
export type DialogOptions = z.input<typeof dialogSchema>;

const MENU_ROLES = [
  'about',
  'services',
  'hide',
  'hideOthers',
  'unhide',
  'quit',
  'windowMenu',
  'togglefullscreen',
  'toggleDevTools',
] as const;

export interface NativeMenuItem {
  /** Comes back in `menuCommand`. */
  readonly id?: string;
  /** Plain text. */
  readonly label?: string;
  readonly separator?: boolean;
  readonly enabled?: boolean;
  /** Either value makes a check box. */
  readonly checked?: boolean;
  /** In Electron's spelling, `CmdOrCtrl+Shift+S`. Only shown: the window dispatches keys itself. */
  readonly accelerator?: string;
  readonly role?: (typeof MENU_ROLES)[number];
  readonly submenu?: readonly NativeMenuItem[];
}

export const menuSchema: z.ZodType<NativeMenuItem[], readonly NativeMenuItem[]> = z.lazy(() =>
  listOf(
    z.object({
      id: z.string().optional(),
      label: z.string().optional(),
      separator: z.boolean().optional(),
      enabled: z.boolean().optional(),
      checked: z.boolean().optional(),
      accelerator: z.string().optional(),
      role: z.enum(MENU_ROLES).optional(),
      submenu: menuSchema.optional(),
    }),
    500,
  ),
);

export interface ProjectListing {
  /** Relative to the folder, in no particular order. */
  readonly files: string[];
  readonly folders: string[];
  /** Whether the folder held more than is listed. */
  readonly truncated: boolean;
}

export interface BackupItem {
  readonly id: string;
  readonly location?: Location;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface ArchiveState {
  readonly encryption: 'none' | 'zipcrypto' | 'aes';
  /** Encrypted, and its password is not known yet. */
  readonly locked: boolean;
  readonly entries: readonly (ArchiveItem & { readonly packedSize: number })[];
  /** The ZIP names of files without a type prefix, which the engine skips. */
  readonly foreign: readonly string[];
}

export interface AppInfo {
  readonly name: string;
  readonly version: string;
  readonly platform: 'windows' | 'mac' | 'linux';
  readonly electron: string;
  /** Whether this page replaces one that crashed. */
  readonly afterCrash: boolean;
}

export interface ViewerTarget {
  readonly location: Location;
  /** Of the scene, where the file holds several. */
  readonly id?: string;
}
