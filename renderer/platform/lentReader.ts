// Only a window can reach the main process, so it lends its reader to a worker.

import { proxy } from 'comlink';
import type { ContentReader } from '#shared/core/reader';
import type { Location } from '#shared/core/location';
import { attempt, unwrap, type Attempt } from '#shared/core/attempt';

type Question = 'stat' | 'read' | 'listFolder' | 'listArchive';

export type LentReader = (question: Question, about: Location | string) => Promise<Attempt<unknown>>;

export function lendReader(reader: ContentReader): LentReader {
  return proxy<LentReader>((question, about) => attempt<unknown>(() => reader[question](about as Location & string)));
}

/** Its `stream` gives a file in one piece. */
export function borrowReader(lent: LentReader): ContentReader {
  const ask = async <T>(question: Question, about: Location | string): Promise<T> =>
    unwrap(await lent(question, about)) as T;
  return {
    stat: (location) => ask('stat', location),
    read: (location) => ask('read', location),
    listFolder: (path) => ask('listFolder', path),
    listArchive: (path) => ask('listArchive', path),
    async *stream(location) {
      yield await ask<Uint8Array>('read', location);
    },
  };
}
