// What a preload script puts on the page. This file imports only types, so that the preloads stay tiny.
import type { Attempt } from '../core/attempt';

export const BRIDGE_NAME = 'gondwana';
export const CALL_CHANNEL = 'gondwana:call';
export const EVENT_CHANNEL = 'gondwana:event';
/** Apart from the calls: a path comes this way only if the preload took it from a real dropped file. */
export const DROP_CHANNEL = 'gondwana:drop';

export interface Bridge {
  /** Electron copies a list to the preload property by property, and a `Map` in one go, which suits large values. */
  call(name: string, args: unknown[] | Map<number, unknown>): Promise<Attempt<unknown>>;
  /** Sets the page's one listener. */
  listen(listener: (name: string, payload: unknown) => void): void;
  /** Takes `File` objects. The viewer has no such function. */
  grantDropped?(files: unknown[]): Promise<Attempt<unknown>>;
}
