import { ContentError, type Diagnostic } from '../core/diagnostics';
import { locationKey, type Location } from '../core/location';
import { notFound, type ContentReader } from '../core/reader';
import { readDefinitions } from '../formats/codec';
import type { Definitions, FormatId } from '../formats/document';
import type { DefinitionLoader } from './dependencies';
import { readSidecar, type Sidecar } from './sidecar';

/** Of file text. A scene takes a small fraction of that in memory. */
const CACHE_BYTES = 256 * 1024 * 1024;

/** Failures that can pass while the file stays the same, and so are not remembered. */
const PASSING = ['password-required', 'wrong-password', 'denied', 'io', 'not-found', 'cancelled'];

export type Decode = <F extends FormatId>(format: F, location: Location) => Promise<Definitions<F>>;

interface Cached {
  readonly version: string;
  readonly size: number;
  readonly definitions: Promise<Definitions>;
}

/**
 * Gives the very same value for as long as a file's version stays the same, at the cost of one `stat`.
 * `decode` lets a window do the reading in a worker.
 */
export function createLoader(
  reader: ContentReader,
  decode: Decode = async (format, location) => (await readDefinitions(reader, format, location)).definitions,
): DefinitionLoader {
  // In order of last use.
  const cache = new Map<string, Cached>();
  let cachedBytes = 0;

  function forget(key: string): void {
    cachedBytes -= cache.get(key)?.size ?? 0;
    cache.delete(key);
  }

  function remember(key: string, cached: Cached): void {
    forget(key);
    for (const oldest of cache.keys()) {
      if (cachedBytes + cached.size <= CACHE_BYTES) break;
      forget(oldest);
    }
    cache.set(key, cached);
    cachedBytes += cached.size;
  }

  async function load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const key = `${format}:${locationKey(location)}`;
    const stat = await reader.stat(location);
    if (!stat) {
      forget(key);
      throw notFound(location);
    }
    let cached = cache.get(key);
    if (cached?.version !== stat.version) {
      // A huge scene counts for no more than a quarter, so that it does not push out its own tilesheets.
      const size = Math.min(stat.size, CACHE_BYTES / 4);
      cached = { version: stat.version, size, definitions: decode(format, location) };
    }
    remember(key, cached);
    try {
      return (await cached.definitions) as Definitions<F>;
    } catch (error) {
      const lasting = error instanceof ContentError && !PASSING.includes(error.diagnostic.code);
      if (!lasting && cache.get(key) === cached) forget(key);
      throw error;
    }
  }

  return { reader, load };
}

/** With unsaved edits, where the loader knows of them. */
export function loadSidecar(
  loader: DefinitionLoader,
  location: Location,
): Promise<{ sidecar: Sidecar; notices: readonly Diagnostic[] }> {
  return loader.loadSidecar?.(location) ?? readSidecar(loader.reader, location);
}

/** Answers as `base` does, but for what `own` replaces. */
export function loaderOver(base: DefinitionLoader, own: Partial<DefinitionLoader>): DefinitionLoader {
  return {
    reader: base.reader,
    load: (format, location) => base.load(format, location),
    loadSidecar: (location) => loadSidecar(base, location),
    loadProjectFile: base.loadProjectFile?.bind(base),
    unsavedSpriteSets: base.unsavedSpriteSets?.bind(base),
    ...own,
  };
}
