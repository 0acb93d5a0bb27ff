import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import { findUnused, findUses } from '#shared/content/project/queries';
import { ReferenceIndex } from '#shared/content/project/referenceIndex';
import { resolveMember } from '#shared/content/resolve';
import { normalizePath } from '#shared/core/paths';
import { EMPTY_LAYER, EMPTY_SCENE } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { animation, picture, sheet, textOf } from '#test/support/content';
import { writeProject } from './support/bigProject';
import { atMost } from './support/rows';
import { timed } from './support/timing';

/** The longest time for which a task kept the event loop from turning. */
async function longestSlice(task: () => Promise<unknown>) {
  let [longest, last, running] = [0, performance.now(), true];
  const turn = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (running) setImmediate(turn);
  };
  turn();
  await task();
  running = false;
  turn();
  return longest;
}

async function resolveAfterStroke() {
  const loader = createLoader(new MemoryReader({ '/game/t.gts': textOf(sheet('t')), '/game/a.png': picture() }));
  const tile = (xTile) => ({ ...DEFAULT_TILE, frame: { tilesheet: 't', regionName: 'default', xTile, yTile: 0 } });
  const resolve = (tiles) =>
    resolveMember(loader, 'gscn', { ...EMPTY_SCENE, layers: [{ ...EMPTY_LAYER, tiles }] }, { path: '/game/s.gscn' });
  const full = editGrid(EMPTY_GRID, (editor) => {
    for (let y = 0; y < 1000; y++) editor.fillRun(0, y, 1000, editor.intern(tile(0)));
  });
  await resolve(full);
  const painted = editGrid(full, (editor) => editor.set(5, 5, tile(1)));
  return timed(() => resolve(painted));
}

export default async function () {
  const root = normalizePath(realpathSync(mkdtempSync(join(tmpdir(), 'gondwana-'))));
  try {
    writeProject(root);
    const index = new ReferenceIndex(new ContentStore({ journalFolder: `${root}/.journal` }), root);
    let slice = 0;
    const build = await timed(async () => (slice = await longestSlice(() => index.refresh())));
    writeFileSync(`${root}/part0/a0.gani`, textOf(animation('renamed', 't1')));
    const update = await timed(() => index.refresh([`${root}/part0/a0.gani`]));
    const uses = await timed(() =>
      findUses(index.project, { kind: 'tilesheet', location: { path: `${root}/part0/t0.gts` }, name: 't0' }),
    );
    const unused = await timed(() => findUnused(index.project));
    return [
      { name: 'Index 2,000 definitions', value: build, unit: 'ms' },
      atMost('Longest blocking slice while indexing', slice, 50),
      { name: 'Update the index for one file', value: update, unit: 'ms' },
      { name: 'Find the uses of a tilesheet', value: uses, unit: 'ms' },
      { name: 'Find what nothing uses', value: unused, unit: 'ms' },
      { name: 'Resolve a million-cell scene after a stroke', value: await resolveAfterStroke(), unit: 'ms' },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
