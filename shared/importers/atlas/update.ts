// Packs loose pictures into a tilesheet, for the first time or again. Nothing here writes.
import type { FileChange } from '../../content/changeSet';
import { refusal } from '../../content/plans/plan';
import type { LinkCheck, SourceUpdate, UpdateOptions } from '../../content/plans/sourceUpdate';
import { remappingRewrite } from '../../content/remapping';
import { rewriteDefinitions, rewriteSidecar } from '../../content/rewrite';
import { withItem } from '../../content/sections';
import { decodeSidecar, encodeSidecar, NO_SIDECAR, sidecarLocation, type Content } from '../../content/sidecar';
import type { ContentError } from '../../core/diagnostics';
import { ORIGIN, type Rect, type Size } from '../../core/geometry';
import { folderOf, relativePath, resolvePath, stemOf } from '../../core/paths';
import type { ContentReader, PathItem } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import { foldCase, listNames } from '../../core/text';
import { updateMember } from '../../editing/members';
import { encodeToBytes } from '../../formats/codec';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import { EMPTY_TILESHEET, imageAt, type Tilesheet } from '../../formats/gts/model';
import { findRegion } from '../../formats/gts/slicing';
import { changed, visitEach } from '../../formats/references/visitor';
import { copyArea, copyPixels } from '../../pictures/paint';
import { createPixels, type Pixels } from '../../pictures/pixels';
import { pictureDigest } from '../aseprite/link';
import {
  definitionsIn,
  freePlace,
  linkedPicture,
  onDisk,
  replacedPicture,
  writeOver,
  type OnDisk,
} from '../common/linkedFiles';
import { identitiesOf } from '../destination/outputFolder';
import { goneName, mergeSequences, sequenceChanges, withRenamedKeys } from './animations';
import {
  ATLAS_SECTION,
  atlasLinksIn,
  sourcesOfAtlas,
  storedSources,
  withOtherSources,
  type AtlasLink,
  type LinkedPiece,
} from './link';
import { decodeLooseFiles, digestOfFiles, listLooseFiles, readLooseFiles } from './looseFiles';
import { movesOfRegions, nameRegions, originsOf, withPackedRegions, type NamedRegions } from './regions';
import { atlasContentOf, type AtlasContent } from './sequences';
import { packTightly } from './skyline';

export interface AtlasOptions extends UpdateOptions {
  /** Gives, by id, whether a sequence is an animation, where the user has said so. */
  readonly decide?: (content: AtlasContent) => ReadonlyMap<string, boolean>;
  /** What the atlas is made from, from now on. */
  readonly sources?: readonly PathItem[];
  /** Of the project's other animations. */
  readonly takenKeys?: readonly string[];
}

export interface AtlasUpdate extends SourceUpdate {
  readonly size: Size;
  readonly link: AtlasLink;
  readonly content: AtlasContent;
}

/** The files of an atlas as they are. For a new one, the sheet has no regions and none of the files is there. */
interface AtlasFiles {
  readonly sheet: Tilesheet;
  readonly link: AtlasLink;
  readonly content: Content<'gts'>;
  readonly sheetFile: OnDisk;
  readonly sidecarFile: OnDisk;
}

/** The pieces whose files are gone and that something still shows, and the animations that stay for the same reason. */
async function stillInUse(
  { sheet, link, sheetFile }: AtlasFiles,
  content: AtlasContent,
  gone: readonly LinkedPiece[],
  animations: { path: string; members: readonly Animation[] },
  { usedKeys, usedRegions }: AtlasOptions,
): Promise<{ kept: Set<LinkedPiece>; keptKeys: Set<string> }> {
  const ids = new Set(content.sequences.map(({ id }) => id));
  const ended = link.sequences.flatMap(({ id, animationKey }) => (ids.has(id) ? [] : (animationKey ?? [])));
  const keptKeys = new Set(ended.length > 0 ? ((await usedKeys?.(animations.path, ended)) ?? ended) : []);
  const names = gone.map(({ regionName }) => regionName);
  const outside =
    gone.length > 0
      ? ((await usedRegions?.({ location: { path: sheetFile.path }, name: sheet.name }, animations.path)) ?? names)
      : [];
  const used = new Set(Array.from(outside, foldCase));
  const sequenceOfKey = new Map(link.sequences.map(({ id, animationKey }) => [animationKey, id]));
  const sequenceOfRegion = new Map(link.pieces.map(({ regionName, sequence }) => [regionName, sequence]));
  for (const { key, frames } of animations.members) {
    // An animation lets go of the frames of its own sequence.
    const own = keptKeys.has(key) ? undefined : sequenceOfKey.get(key);
    if (own !== undefined && !ids.has(own)) continue;
    for (const { tilesheet, regionName } of frames) {
      if (tilesheet === sheet.name && (own === undefined || sequenceOfRegion.get(regionName) !== own))
        used.add(foldCase(regionName));
    }
  }
  return {
    kept: new Set(gone.filter(({ regionName }) => used.has(foldCase(regionName)) && findRegion(sheet, regionName))),
    keptKeys,
  };
}

function packedPicture(
  sheet: Tilesheet,
  { sources }: NamedRegions,
  old: Pixels | undefined,
): { pixels: Pixels; areas: readonly Rect[] } {
  const pieces = sources.map(({ pixels, formerName = '' }) => {
    if (pixels) return pixels;
    const area = findRegion(sheet, formerName)?.area;
    if (old && area) return copyArea(old, area);
    throw refusal(
      'missing-picture',
      `The region "${formerName}" has no file of its own, and the sheet's picture cannot be read.`,
      'Bring the picture back, or remove the region.',
    );
  });
  const { width, height, areas } = packTightly(pieces);
  const pixels = createPixels(width, height);
  pieces.forEach((piece, index) => copyPixels(pixels, piece, areas[index] ?? ORIGIN));
  return { pixels, areas };
}

async function pack(
  reader: ContentReader,
  files: AtlasFiles,
  content: AtlasContent,
  sourceDigest: string,
  options: AtlasOptions,
): Promise<AtlasUpdate> {
  const { sheet, link: stored, sheetFile, sidecarFile } = files;
  const [{ name }, { path }] = [sheet, sheetFile];
  const folder = folderOf(path);
  const animationFile = stored.animationsPath
    ? await onDisk(reader, resolvePath(folder, stored.animationsPath))
    : await freePlace(reader, folder, stemOf(path), '.gani');
  const animations = definitionsIn('gani', animationFile);
  const link = withRenamedKeys(stored, name, animations.members);

  const origins = originsOf(content.pieces, link.pieces);
  const continued = new Set(origins.values());
  const gone = link.pieces.filter((piece) => !continued.has(piece));
  const { kept, keptKeys } = await stillInUse(
    { ...files, link },
    content,
    gone,
    { path: animationFile.path, members: animations.members },
    options,
  );
  const regions = nameRegions(sheet, content, link.pieces, origins, kept);
  const remapping = { location: { path }, name, ...movesOfRegions(sheet, regions) };
  const oldPicture = await linkedPicture(reader, sheet);
  const { pixels, areas } = packedPicture(sheet, regions, oldPicture.pixels);
  const picture = await replacedPicture(reader, path, oldPicture, link.pictureDigest, pixels);

  const takenKeys = [...(options.takenKeys ?? []), ...animations.members.map(({ key }) => key)];
  const sequences = sequenceChanges({
    sheetName: name,
    link,
    content,
    regions,
    takenKeys,
    keptKeys,
    decisions: options.decide?.(content),
  });
  const scope = { sections: options.sections ?? [], from: { path } };
  const dropped = new Set(regions.dropped);
  function mergeAnimationFile(old: Content<'gani'>): Content<'gani'> {
    const ownKeys = new Set(sequences.changes.map(({ key }) => key));
    const marked = (frame: AnimationFrame): AnimationFrame =>
      frame.tilesheet === name && dropped.has(frame.regionName)
        ? { ...frame, regionName: goneName(frame.regionName) }
        : frame;
    const prepared = visitEach(old.definitions.members, (one) =>
      ownKeys.has(one.key) ? changed(one, { frames: visitEach(one.frames, marked) }) : one,
    );
    const moved = rewriteDefinitions(
      changed(old.definitions, { members: prepared }),
      remappingRewrite(remapping, false),
    );
    const members = mergeSequences(moved.members, { member: sheet, location: { path } }, sequences.changes);
    return changed(old, { definitions: changed(moved, { members }) });
  }
  const newAnimations = mergeAnimationFile({ definitions: animations, sidecar: NO_SIDECAR }).definitions;

  const animationsPath =
    link.animationsPath ?? (newAnimations.members.length > 0 ? relativePath(folder, animationFile.path) : undefined);
  const next: AtlasLink = {
    ...link,
    ...(animationsPath !== undefined && { animationsPath }),
    sourceDigest,
    pictureDigest: pictureDigest(pixels),
    pieces: [...regions.linked],
    sequences: sequences.linked,
  };
  const repacked = (old: Tilesheet): Tilesheet =>
    changed(withPackedRegions(old, regions, areas), { image: picture.image ?? old.image });
  const remember =
    picture.bytes &&
    options.remembering?.(repacked(sheet), { pixels, bytes: picture.bytes }, remapping.moves.length > 0);
  function mergeSheet(old: Content<'gts'>): Content<'gts'> {
    const { definitions } = updateMember(old, identitiesOf(old.definitions).indexOf(name), repacked);
    const sidecar = withItem(
      rewriteSidecar(old.sidecar, 'gts', remappingRewrite(remapping, false), scope),
      name,
      ATLAS_SECTION,
      '',
      next,
    );
    return { definitions, sidecar: remember?.(sidecar) ?? sidecar };
  }
  const merged = mergeSheet(files.content);

  const writes: [part: string, change: FileChange | false | undefined][] = [
    ['the picture', picture.change],
    [
      'the regions',
      merged.definitions !== files.content.definitions &&
        writeOver(sheetFile, encodeToBytes(merged.definitions, { path })),
    ],
    [
      'the animations',
      newAnimations !== animations &&
        writeOver(animationFile, encodeToBytes(newAnimations, { path: animationFile.path })),
    ],
  ];
  const newlyKept = regions.linked.filter(
    ({ isGone, digest: own }) => isGone && !link.pieces.some((old) => old.isGone && old.digest === own),
  );
  const keptNote = `The sheet keeps ${listNames(newlyKept.map(({ regionName }) => regionName))}, which content still shows although the file is gone.`;
  return {
    sourceDigest,
    remapping,
    lost: [],
    size: { width: pixels.width, height: pixels.height },
    link: next,
    content,
    changes: [
      ...writes.flatMap(([, one]) => one || []),
      ...(sameValue(merged.sidecar, files.content.sidecar)
        ? []
        : [writeOver(sidecarFile, encodeSidecar(merged.sidecar, { path }, sidecarFile.bytes))]),
    ],
    tilesheet: {
      path,
      merge: mergeSheet,
      saved: sheetFile.bytes && { before: files.content.definitions, after: merged.definitions },
    },
    animations: {
      path: animationFile.path,
      merge: mergeAnimationFile,
      saved: animationFile.bytes && { before: animations, after: newAnimations },
    },
    parts: writes.flatMap(([part, one]) => (one ? [part] : [])),
    notes: [...(picture.note ? [picture.note] : []), ...(newlyKept.length > 0 ? [keptNote] : [])],
  };
}

export interface LoadedPictures {
  readonly sources: readonly PathItem[];
  readonly sourceDigest: string;
  readonly content: AtlasContent;
}

function noPictures([first]: readonly PathItem[]): ContentError {
  return refusal(
    'not-found',
    'There is no picture to pack.',
    'Give PNG, GIF, JPEG, BMP or WebP files, or a folder of them.',
    first && { path: first.path },
  );
}

export async function loadLoosePictures(
  reader: ContentReader,
  sources: readonly PathItem[],
  decodeOther: AtlasOptions['decodeOther'],
): Promise<LoadedPictures> {
  const read = await readLooseFiles(reader, (await listLooseFiles(reader, sources)).files);
  if (read.length === 0) throw noPictures(sources);
  return {
    sources,
    sourceDigest: digestOfFiles(read),
    content: atlasContentOf(await decodeLooseFiles(read, decodeOther)),
  };
}

/** The tilesheet is written over whatever is at `path`. Its picture and its animations take names that are free. */
export async function planNewAtlas(
  reader: ContentReader,
  path: string,
  name: string,
  { sources, sourceDigest, content }: LoadedPictures,
  options: AtlasOptions,
): Promise<AtlasUpdate> {
  const folder = folderOf(path);
  const sheet = {
    ...EMPTY_TILESHEET,
    name,
    image: imageAt({ path: (await freePlace(reader, folder, stemOf(path), '.png')).path }),
  };

  const link: AtlasLink = {
    version: 1,
    sources: storedSources(sources, path),
    sourceDigest: '',
    pictureDigest: '',
    pieces: [],
    sequences: [],
  };
  const fresh = async (at: string): Promise<OnDisk> => ({
    path: at,
    version: (await reader.stat({ path: at }))?.version ?? null,
  });
  const [sheetFile, sidecarFile] = [await fresh(path), await fresh(sidecarLocation({ path }).path)];
  const blank = { definitions: { format: 'gts' as const, members: [sheet] }, sidecar: NO_SIDECAR };
  return pack(reader, { sheet, link, content: blank, sheetFile, sidecarFile }, content, sourceDigest, options);
}

/** Compares the tilesheet `name` in the file at `path` with its pictures. Throws a `ContentError` while one is broken. */
export async function checkAtlas(
  reader: ContentReader,
  path: string,
  name: string,
  options: AtlasOptions,
): Promise<LinkCheck & { update?: AtlasUpdate }> {
  const sidecarFile = await onDisk(reader, sidecarLocation({ path }).path);
  const sidecar = sidecarFile.bytes ? decodeSidecar(sidecarFile.bytes, { path }) : NO_SIDECAR;
  const stored = atlasLinksIn(sidecar).get(name);
  const link = stored && options.sources ? withOtherSources(stored, storedSources(options.sources, path)) : stored;
  const sheetFile = await onDisk(reader, path);
  const definitions = definitionsIn('gts', sheetFile);
  const sheet = definitions.members.find((member) => member.name === name);
  if (!link || !sheet) return { sources: [] };

  const given = sourcesOfAtlas(link, path);
  const { files, folders } = await listLooseFiles(reader, given);
  const watched = { sources: given.map((source) => source.path), folders };
  const read = await readLooseFiles(
    reader,
    files.filter((file) => file.path !== sheet.image.filePath),
  );
  if (read.length === 0) throw noPictures(given);
  const sourceDigest = digestOfFiles(read);
  if (sourceDigest === link.sourceDigest && !options.force) return watched;
  const content = atlasContentOf(await decodeLooseFiles(read, options.decodeOther));
  const update = await pack(
    reader,
    { sheet, link, content: { definitions, sidecar }, sheetFile, sidecarFile },
    content,
    sourceDigest,
    options,
  );
  return { ...watched, update };
}
