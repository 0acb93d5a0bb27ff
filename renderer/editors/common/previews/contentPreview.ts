import { loadArt, loadPicture } from '#renderer/canvas/pictures';
import type { DefinitionLoader } from '#shared/content/dependencies';
import { resolveMember } from '#shared/content/resolve';
import { resolveScene } from '#shared/content/resolveScene';
import type { Rect } from '#shared/core/geometry';
import { assetTypeOf, type Location } from '#shared/core/location';
import type { FrameArt, Picture } from '#shared/drawing/art';
import type { SceneContent } from '#shared/drawing/sceneView';
import { formatOf, isFormat } from '#shared/formats/document';
import { sceneBounds } from '#shared/formats/gscn/extent';

export interface PlacedFrame {
  readonly frame: FrameArt;
  readonly at: Rect;
}

export type ContentPreview = { readonly bounds: Rect } & (
  { readonly scene: SceneContent } | { readonly picture: Picture } | { readonly frames: readonly PlacedFrame[] }
);

/** Between the frames of an animation. */
const GAP = 2;

function showing(picture: Picture | undefined): ContentPreview | undefined {
  return picture && { picture, bounds: { x: 0, y: 0, width: picture.width, height: picture.height } };
}

function inRow(all: readonly FrameArt[]): ContentPreview | undefined {
  let [right, height] = [-GAP, 0];
  const frames = all.map((frame) => {
    const at = { ...frame.source, x: right + GAP, y: 0 };
    [right, height] = [at.x + at.width, Math.max(height, at.height)];
    return { frame, at };
  });
  return frames.length > 0 ? { frames, bounds: { x: 0, y: 0, width: right, height } } : undefined;
}

/** A scene shows as it will play, an animation as its frames, and anything else by its picture, if it has one. */
export async function previewOf(
  loader: DefinitionLoader,
  location: Location,
  index = 0,
): Promise<ContentPreview | undefined> {
  if (assetTypeOf(location) === 'Image') return showing(await loadPicture(loader.reader, location));
  const format = formatOf(location);
  const definitions = format && (await loader.load(format, location));
  const member = definitions?.members[index];
  if (!definitions || !member) return undefined;
  if (isFormat(definitions, 'gscn')) {
    const { scene, sprites, dependencies } = await resolveScene(loader, location, definitions.members[index]?.id);
    const { art } = await loadArt(loader.reader, dependencies);
    const bounds = sceneBounds(scene);
    return bounds && { bounds, scene: { scene, sprites, art, flat: true } };
  }
  const { art } = await loadArt(loader.reader, await resolveMember(loader, definitions.format, member, location));
  return 'frames' in member
    ? inRow(member.frames.map((frame) => art.frame(frame)))
    : showing([...art.pictures.values()][0]);
}
