import type { Size } from '../../core/geometry';
import type { Pixels } from '../../pictures/pixels';
import { resampled } from '../../pictures/paint';
import type { NineSlice } from './spriteModel';

const MODE = { repeat: 1, mirror: 2, blankRepeat: 3, hide: 4 } as const;
const PART = { left: 0, top: 1, right: 2, bottom: 3, centre: 4 } as const;
const NOWHERE = -1;

interface Axis {
  /** -1 in the leading border, 0 in the middle, 1 in the trailing border. */
  band(at: number): number;
  source(at: number, mode: number | undefined): number;
}

function axis(from: number, to: number, lead: number, trail: number): Axis {
  // Borders that do not fit shrink together.
  const squeeze = Math.min(1, to / (lead + trail || 1));
  const [start, end, middle] = [lead * squeeze, to - trail * squeeze, Math.max(1, from - lead - trail)];
  const band = (at: number): number => (at < start ? -1 : at >= end ? 1 : 0);
  function source(at: number, mode: number | undefined): number {
    if (band(at) !== 0) return at < start ? at / squeeze : from - (to - at) / squeeze;
    const [copy, within] = [Math.floor((at - start) / middle), (at - start) % middle];
    if (mode === MODE.hide || (mode === MODE.blankRepeat && copy > 0)) return NOWHERE;
    if (mode === MODE.mirror && copy % 2 === 1) return lead + middle - within;
    const isTiled = mode === MODE.repeat || mode === MODE.mirror || mode === MODE.blankRepeat;
    return lead + (isTiled ? within : ((at - start) * middle) / (end - start));
  }
  return { band, source };
}

/** The picture at another size, with its corners as they are and the parts between them stretched or tiled. */
export function nineSliced(pixels: Pixels, size: Size, slice: NineSlice): Pixels {
  const across = axis(pixels.width, size.width, slice.left, slice.right);
  const down = axis(pixels.height, size.height, slice.top, slice.bottom);
  return resampled(pixels, size, (x, y) => {
    const [column, row] = [across.band(x), down.band(y)];
    const sideways = column < 0 ? PART.left : column > 0 ? PART.right : PART.centre;
    const mode = slice.tileModes[row < 0 ? PART.top : row > 0 ? PART.bottom : sideways];
    return { x: across.source(x, mode), y: down.source(y, mode) };
  });
}
