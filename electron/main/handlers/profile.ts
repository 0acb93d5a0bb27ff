// What is kept in the user's profile: settings, recent items and backups.
import { FrameNotes } from '#electron/node/frameNotes';
import { itemsAt } from '../../node/fileOperations';
import type { Handlers, Services } from '../services';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The contract gives the types.
export function profileHandlers({ settings, access, backups, recovery }: Services) {
  const notes = new FrameNotes();
  return {
    readSettings: () => settings.all(),
    writeSetting: (_, key, value) => settings.set(key, value),

    listRecent: () => access.recent,
    async addRecent(_, path) {
      access.checkVisit(path);
      for (const item of await itemsAt([path])) access.addRecent(item);
    },

    putBackup(_, id, location, value) {
      if (location) access.checkVisit(location.path);
      const isWritable = location !== null && access.mayWrite(location);
      return backups.put({ id, location: location ?? undefined, isWritable }, value);
    },
    async listBackups() {
      const headers = await backups.list();
      for (const { location, isWritable } of headers) {
        if (location && isWritable && !access.mayWrite(location)) access.grant([{ path: location.path, kind: 'file' }]);
      }
      return headers.map(({ id, location, savedAt }) => ({ id, location, savedAt }));
    },
    takeRecoveryNews: async () => (await recovery).splice(0),
    getBackup: (_, id) => backups.get(id),
    removeBackup: (_, id) => backups.remove(id),

    readFrameNote: (_, key) => notes.read(key),
    writeFrameNote: (_, key, text) => notes.write(key, text),
  } satisfies Partial<Handlers>;
}
