import type { ContentReader } from '#shared/core/reader';
import { host } from './host';

export const hostReader: ContentReader = {
  stat: (location) => host.stat(location),
  read: (location) => host.read(location),
  listFolder: (path) => host.listFolder(path),
  listArchive: (path) => host.listArchive(path),
  async *stream(location) {
    const handle = await host.openStream(location);
    try {
      for (let piece = await host.readStream(handle); piece; piece = await host.readStream(handle)) yield piece;
    } finally {
      await host.closeStream(handle);
    }
  },
};
