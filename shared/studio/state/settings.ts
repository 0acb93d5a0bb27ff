import { z } from 'zod';
import type { StoreApi } from 'zustand/vanilla';
import type { Studio } from '../studio';

/** A value that outlives the app. One that no longer fits its schema reads as `fallback`. */
export interface Setting<T> {
  readonly key: string;
  readonly schema: z.ZodType<T>;
  readonly fallback: T;
}

export function defineSetting<T>(key: string, schema: z.ZodType<T>, fallback: T): Setting<T> {
  return { key, schema, fallback };
}

export class Settings {
  readonly store: StoreApi<Readonly<Record<string, unknown>>>;
  private readonly parsed = new Map<string, { raw: unknown; value: unknown }>();

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore({});
  }

  async load(): Promise<void> {
    this.store.setState(await this.studio.host.readSettings(), true);
  }

  /** The same object until the setting changes. */
  get<T>({ key, schema, fallback }: Setting<T>): T {
    const raw = this.store.getState()[key];
    if (raw === undefined) return fallback;
    if (this.parsed.get(key)?.raw !== raw) this.parsed.set(key, { raw, value: schema.safeParse(raw).data ?? fallback });
    return this.parsed.get(key)?.value as T;
  }

  set<T>({ key }: Setting<T>, value: T): void {
    this.store.setState({ [key]: value });
    this.studio.tasks.run(() => this.studio.host.writeSetting(key, value));
  }
}
