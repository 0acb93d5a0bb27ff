// What a preload script puts on the page. This file imports only types, so that the preloads stay tiny.
import type { Attempt } from '../core/attempt';

export const BRIDGE_NAME = 'gondwana';
export const CALL_CHANNEL = 'gondwana:call';
export const EVENT_CHANNEL = 'gondwana:event';
/** Apart from the calls: a path comes this way only if the preload took it from a real dropped file. */
export const DROP_CHANNEL = 'gondwana:drop';

export interface Bridge {
  call(name: string, args: unknown[]): Promise<Attempt<unknown>>;
  /** Sets the page's one listener. */
  listen(listener: (name: string, payload: unknown) => void): void;
  /** Takes `File` objects. The viewer has no such function. */
  grantDropped?(files: unknown[]): Promise<Attempt<unknown>>;
}
