// What in a document other content can refer to.

import { memberTarget, type NamedTarget, type Target } from '#shared/content/project/queries';
import type { RenameTarget } from '#shared/content/renaming';
import type { PartKind } from '#shared/formats/references/visitor';
import type { DefinitionDocument } from '../documents/definitionDocument';

/** A part of a member, or a frame of the region `part`. */
export type Part =
  | { readonly kind: PartKind; readonly part: string }
  | { readonly kind: 'frame'; readonly part: string; readonly xTile: number; readonly yTile: number };

/** The active member, or a part of it. Nothing can refer to sprites, to sounds or to what has no file yet. */
export function targetIn({ format, location, identity }: DefinitionDocument, part?: Part): NamedTarget | undefined {
  const member = location && memberTarget(format, location, identity);
  return member && part ? { ...member, ...part } : member;
}

export function isRenamable(target: Target | undefined): target is RenameTarget {
  return target !== undefined && target.kind !== 'file' && target.kind !== 'frame';
}
