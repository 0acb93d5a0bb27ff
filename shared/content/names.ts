import { oncePerValue } from '../core/memo';
import { sameCaseless } from '../core/text';
import type { FormatId, Members } from '../formats/document';
import type { Sprite, SpriteSet } from '../formats/gspr/model';
import { listingVisitor, nameReferences } from '../formats/references';
import { visitSprite } from '../formats/references/visitMembers';
import type { NameReference, PartKind } from '../formats/references/visitor';
import type { NamedFormat } from './dependencies';

/** A frame, animation key or scene ID that is really used: the selector of a source is none. */
export type NameUse = Omit<NameReference, 'isSource'>;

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

/** The first of each group of sprites that name the same things, with its index. Thousands make only a few groups. */
export const unlikeSprites = oncePerValue(({ sprites }: SpriteSet): readonly (readonly [Sprite, number])[] => {
  const firsts = new Map<string, [Sprite, number]>();
  sprites.forEach((sprite, index) => {
    const { sceneId, sceneLayerId, frame, animationKey = '', collisionProfileName = '' } = sprite;
    const shown = frame ? `${frame.tilesheet}\0${frame.regionName}\0${frame.xTile} ${frame.yTile}` : '';
    const key = `${sceneId}\0${sceneLayerId}\0${animationKey}\0${collisionProfileName}\0${shown}`;
    if (!firsts.has(key)) firsts.set(key, [sprite, index]);
  });
  return [...firsts.values()];
});

const usesIn = oncePerValue((member: Members[FormatId], format: FormatId): readonly NameUse[] => {
  if (!('sprites' in member))
    return nameReferences(format, member).filter(
      ({ isSource, kind }) => !isSource && (kind !== 'gscn' || format !== kind),
    );
  const names: NameReference[] = [];
  const visitor = listingVisitor({ names });
  for (const [sprite, index] of unlikeSprites(member)) visitSprite(visitor, sprite, index);
  return names;
});

/**
 * What a member needs from other content. A scene's own collision profiles and groups are not among it, and of like
 * sprites only the first is.
 */
export function nameUses<F extends FormatId>(format: F, member: Members[F]): readonly NameUse[] {
  return usesIn(member, format);
}
