import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { ContentStore } from '#electron/node/contentStore';
import { normalizePath } from '#shared/core/paths';
import { atMost } from './support/rows';

async function timed(name, task) {
  const began = performance.now();
  await task();
  return { name, value: (performance.now() - began) / 1000, unit: 's' };
}

function* megabytes(count) {
  for (let made = 0; made < count; made++) yield Buffer.alloc(1 << 20, 'tile ');
}

export default async function () {
  const folder = normalizePath(mkdtempSync(`${tmpdir()}/gondwana-`));
  const store = new ContentStore();
  const path = `${folder}/game.gaf`;
  const asset = (name) => ({ path, entry: { type: 'Misc', name } });
  const writes = Array.from({ length: 1000 }, (_, index) => ({
    kind: 'write',
    location: asset(`${index}`),
    bytes: [randomBytes(5000)],
  }));
  try {
    const rows = [
      await timed('Packing 1,000 entries of 5 kB, AES-256', () =>
        store.apply(writes, { archives: [{ path, password: 'bench' }] }),
      ),
      await timed('Saving one entry among them', () => store.write(asset('500'), [randomBytes(5000)])),
      await timed('Saving a 750 MiB entry', () => store.write(asset('big'), megabytes(750))),
      await timed('Streaming it back', async () => {
        for await (const piece of store.stream(asset('big'))) void piece;
      }),
    ];
    const peak = process.resourceUsage().maxRSS / 1024;
    return [...rows, atMost('Peak memory over all four', peak, 500, 'MB')];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
