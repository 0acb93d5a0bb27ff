// Reads and writes definitions without holding up the window: anything big goes through a worker of its own,
// whose memory is given back when it ends.

import { proxy } from 'comlink';
import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { decodeDefinitions, encodeDefinitions, type Decoded } from '#shared/formats/codec';
import { isFormat, type Definitions, type FormatId } from '#shared/formats/document';
import type { LoadOptions } from '#shared/studio/host';
import type { CodecWorker } from './codec.worker';
import { hostReader } from './reader';
import { linkTo, type WorkerLink } from './workers';

/** Below these, starting a worker takes longer than the work. */
const WORKER_BYTES = 1_000_000;
const WORKER_TILES = 20_000;
const WORKER_SPRITES = 2000;

function startWorker(): WorkerLink<CodecWorker> {
  return linkTo(new Worker(new URL('./codec.worker.ts', import.meta.url), { type: 'module' }));
}

export async function loadDefinitions<F extends FormatId>(
  format: F,
  location: Location,
  { onProgress, signal, stat: known }: LoadOptions = {},
): Promise<Decoded<F>> {
  const stat = known ?? (await hostReader.stat(location));
  if (!stat || stat.size < WORKER_BYTES) return decodeDefinitions(format, await hostReader.read(location), location);

  const worker = startWorker();
  const pieces = hostReader.stream(location)[Symbol.asyncIterator]();
  let bytesRead = 0;
  let readFailure: unknown;
  async function nextPiece(): Promise<Uint8Array | undefined> {
    try {
      if (signal?.aborted) throw new ContentError({ code: 'cancelled', message: 'Opening was cancelled.', location });
      const piece = (await pieces.next()).value as Uint8Array | undefined;
      bytesRead += piece?.length ?? 0;
      onProgress?.(bytesRead / (stat?.size ?? 1));
      return piece;
    } catch (error) {
      readFailure = error;
      throw error;
    }
  }
  try {
    return (await worker.call((codec) => codec.decode(format, location, stat, proxy(nextPiece)))) as Decoded<F>;
  } catch (error) {
    // By way of the worker, a failure to read would have lost its code.
    throw readFailure ?? error;
  } finally {
    worker.stop();
    await pieces.return?.();
  }
}

function tileCount(definitions: Definitions): number {
  const layers = isFormat(definitions, 'gscn') ? definitions.members.flatMap((scene) => scene.layers) : [];
  return layers.reduce((sum, layer) => sum + layer.tiles.count, 0);
}

function spriteCount(definitions: Definitions): number {
  return isFormat(definitions, 'gspr') ? definitions.members.reduce((sum, set) => sum + set.sprites.length, 0) : 0;
}

/** The bytes of a file, made as a write asks for them. */
export async function* encodeInBackground(definitions: Definitions, location: Location): AsyncIterable<Uint8Array> {
  if (tileCount(definitions) < WORKER_TILES && spriteCount(definitions) < WORKER_SPRITES) {
    yield* encodeDefinitions(definitions, location);
    return;
  }
  const worker = startWorker();
  try {
    await worker.call((codec) => codec.startEncoding(definitions, location));
    for (;;) {
      const piece = await worker.call((codec) => codec.nextEncoded());
      if (!piece) return;
      yield piece;
    }
  } finally {
    worker.stop();
  }
}
