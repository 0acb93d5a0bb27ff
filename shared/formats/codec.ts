import type { ContentReader } from '../core/reader';
import { ContentError, type Diagnostic } from '../core/diagnostics';
import { joinBytes } from '../core/json/encoding';
import { JsonParser } from '../core/json/parser';
import { printJson } from '../core/json/print';
import { LIMITS } from '../core/limits';
import { baseFolderOf, type Location } from '../core/location';
import type { Definitions, FormatId } from './document';
import { readEnvelope, writeEnvelope } from './envelope';
import { TileBudget } from './gscn/tileLimits';
import { TileStreams } from './gscn/tileStreams';
import { TileWriter } from './gscn/tileWriter';
import type { CodecJob } from './schema/place';

export interface Decoded<F extends FormatId = FormatId> {
  readonly definitions: Definitions<F>;
  /** Warnings about the text itself, such as a value that the engine misreads. Validation is separate. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface ReadOptions {
  readonly onProgress?: (bytesRead: number, total: number) => void;
  /** Asked between pieces. Reading then rejects with the code `cancelled`. */
  readonly isCancelled?: () => boolean;
}

function checkSize(format: FormatId, size: number, location: Location | undefined): void {
  const [limit, name] = format === 'gscn' ? [LIMITS.sceneFileBytes, '2 GiB'] : [LIMITS.definitionFileBytes, '64 MiB'];
  if (size <= limit) return;
  const message = `The content is larger than ${name}, the limit for a .${format} file.`;
  throw new ContentError({ code: 'too-large', message, remedy: 'Split it into several files.', location });
}

function jobAt(location: Location | undefined): CodecJob {
  return { location, folder: location && baseFolderOf(location), budget: new TileBudget(), streamed: new Map() };
}

/** Decodes a file that arrives in pieces, cut anywhere. */
class Decoder<F extends FormatId> {
  size = 0;
  private readonly warnings: Diagnostic[] = [];
  private readonly job: CodecJob;
  private readonly tiles: TileStreams | undefined;
  private readonly parser: JsonParser;

  constructor(
    private readonly format: F,
    location: Location | undefined,
  ) {
    this.job = { ...jobAt(location), warnings: this.warnings };
    this.tiles = format === 'gscn' ? new TileStreams(this.job) : undefined;
    this.parser = new JsonParser({ location, sinkFor: this.tiles?.sinkFor.bind(this.tiles) });
  }

  push(bytes: Uint8Array): void {
    checkSize(this.format, (this.size += bytes.length), this.job.location);
    this.parser.push(bytes);
  }

  finish(): Decoded<F> {
    const { format } = this;
    const { root, lineEnd, warnings } = this.parser.finish();
    this.tiles?.finish();
    const members = readEnvelope(format, root, this.job);
    return {
      definitions: lineEnd === '\n' ? { format, members } : { format, members, lineEnd },
      diagnostics: [...warnings, ...this.warnings],
    };
  }
}

/** Throws a `ContentError` if the bytes are unreadable. Without a location, relative paths stay relative. */
export function decodeDefinitions<F extends FormatId>(format: F, bytes: Uint8Array, location?: Location): Decoded<F> {
  const decoder = new Decoder(format, location);
  decoder.push(bytes);
  return decoder.finish();
}

/** Like `decodeDefinitions`, but never holds the whole file. */
export async function readDefinitions<F extends FormatId>(
  reader: ContentReader,
  format: F,
  location: Location,
  { onProgress, isCancelled }: ReadOptions = {},
): Promise<Decoded<F>> {
  const total = (await reader.stat(location))?.size ?? 0;
  checkSize(format, total, location);
  const decoder = new Decoder(format, location);
  for await (const piece of reader.stream(location)) {
    if (isCancelled?.()) throw new ContentError({ code: 'cancelled', message: 'Reading was cancelled.', location });
    decoder.push(piece);
    onProgress?.(decoder.size, Math.max(total, decoder.size));
  }
  return decoder.finish();
}

/** Marks where a layer's tiles go. Printed text has no other, since strings escape it. */
const TILES_MARK = '\0';

/**
 * The bytes of the file at `location`, made as they are asked for. Content that could not be read back is refused
 * with a `ContentError` at once; only a scene's size is found out on the way.
 */
export function encodeDefinitions(definitions: Definitions, location?: Location): Iterable<Uint8Array> {
  const { format, lineEnd = '\n' } = definitions;
  const job = jobAt(location);
  const text = printJson(writeEnvelope(definitions, job), lineEnd, (node) =>
    job.streamed?.has(node) ? TILES_MARK : undefined,
  );
  const encoder = new TextEncoder();
  const parts = text.split(TILES_MARK).map((part) => encoder.encode(part));
  const writers = Array.from(job.streamed?.values() ?? [], ({ grid, place }) => new TileWriter(grid, place, lineEnd));
  const textSize = parts.reduce((total, part) => total + part.length, 0);
  checkSize(format, textSize, location);
  return {
    *[Symbol.iterator]() {
      let size = textSize;
      for (const [index, part] of parts.entries()) {
        yield part;
        for (const piece of writers[index]?.pieces() ?? []) {
          checkSize(format, (size += piece.length), location);
          yield piece;
        }
      }
    },
  };
}

export function encodeToBytes(definitions: Definitions, location?: Location): Uint8Array<ArrayBuffer> {
  return joinBytes([...encodeDefinitions(definitions, location)]);
}
