import { MemoryReader } from '#shared/content/memoryReader';
import { digest } from '#shared/core/digest';
import type { Pixels } from '#shared/pictures/pixels';
import type { Studio } from '../studio';

/** The host decodes files and remembers them by path, so the bytes get a path that tells them from all others. */
export function decodeWithHost({ host }: Studio, bytes: Uint8Array): Promise<Pixels> {
  const path = `/${digest(bytes)}`;
  return host.loadPixels(new MemoryReader({ [path]: bytes }), { path });
}
