// Too many entities to outline are drawn as plain patches of their colours, into a picture that panning only moves.
import { edgesBetween, grow, type Rect } from '#shared/core/geometry';
import { memo } from '#shared/core/memo';
import { hasPoints, hasSize, type ProjectTypes } from '#shared/entities/types';
import type { Layer } from '#shared/formats/gscn/model';
import { isNear, type EntityPlace } from '#shared/studio/sprites/spritePlaces';
import type { View } from '#shared/studio/view/viewport';
import { outlineOf } from './marks';

/** In CSS pixels: how far the picture reaches beyond the view, and the least side of a patch. */
const MARGIN = 256;
const LEAST_SIDE = 3;

interface PatchPicture {
  readonly key: readonly unknown[];
  readonly area: Rect;
  readonly canvas: OffscreenCanvas;
}

export const UNKNOWN_COLOUR = '#b8bec9';

function drawPatches(
  context: OffscreenCanvasRenderingContext2D,
  zoom: number,
  { types }: ProjectTypes,
  places: readonly EntityPlace[],
): void {
  const byType = new Map<string | undefined, EntityPlace[]>();
  for (const place of places) if (!place.entity.frame) memo(byType, place.entity.data?.type, () => []).push(place);
  const least = LEAST_SIDE / zoom;
  for (const [name = '', alike] of byType) {
    const colour = types.get(name)?.colour ?? UNKNOWN_COLOUR;
    context.fillStyle = hasSize(alike[0]?.geometry.shape ?? 'box') ? `${colour}88` : colour;
    [context.strokeStyle, context.lineWidth] = [colour, 1 / zoom];
    for (const place of alike) {
      const { x, y, width, height } = place.bounds;
      const [across, down] = [Math.max(width, least), Math.max(height, least)];
      if (hasPoints(place.geometry.shape)) context.stroke(outlineOf(place, zoom));
      else context.fillRect(x + (width - across) / 2, y + (height - down) / 2, across, down);
    }
  }
}

/** One for each canvas. */
export class Patches {
  private readonly pictures = new Map<string, PatchPicture>();

  /** `area` is the part of the layer that is in view, and `places` are those of all layers. */
  draw(
    context: CanvasRenderingContext2D,
    { zoom, pixelRatio }: View,
    types: ProjectTypes,
    places: readonly EntityPlace[],
    layer: Layer,
    area: Rect,
  ): void {
    const key = [places, types, zoom, pixelRatio];
    let picture = this.pictures.get(layer.id);
    const covers = picture && Object.values(edgesBetween(area, picture.area)).every((spare) => spare >= 0);
    if (!picture || !covers || key.some((part, index) => part !== picture?.key[index])) {
      const [margin, scale] = [MARGIN / zoom, zoom * pixelRatio];
      const { x, y, width, height } = grow(area, { left: margin, top: margin, right: margin, bottom: margin });
      const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
      picture = { key, canvas, area: { x, y, width: canvas.width / scale, height: canvas.height / scale } };
      const own = canvas.getContext('2d');
      own?.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
      if (own)
        drawPatches(
          own,
          zoom,
          types,
          places.filter((place) => place.layer === layer && isNear(place.bounds, area, margin)),
        );
      this.pictures.set(layer.id, picture);
    }
    context.imageSmoothingEnabled = false;
    context.drawImage(picture.canvas, picture.area.x, picture.area.y, picture.area.width, picture.area.height);
  }

  /** For a layer that no longer has too many in view. */
  release(layer: Layer): void {
    this.pictures.delete(layer.id);
  }
}
