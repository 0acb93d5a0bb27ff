// Bringing a linked tilesheet and its animations up to date with their source. Nothing here writes.

import type { FileChange } from '../../content/changeSet';
import { NO_SIDECAR, decodeSidecar, encodeSidecar, sidecarLocation, type Content } from '../../content/sidecar';
import { withSource } from '../../content/sources';
import { ContentError } from '../../core/diagnostics';
import { fileNameOf, folderOf, relativePath, resolvePath, stemOf } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import { countOf } from '../../core/text';
import { decodeDefinitions, encodeToBytes } from '../../formats/codec';
import type { Definitions, FormatId } from '../../formats/document';
import { imageAt, type ImageRef, type Tilesheet } from '../../formats/gts/model';
import { decodePng, encodePng } from '../../pictures/png';
import { orAbsent } from '../common/optional';
import { ImportReport } from '../common/report';
import { SourceFiles, inFile } from '../common/sourceFiles';
import { convertArtwork, readArtwork, type Converted } from './convert';
import { createLink, linkedClips, linkedRegion, linksIn, pictureDigest, sourceDigest, type Link } from './link';
import { mergeAnimations, type AnimationChange } from './mergeAnimations';
import { mergeTilesheet, movesFrom, regionNameIn } from './mergeTilesheet';

/** The update of one file, for a value of it that has unsaved changes. */
export interface DocumentMerge<F extends FormatId> {
  readonly path: string;
  readonly merge: (content: Content<F>) => Content<F>;
}

export interface LinkUpdate {
  /** Each fails if its file has changed since it was read. */
  readonly changes: readonly FileChange[];
  readonly tilesheet: DocumentMerge<'gts'>;
  readonly animations: DocumentMerge<'gani'>;
  /** What differs, such as "the picture" and "2 animations". Empty if only the link does. */
  readonly parts: readonly string[];
  readonly notes: readonly string[];
}

export interface LinkCheck {
  /** The files that the source consists of. */
  readonly sources: readonly string[];
  /** Absent if the source is as it was. */
  readonly update?: LinkUpdate;
}

export interface UpdateOptions {
  /** Even if the source is as it was. */
  readonly force?: boolean;
  /** Those of these keys, of the animation file at `path`, that other content uses. Asked only when tags have vanished. */
  usedKeys?(path: string, keys: readonly string[]): Promise<ReadonlySet<string>>;
}

interface OnDisk {
  readonly path: string;
  /** `null` where there is no file. */
  readonly version: string | null;
  readonly bytes?: Uint8Array;
}

async function onDisk(reader: ContentReader, path: string): Promise<OnDisk> {
  const stat = await reader.stat({ path });
  return { path, version: stat?.version ?? null, bytes: stat && (await reader.read({ path })) };
}

async function freePlace(reader: ContentReader, folder: string, stem: string, extension: string): Promise<OnDisk> {
  for (let attempt = 1; ; attempt++) {
    const path = resolvePath(folder, `${stem}${attempt > 1 ? `-${attempt}` : ''}${extension}`);
    if (!(await reader.stat({ path }))) return { path, version: null };
  }
}

function write({ path, version }: OnDisk, bytes: Uint8Array): FileChange {
  return { kind: 'write', location: { path }, bytes: [bytes], expected: version };
}

function definitionsIn<F extends FormatId>(format: F, { path, bytes }: OnDisk): Definitions<F> {
  return bytes ? decodeDefinitions(format, bytes, { path }).definitions : { format, members: [] };
}

/** Only a picture that the link made is replaced. Beside any other, such as one painted on since, a new one is made. */
async function pictureUpdate(
  reader: ContentReader,
  path: string,
  sheet: Tilesheet,
  link: Link,
  { pixels }: Converted,
): Promise<{ change?: FileChange; image?: ImageRef; note?: string }> {
  const current = sheet.image.filePath ? await onDisk(reader, sheet.image.filePath) : undefined;
  const bytes = current?.bytes;
  const [found, wanted] = [bytes && (await orAbsent(() => pictureDigest(decodePng(bytes)))), pictureDigest(pixels)];
  if (found === wanted) return {};
  if (current && (!bytes || found === link.pictureDigest)) return { change: write(current, encodePng(pixels)) };
  if (wanted === link.pictureDigest) return {};
  const place = await freePlace(reader, folderOf(current?.path ?? path), stemOf(path), '.png');
  const note = `The picture had been changed by other means, so it is kept and the new one is ${fileNameOf(place.path)}.`;
  return { change: write(place, encodePng(pixels)), image: imageAt({ path: place.path }), note };
}

async function animationChange(
  path: string,
  sheet: Tilesheet,
  link: Link,
  converted: Converted,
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
    move: movesFrom(link, converted),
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

  const picture = await pictureUpdate(reader, path, sheet, link, converted);
  const change = await animationChange(path, sheet, link, converted, options);
  const animationFile = link.animationsPath
    ? await onDisk(reader, resolvePath(folder, link.animationsPath))
    : await freePlace(reader, folder, stemOf(path), '.gani');
  const animations = definitionsIn('gani', animationFile);
  const { members, clips, notes } = mergeAnimations(animations.members, change);
  const animationsPath =
    link.animationsPath ?? (members.length > 0 ? relativePath(folder, animationFile.path) : undefined);
  const next = createLink({ ...link, sourceDigest: digest, animationsPath }, converted, clips);
  const mergeSheet = (content: Content<'gts'>): Content<'gts'> =>
    mergeTilesheet(content, name, converted, next, picture.image);
  const merged = mergeSheet({ definitions, sidecar });

  const changedAnimations = countChanged(animations, { ...animations, members });
  const writes: [part: string, change: FileChange | false | undefined][] = [
    ['the picture', picture.change],
    [
      'the tilesheet',
      merged.definitions !== definitions && write(sheetFile, encodeToBytes(merged.definitions, { path })),
    ],
    [
      countOf(changedAnimations, 'animation'),
      changedAnimations > 0 &&
        write(animationFile, encodeToBytes({ ...animations, members }, { path: animationFile.path })),
    ],
  ];
  const update: LinkUpdate = {
    changes: [
      ...writes.flatMap(([, one]) => one || []),
      ...(sameValue(merged.sidecar, sidecar)
        ? []
        : [write(sidecarFile, encodeSidecar(merged.sidecar, { path }, sidecarFile.bytes))]),
    ],
    tilesheet: { path, merge: mergeSheet },
    animations: {
      path: animationFile.path,
      merge: (content) => ({
        ...content,
        definitions: { ...content.definitions, members: mergeAnimations(content.definitions.members, change).members },
      }),
    },
    parts: writes.flatMap(([part, one]) => (one ? [part] : [])),
    notes: picture.note ? [picture.note, ...notes] : notes,
  };
  return { sources, update };
}
