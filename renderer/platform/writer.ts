// The main process pulls the bytes of a write piece by piece, so that no file ever crosses whole.
import type { FileChange } from '#shared/content/changeSet';
import type { Location } from '#shared/core/location';
import type { ByteSource, Stat } from '#shared/core/reader';
import { piecesOf } from '#shared/ipc/pieces';
import type { ApplyOptions, Piece, UploadStep } from '#shared/ipc/values';
import { host } from './host';

async function feed<T>(first: UploadStep<T>, bytesOf: (step: number) => ByteSource): Promise<T> {
  const open = new Map<number, AsyncGenerator<Piece, void>>();
  let next = first;
  try {
    while ('upload' in next) {
      const { upload, step } = next;
      const pieces = open.get(step) ?? piecesOf(bytesOf(step));
      open.set(step, pieces);
      const { value } = await pieces.next().catch(async (error: unknown) => {
        // The source's own failure is the one to report, and not the abandonment that it causes.
        await host.continueUpload(upload, null).catch(() => undefined);
        throw error;
      });
      next = (await host.continueUpload(upload, value ?? null)) as UploadStep<T>;
    }
    return next.result;
  } finally {
    for (const pieces of open.values()) await pieces.return();
  }
}

export async function uploadContent(location: Location, bytes: ByteSource, expected?: string | null): Promise<Stat> {
  return feed(await host.beginWrite(location, expected), () => bytes);
}

export async function applyChanges(changes: readonly FileChange[], options: ApplyOptions = {}): Promise<void> {
  const planned = changes.map((change) =>
    change.kind === 'write' ? { kind: change.kind, location: change.location, expected: change.expected } : change,
  );
  await feed(await host.beginChanges(planned, options), (step) => {
    const change = changes[step];
    return change?.kind === 'write' ? change.bytes : [];
  });
}
