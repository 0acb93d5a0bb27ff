// The sidecar section that ties a tilesheet to its source, with what the source last gave.

import { z } from 'zod';
import type { SidecarSection } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import { LIMITS } from '../../core/limits';
import { COLLISION_TYPES } from '../../formats/common';
import { CYCLE_TYPES } from '../../formats/gani/model';
import { EMPTY_REGION, type Region } from '../../formats/gts/model';
import { changed, visitAnimationKey, visitEach, visitPart } from '../../formats/references/visitor';
import type { Pixels } from '../../pictures/pixels';
import { digest } from '../../core/digest';
import type { ImportSource } from '../plan';
import type { Artwork } from './artwork';
import type { Converted } from './convert';
import type { Clip } from './tags';

const edges = z.object({ left: z.int(), top: z.int(), right: z.int(), bottom: z.int() });
const side = z.int().min(1).max(LIMITS.imageSide);
const size = z.object({ width: side, height: side });
const collisionType = z.enum(COLLISION_TYPES).or(z.int());

/** A list as one line of text, which keeps the sidecar short. */
const words = z.string().regex(/^[\da-f ]*$/);

const linkSchema = z.object({
  version: z.literal(1),
  /** From the tilesheet's folder, as is `animationsPath`. */
  sourcePath: z.string().min(1),
  sourceDigest: z.string(),
  pictureDigest: z.string(),
  frameDigests: words,
  regionName: z.string(),
  pictureSize: size,
  tileSize: size,
  collisionType,
  collisionAdjust: edges,
  overrides: z.array(
    z.object({
      xTile: z.int(),
      yTile: z.int(),
      collisionAdjust: edges.optional(),
      collisionType: collisionType.optional(),
    }),
  ),
  animationsPath: z.string().optional(),
  slices: z
    .array(z.object({ name: z.string(), regionName: z.string(), area: size.extend({ x: z.int(), y: z.int() }) }))
    .optional(),
  clips: z.array(
    z.object({
      tag: z.string(),
      animationKey: z.string(),
      cycleType: z.enum(CYCLE_TYPES),
      frames: words,
      durations: words,
    }),
  ),
});

export type Link = z.infer<typeof linkSchema>;

export const LINK_SECTION: SidecarSection<Link> = {
  name: 'aseprite',
  noun: 'Aseprite link',
  format: 'gts',
  schema: linkSchema,
  mergeKey: 'whole',
  // Two tilesheets that followed one source would both rewrite its picture and its animations.
  staysWithOriginal: true,
  visit: (link, { visitor, owner, mention, path }) =>
    changed(link, {
      sourcePath: path(link.sourcePath),
      animationsPath: link.animationsPath && path(link.animationsPath),
      regionName: visitPart(visitor, 'region', owner, link.regionName, mention),
      slices:
        link.slices &&
        (visitEach(link.slices, (slice) =>
          changed(slice, { regionName: visitPart(visitor, 'region', owner, slice.regionName, mention) }),
        ) as Link['slices']),
      clips: visitEach(link.clips, (clip) =>
        changed(clip, { animationKey: visitAnimationKey(visitor, clip.animationKey, mention) }),
      ) as Link['clips'],
    }),
};

/** A clip, and the animation that stands for it. */
export interface KeyedClip extends Clip {
  readonly animationKey: string;
}

/** Undefined for a section that is absent, damaged or of a later version. */
export function readLink(section: unknown): Link | undefined {
  return section === undefined ? undefined : linkSchema.safeParse(section).data;
}

export function sourceDigest({ bytes }: ImportSource, { companions }: Artwork): string {
  return digest(bytes, ...companions.map((file) => file.bytes));
}

export function pictureDigest({ width, data }: Pixels): string {
  return digest(String(width), data);
}

export function createLink(
  place: Pick<Link, 'sourcePath' | 'sourceDigest' | 'regionName' | 'animationsPath'>,
  { pixels, region, frames, slices }: Converted,
  clips: readonly KeyedClip[],
): Link {
  return {
    version: 1,
    sourcePath: place.sourcePath,
    sourceDigest: place.sourceDigest,
    pictureDigest: pictureDigest(pixels),
    frameDigests: frames.join(' '),
    regionName: place.regionName,
    pictureSize: { width: pixels.width, height: pixels.height },
    tileSize: region.tileSize,
    collisionType: region.collisionType,
    collisionAdjust: region.collisionAdjust,
    overrides: [...region.frames],
    animationsPath: place.animationsPath,
    slices: slices.length > 0 ? [...slices] : undefined,
    clips: clips.map(({ tag, animationKey, cycleType, frames: played, durations }) => {
      return { tag, animationKey, cycleType, frames: played.join(' '), durations: durations.join(' ') };
    }),
  };
}

/** The region as the source last gave it. */
export function linkedRegion(link: Link): Region {
  const { regionName: name, pictureSize, tileSize, collisionAdjust, overrides: frames } = link;
  const area = { x: 0, y: 0, ...pictureSize };
  return { ...EMPTY_REGION, name, area, tileSize, collisionType: link.collisionType, collisionAdjust, frames };
}

export function linkedClips({ clips }: Link): KeyedClip[] {
  const numbers = (text: string): number[] => text.split(' ').map((word) => Number(word) || 0);
  return clips.map((clip) => ({ ...clip, frames: numbers(clip.frames), durations: numbers(clip.durations) }));
}

/** The links of a tilesheet file, by the names of its members. */
export function linksIn(sidecar: Sidecar): Map<string, Link> {
  return new Map(
    Array.from(sidecar).flatMap(([name, sections]) => {
      const link = readLink(sections[LINK_SECTION.name]);
      return link ? [[name, link] as const] : [];
    }),
  );
}
