import type { PictureSizes } from '../content/checkReferences';
import type { Dependencies } from '../content/dependencies';
import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import type { Size } from '../core/geometry';
import { describeLocation, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { extensionOf } from '../core/paths';
import type { ContentReader } from '../core/reader';
import { pictureSize } from '../pictures/pictureSize';
import { checkPictureSize } from '../pictures/pixels';
import { isPng, readPngChunks } from '../pictures/pngChunks';

/** Pictures whose headers we do not read. */
const UNMEASURED = ['.tiff', '.ico'];

/** Reads the sizes of pictures, and checks that they are whole, without decoding them. Each version is read once. */
export class PictureMeasurer {
  private readonly known = new Map<string, Promise<Size | Diagnostic | undefined>>();

  constructor(private readonly reader: ContentReader) {}

  /** `faults` has one for each picture that was found but cannot be read. */
  async measure({ tilesheets }: Dependencies): Promise<{ sizes: PictureSizes; faults: Diagnostic[] }> {
    const sizes = new Map<string, Size>();
    const faults: Diagnostic[] = [];
    for (const [name, { picture }] of tilesheets) {
      const version = picture && (await this.reader.stat(picture).catch(() => undefined))?.version;
      const result =
        picture && (await memo(this.known, `${locationKey(picture)}\0${version}`, () => this.sizeOf(picture)));
      if (result && 'code' in result) faults.push(result);
      else if (result) sizes.set(name, result);
    }
    return { sizes, faults };
  }

  private async sizeOf(picture: Location): Promise<Size | Diagnostic | undefined> {
    try {
      const bytes = await this.reader.read(picture);
      if (isPng(bytes)) readPngChunks(bytes);
      const header = pictureSize(bytes);
      if (header) checkPictureSize(header);
      if (header || UNMEASURED.includes(extensionOf(picture.entry?.name ?? picture.path))) return header;
      throw new ContentError({ code: 'bad-picture', message: 'It is not a picture.', remedy: 'Save it as a PNG.' });
    } catch (error) {
      const { code, message, remedy } = diagnosticOf(error);
      // Such a failure can pass while the file stays the same.
      if (code !== 'bad-picture') this.known.clear();
      return { severity: 'error', code, message: `${describeLocation(picture)}: ${message}`, remedy };
    }
  }
}
