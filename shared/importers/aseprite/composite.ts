import { boxOf, intersection, type Point } from '../../core/geometry';
import type { Pixels } from '../../pictures/pixels';
import { scaleByte, type BlendMode } from './blendModes';

type Channels = Pixels['data'];

/** Whole numbers throughout, as in Aseprite, so that the errors of many layers do not drift apart. */
function compositePixel(
  under: Channels,
  to: number,
  over: Channels,
  from: number,
  alpha: number,
  mode?: BlendMode,
): void {
  const backdropAlpha = under[to + 3] ?? 0;
  const total = alpha + backdropAlpha - scaleByte(backdropAlpha, alpha);
  const blended =
    backdropAlpha > 0 &&
    mode?.(
      [under[to] ?? 0, under[to + 1] ?? 0, under[to + 2] ?? 0],
      [over[from] ?? 0, over[from + 1] ?? 0, over[from + 2] ?? 0],
    );
  for (let channel = 0; channel < 3; channel++) {
    const backdrop = under[to + channel] ?? 0;
    let value = backdrop + Math.trunc((((over[from + channel] ?? 0) - backdrop) * alpha) / total);
    if (blended) {
      // Aseprite leans from the normal result to the mode's twice: by the backdrop's alpha, then by both alphas.
      const goal = backdrop + Math.trunc((((blended[channel] ?? 0) - backdrop) * alpha) / total);
      value += scaleByte(goal - value, backdropAlpha);
      value += scaleByte(goal - value, scaleByte(backdropAlpha, alpha));
    }
    under[to + channel] = value;
  }
  under[to + 3] = total;
}

/** Lays `source` over `target` as Aseprite lays a cel over the layers below it. `opacity` is from 0 to 255. */
export function composite(target: Pixels, source: Pixels, at: Point, opacity: number, mode?: BlendMode): void {
  const whole = boxOf(target);
  const shared = intersection(whole, { x: at.x, y: at.y, width: source.width, height: source.height });
  if (!shared) return;
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    let to = (y * target.width + shared.x) * 4;
    let from = ((y - at.y) * source.width + shared.x - at.x) * 4;
    for (const end = from + shared.width * 4; from < end; from += 4, to += 4) {
      const alpha = scaleByte(source.data[from + 3] ?? 0, opacity);
      if (alpha > 0) compositePixel(target.data, to, source.data, from, alpha, mode);
    }
  }
}
