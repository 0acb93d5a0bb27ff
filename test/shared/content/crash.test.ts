import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { folderOf } from '#shared/core/paths';
import { animation, frame, picture, scene, sheet } from '#test/support/content';
import { expectKilled } from '#test/support/killed';
import { onDisk } from './diskFixtures';

describe('a rename whose process is killed', { timeout: 60_000 }, () => {
  it.each([
    ['after some files have their new content', 'rename', '/w.gani', 't'],
    ['after all of them have', 'unlink', '.old', 'land'],
  ])('%s leaves the project whole at the next start', async (_when, call, ending, name) => {
    const { root, store, member, snapshot, problems } = await onDisk({
      'a.png': picture(),
      't.gts': sheet('t'),
      'p.gaf#s.gscn': scene('s', [{ Frame: frame('t') }]),
      'w.gani': animation('w', 't'),
    });
    const before = snapshot();
    const script = fileURLToPath(new URL('dyingRename.ts', import.meta.url));
    const env = { ...process.env, TSX_TSCONFIG_PATH: 'tsconfig.base.json' };
    const args = ['--import', 'tsx', script, root, `${folderOf(root)}/journal`, call, ending];
    const child = spawnSync(process.execPath, args, { env });
    expectKilled(child);
    expect((await member('t.gts')).Name).toBe('land');

    await store.recover();
    expect([
      (await member('t.gts')).Name,
      (await member('w.gani')).Frames[0].Tilesheet,
      (await member('p.gaf#s.gscn')).Layers[0].Tiles[0].Frame.Tilesheet,
    ]).toEqual([name, name, name]);
    expect(Object.keys(snapshot())).toEqual(Object.keys(before));
    if (name === 't') expect(snapshot()).toEqual(before);
    expect(await problems()).toEqual([]);
  });
});
