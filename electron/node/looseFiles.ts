// Reading files that are in no archive.
import fs, { type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { FolderItem } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { LIMITS } from '#shared/core/limits';
import type { Location } from '#shared/core/location';
import { statsAt } from './disk';
import { explained, explaining, fileError } from './fileErrors';
import { isTemporaryName } from './leftovers';

const PIECE_BYTES = 1024 * 1024;

export function openFile(path: string): Promise<FileHandle> {
  return explaining({ path }, 'read', async () => {
    const stats = await fs.stat(path);
    if (stats.isDirectory()) throw fileError('EISDIR', { path }, 'read');
    // Opening a pipe would wait for ever, and a device may never end.
    if (stats.isFile()) return fs.open(path, 'r');
    throw new ContentError({ code: 'io', message: 'This is a device or a pipe, not a file.', location: { path } });
  });
}

export function checkFitsInMemory(size: number, location: Location): void {
  if (size < LIMITS.sceneFileBytes) return;
  throw new ContentError({
    code: 'too-large',
    message: 'It is 2 GiB or more, which is too big to open.',
    remedy: 'Split it into smaller files.',
    location,
  });
}

export async function readFile(path: string): Promise<Uint8Array> {
  const handle = await openFile(path);
  try {
    checkFitsInMemory((await handle.stat()).size, { path });
    const { buffer, byteOffset, length } = await handle.readFile();
    return new Uint8Array(buffer, byteOffset, length);
  } catch (error) {
    throw explained(error, { path }, 'read');
  } finally {
    await handle.close();
  }
}

export async function* streamFile(path: string): AsyncIterable<Uint8Array> {
  const handle = await openFile(path);
  try {
    for (let left = (await handle.stat()).size; left > 0;) {
      const piece = new Uint8Array(Math.min(left, PIECE_BYTES));
      const { bytesRead } = await handle.read(piece, 0, piece.length);
      if (bytesRead === 0) return;
      left -= bytesRead;
      yield piece.subarray(0, bytesRead);
    }
  } catch (error) {
    throw explained(error, { path }, 'read');
  } finally {
    await handle.close();
  }
}

/** In name order. Links count as what they lead to; broken ones, devices and our own temporary files are left out. */
export async function listFolder(path: string): Promise<FolderItem[]> {
  const items: FolderItem[] = [];
  for (const item of await explaining({ path }, 'read', () => fs.readdir(path, { withFileTypes: true }))) {
    if (isTemporaryName(item.name)) continue;
    const real = item.isSymbolicLink() ? await statsAt(join(path, item.name)).catch(() => undefined) : item;
    const kind = real?.isDirectory() ? 'folder' : real?.isFile() ? 'file' : undefined;
    if (kind) items.push(item.isSymbolicLink() ? { name: item.name, kind, link: true } : { name: item.name, kind });
  }
  return items.sort((a, b) => (a.name < b.name ? -1 : 1));
}
