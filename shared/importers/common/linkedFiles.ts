// The files that a link makes, as they are on disk and as they are to be.
import type { FileChange } from '../../content/changeSet';
import { fileNameOf, folderOf, resolvePath, stemOf } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { decodeDefinitions } from '../../formats/codec';
import type { Definitions, FormatId } from '../../formats/document';
import { imageAt, type ImageRef, type Tilesheet } from '../../formats/gts/model';
import type { Pixels } from '../../pictures/pixels';
import { decodePng, encodePng } from '../../pictures/png';
import { pictureDigest } from '../aseprite/link';
import { orAbsent } from '../../core/orAbsent';

export interface OnDisk {
  readonly path: string;
  /** `null` where there is no file. */
  readonly version: string | null;
  readonly bytes?: Uint8Array;
}

export async function onDisk(reader: ContentReader, path: string): Promise<OnDisk> {
  const stat = await reader.stat({ path });
  return { path, version: stat?.version ?? null, bytes: stat && (await reader.read({ path })) };
}

export async function freePlace(
  reader: ContentReader,
  folder: string,
  stem: string,
  extension: string,
): Promise<OnDisk> {
  for (let attempt = 1; ; attempt++) {
    const path = resolvePath(folder, `${stem}${attempt > 1 ? `-${attempt}` : ''}${extension}`);
    if (!(await reader.stat({ path }))) return { path, version: null };
  }
}

export function writeOver({ path, version }: OnDisk, bytes: Uint8Array): FileChange {
  return { kind: 'write', location: { path }, bytes: [bytes], expected: version };
}

export function definitionsIn<F extends FormatId>(format: F, { path, bytes }: OnDisk): Definitions<F> {
  return bytes ? decodeDefinitions(format, bytes, { path }).definitions : { format, members: [] };
}

export interface LinkedPicture {
  readonly file?: OnDisk;
  readonly pixels?: Pixels;
}

export async function linkedPicture(reader: ContentReader, { image }: Tilesheet): Promise<LinkedPicture> {
  const file = image.filePath ? await onDisk(reader, image.filePath) : undefined;
  const stored = file?.bytes;
  return { file, pixels: stored && (await orAbsent(() => decodePng(stored))) };
}

export interface PictureUpdate {
  readonly change?: FileChange;
  readonly image?: ImageRef;
  readonly note?: string;
  /** The picture that the link made last time, if that is still there. */
  readonly earlier?: Pixels;
  /** Of the file that will hold the source's picture. Absent where one that was painted on stays in use. */
  readonly bytes?: Uint8Array;
}

/**
 * Only a picture that the link made, whose digest was `lastDigest`, is replaced. Beside any other, such as one painted
 * on since, a new one is made. `path` is the tilesheet's.
 */
export async function replacedPicture(
  reader: ContentReader,
  path: string,
  { file, pixels: present }: LinkedPicture,
  lastDigest: string,
  pixels: Pixels,
): Promise<PictureUpdate> {
  const [found, wanted] = [present && pictureDigest(present), pictureDigest(pixels)];
  const earlier = found === lastDigest ? present : undefined;
  if (found === wanted) return { earlier, bytes: file?.bytes };
  const isReplaced = file && (!file.bytes || earlier);
  if (!isReplaced && wanted === lastDigest) return {};
  const bytes = encodePng(pixels);
  if (isReplaced) return { change: writeOver(file, bytes), earlier, bytes };

  const place = await freePlace(reader, folderOf(file?.path ?? path), stemOf(path), '.png');
  const note = `The picture had been changed by other means, so it is kept and the new one is ${fileNameOf(place.path)}.`;
  return { change: writeOver(place, bytes), image: imageAt({ path: place.path }), note, bytes };
}
