import { checkReferences } from '#shared/content/checkReferences';
import { findScene } from '#shared/content/findScene';
import { createLoader } from '#shared/content/loader';
import { resolveScene } from '#shared/content/resolveScene';
import { ContentError, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import type { Rect } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import type { Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import type { Picture } from '#shared/drawing/art';
import { drawnBounds, drawScene } from '#shared/drawing/drawScene';
import { gatherArt } from '#shared/drawing/gatherArt';
import { deviceEdge } from '#shared/drawing/raster';
import { applyColourKey, type ColourKey } from '#shared/pictures/colourKey';
import { decodePicture } from '#shared/pictures/decodePicture';
import { checkPictureSize, cropPixels, type Pixels } from '#shared/pictures/pixels';
import type { PlaybackMode } from '#shared/runtime/animator';
import { Playback } from '#shared/runtime/playback';
import { startScene } from '#shared/validation/sceneLoading';

export interface RenderOptions {
  /** Of the scene, where the file holds several. */
  readonly id?: string;
  /** Seconds since the scene was loaded. */
  readonly time?: number;
  readonly scale?: number;
  readonly playback?: PlaybackMode;
  /** The part of the world to draw. Without it, all cells of the visible layers and whatever sticks out of them. */
  readonly area?: Rect;
}

export interface Rendering extends Pixels {
  /** The part of the world that the picture shows. */
  readonly area: Rect;
  /** Those of the tilesheets that it was drawn from. */
  readonly pictures: readonly Location[];
  /** What is doubtful about the content, though it could be drawn. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Half a gigabyte; encoding takes as much again. */
const MOST_PIXELS = 2 ** 27;

export async function decodeWithSkia(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(bytes);
  const { width, height } = image;
  checkPictureSize({ width, height });
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return { width, height, data: new Uint8ClampedArray(context.getImageData(0, 0, width, height).data) };
}

async function readPicture(reader: ContentReader, location: Location, key: ColourKey | undefined): Promise<Picture> {
  const pixels = await decodePicture(await reader.read(location), decodeWithSkia);
  if (key) applyColourKey(pixels, key);
  // Scenes are drawn from `read` alone, so no canvas is made for `image`.
  return { width: pixels.width, height: pixels.height, image: pixels, read: (area) => cropPixels(pixels, area) };
}

function deviceRectOf(area: Rect, scale: number): Rect {
  const [x, y] = [deviceEdge(area.x, scale), deviceEdge(area.y, scale)];
  const width = Math.max(1, deviceEdge(area.x + area.width, scale) - x);
  const height = Math.max(1, deviceEdge(area.y + area.height, scale) - y);
  if (Math.max(width, height) <= LIMITS.imageSide && width * height <= MOST_PIXELS) return { x, y, width, height };
  const most = Math.min(
    LIMITS.imageSide / Math.max(area.width, area.height),
    Math.sqrt(MOST_PIXELS / (area.width * area.height)),
  );
  throw new ContentError({
    code: 'picture-size',
    message: `The picture would be ${width}×${height} px; the most is ${LIMITS.imageSide} px a side and ${Math.floor(MOST_PIXELS / 1e6)} million pixels.`,
    // Low enough that rounding cannot take it back over the limit.
    remedy: `Use a scale of ${Number((most * 0.94).toPrecision(2))} or less.`,
  });
}

/** A whole scene with its sprites, found by the viewer's rules, with no parallax or wrapping, on a clear background. */
export async function renderScene(
  reader: ContentReader,
  sceneOrArchive: Location,
  options: RenderOptions = {},
): Promise<Rendering> {
  const { id, time = 0, scale = 1, playback: mode = 'specified' } = options;
  const loader = createLoader(reader);
  const location = await findScene(loader, sceneOrArchive, id);
  const resolved = await resolveScene(loader, location, id);
  const { scene, sprites, dependencies } = resolved;
  // Only for its failures: what the viewer would refuse is not drawn here either.
  startScene(resolved, location, mode);
  const loaded = await gatherArt(dependencies, (picture, key) => readPicture(reader, picture, key));
  const [unreadable] = loaded.diagnostics;
  if (unreadable) throw new ContentError(unreadable);

  const playback = new Playback(loaded.art.animation, mode);
  playback.seek(time);
  const content = { scene, sprites, art: loaded.art, playback, flat: true };
  const cropped = [...dependencies.tilesheets.values()].flatMap((sheet) =>
    checkReferences('gts', sheet.member, dependencies, loaded.pictureSizes).map((diagnostic): Diagnostic => ({
      ...diagnostic,
      severity: 'warning',
      location: sheet.location,
    })),
  );
  try {
    const area = options.area ?? drawnBounds(content);
    if (!area) {
      const remedy = 'Add a layer, or make one visible.';
      throw new ContentError({
        code: 'empty-scene',
        message: 'The scene has no visible layer with any cells.',
        remedy,
      });
    }
    const { x, y, ...viewport } = deviceRectOf(area, scale);
    const pixels = drawScene({
      ...content,
      viewport,
      camera: { position: { x: x / scale, y: y / scale }, zoom: scale },
    });
    const pictures = [...dependencies.tilesheets.values()].flatMap(({ picture }) => picture ?? []);
    return { ...pixels, area, pictures, diagnostics: [...dependencies.diagnostics, ...cropped] };
  } catch (error) {
    throw error instanceof ContentError ? new ContentError(diagnosticOf(error, location)) : error;
  }
}
