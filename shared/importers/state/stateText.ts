import { Gunzip } from 'fflate';
import { ContentError } from '../../core/diagnostics';
import { withoutIdentifiers } from '../../core/json/identifiers';
import { JsonParser, type ItemSink } from '../../core/json/parser';
import { printCompact, printJson } from '../../core/json/print';
import { listOf, propertyOf, type JsonNode } from '../../core/json/tree';
import type { Location } from '../../core/location';
import { sameCaseless } from '../../core/text';

/** Unpacked. A scene's tiles must still fit in one string afterwards. */
const MAX_STATE_BYTES = 512 * 1024 * 1024;

/** From here on tiles are kept as text, since a tree of them would not fit. They then cannot use `$ref`. */
const LARGE_STATE_BYTES = 16 * 1024 * 1024;

/** Deflate packs a thousand to one at best, so one step gives 16 MB at most. */
const GZIP_STEP = 16 * 1024;

const DOLLAR = '$'.charCodeAt(0);
const decoder = new TextDecoder();

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The text of a state file in pieces, unpacked if it is gzipped. */
export function* statePieces(bytes: Uint8Array, location?: Location): Generator<Uint8Array> {
  if (!isGzip(bytes)) return yield bytes;
  const pieces: Uint8Array[] = [];
  const gunzip = new Gunzip((piece) => pieces.push(piece));
  for (let at = 0; at < bytes.length; at += GZIP_STEP) {
    try {
      gunzip.push(bytes.subarray(at, at + GZIP_STEP), at + GZIP_STEP >= bytes.length);
    } catch {
      const message = 'The file is gzipped, but damaged or cut short.';
      throw new ContentError({ code: 'bad-gzip', message, remedy: 'Save the state again.', location });
    }
    yield* pieces.splice(0);
  }
}

function measure(bytes: Uint8Array, location: Location): number {
  let size = 0;
  for (const piece of statePieces(bytes, location)) {
    if ((size += piece.length) <= MAX_STATE_BYTES) continue;
    const message = 'The state is larger than 512 MiB.';
    throw new ContentError({ code: 'too-large', message, remedy: 'Save it with separate scene files.', location });
  }
  return size;
}

export interface StateText {
  /** Without `$id`, `$values` and `$ref`. */
  readonly root: JsonNode;
  readonly hasComments: boolean;
  /** A value of `root` as the text of a definition file. */
  textOf(node: JsonNode): string;
}

export function parseState(bytes: Uint8Array, location: Location): StateText {
  const isLarge = measure(bytes, location) > LARGE_STATE_BYTES;
  const setAside = new Map<string, string[]>();
  const parser = new JsonParser({
    location,
    sinkFor(_list, path): ItemSink | undefined {
      const [scenes, scene, , , layer, tiles, ...below] = path.filter((step) => step !== '$values');
      if (!isLarge || below.length > 0 || !sameCaseless(`${scenes}.${tiles}`, 'Scenes.Tiles')) return undefined;
      const items: string[] = [];
      setAside.set(`${scene},${layer}`, items);
      const textOf = (item: JsonNode, own?: Uint8Array): string =>
        own && !own.includes(DOLLAR) ? decoder.decode(own) : printCompact(withoutIdentifiers(item, location));
      return { skim: () => 0, add: (item, own) => items.push(textOf(item, own)) };
    },
  });
  for (const piece of statePieces(bytes, location)) parser.push(piece);
  const parsed = parser.finish();
  const root = withoutIdentifiers(parsed.root, location);

  const tileTexts = new Map<JsonNode | undefined, string[] | undefined>();
  listOf(propertyOf(root, 'Scenes'))?.items.forEach((entry, scene) => {
    listOf(propertyOf(propertyOf(entry, 'Definition'), 'Layers'))?.items.forEach((node, layer) => {
      tileTexts.set(propertyOf(node, 'Tiles'), setAside.get(`${scene},${layer}`));
    });
  });
  const substitute = (node: JsonNode): string | undefined => {
    const items = tileTexts.get(node);
    return items && `[${items.join(',\n')}]`;
  };
  const hasComments = parsed.comments.size > 0 || parsed.droppedComment !== undefined;
  return { root, hasComments, textOf: (node) => printJson(node, '\n', substitute) };
}
