import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { FileCache } from '#renderer/canvas/fileCache';
import { hostReader } from '#renderer/platform/reader';

const MEBIBYTE = 2 ** 20;
/** A sound is decoded whole, and a compressed one grows some twenty times. */
const LARGEST_FILE = 64 * MEBIBYTE;
const SAMPLE_RATE = 48_000;

/** It holds nothing itself: a sound is found again only while a player still has it. */
const sounds = new FileCache<AudioBuffer>(0, ({ length, numberOfChannels }) => length * numberOfChannels * 4);

async function decode(bytes: Uint8Array): Promise<AudioBuffer> {
  try {
    // An offline context opens no sound device.
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
  } catch {
    throw new ContentError({
      code: 'bad-sound',
      message: 'The file is damaged, or of a kind that the studio cannot play.',
      remedy: 'It plays WAV, MP3, Ogg, FLAC and AAC.',
    });
  }
}

/** The same buffer for as long as the file is unchanged. */
export async function loadSound(location: Location): Promise<AudioBuffer> {
  if (((await hostReader.stat(location))?.size ?? 0) > LARGEST_FILE) {
    const message = `The studio plays sounds of up to ${LARGEST_FILE / MEBIBYTE} MiB.`;
    throw new ContentError({ code: 'too-large', message, remedy: 'The game can still use it.', location });
  }
  return sounds.get(hostReader, location, '', decode);
}
