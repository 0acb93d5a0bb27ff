import { sameCaseless } from '../core/text';
import type { FormatId, Members } from '../formats/document';
import { nameReferences } from '../formats/references';
import type { NameReference, PartKind } from '../formats/references/visitor';
import type { NamedFormat } from './dependencies';

/** A frame, animation key or scene ID that is really used: the selector of a source is none. */
export type NameUse = Omit<NameReference, 'isSource'>;

/** What a member needs from other content. A scene's own collision profiles and groups are not among it. */
export function nameUses<F extends FormatId>(format: F, member: Members[F]): NameUse[] {
  return nameReferences(format, member).filter(
    ({ isSource, kind }) => !isSource && (kind !== 'gscn' || format !== kind),
  );
}

/** The items with exactly this name; for animations, failing that, those that differ only in letter case. */
export function bestMatches<T>(kind: NamedFormat, name: string, items: readonly T[], nameOf: (item: T) => string): T[] {
  const exact = items.filter((item) => nameOf(item) === name);
  return exact.length > 0 || kind !== 'gani' ? exact : items.filter((item) => sameCaseless(nameOf(item), name));
}

/** Whether a use of a member names this part of it. Only a layer's ID must match in letter case. */
export function namesPart(
  { part = '', partKind }: Pick<NameUse, 'part' | 'partKind'>,
  target: { kind: PartKind; part: string },
): boolean {
  return partKind === target.kind && (partKind === 'layer' ? part === target.part : sameCaseless(part, target.part));
}
