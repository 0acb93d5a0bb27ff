import { expose, transfer } from 'comlink';
import type { ContentReader, Stat } from '#shared/core/reader';
import { joinBytes } from '#shared/core/json/encoding';
import type { Location } from '#shared/core/location';
import { encodeDefinitions, readDefinitions, type Decoded } from '#shared/formats/codec';
import type { Definitions, FormatId } from '#shared/formats/document';
import { attempt, type Attempt } from '#shared/core/attempt';

/** The one file that the window feeds to this worker. */
function fedReader(stat: Stat, nextPiece: () => Promise<Uint8Array | undefined>): ContentReader {
  async function* stream(): AsyncIterable<Uint8Array> {
    for (let piece = await nextPiece(); piece; piece = await nextPiece()) yield piece;
  }
  return {
    stream,
    stat: () => Promise.resolve(stat),
    listFolder: () => Promise.resolve([]),
    listArchive: () => Promise.resolve([]),
    async read() {
      const pieces: Uint8Array[] = [];
      for await (const piece of stream()) pieces.push(piece);
      return joinBytes(pieces);
    },
  };
}

let encoding: Iterator<Uint8Array> | undefined;

const codec = {
  decode: (
    format: FormatId,
    location: Location,
    stat: Stat,
    nextPiece: () => Promise<Uint8Array | undefined>,
  ): Promise<Attempt<Decoded<FormatId>>> =>
    attempt(() => readDefinitions(fedReader(stat, nextPiece), format, location)),

  startEncoding: (definitions: Definitions, location: Location): Promise<Attempt<void>> =>
    attempt(() => {
      encoding = encodeDefinitions(definitions, location)[Symbol.iterator]();
    }),

  async nextEncoded(): Promise<Attempt<Uint8Array | undefined>> {
    // Copied, since the encoder may use its buffer again.
    const result = await attempt(() => (encoding?.next().value as Uint8Array | undefined)?.slice());
    return 'value' in result && result.value ? transfer(result, [result.value.buffer]) : result;
  },
};

export type CodecWorker = typeof codec;

expose(codec);
