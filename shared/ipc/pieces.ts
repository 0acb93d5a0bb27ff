import type { ByteSource } from '../core/reader';
import type { Piece } from './values';

const PIECE_BYTES = 4 * 1024 * 1024;
const FIRST_CAPACITY = 64 * 1024;

/**
 * The same bytes in pieces of a size that suits a message; there is always a last one, though it may be empty.
 * Each piece has a buffer of its own, because cloning a view sends the whole buffer behind it.
 */
export async function* piecesOf(source: ByteSource, size = PIECE_BYTES): AsyncGenerator<Piece, void> {
  let buffer = new Uint8Array(Math.min(size, FIRST_CAPACITY));
  let filled = 0;
  for await (const bytes of source) {
    for (let offset = 0; offset < bytes.length;) {
      if (filled === size) {
        yield { bytes: buffer.slice(), isLast: false };
        filled = 0;
      } else if (filled === buffer.length) {
        const small = buffer;
        buffer = new Uint8Array(size);
        buffer.set(small);
      }
      const part = bytes.subarray(offset, offset + buffer.length - filled);
      buffer.set(part, filled);
      filled += part.length;
      offset += part.length;
    }
  }
  yield { bytes: buffer.slice(0, filled), isLast: true };
}
