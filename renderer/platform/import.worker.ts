import { expose } from 'comlink';
import { attempt, type Attempt } from '#shared/core/attempt';
import type { PlannedImport } from '#shared/importers/replacing';
import { isSvg } from '#shared/pictures/decodePicture';
import type { Pixels } from '#shared/pictures/pixels';
import { planImport, recogniseImport, type ImportJob, type RecognisedImport } from '#shared/studio/importing/planning';
import { decodeInBrowser } from './bitmapPixels';
import { borrowReader, type LentReader } from './lentReader';

/** A worker cannot draw an SVG, so the window lends it a decoder along with its reader. */
type LentDecoder = (bytes: Uint8Array) => Promise<Pixels>;

const importing = {
  recognise: (lent: LentReader, paths: readonly string[]): Promise<Attempt<RecognisedImport>> =>
    attempt(() => recogniseImport({ reader: borrowReader(lent) }, paths)),

  plan(
    lent: LentReader,
    decodeSvg: LentDecoder,
    job: ImportJob,
    onProgress: (fraction: number) => void,
  ): Promise<Attempt<PlannedImport>> {
    const decodeOther = (bytes: Uint8Array): Promise<Pixels> =>
      isSvg(bytes) ? decodeSvg(bytes) : decodeInBrowser(bytes);
    return attempt(() => planImport({ reader: borrowReader(lent), decodeOther }, job, onProgress));
  },
};

export type ImportWorker = typeof importing;

expose(importing);
