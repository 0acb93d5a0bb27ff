import { expose } from 'comlink';
import { attempt, type Attempt } from '#shared/core/attempt';
import { proposeGrids, proposeSprites, type Scope } from '#shared/pictures/grid/analyse';
import type { Pixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';
import { judgePicture } from '#shared/remap/comparePicture';

/** A PNG comes as its bytes, so that the window never has to copy a huge picture's pixels. */
export type Source = Uint8Array | Pixels;

function job<Question, Value>(
  work: (pixels: Pixels, question: Question) => Value,
): (source: Source, question: Question) => Promise<Attempt<Value>> {
  return (source, question) => attempt(() => work(source instanceof Uint8Array ? decodePng(source) : source, question));
}

const analyser = {
  grids: job((pixels, scope: Scope) => ({
    ...proposeGrids(pixels, scope),
    size: { width: pixels.width, height: pixels.height },
  })),
  sprites: job((pixels, scope: Scope) => proposeSprites(pixels, scope)),
  judge: job(judgePicture),
};

export type Analyser = typeof analyser;

expose(analyser);
