// What a tile or a sprite looks like in each of a layer's planes.

import { hasArea, type Point, type Rect } from '../core/geometry';
import { known, type FrameRef } from '../formats/common';
import type { Sprite } from '../formats/gspr/model';
import type { Projection } from '../grid/projections';
import type { TileState, Transform } from '../grid/tileState';
import { collisionRect, collisionShown } from '../runtime/collision';
import { spriteDepth, spriteRect, storedRotation, tileDepthOffset, tileOffsetRect } from '../runtime/placement';
import { NO_FRAME, type Art, type FrameArt, type Picture } from './art';
import {
  AreaGraphic,
  OutlineGraphic,
  rectKey,
  RotatedGraphic,
  TextureGraphic,
  type AreaStyle,
  type Graphic,
  type TextureSource,
} from './graphic';
import { placeholderColour } from './placeholder';
import type { LayerColours, Rgb } from './profileColours';
import { frameTexture, packColour, shapeTexture, textureFrom, type Texture } from './texture';

/** Back to front. `guides` and `collisionAreas` are the editor's versions of the engine's two overlays. */
export const PLANE_KINDS = ['pictures', 'fog', 'grid', 'guides', 'collision', 'collisionAreas'] as const;
export type PlaneKind = (typeof PLANE_KINDS)[number];

/** It is asked only about what is visible and concerns it. `shown` is the frame that the entry has at this moment. */
export interface Stylist {
  /** A quick way to rule out an entry, whatever frame it shows. */
  concerns?(entry: TileState | Sprite): boolean;
  tile(state: TileState, shown: FrameRef | undefined, art: Art): Graphic | undefined;
  /** Measured from the world's origin. */
  sprite(sprite: Sprite, shown: FrameRef | undefined, art: Art): Graphic | undefined;
}

const FOG = packColour(0, 0, 0, 128);
const GRID = packColour(255, 255, 255, 255);
const COLLISION = packColour(0, 128, 0, 255);
/** Shows on light and dark alike. */
const GUIDE = packColour(128, 128, 128, 255);

function areaStyle([red, green, blue]: Rgb, hasDiagonal: boolean): AreaStyle {
  const withAlpha = (alpha: number): number => packColour(red, green, blue, alpha);
  return { line: withAlpha(255), fill: withAlpha(80), speck: withAlpha(170), hasDiagonal };
}

const SMALL_CELL_PX = 4;

/** Below this scale a cell is too small for its own pixels, for a grid, or for the exact draw order to show. */
export function smallCellScale({ tileWidth, tileHeight }: Projection): number {
  return SMALL_CELL_PX / Math.sqrt(tileWidth * tileHeight);
}

function cellBox(projection: Projection): Rect {
  return { x: projection.boxOffsetX, y: 0, width: projection.tileWidth, height: projection.tileHeight };
}

function cellDensity({ outline, tileWidth, tileHeight }: Projection): number {
  const cross = (a: Point, b: Point = a): number => a.x * b.y - a.y * b.x;
  const area = Math.abs(outline.reduce((sum, point, index) => sum + cross(point, outline.at(index - 1)), 0)) / 2;
  return area > 0 ? (tileWidth * tileHeight) / area : 1;
}

function lazySource(key: string, make: () => Texture): TextureSource {
  let texture: Texture | undefined;
  return { key, make: () => (texture ??= make()) };
}

const SQUARE_PLACEHOLDER = lazySource('missing', () => textureFrom(2, 2, placeholderColour));

const pictureNumbers = new WeakMap<Picture, number>();
let picturesNumbered = 0;

function frameSource({ picture, source }: FrameArt, transform: Transform): TextureSource | undefined {
  if (!picture) return undefined;
  if (!pictureNumbers.has(picture)) pictureNumbers.set(picture, ++picturesNumbered);
  const key = `${pictureNumbers.get(picture)} ${rectKey(source)} ${transform}`;
  return lazySource(key, () => frameTexture(picture, source, transform));
}

/** An entry with nothing but an animation that cannot be found gets a placeholder too: it must not look erased. */
function artShown({ animationKey }: TileState | Sprite, shown: FrameRef | undefined, art: Art): FrameArt | undefined {
  if (shown) return art.frame(shown);
  return animationKey?.trim() && !art.animation(animationKey) ? NO_FRAME : undefined;
}

function pictureStylist(projection: Projection): Stylist {
  const reduction = { belowScale: smallCellScale(projection), density: cellDensity(projection) };
  const box = cellBox(projection);
  const cellPlaceholder = lazySource('missing cell', () =>
    shapeTexture(projection.outline, box, (u, v) => placeholderColour(Math.floor(u * 2), Math.floor(v * 2))),
  );
  return {
    tile(state, shown, art) {
      const frame = artShown(state, shown, art);
      if (!frame) return undefined;
      const transform = known(state.transform, 'Identity');
      const rect = tileOffsetRect(projection, transform, frame.overhang);
      if (!hasArea(rect)) return undefined;
      const source = frameSource(frame, transform) ?? cellPlaceholder;
      return new TextureGraphic(source, rect, tileDepthOffset(projection, transform), reduction);
    },
    sprite(sprite, shown, art) {
      const frame = artShown(sprite, shown, art);
      const rect = spriteRect(projection, sprite);
      if (!frame || !hasArea(rect)) return undefined;
      const source = frameSource(frame, 'Identity') ?? SQUARE_PLACEHOLDER;
      const [depth, degrees] = [spriteDepth(rect, frame.overhang), storedRotation(sprite.rotation)];
      if (degrees > 0) return new RotatedGraphic(source, rect, degrees, depth);
      return new TextureGraphic(source, rect, depth, { ...reduction, density: 1 });
    },
  };
}

function fogStylist(projection: Projection): Stylist {
  const box = cellBox(projection);
  const source = lazySource('fog', () =>
    projection.system === 'Orthogonal'
      ? textureFrom(1, 1, () => FOG)
      : shapeTexture(projection.outline, box, () => FOG),
  );
  const fogAt = (x: number, y: number): Graphic =>
    new TextureGraphic(source, { ...box, x: box.x + x, y }, 0, { belowScale: smallCellScale(projection), density: 1 });
  return {
    concerns: ({ enableFog }) => enableFog,
    tile: () => fogAt(0, 0),
    sprite({ position }) {
      const [first] = projection.outline;
      const [placed] = projection.polygon(position.x, position.y);
      return first && placed && fogAt(placed.x - first.x, placed.y - first.y);
    },
  };
}

function gridStylist({ outline }: Projection, colour: number): Stylist {
  const graphic = new OutlineGraphic(outline, colour);
  return { tile: () => graphic, sprite: () => undefined };
}

/** Without `colours`, the engine's outlines. */
function collisionStylist(projection: Projection, colours?: LayerColours): Stylist {
  function boxGraphic(
    entry: TileState | Sprite,
    shown: FrameRef | undefined,
    art: Art,
    draw: Rect,
  ): Graphic | undefined {
    const collision = collisionShown(entry, shown, (frame) => art.frame(frame).collision);
    if (collision.type === 'None') return undefined;
    const transform = 'transform' in entry ? known(entry.transform, 'Identity') : 'Identity';
    const { x, y, width, height } = collisionRect(draw, collision, transform);
    const [right, bottom] = [x + width, y + height];
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
    if (!colours) return new OutlineGraphic(corners, COLLISION);
    return new AreaGraphic(
      corners,
      areaStyle(colours.of(entry), collision.type === 'Trigger'),
      smallCellScale(projection),
    );
  }
  return {
    tile(state, shown, art) {
      const { overhang } = shown ? art.frame(shown) : NO_FRAME;
      return boxGraphic(state, shown, art, tileOffsetRect(projection, known(state.transform, 'Identity'), overhang));
    },
    sprite: (sprite, shown, art) => boxGraphic(sprite, shown, art, spriteRect(projection, sprite)),
  };
}

export const STYLISTS: Readonly<Record<PlaneKind, (projection: Projection, colours: LayerColours) => Stylist>> = {
  pictures: pictureStylist,
  fog: fogStylist,
  grid: (projection) => gridStylist(projection, GRID),
  guides: (projection) => gridStylist(projection, GUIDE),
  collision: (projection) => collisionStylist(projection),
  collisionAreas: collisionStylist,
};
