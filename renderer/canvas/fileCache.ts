import type { ContentReader } from '#shared/core/reader';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { locationKey, type Location } from '#shared/core/location';

/**
 * Values made from files, each good for as long as its file's version stays. The most recent are held, up to a
 * bound in bytes. An older one is still found while anything else holds it, so that a value in use keeps its identity.
 */
export class FileCache<Value extends object> {
  private readonly readerNumbers = new WeakMap<ContentReader, number>();
  private readers = 0;
  private readonly known = new Map<string, { version: string; value: WeakRef<Value> }>();
  private readonly pending = new Map<string, Promise<Value>>();
  /** Oldest first. */
  private readonly held = new Map<string, Value>();

  constructor(
    private readonly maxBytes: number,
    private readonly bytesOf: (value: Value) => number,
  ) {}

  get heldBytes(): number {
    return [...this.held.values()].reduce((sum, value) => sum + this.bytesOf(value), 0);
  }

  /** `variant` tells apart the values made from one file. A failure names the file, and is not remembered. */
  async get(
    reader: ContentReader,
    location: Location,
    variant: string,
    make: (bytes: Uint8Array) => Promise<Value>,
  ): Promise<Value> {
    if (!this.readerNumbers.has(reader)) this.readerNumbers.set(reader, ++this.readers);
    const key = `${this.readerNumbers.get(reader)}\0${variant}\0${locationKey(location)}`;
    try {
      const stat = await reader.stat(location);
      if (!stat) throw new ContentError({ code: 'not-found', message: 'The file does not exist.' });
      const known = this.known.get(key);
      const value =
        (known?.version === stat.version ? known.value.deref() : undefined) ??
        (await this.once(`${stat.version}\0${key}`, async () => make(await reader.read(location))));
      this.known.set(key, { version: stat.version, value: new WeakRef(value) });
      this.hold(key, value);
      return value;
    } catch (error) {
      throw new ContentError(diagnosticOf(error, location));
    }
  }

  private once(key: string, make: () => Promise<Value>): Promise<Value> {
    const promise = this.pending.get(key) ?? make().finally(() => this.pending.delete(key));
    this.pending.set(key, promise);
    return promise;
  }

  private hold(key: string, value: Value): void {
    this.held.delete(key);
    this.held.set(key, value);
    let excess = this.heldBytes - this.maxBytes;
    for (const [oldKey, old] of this.held) {
      if (excess <= 0) break;
      this.held.delete(oldKey);
      excess -= this.bytesOf(old);
    }
    for (const [oldKey, old] of this.known) if (!old.value.deref()) this.known.delete(oldKey);
  }
}
