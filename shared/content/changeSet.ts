import type { Location } from '../core/location';
import type { ByteSource } from '../core/reader';

/**
 * One step of a change to several files or archive entries, which applies wholly or not at all. Missing folders
 * and archives are made.
 *
 * `expected` is the `Stat.version` that the place must still have, or `null` if nothing may be there yet.
 * Without it the step overwrites.
 */
export type FileChange =
  | {
      readonly kind: 'write';
      readonly location: Location;
      readonly bytes: ByteSource;
      readonly expected?: string | null;
    }
  /** Of the bytes that `from` had before any step. A move is a copy and a delete. */
  | { readonly kind: 'copy'; readonly from: Location; readonly location: Location; readonly expected?: string | null }
  | { readonly kind: 'delete'; readonly location: Location; readonly expected?: string };
