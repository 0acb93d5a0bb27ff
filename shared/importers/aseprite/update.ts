// Bringing a linked tilesheet and its animations up to date with their source. Nothing here writes.

import type { FileChange } from '../../content/changeSet';
import type { LinkCheck, SourceUpdate, UpdateOptions } from '../../content/plans/sourceUpdate';
import { remappingRewrite } from '../../content/remapping';
import { rewriteSidecar } from '../../content/rewrite';
import { decodeSidecar, encodeSidecar, NO_SIDECAR, sidecarLocation, type Content } from '../../content/sidecar';
import { withSource } from '../../content/sources';
import { ContentError } from '../../core/diagnostics';
import { folderOf, relativePath, resolvePath, stemOf } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import { countOf } from '../../core/text';
import { encodeToBytes } from '../../formats/codec';
import type { Definitions } from '../../formats/document';
import type { Tilesheet } from '../../formats/gts/model';
import { findOverride, findRegion } from '../../formats/gts/slicing';
import { changed } from '../../formats/references/visitor';
import type { Pair } from '../../pictures/frames/pairing';
import { definitionsIn, freePlace, linkedPicture, onDisk, replacedPicture, writeOver } from '../common/linkedFiles';
import { ImportReport } from '../common/report';
import { inFile, SourceFiles } from '../common/sourceFiles';
import { convertArtwork, readArtwork, type Converted } from './convert';
import { cellMove, movesOfPairs, pairsSince, type CellMove } from './frameMoves';
import { createLink, linkedClips, linkedRegion, linksIn, sourceDigest, type Link } from './link';
import { mergeAnimations, type AnimationChange } from './mergeAnimations';
import { isSlicedAnew } from './mergeRegion';
import { mergeTilesheet, regionNameIn } from './mergeTilesheet';

/** What becomes of the linked region's frames. If it was sliced anew here, they are not the source's, and stay. */
function movesIn(
  sheet: Tilesheet,
  link: Link,
  converted: Converted,
  pairs: readonly (Pair | undefined)[],
): ReturnType<typeof movesOfPairs> & { isOwn: boolean; notes: string[] } {
  const [base, ours] = [linkedRegion(link), findRegion(sheet, regionNameIn(sheet, link))];
  const isOwn = ours !== undefined && !isSlicedAnew(base, ours);
  const found = movesOfPairs(ours?.name ?? '', base, converted.region, isOwn ? pairs : []);
  const edited = found.lost.filter(
    ({ xTile, yTile }) => ours && !sameValue(findOverride(ours, xTile, yTile), findOverride(base, xTile, yTile)),
  );
  const notes = [
    edited.length > 0 && `The collision of ${countOf(edited.length, 'deleted frame')} has gone with it.`,
    found.guessed > 0 &&
      `No likeness was found for ${countOf(found.guessed, 'redrawn frame')}, so each keeps its number.`,
  ];
  return { ...found, isOwn, notes: notes.filter((note) => note !== false) };
}

async function animationChange(
  path: string,
  sheet: Tilesheet,
  link: Link,
  converted: Converted,
  move: CellMove,
  options: UpdateOptions,
): Promise<AnimationChange> {
  const name = regionNameIn(sheet, link);
  const clips = linkedClips(link);
  const gone = clips
    .filter(({ tag }) => !converted.clips.some((clip) => clip.tag === tag))
    .map(({ animationKey }) => animationKey);
  return {
    tilesheet: sheet.name,
    before: { region: { ...linkedRegion(link), name }, clips },
    after: { region: { ...converted.region, name }, clips: converted.clips },
    move,
    usedKeys:
      (gone.length > 0 && link.animationsPath
        ? await options.usedKeys?.(resolvePath(folderOf(path), link.animationsPath), gone)
        : undefined) ?? new Set(),
    complete: (animation) => withSource('gani', animation, 'gts', sheet.name, { path }),
  };
}

function countChanged({ members: before }: Definitions<'gani'>, { members: after }: Definitions<'gani'>): number {
  const earlier = new Map(before.map((animation) => [animation.key, animation]));
  const removed = before.filter(({ key }) => !after.some((animation) => animation.key === key));
  return removed.length + after.filter((animation) => !sameValue(animation, earlier.get(animation.key))).length;
}

/**
 * Compares the tilesheet `name` in the file at `path` with its source. Throws a `ContentError` if the source is
 * missing or any of it is broken, as it is while Aseprite is writing it.
 */
export async function checkLink(
  reader: ContentReader,
  path: string,
  name: string,
  options: UpdateOptions = {},
): Promise<LinkCheck> {
  const folder = folderOf(path);
  const sidecarFile = await onDisk(reader, sidecarLocation({ path }).path);
  const sidecar = sidecarFile.bytes ? decodeSidecar(sidecarFile.bytes, { path }) : NO_SIDECAR;
  const link = linksIn(sidecar).get(name);
  if (!link) return { sources: [] };
  const source = {
    ...(await new SourceFiles({ path, reader, bytes: new Uint8Array() }).read(link.sourcePath)),
    reader,
    decodeOther: options.decodeOther,
  };
  const report = new ImportReport({ path: source.path });
  const artwork = await readArtwork(source, report);
  const sources = [source, ...artwork.companions].map((file) => file.path);
  const digest = sourceDigest(source, artwork);
  if (digest === link.sourceDigest && !options.force) return { sources };

  const sheetFile = await onDisk(reader, path);
  const definitions = definitionsIn('gts', sheetFile);
  const sheet = definitions.members.find((member) => member.name === name);
  if (!sheet) return { sources: [] };
  const converted = inFile(source.path, () => convertArtwork(artwork, report));
  const failure = report.diagnostics().find(({ severity }) => severity === 'error');
  if (failure) throw new ContentError(failure);

  const picture = await replacedPicture(
    reader,
    path,
    await linkedPicture(reader, sheet),
    link.pictureDigest,
    converted.pixels,
  );
  const pairs = pairsSince(link, converted, picture.earlier);
  // An open document can hold an older link than its file does.
  const moveSince = (held: Link): CellMove =>
    cellMove(
      linkedRegion(held),
      converted.region,
      held.frameDigests === link.frameDigests ? pairs : pairsSince(held, converted),
    );
  const { moves, displaced, lost, isOwn, notes: frameNotes } = movesIn(sheet, link, converted, pairs);
  const remapping = { location: { path }, name, moves, displaced };
  const change = await animationChange(path, sheet, link, converted, moveSince(link), options);
  const animationFile = link.animationsPath
    ? await onDisk(reader, resolvePath(folder, link.animationsPath))
    : await freePlace(reader, folder, stemOf(path), '.gani');
  const animations = definitionsIn('gani', animationFile);
  const { members, clips, notes } = mergeAnimations(animations.members, change);
  const animationsPath =
    link.animationsPath ?? (members.length > 0 ? relativePath(folder, animationFile.path) : undefined);
  const next = createLink({ ...link, sourceDigest: digest, animationsPath }, converted, clips);
  function followSource(content: Content<'gts'>): Content<'gts'> {
    const result = mergeTilesheet(content, name, converted, next, moveSince, picture.image);
    const scope = { sections: options.sections ?? [], from: { path } };
    return changed(result, {
      sidecar: rewriteSidecar(result.sidecar, 'gts', remappingRewrite(remapping, false), scope),
    });
  }
  const newSheet =
    followSource({ definitions, sidecar }).definitions.members.find((member) => member.name === name) ?? sheet;
  const { bytes } = picture;
  const remember =
    isOwn && bytes ? options.remembering?.(newSheet, { pixels: converted.pixels, bytes }, moves.length > 0) : undefined;
  function mergeSheet(content: Content<'gts'>): Content<'gts'> {
    const result = followSource(content);
    return remember ? changed(result, { sidecar: remember(result.sidecar) }) : result;
  }
  const merged = mergeSheet({ definitions, sidecar });

  const changedAnimations = countChanged(animations, { ...animations, members });
  const writes: [part: string, change: FileChange | false | undefined][] = [
    ['the picture', picture.change],
    [
      'the tilesheet',
      merged.definitions !== definitions && writeOver(sheetFile, encodeToBytes(merged.definitions, { path })),
    ],
    [
      countOf(changedAnimations, 'animation'),
      changedAnimations > 0 &&
        writeOver(animationFile, encodeToBytes({ ...animations, members }, { path: animationFile.path })),
    ],
  ];
  const update: SourceUpdate = {
    sourceDigest: digest,
    remapping,
    lost,
    changes: [
      ...writes.flatMap(([, one]) => one || []),
      ...(sameValue(merged.sidecar, sidecar)
        ? []
        : [writeOver(sidecarFile, encodeSidecar(merged.sidecar, { path }, sidecarFile.bytes))]),
    ],
    tilesheet: { path, saved: { before: definitions, after: merged.definitions }, merge: mergeSheet },
    animations: {
      path: animationFile.path,
      saved: animationFile.bytes && {
        before: animations,
        after: changedAnimations > 0 ? { ...animations, members } : animations,
      },
      merge: (content) => ({
        ...content,
        definitions: { ...content.definitions, members: mergeAnimations(content.definitions.members, change).members },
      }),
    },
    parts: writes.flatMap(([part, one]) => (one ? [part] : [])),
    notes: [...(picture.note ? [picture.note] : []), ...notes, ...frameNotes],
  };
  return { sources, update };
}
