// What reading and writing need of zip.js.
import * as zip from '@zip.js/zip.js/lib/zip-core-native.js';
import type { ByteSource } from '#shared/core/reader';
import { ContentError, type Failure } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { explained, systemCodeOf } from '../fileErrors';
import { damaged, PASSWORD_REQUIRED, WRONG_PASSWORD } from './failures';

export const CODEC_OPTIONS = { useWebWorkers: false } as const;

const NOT_ZIP = damaged('This is not an archive, or its end has been cut off.');
const UNSUPPORTED: Failure = {
  code: 'bad-archive',
  message: 'It is compressed or encrypted in a way that the studio cannot read.',
  remedy: 'Pack it again as an ordinary ZIP: Deflate, with AES-256 if it has a password.',
};
const FAILURES: Readonly<Record<string, Failure>> = {
  [zip.ERR_ENCRYPTED]: PASSWORD_REQUIRED,
  [zip.ERR_INVALID_PASSWORD]: WRONG_PASSWORD,
  [zip.ERR_BAD_FORMAT]: NOT_ZIP,
  [zip.ERR_EOCDR_NOT_FOUND]: NOT_ZIP,
  [zip.ERR_UNSUPPORTED_COMPRESSION]: UNSUPPORTED,
  [zip.ERR_UNSUPPORTED_ENCRYPTION]: UNSUPPORTED,
  [zip.ERR_ENCRYPTED_CENTRAL_DIRECTORY]: UNSUPPORTED,
  [zip.ERR_SPLIT_ZIP_FILE]: { ...UNSUPPORTED, message: 'This is one part of a split archive.' },
  [zip.ERR_INVALID_CRC32]: damaged('The archive is damaged: the content does not match its checksum.'),
  [zip.ERR_INVALID_AUTHENTICATION_CODE]: damaged('The archive is damaged: the encrypted content has been altered.'),
  [zip.ERR_INVALID_UNCOMPRESSED_SIZE]: damaged(
    'The archive is damaged: the content is not of the size that it declares.',
  ),
};

/** Any failure while reading an archive, in plain words. */
export function archiveError(error: unknown, location: Location): unknown {
  if (error instanceof ContentError || systemCodeOf(error)) return explained(error, location, 'read');
  const known = error instanceof Error ? FAILURES[error.message] : undefined;
  return new ContentError({ ...(known ?? damaged('The archive is damaged.')), location });
}

/** The engine takes UTF-8 for both schemes; left to itself, zip.js would not for ZipCrypto. */
export function passwordOptions(password: string | undefined): { rawPassword?: Uint8Array } {
  return password === undefined ? {} : { rawPassword: new TextEncoder().encode(password) };
}

/** What `produce` writes, made no faster than it is taken. Leaving early stops the producer. */
export async function* bytesWrittenBy(
  produce: (sink: WritableStream<Uint8Array>) => Promise<unknown>,
): AsyncIterable<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  let failure: { error: unknown } | undefined;
  const produced = produce(writable).catch(async (error: unknown) => {
    failure = { error };
    await reader.cancel().catch(() => undefined);
  });
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  } catch (error) {
    await produced;
    failure ??= { error };
  } finally {
    await reader.cancel().catch(() => undefined);
    await produced;
  }
  if (failure) throw failure.error;
}

/** Lends `bytes` as a stream, and closes their source afterwards, however far it was read. */
export async function withStream<T>(
  bytes: ByteSource,
  task: (stream: ReadableStream<Uint8Array>) => Promise<T>,
): Promise<T> {
  const pieces = (async function* () {
    yield* bytes;
  })();
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const piece = await pieces.next();
    if (piece.done) controller.close();
    else controller.enqueue(piece.value);
  };
  try {
    return await task(new ReadableStream({ pull }));
  } finally {
    await pieces.return();
  }
}
