import type { HostCalls } from '#shared/ipc/contract';
import type { StudioHost } from '#shared/studio/host';
import { loadPicture, loadPixels } from '#renderer/canvas/pictures';
import { encodeInBackground, loadDefinitions } from '#renderer/platform/codecClient';
import { host, onHostEvent } from '#renderer/platform/host';
import { WORKER_JOBS } from '#renderer/platform/jobs';
import { hostReader } from '#renderer/platform/reader';
import { applyChanges, uploadContent } from '#renderer/platform/writer';
import { loadSound } from './sound/loadSound';
import { openSoundDevice } from './sound/voice';

const OWN = {
  reader: hostReader,
  jobs: WORKER_JOBS,
  sound: { load: loadSound, openDevice: openSoundDevice },
  write: uploadContent,
  apply: applyChanges,
  decode: loadDefinitions,
  encode: encodeInBackground,
  loadPicture,
  loadPixels,
  onFilesChanged: (listener) => void onHostEvent('filesChanged', listener),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
  onNextFrame(run) {
    const request = requestAnimationFrame(run);
    return () => cancelAnimationFrame(request);
  },
  logFault: (error) => console.error(error),
} satisfies Omit<StudioHost, keyof HostCalls>;

/** The main process, workers and the page's clock. */
export const WINDOW_HOST: StudioHost = Object.setPrototypeOf(OWN, host);
