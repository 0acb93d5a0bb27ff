import { expose } from 'comlink';
import { attempt, type Attempt } from '#shared/core/attempt';
import { proposeGrids, proposeSprites, type Scope } from '#shared/pictures/grid/analyse';
import type { Pixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';

/** A PNG comes as its bytes, so that the window never has to copy a huge picture's pixels. */
export type Source = Uint8Array | Pixels;

function job<Value>(
  work: (pixels: Pixels, scope: Scope) => Value,
): (source: Source, scope: Scope) => Promise<Attempt<Value>> {
  return (source, scope) => attempt(() => work(source instanceof Uint8Array ? decodePng(source) : source, scope));
}

const analyser = {
  grids: job((pixels, scope) => ({
    ...proposeGrids(pixels, scope),
    size: { width: pixels.width, height: pixels.height },
  })),
  sprites: job(proposeSprites),
};

export type Analyser = typeof analyser;

expose(analyser);
