import { rmSync } from 'node:fs';
import type { ContentStore } from '#electron/node/contentStore';
import { makeFolder } from '#electron/node/fileOperations';
import { decodeWithSkia } from '#electron/node/renderScene';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import type { ContentReader, PathItem } from '#shared/core/reader';
import type { Picture } from '#shared/drawing/art';
import { decodeDefinitions, encodeDefinitions, type Decoded } from '#shared/formats/codec';
import type { BackupItem, ViewerTarget } from '#shared/ipc/values';
import { applyColourKey, type ColourKey } from '#shared/pictures/colourKey';
import { decodePicture } from '#shared/pictures/decodePicture';
import { proposeGrids, proposeSprites } from '#shared/pictures/grid/analyse';
import { cropPixels, type Pixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';
import { judgePicture } from '#shared/remap/comparePicture';
import type { StudioHost } from '#shared/studio/host';
import { planImport, recogniseImport } from '#shared/studio/importing/planning';
import { MemoryDisk } from './memoryDisk';

/** What outlives a studio: its settings, recent items and backups. */
export function emptyProfile() {
  return {
    settings: {},
    frameNotes: new Map<string, string>(),
    gameCommands: new Map<string, string>(),
    recent: [] as PathItem[],
    backups: new Map<string, BackupItem & { value: unknown }>(),
  };
}

/** Studios in one test run share what they decode from the same bytes. */
const decodedPixels = new WeakMap<Uint8Array, Pixels>();
const decodedFiles = new WeakMap<Uint8Array, Map<string, Decoded>>();

/** A host whose time passes only when `nextTimer` is called. The disk is in memory, or a real `ContentStore`. */
export function testHost(disk: MemoryDisk | ContentStore, profile: ReturnType<typeof emptyProfile>) {
  const pending = new Set<Promise<unknown>>();
  const timers = new Set<{ at: number; run: () => void }>();
  const listeners: ((paths: readonly string[]) => void)[] = [];
  const pictures = new Map<string, Promise<Picture>>();
  const seen = {
    faults: [] as unknown[],
    viewed: [] as ViewerTarget[],
    revealed: [] as string[],
    games: [] as { folder: string; command: string }[],
  };
  /** A game prints its command, and then runs until it is stopped. */
  let game: { unread: string; stop(): void; stopped: Promise<void> } | undefined;
  let now = 0;

  /** Lets `settle` wait for a call that reaches the real disk. */
  const tracked =
    <Args extends unknown[], T>(call: (...args: Args) => Promise<T>) =>
    (...args: Args) => {
      const result = call(...args);
      const ended: Promise<unknown> = result.catch(() => {}).then(() => pending.delete(ended));
      pending.add(ended);
      return result;
    };

  /** As the watcher does, a moment later. */
  const tellOf = (paths: readonly string[]) => host.after(20, () => listeners.forEach((listener) => listener(paths)));

  const reader: ContentReader = {
    stat: tracked((location) => disk.stat(location)),
    read: tracked((location) => disk.read(location)),
    listFolder: tracked((path) => disk.listFolder(path)),
    listArchive: tracked((path) => disk.listArchive(path)),
    async *stream(location) {
      yield await reader.read(location);
    },
  };

  async function loadPixels(location: Location) {
    const bytes = await reader.read(location);
    if (!decodedPixels.has(bytes)) decodedPixels.set(bytes, await decodePicture(bytes, decodeWithSkia));
    return decodedPixels.get(bytes)!;
  }

  async function readPicture(location: Location, key?: ColourKey): Promise<Picture> {
    const stored = await loadPixels(location);
    const pixels = key ? { ...stored, data: stored.data.slice() } : stored;
    if (key) applyColourKey(pixels, key);
    return { width: pixels.width, height: pixels.height, image: pixels, read: (area) => cropPixels(pixels, area) };
  }

  const pixelsOf = (picture: Uint8Array | Pixels) => (picture instanceof Uint8Array ? decodePng(picture) : picture);
  const nothing = async () => {};

  const host: StudioHost = {
    reader,
    jobs: {
      async findGrids(picture, scope) {
        const pixels = pixelsOf(picture);
        return { ...proposeGrids(pixels, scope), size: { width: pixels.width, height: pixels.height } };
      },
      findSprites: async (picture, scope) => proposeSprites(pixelsOf(picture), scope),
      judgePicture: async (picture, question) => judgePicture(pixelsOf(picture), question),
      recogniseImport: tracked((paths) => recogniseImport({ reader }, paths)),
      planImport: tracked((job) => planImport({ reader }, job)),
    },
    sound: {
      load: (location) =>
        reader
          .read(location)
          .then(() => ({ duration: 1, numberOfChannels: 1, getChannelData: () => new Float32Array(1) })),
      openDevice: () => ({ play: () => ({ position: 0, apply() {}, stop() {} }), close() {} }),
    },
    write: tracked((location, bytes, expected) =>
      disk.write(location, bytes, expected).finally(() => tellOf([location.path])),
    ),
    apply: tracked(async (changes, options) => {
      await disk.apply(changes, options as never);
      tellOf([...changes.map(({ location }) => location.path), ...(options?.archives ?? []).map(({ path }) => path)]);
    }),
    async decode(format, location) {
      const bytes = await reader.read(location);
      if (!decodedFiles.has(bytes)) decodedFiles.set(bytes, new Map());
      return memo(decodedFiles.get(bytes)!, locationKey(location), () =>
        decodeDefinitions(format, bytes, location),
      ) as never;
    },
    encode: (definitions, location) => encodeDefinitions(definitions, location),
    async loadPicture(from, location, key) {
      const version = (await from.stat(location))?.version;
      const made = JSON.stringify([location, version, key]);
      return memo(pictures, made, () =>
        readPicture(location, key).catch((error) => (pictures.delete(made), Promise.reject(error))),
      );
    },
    loadPixels: (_, location) => loadPixels(location),
    onFilesChanged: (listener) => void listeners.push(listener),
    after(milliseconds, run) {
      const timer = { at: now + milliseconds, run };
      timers.add(timer);
      // Work that only lets others go first must go on, also while the test awaits it without turning the clock.
      if (milliseconds === 0) void tracked(() => new Promise(setImmediate).then(() => timers.delete(timer) && run()))();

      return () => timers.delete(timer);
    },
    onNextFrame: () => () => {},
    logFault: (error) => void seen.faults.push(error),

    listProject: tracked(async (path) => (await disk.openProject(path)).listing),
    archiveInfo: tracked((path) => disk.archiveInfo(path)),
    unlock: tracked((path, password) => disk.unlock(path, password)),
    makeFolder: tracked(async (path) => (disk instanceof MemoryDisk ? disk.makeFolder(path) : makeFolder(path))),
    async moveToTrash(path) {
      if (disk instanceof MemoryDisk) disk.remove(path);
      else rmSync(path, { recursive: true });
      tellOf([path]);
    },
    watch: nothing,
    quit: nothing,
    reveal: async (path) => void seen.revealed.push(path),
    copySample: async () => '/game',
    viewScene: async (location, id) => void seen.viewed.push({ location, id }),
    async moveViewers(moves) {
      seen.viewed = seen.viewed.map((target) => ({
        ...target,
        location: moves.find(({ from }) => sameLocation(from, target.location))?.to ?? target.location,
      }));
    },

    gameCommand: async (folder) => profile.gameCommands.get(folder),
    async startGame(folder, command) {
      profile.gameCommands.set(folder, command);
      seen.games.push({ folder, command });
      let stop;
      const stopped = new Promise<void>((resolve) => (stop = resolve));
      game = { unread: `${command}\n`, stop, stopped };
      return true;
    },
    async readGame() {
      const { unread: text, stopped } = game!;
      game!.unread = '';
      return text ? { text } : stopped.then(() => ({ text, ending: 'stopped' as const }));
    },
    stopGame: async () => game?.stop(),
    readSettings: async () => structuredClone(profile.settings),
    writeSetting: async (key, value) => void (profile.settings[key] = structuredClone(value)),
    listRecent: async () => profile.recent,
    async addRecent(path) {
      const kind = (await reader.stat({ path }))?.kind ?? 'file';
      profile.recent = [{ path, kind }, ...profile.recent.filter((item) => item.path !== path)];
    },
    putBackup: async (id, location, value) =>
      void profile.backups.set(id, { id, location: location ?? undefined, savedAt: now, value }),
    listBackups: async () => [...profile.backups.values()],
    getBackup: async (id) => structuredClone(profile.backups.get(id)?.value),
    removeBackup: async (id) => void profile.backups.delete(id),
    readFrameNote: async (key) => profile.frameNotes.get(key),
    writeFrameNote: async (key, text) => void profile.frameNotes.set(key, text),
  };

  /** Runs the timer that is due first. False if there is none. */
  function nextTimer() {
    const [timer] = [...timers].sort((a, b) => a.at - b.at);
    if (!timer) return false;
    timers.delete(timer);
    now = timer.at;
    timer.run();
    return true;
  }

  /** Resolves when no call is under way, and all that waited for one has gone on. */
  async function callsEnded() {
    do {
      await Promise.all(pending);
      await new Promise(setImmediate);
    } while (pending.size > 0);
  }

  return { host, seen, tellOf, nextTimer, callsEnded };
}
