// A small file costs little but the waits for the disk, so it is worth handling whole, and many at a time.
import { joinBytes } from '#shared/core/json/encoding';
import type { ByteSource } from '#shared/core/reader';

export const SMALL_FILE_BYTES = 512 * 1024;
const READ_AHEAD = 32;

/** Gives `task` the content whole if it is small, or else as it comes. The source is closed afterwards. */
export async function wholeIfSmall<T>(
  bytes: ByteSource,
  task: (content: Uint8Array | ByteSource) => Promise<T> | T,
): Promise<T> {
  const pieces = (async function* () {
    yield* bytes;
  })();
  const head: Uint8Array[] = [];
  try {
    for (let size = 0; size <= SMALL_FILE_BYTES;) {
      const piece = await pieces.next();
      if (piece.done) return await task(joinBytes(head));
      head.push(piece.value);
      size += piece.value.length;
    }
    return await task(
      (async function* () {
        yield* head;
        yield* pieces;
      })(),
    );
  } finally {
    await pieces.return();
  }
}

/** For sources that can be opened again, and that are read roughly in the order in which they were added. */
export class ReadAhead {
  private readonly sources: (() => ByteSource)[] = [];
  /** Undefined for one that is big or fails. It is read again when its turn comes, which reports the failure. */
  private readonly contents = new Map<number, Promise<Uint8Array | undefined>>();
  private started = 0;

  add(open: () => ByteSource): ByteSource {
    return this.read(this.sources.push(open) - 1, open);
  }

  private async *read(index: number, open: () => ByteSource): AsyncIterable<Uint8Array> {
    this.started = Math.max(this.started, index);
    const freeSlots = READ_AHEAD - this.contents.size;
    for (const source of this.sources.slice(this.started, this.started + freeSlots)) {
      const content = wholeIfSmall(source(), (whole) => (whole instanceof Uint8Array ? whole : undefined));
      this.contents.set(
        this.started++,
        content.catch(() => undefined),
      );
    }
    const content = await this.contents.get(index);
    this.contents.delete(index);
    yield* content ? [content] : open();
  }
}
