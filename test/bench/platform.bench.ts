import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { listProject } from '#electron/node/projectListing';
import { FolderWatcher } from '#electron/node/folderWatcher';
import { Studio } from '#test/e2e/support/studio';
import { timed } from './support/timing';

const FILE_MB = 750;
const PIECE_BYTES = 4_000_000;

async function measureProject(folder: string) {
  for (let index = 0; index < 10_000; index++) {
    const place = `${folder}/${index % 20}/${index % 500}`;
    mkdirSync(place, { recursive: true });
    writeFileSync(`${place}/${index}.gts`, '');
  }
  const watcher = new FolderWatcher(() => {});
  const listing = await timed(() => listProject(folder));
  const watching = await timed(() => watcher.set('project', { trees: [folder] }));
  watcher.close();
  return [
    { name: 'List 10,000 files in 520 folders', value: listing, unit: 'ms' },
    { name: 'Start watching them', value: watching, unit: 'ms' },
  ];
}

async function measureBridge(studio: Studio) {
  const path = studio.path('big.bin');
  const job = { location: { path }, size: PIECE_BYTES, count: Math.ceil((FILE_MB * 1e6) / PIECE_BYTES) };
  const writing = await timed(() =>
    studio.page.evaluate(async ({ location, size, count }) => {
      const { value } = (await gondwana.call('beginWrite', [location])) as { value: { upload: number } };
      const bytes = new Uint8Array(size).fill(32);
      for (let sent = 1; sent <= count; sent++)
        await gondwana.call('continueUpload', [value.upload, { bytes, isLast: sent === count }]);
    }, job),
  );
  const reading = await timed(() =>
    studio.page.evaluate(async ({ location }) => {
      const { value: stream } = (await gondwana.call('openStream', [location])) as { value: number };
      while (((await gondwana.call('readStream', [stream])) as { value?: Uint8Array }).value);
    }, job),
  );
  const megabytes = statSync(path).size / 1e6;
  const peak = await studio.app.evaluate(() => process.resourceUsage().maxRSS / 1000);
  return [
    { name: `Write ${FILE_MB} MB from a window`, value: (megabytes * 1000) / writing, unit: 'MB/s' },
    { name: 'Read it back into the window', value: (megabytes * 1000) / reading, unit: 'MB/s' },
    { name: 'Peak memory of the main process meanwhile', value: peak, unit: 'MB' },
  ];
}

export default async function measure() {
  const studio = await Studio.launch({ open: ['.'] });
  try {
    return [...(await measureProject(`${studio.scratch}/many`)), ...(await measureBridge(studio))];
  } finally {
    await studio.dispose();
  }
}
