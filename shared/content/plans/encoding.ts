import type { Diagnostic } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import type { ByteSource } from '../../core/reader';
import { encodeDefinitions } from '../../formats/codec';
import { acceptLosses, type Definitions } from '../../formats/document';
import type { FileChange } from '../changeSet';

/** Encoded only when it is applied, and afresh for each attempt. */
class PlannedBytes implements Iterable<Uint8Array> {
  constructor(
    readonly definitions: Definitions,
    readonly location: Location,
  ) {}

  [Symbol.iterator](): Iterator<Uint8Array> {
    return encodeDefinitions(this.definitions, this.location)[Symbol.iterator]();
  }
}

export function bytesOf(definitions: Definitions, location: Location): ByteSource {
  return new PlannedBytes(definitions, location);
}

function plannedIn(change: FileChange): PlannedBytes | undefined {
  return change.kind === 'write' && change.bytes instanceof PlannedBytes ? change.bytes : undefined;
}

/** What the files held that these changes would drop. They fail with `would-lose` until that is accepted. */
export function lossesIn(changes: readonly FileChange[]): Diagnostic[] {
  return changes.flatMap((change) => plannedIn(change)?.definitions.losses ?? []);
}

export function acceptingLosses(changes: readonly FileChange[]): FileChange[] {
  return changes.map((change) => {
    const planned = plannedIn(change);
    return planned ? { ...change, bytes: bytesOf(acceptLosses(planned.definitions), planned.location) } : change;
  });
}
