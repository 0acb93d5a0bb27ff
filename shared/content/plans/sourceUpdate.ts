// What a link works out when the source of a tilesheet has changed.
import type { Definitions, FormatId } from '../../formats/document';
import type { Tilesheet } from '../../formats/gts/model';
import type { OwnFrame } from '../../formats/references/visitor';
import type { Pixels } from '../../pictures/pixels';
import type { FileChange } from '../changeSet';
import type { Remapping } from '../remapping';
import type { SidecarSection } from '../sections';
import type { Content, Sidecar } from '../sidecar';

/** The update of one file, for a value of it that has unsaved changes. */
export interface DocumentMerge<F extends FormatId> {
  readonly path: string;
  /** As it is on disk, and as it will be. Absent where there is no file yet. */
  readonly saved?: { readonly before: Definitions<F>; readonly after: Definitions<F> };
  merge(content: Content<F>): Content<F>;
}

export interface SourceUpdate {
  /** Tells one state of the source from another. */
  readonly sourceDigest: string;
  /** To the files that the link makes. Each fails if its file has changed since it was read. */
  readonly changes: readonly FileChange[];
  readonly tilesheet: DocumentMerge<'gts'>;
  readonly animations: DocumentMerge<'gani'>;
  /** For all other files to follow. */
  readonly remapping: Remapping;
  /** The frames that the source no longer has. */
  readonly lost: readonly OwnFrame[];
  /** What differs, such as "the picture" and "2 animations". Empty if only the link does. */
  readonly parts: readonly string[];
  readonly notes: readonly string[];
}

export interface LinkCheck {
  /** The files that the source consists of. */
  readonly sources: readonly string[];
  /** Those in which any new picture belongs to it. */
  readonly folders?: readonly string[];
  /** Absent if the source is as it was. */
  readonly update?: SourceUpdate;
}

export interface UpdateOptions {
  /** For pictures other than PNG. */
  readonly decodeOther?: (bytes: Uint8Array) => Promise<Pixels>;
  /** Even if the source is as it was. */
  readonly force?: boolean;
  /** Those whose frames follow in the tilesheet's own sidecar. */
  readonly sections?: readonly SidecarSection[];
  /** Those of these keys, of the animation file at `path`, that other content uses. Asked only when tags have vanished. */
  usedKeys?(path: string, keys: readonly string[]): Promise<ReadonlySet<string>>;
  /** The names of the tilesheet's regions that any file but `exceptIn` shows. Asked only when pictures have vanished. */
  usedRegions?(sheet: Pick<Remapping, 'location' | 'name'>, exceptIn: string): Promise<ReadonlySet<string>>;
  /** Gives what makes a sidecar remember the new picture, so that its frames are not moved a second time. */
  remembering?(
    sheet: Tilesheet,
    picture: { pixels: Pixels; bytes: Uint8Array },
    hasMoves: boolean,
  ): (sidecar: Sidecar) => Sidecar;
}
