import type { ContentReader } from '../core/reader';
import { ContentError, type Diagnostic } from '../core/diagnostics';
import { joinBytes } from '../core/json/encoding';
import { JsonParser } from '../core/json/parser';
import { printJson } from '../core/json/print';
import type { JsonNode, Position } from '../core/json/tree';
import { LIMITS } from '../core/limits';
import { baseFolderOf, type Location } from '../core/location';
import { countOf } from '../core/text';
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

function commentAmongTiles(first: Position, location: Location | undefined): Diagnostic {
  return {
    severity: 'note',
    code: 'comments-not-kept',
    message: 'Comments inside Tiles cannot be kept when the file is saved. This is the first.',
    remedy: 'Move them above "Tiles".',
    location,
    ...first,
  };
}

/** Decodes a file that arrives in pieces, cut anywhere. */
class Decoder<F extends FormatId> {
  size = 0;
  private readonly warnings: Diagnostic[] = [];
  private readonly losses: Diagnostic[] = [];
  private readonly job: CodecJob;
  private readonly tiles: TileStreams | undefined;
  private readonly parser: JsonParser;

  constructor(
    private readonly format: F,
    location: Location | undefined,
  ) {
    this.job = { ...jobAt(location), warnings: this.warnings, losses: this.losses };
    this.tiles = format === 'gscn' ? new TileStreams(this.job) : undefined;
    this.parser = new JsonParser({ location, sinkFor: this.tiles?.sinkFor.bind(this.tiles) });
  }

  push(bytes: Uint8Array): void {
    checkSize(this.format, (this.size += bytes.length), this.job.location);
    this.parser.push(bytes);
  }

  finish(): Decoded<F> {
    const { format } = this;
    const parsed = this.parser.finish();
    this.tiles?.finish();
    const { members, comments } = readEnvelope(format, parsed.root, { ...this.job, comments: parsed.comments });
    const dropped = parsed.droppedComment ? [commentAmongTiles(parsed.droppedComment, this.job.location)] : [];
    const losses = [...dropped, ...this.losses];
    return {
      definitions: {
        format,
        members,
        ...(parsed.lineEnd !== '\n' && { lineEnd: parsed.lineEnd }),
        ...(comments.length > 0 && { comments }),
        ...(losses.length > 0 && { losses }),
      },
      diagnostics: [...dropped, ...this.warnings],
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
  reader: Pick<ContentReader, 'stat' | 'stream'>,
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

/** Marks where a layer's tiles go. Printed text has no other: strings escape a lone surrogate, and comments have none. */
const TILES_MARK = '\ud800\0';

function refuseLosses({ losses = [] }: Definitions): void {
  const [first] = losses;
  if (!first) return;
  const more = losses.length > 1 ? ` There is more to lose in ${countOf(losses.length - 1, 'other place')}.` : '';
  const message = `Writing the file would lose part of it. ${first.message}${more}`;
  throw new ContentError({ ...first, code: 'would-lose', message });
}

/**
 * The bytes of the file at `location`, made as they are asked for. Content that could not be read back is refused
 * with a `ContentError` at once; only a scene's size is found out on the way. So is content that has `losses`, with
 * the code `would-lose`.
 */
export function encodeDefinitions(
  definitions: Definitions,
  location?: Location,
  { omitComments = false } = {},
): Iterable<Uint8Array> {
  refuseLosses(definitions);
  const { format, lineEnd = '\n' } = definitions;
  const job: CodecJob = { ...jobAt(location), comments: omitComments ? undefined : new Map() };
  const markTiles = (node: JsonNode): string | undefined => (job.streamed?.has(node) ? TILES_MARK : undefined);
  const text = printJson(writeEnvelope(definitions, job), lineEnd, markTiles, job.comments);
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
