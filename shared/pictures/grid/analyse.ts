import type { Rect } from '../../core/geometry';
import { applyColourKey, type ColourKey } from '../colourKey';
import { cropPixels, type Pixels } from '../pixels';
import { findBackground, type Background } from './background';
import { detectGrids, type Grid } from './detect';
import { findSpriteBoxes } from './sprites';

export interface Scope {
  /** Inside the picture; all of it if absent. */
  readonly area?: Rect;
  /** The sheet's own. Without one, a background is looked for. */
  readonly key?: ColourKey;
}

export interface GridProposal {
  /** Best first. Margins count from the area's corner. */
  readonly grids: readonly [Grid, ...Grid[]];
  readonly background?: Background;
}

function prepare(picture: Pixels, { area, key }: Scope): { pixels: Pixels; background?: Background } {
  const isWhole = !area || (area.width === picture.width && area.height === picture.height);
  const pixels = isWhole ? picture : cropPixels(picture, area);
  const background = key ? undefined : findBackground(pixels);
  const cleared = key ?? (background && { ...background, tolerance: 0 });
  if (cleared) applyColourKey(pixels, cleared);
  return { pixels, background };
}

/** Spoils `picture`, which spares a copy of a huge one. */
export function proposeGrids(picture: Pixels, scope: Scope = {}, known?: Partial<Grid>): GridProposal {
  const { pixels, background } = prepare(picture, scope);
  return { grids: detectGrids(pixels, known), background };
}

/** In picture pixels. Spoils `picture`. */
export function proposeSprites(picture: Pixels, scope: Scope = {}): Rect[] {
  const { x = 0, y = 0 } = scope.area ?? {};
  return findSpriteBoxes(prepare(picture, scope).pixels).map((box) => ({ ...box, x: box.x + x, y: box.y + y }));
}
