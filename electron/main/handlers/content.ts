// Reading, watching and writing content, each behind the access policy.
import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { resolvePath } from '#shared/core/paths';
import type { Client } from '../client';
import type { Handlers, Services } from '../services';

/** Cloning a view would send the whole buffer behind it, and with it whatever else Node keeps there. */
const ownBuffer = (bytes: Uint8Array): Uint8Array =>
  bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The contract gives the types.
export function contentHandlers({ store, access, backups, windows, recovery }: Services) {
  let nextStream = 1;

  /** Only once it has been read, so that a file that is not there does not become writable. */
  function noteRead(client: Client, location: Location): void {
    if (client.kind === 'studio') access.follow(location);
  }

  /** Makes a change that sets the passwords of these archives, and puts their backups under the new ones. */
  async function changingPasswords(paths: readonly string[], change: () => Promise<void>): Promise<undefined> {
    const old = await Promise.all(paths.map((path) => store.passwordOf(path).catch(() => undefined)));
    await change();
    // The archive has changed whatever becomes of this, and the next edit makes a new backup.
    for (const [index, path] of paths.entries()) await backups.followPassword(path, old[index]).catch(console.warn);
  }

  return {
    stat(_, location) {
      access.checkVisit(location.path);
      return store.stat(location);
    },
    async read(client, location) {
      access.checkRead(location);
      const bytes = await store.read(location);
      noteRead(client, location);
      return ownBuffer(bytes);
    },
    openStream(client, location) {
      access.checkRead(location);
      async function* pieces(): AsyncGenerator<Uint8Array> {
        for await (const piece of store.stream(location)) {
          noteRead(client, location);
          yield ownBuffer(piece);
        }
      }
      client.page.streams.set(nextStream, pieces());
      return nextStream++;
    },
    async readStream({ page }, handle) {
      const stream = page.streams.get(handle);
      if (!stream) throw new ContentError({ code: 'bad-call', message: 'This stream is not open.' });
      const next = await stream.next();
      return next.done ? undefined : next.value;
    },
    async closeStream({ page }, handle) {
      const stream = page.streams.get(handle);
      page.streams.delete(handle);
      await stream?.return?.();
    },
    async listFolder(_, path) {
      access.checkVisit(path);
      const items = await store.listFolder(path);
      return items.filter(({ name, kind }) => kind === 'folder' || access.mayRead(resolvePath(path, name)));
    },
    listArchive(_, path) {
      access.checkRead({ path });
      return store.listArchive(path);
    },
    async listProject(_, path) {
      access.checkOpened(path);
      const { listing, news } = await store.openProject(path);
      (await recovery).push(...news);
      return listing;
    },
    watch({ page }, key, { trees = [], paths = [] }) {
      for (const tree of trees) access.checkOpened(tree);
      return page.watcher.set(key, { trees, paths: paths.filter((path) => access.mayVisit(path)) });
    },

    async archiveInfo(_, path) {
      access.checkRead({ path });
      return store.archiveInfo(path);
    },
    async unlock(_, path, password) {
      access.checkRead({ path });
      if (await store.stat({ path })) await store.unlock(path, password);
      else {
        await backups.checkPassword(path, password);
        await store.rememberPassword(path, password);
      }
      // A viewer that failed for want of this password tries again.
      for (const viewer of windows.viewers) viewer.send('filesChanged', [path]);
    },

    beginWrite({ page }, location, expected) {
      access.checkWrite(location);
      return page.uploads.begin((bytesOf) => store.write(location, bytesOf(0), expected));
    },
    beginChanges({ page }, changes, options) {
      const { archives = [], within, output } = options;
      for (const path of [within, output?.path, output?.source]) if (path) access.checkVisit(path);
      for (const { path } of archives) access.checkWrite({ path });
      for (const change of changes) {
        access.checkWrite(change.location);
        if (change.kind === 'copy') access.checkRead(change.from);
      }
      const withNewPassword = archives.flatMap(({ path, password }) => (password === undefined ? [] : path));
      return page.uploads.begin((bytesOf) =>
        changingPasswords(withNewPassword, () =>
          store.apply(
            changes.map((change, step) => (change.kind === 'write' ? { ...change, bytes: bytesOf(step) } : change)),
            options,
          ),
        ),
      );
    },
    continueUpload: ({ page }, handle, piece) => page.uploads.continue(handle, piece),
  } satisfies Partial<Handlers>;
}
