import { Locator } from '../../content/locator';
import { ContentError, diagnosticOf } from '../../core/diagnostics';
import type { Size } from '../../core/geometry';
import { memo } from '../../core/memo';
import { folderOf, resolvePath } from '../../core/paths';
import { decodePicture, isSvg } from '../../pictures/decodePicture';
import { pictureSize } from '../../pictures/pictureSize';
import { checkPictureSize, type Pixels } from '../../pictures/pixels';
import { decodePng, encodePng } from '../../pictures/png';
import { isPng } from '../../pictures/pngChunks';
import { firstAseFrame } from '../aseprite/flatten';
import { isAseFile } from '../aseprite/parse';
import type { ImportSource } from '../plan';

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Its bytes are of a kind that the engine reads. It lacks pixels only where the host cannot decode it. */
export interface SourcePicture extends SourceFile, Size {
  readonly pixels?: Pixels;
  /** It was an Aseprite file or an SVG, and is a PNG of that now. */
  readonly isConverted?: boolean;
}

const LFS_POINTER = 'version https://git-lfs';

/** Runs `work`, and places a failure that names no file in this one. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof ContentError ? new ContentError(diagnosticOf(error, { path })) : error;
  }
}

export function refuseLfsPointer({ path, bytes }: SourceFile): void {
  if (new TextDecoder().decode(bytes.subarray(0, LFS_POINTER.length)) !== LFS_POINTER) return;
  throw new ContentError({
    code: 'lfs-pointer',
    message: 'The file is a Git LFS pointer, not the content itself.',
    remedy: 'Run "git lfs pull" in its repository.',
    location: { path },
  });
}

export function readPicture(file: SourceFile): SourcePicture {
  return inFile(file.path, () => {
    const pixels = isPng(file.bytes) ? decodePng(file.bytes) : undefined;
    const size = pixels ?? pictureSize(file.bytes);
    if (!size) {
      const message = 'The file is not a PNG, JPEG, GIF, BMP or WebP picture.';
      throw new ContentError({ code: 'bad-picture', message, remedy: 'Save it as PNG.' });
    }
    checkPictureSize(size);
    return { ...file, width: size.width, height: size.height, pixels };
  });
}

/** For where the import cannot go on without them. */
export function pixelsOf({ path, pixels }: SourcePicture): Pixels {
  if (pixels) return pixels;
  throw new ContentError({
    code: 'not-png',
    message: 'This picture has to be redrawn for the import, which is done for PNG only.',
    remedy: 'Save it as PNG and use that.',
    location: { path },
  });
}

/** The files that a source refers to. Letter case is forgiven, and a URL or network path is never followed. */
export class SourceFiles {
  private readonly locator: Locator;
  private readonly pictures = new Map<string, Promise<SourcePicture>>();

  constructor(public source: ImportSource) {
    this.locator = new Locator(source.reader);
  }

  /** `reference` is as `holder` gives it; that is the imported file, where absent. Throws a `ContentError`. */
  async read(reference: string, holder = this.source.path): Promise<SourceFile> {
    const folder = folderOf(holder);
    const { location, diagnostic } = await this.locator.locate({ path: resolvePath(folder, reference) }, folder);
    if (!location) {
      const { code = 'not-found', message = 'The file does not exist.', remedy } = diagnostic ?? {};
      const putBack = 'Put the file there and import again.';
      throw new ContentError({ code, message, remedy: remedy ?? putBack, location: { path: holder } });
    }
    const file = { path: location.path, bytes: await this.source.reader.read(location) };
    refuseLfsPointer(file);
    return file;
  }

  /** Each is read once and then kept; for many large pictures use `read` and `readPicture`. */
  picture(reference: string, holder = this.source.path): Promise<SourcePicture> {
    const path = resolvePath(folderOf(holder), reference);
    return memo(this.pictures, path, async () => this.decode(await this.read(reference, holder)));
  }

  /** Any picture that the host can decode. One that the engine cannot read becomes a PNG. */
  async decode(file: SourceFile): Promise<SourcePicture> {
    const { path, bytes } = file;
    const { decodeOther } = this.source;
    const isEngines = pictureSize(bytes) !== undefined;
    let pixels: Pixels;
    try {
      if (isAseFile(bytes)) pixels = firstAseFrame(file);
      else if (!decodeOther || !(isEngines || isSvg(bytes))) return readPicture(file);
      else pixels = await decodePicture(bytes, decodeOther);
    } catch (error) {
      throw error instanceof ContentError ? new ContentError(diagnosticOf(error, { path })) : error;
    }
    return {
      path,
      bytes: isEngines ? bytes : encodePng(pixels),
      width: pixels.width,
      height: pixels.height,
      pixels,
      isConverted: !isEngines,
    };
  }
}
