import { z } from 'zod';
import type { JsonNode } from '../../core/json/tree';
import type { ValuePlace } from './place';

// The page's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true });
export { z };

/** One type of the formats: what it may hold, the spellings that it is read from and the one that is written. */
export interface ValueCodec<T> {
  /** Checked after reading and before writing. Lists and records check their own parts, one at a time. */
  readonly schema: z.ZodType;
  /** Completes the sentence "Write …". */
  readonly expected: string;
  /** Undefined where the spelling means "absent". */
  read(node: JsonNode, place: ValuePlace): T | undefined;
  /** Undefined leaves the property out. */
  write(value: T, place: ValuePlace): JsonNode | undefined;
  /** Whether the engine takes this spelling for another value than it seems to be. */
  isMisread?(node: JsonNode): boolean;
  /** For two names that differ only in case. Without it the later value wins. */
  join?(earlier: T, later: T, place: ValuePlace): T;
}

/** A value whose form in memory differs from its form in the file. */
export function adapt<Stored, T>(
  stored: ValueCodec<Stored>,
  fromFile: (value: Stored, place: ValuePlace) => T,
  toFile: (value: T, place: ValuePlace) => Stored,
): ValueCodec<T> {
  return {
    schema: stored.schema,
    expected: stored.expected,
    read(node, place) {
      const value = stored.read(node, place);
      return value === undefined ? undefined : fromFile(value, place);
    },
    write: (value, place) => stored.write(toFile(value, place), place),
  };
}
