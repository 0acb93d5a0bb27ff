import type { ByteSource } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import type { Piece, UploadStep } from '#shared/ipc/values';

type Receiver = (piece: Piece | null) => void;

interface Upload {
  readonly result: Promise<{ result: unknown }>;
  /** Steps that wait for a piece. The window is answering the first. */
  readonly waiting: { step: number; receive: Receiver }[];
  onWaiting?: () => void;
}

const abandoned = (): ContentError =>
  new ContentError({ code: 'cancelled', message: 'The write was abandoned, and nothing was changed.' });

/** Runs writes whose bytes a window sends piece by piece, each when the write asks for it. */
export class Uploads {
  private readonly running = new Map<number, Upload>();
  private nextHandle = 1;
  private isClosed = false;

  begin<T>(write: (bytesOf: (step: number) => ByteSource) => Promise<T>): Promise<UploadStep<T>> {
    const handle = this.nextHandle++;
    const upload: Upload = {
      waiting: [],
      result: Promise.resolve().then(async () => ({ result: await write((step) => this.pull(upload, step)) })),
    };
    this.running.set(handle, upload);
    return this.next(handle, upload);
  }

  async continue<T>(handle: number, piece: Piece | null): Promise<UploadStep<T>> {
    const upload = this.running.get(handle);
    if (!upload) throw abandoned();
    upload.waiting.shift()?.receive(piece);
    return this.next(handle, upload);
  }

  /** Abandons what still lacks bytes, and waits for the rest. */
  async close(): Promise<void> {
    this.isClosed = true;
    const uploads = [...this.running.values()];
    for (const { waiting } of uploads) for (const { receive } of waiting.splice(0)) receive(null);
    await Promise.allSettled(uploads.map(({ result }) => result));
  }

  private async *pull(upload: Upload, step: number): AsyncGenerator<Uint8Array> {
    for (;;) {
      if (this.isClosed) throw abandoned();
      const piece = await new Promise<Piece | null>((receive) => {
        upload.waiting.push({ step, receive });
        upload.onWaiting?.();
      });
      if (!piece) throw abandoned();
      yield piece.bytes;
      if (piece.isLast) return;
    }
  }

  private async next<T>(handle: number, upload: Upload): Promise<UploadStep<T>> {
    const wanted = new Promise<UploadStep<T>>((resolve) => {
      upload.onWaiting = () => upload.waiting[0] && resolve({ upload: handle, step: upload.waiting[0].step });
      upload.onWaiting();
    });
    let outcome: UploadStep<T> | undefined;
    try {
      outcome = await Promise.race([upload.result as Promise<{ result: T }>, wanted]);
      return outcome;
    } finally {
      if (!outcome || 'result' in outcome) this.running.delete(handle);
    }
  }
}
