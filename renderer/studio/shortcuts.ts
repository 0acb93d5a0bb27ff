import { keysOf, type Command } from '#shared/studio/commands/command';
import { describeShortcut } from '#shared/studio/commands/keys';
import type { Studio } from '#shared/studio/studio';

export const IS_MAC = /Mac/.test(navigator.userAgent);

/** A command's first key, as a person reads it. */
export function shortcutLabel(studio: Studio, command: Pick<Command, 'id' | 'keys'>): string | undefined {
  const [first] = keysOf(studio, command);
  return first && describeShortcut(first, IS_MAC);
}
