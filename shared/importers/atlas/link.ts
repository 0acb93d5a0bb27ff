// The sidecar section that ties a tilesheet to the loose pictures that it was packed from.
import { z } from 'zod';
import { itemsOf, type SidecarSection } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import type { Size } from '../../core/geometry';
import { folderOf, relativePath, resolvePath } from '../../core/paths';
import { countOf } from '../../core/text';
import { changed, visitAnimationKey, visitEach, visitPart } from '../../formats/references/visitor';
import type { PathItem } from '../../core/reader';

const pieceSchema = z.object({
  /** The number of its source, its path within a folder, and for a GIF its frame. A move of the source keeps it. */
  id: z.string(),
  regionName: z.string(),
  /** Of its pixels. */
  digest: z.string(),
  /** The sequence that it is a frame of. */
  sequence: z.string().optional(),
  /** Its file is gone, and it stays for as long as something shows it. */
  isGone: z.literal(true).optional(),
});

const sequenceSchema = z.object({
  id: z.string(),
  /** Absent for numbered files that are separate items. */
  animationKey: z.string().optional(),
  /** A GIF's times as it last gave them. */
  timing: z.string().optional(),
});

const linkSchema = z.object({
  version: z.literal(1),
  /** Paths are from the tilesheet's folder. */
  sources: z.array(z.object({ path: z.string().min(1), kind: z.enum(['file', 'folder']) })),
  animationsPath: z.string().optional(),
  sourceDigest: z.string(),
  pictureDigest: z.string(),
  pieces: z.array(pieceSchema),
  sequences: z.array(sequenceSchema),
});

export type AtlasLink = Readonly<z.infer<typeof linkSchema>>;
export type LinkedPiece = z.infer<typeof pieceSchema>;
export type LinkedSequence = z.infer<typeof sequenceSchema>;

export const ATLAS_SECTION: SidecarSection<AtlasLink> = {
  name: 'atlas',
  noun: 'link to loose pictures',
  format: 'gts',
  schema: linkSchema,
  mergeKey: 'whole',
  // Two tilesheets that followed the same pictures would both rewrite one picture and one file of animations.
  staysWithOriginal: true,
  visit: (link, { visitor, owner, mention, mentionPath }) =>
    changed(link, {
      sources: visitEach(link.sources, (source) =>
        changed(source, { path: mentionPath(source.path) }),
      ) as AtlasLink['sources'],
      animationsPath: link.animationsPath && mentionPath(link.animationsPath),
      pieces: visitEach(link.pieces, (piece) =>
        changed(piece, { regionName: visitPart(visitor, 'region', owner, piece.regionName, mention) }),
      ) as LinkedPiece[],
      sequences: visitEach(link.sequences, (one) =>
        changed(one, { animationKey: visitAnimationKey(visitor, one.animationKey, mention) }),
      ) as LinkedSequence[],
    }),
};

/** By the names of a file's tilesheets. */
export function atlasLinksIn(sidecar: Sidecar): Map<string, AtlasLink> {
  return new Map(
    Array.from(sidecar).flatMap(([name, sections]) =>
      Array.from(itemsOf(ATLAS_SECTION, sections).values(), (link) => [name, link] as const),
    ),
  );
}

/** With absolute paths. `path` is the tilesheet's. */
export function sourcesOfAtlas({ sources }: AtlasLink, path: string): PathItem[] {
  return sources.map((source) => ({ ...source, path: resolvePath(folderOf(path), source.path) }));
}

/** `57 regions and 4 animations in 512×300 px`. */
export function describeAtlas({ pieces, sequences }: AtlasLink, { width, height }: Size): string {
  const animations = sequences.filter(({ animationKey }) => animationKey !== undefined).length;
  return `${countOf(pieces.length, 'region')}${animations > 0 ? ` and ${countOf(animations, 'animation')}` : ''} in ${width}×${height} px`;
}

export function storedSources(sources: readonly PathItem[], path: string): AtlasLink['sources'] {
  return sources.map(({ path: source, kind }) => ({ path: relativePath(folderOf(path), source) || '.', kind }));
}

/** Ids start with the number of their source, so those of a source that stays get its new number. */
export function withOtherSources(link: AtlasLink, sources: AtlasLink['sources']): AtlasLink {
  const places = new Map(sources.map(({ path }, index) => [path, index]));
  const renumbered = (id: string): string =>
    id.replace(/^\d+(?=$|[/#])/, (old) =>
      String(places.get(link.sources[Number(old)]?.path ?? '') ?? `was-${old}-${link.sourceDigest.slice(0, 4)}`),
    );
  return {
    ...link,
    sources,
    pieces: link.pieces.map((piece) => ({
      ...piece,
      id: renumbered(piece.id),
      ...(piece.sequence !== undefined && { sequence: renumbered(piece.sequence) }),
    })),
    sequences: link.sequences.map((one) => ({ ...one, id: renumbered(one.id) })),
  };
}
