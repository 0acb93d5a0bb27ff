import type { SpawnSyncReturns } from 'node:child_process';
import { expect } from 'vitest';

/** Windows has no signals: there a killed process ends with 1, and only its silence tells that from a failure. */
export function expectKilled({ signal, status, stderr }: SpawnSyncReturns<Buffer>) {
  const killed =
    process.platform === 'win32' ? { signal: null, status: 1, said: '' } : { signal: 'SIGKILL', status: null };
  expect({ signal, status, said: String(stderr) }, String(stderr)).toMatchObject(killed);
}
