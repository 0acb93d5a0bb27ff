// Finds and reads the pictures of an atlas.
import pLimit from 'p-limit';
import { readSidecar } from '../../content/sidecar';
import { ContentError, diagnosticOf } from '../../core/diagnostics';
import { digest } from '../../core/digest';
import { totalArea } from '../../core/geometry';
import { assetTypeOf } from '../../core/location';
import { orAbsent } from '../../core/orAbsent';
import { folderOf, resolvePath } from '../../core/paths';
import type { ContentReader, PathItem } from '../../core/reader';
import { compareNames, countOf } from '../../core/text';
import { formatOf } from '../../formats/document';
import { decodePicture } from '../../pictures/decodePicture';
import { decodeGif, isGif, type GifFrames } from '../../pictures/gif';
import type { Pixels } from '../../pictures/pixels';
import { definitionsIn, onDisk } from '../common/linkedFiles';
import { atlasLinksIn } from './link';

export interface LooseFile {
  /** The number of its source, and its path within a folder. */
  readonly id: string;
  readonly path: string;
}

export interface LoosePicture extends LooseFile, Partial<GifFrames> {
  readonly frames: readonly Pixels[];
}

export interface LooseListing {
  /** In the order of their names, with numbers counted as numbers. */
  readonly files: readonly LooseFile[];
  /** All in which a new picture would count. */
  readonly folders: readonly string[];
}

export type ReadLooseFile = LooseFile & { readonly bytes: Uint8Array };

export const MOST_LOOSE_PICTURES = 10_000;
const MOST_FOLDERS = 2000;
const MOST_PIXELS = 2 ** 27;
const READS_AT_ONCE = 16;

export function isLoosePicture(path: string): boolean {
  return assetTypeOf({ path }) === 'Image';
}

function tooMuch(message: string, path: string): ContentError {
  return new ContentError({
    code: 'too-large',
    message,
    remedy: 'Pack fewer pictures into each sheet.',
    location: { path },
  });
}

/** These are left out, or two atlases of one folder would pack each other's pictures without end. */
async function packedPicturesOf(reader: ContentReader, path: string): Promise<string[]> {
  const links = atlasLinksIn((await readSidecar(reader, { path })).sidecar);
  const sheets = links.size > 0 ? definitionsIn('gts', await onDisk(reader, path)).members : [];
  return sheets.flatMap(({ name, image }) => (links.has(name) ? (image.filePath ?? []) : []));
}

/** A folder that is missing fails, and a file that is missing is left out. `see` is told of each file, and may throw. */
export async function listLooseFiles(
  reader: ContentReader,
  sources: readonly PathItem[],
  see?: (path: string) => void,
): Promise<LooseListing> {
  const files = new Map<string, LooseFile>();
  const folders: string[] = [];
  const sheets: string[] = [];
  function take(id: string, path: string): void {
    see?.(path);
    if (formatOf({ path }) === 'gts') sheets.push(path);
    if (isLoosePicture(path) && !files.has(path)) files.set(path, { id, path });
    if (files.size > MOST_LOOSE_PICTURES)
      throw tooMuch(`There are more than ${countOf(MOST_LOOSE_PICTURES, 'picture')}.`, folderOf(path));
  }
  async function visit(id: string, folder: string): Promise<void> {
    if (folders.push(folder) > MOST_FOLDERS)
      throw tooMuch(`There are more than ${countOf(MOST_FOLDERS, 'folder')}.`, folder);
    const items = (await reader.listFolder(folder))
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => compareNames(a.name, b.name));
    for (const { name, kind } of items) if (kind === 'file') take(`${id}/${name}`, resolvePath(folder, name));
    // A link may lead back to a folder above.
    for (const { name, kind, link } of items)
      if (kind === 'folder' && !link) await visit(`${id}/${name}`, resolvePath(folder, name));
  }
  for (const [index, { path, kind }] of sources.entries()) {
    if (kind === 'folder') await visit(String(index), path);
    else if (await reader.stat({ path })) take(String(index), path);
  }
  for (const path of sheets)
    for (const picture of (await orAbsent(() => packedPicturesOf(reader, path))) ?? []) files.delete(picture);
  return { files: [...files.values()].sort((a, b) => compareNames(a.path, b.path)), folders };
}

export function readLooseFiles(reader: ContentReader, files: readonly LooseFile[]): Promise<ReadLooseFile[]> {
  return pLimit(READS_AT_ONCE).map(files, async (file) => ({ ...file, bytes: await reader.read({ path: file.path }) }));
}

export function digestOfFiles(files: readonly ReadLooseFile[]): string {
  return digest(files.map(({ id, bytes }) => `${id}\0${digest(bytes)}`).join('\0'));
}

/** `decodeOther` is for what is neither PNG nor GIF. */
export async function decodeLooseFiles(
  files: readonly ReadLooseFile[],
  decodeOther: (bytes: Uint8Array) => Promise<Pixels> = () => Promise.reject(new Error('No decoder.')),
): Promise<LoosePicture[]> {
  const pictures: LoosePicture[] = [];
  let pixels = 0;
  for (const { id, path, bytes } of files) {
    try {
      const decoded = isGif(bytes) ? decodeGif(bytes) : { frames: [await decodePicture(bytes, decodeOther)] };
      pictures.push({ id, path, ...decoded });
      pixels += totalArea(decoded.frames);
    } catch (error) {
      throw new ContentError(diagnosticOf(error, { path }));
    }
    if (pixels > MOST_PIXELS)
      throw tooMuch(
        `With this one, the pictures come to more than ${Math.floor(MOST_PIXELS / 1e6)} million pixels.`,
        path,
      );
  }
  return pictures;
}
