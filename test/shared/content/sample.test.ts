import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { renderScene } from '#electron/node/renderScene';
import { planPackFolder, planUnpack } from '#shared/content/packing';
import { planPackScene } from '#shared/content/packScene';
import { movesIntoArchive, movesIntoFolder, planMove } from '#shared/content/plans/move';
import { planRename } from '#shared/content/plans/rename';
import { walk } from '#shared/content/walk';
import { planStateExport } from '#shared/exporters/state/exportState';
import { stateImporter } from '#shared/importers/state';
import { planWith } from '#test/support/plans';
import { onDisk } from './diskFixtures';

let original: string | undefined;

async function sample() {
  const disk = await onDisk();
  cpSync(new URL('../../../resources/sample', import.meta.url), disk.root, { recursive: true });

  /** The whole island with its sprites, some way into its animations. */
  async function pixelsOf(name) {
    const { data, diagnostics } = await renderScene(disk.store, disk.at(name), { time: 0.7 });
    expect(diagnostics).toEqual([]);
    expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(10);
    return createHash('sha1').update(data).digest('hex');
  }

  original ??= await pixelsOf('island.gscn');
  return { ...disk, expectSame: async (name = 'island.gscn') => expect(await pixelsOf(name)).toBe(original) };
}

describe('the sample renders the same pixels', { timeout: 60_000 }, () => {
  it('after each kind of rename', async () => {
    const { apply, project, loader, at, expectSame, problems } = await sample();
    for (const [kind, file, name, part] of [
      ['region', 'terrain.gts', 'terrain', 'shore'],
      ['tilesheet', 'terrain.gts', 'terrain'],
      ['animation', 'water.gani', 'water'],
      ['layer', 'island.gscn', 'island', 'actors'],
      ['scene', 'island.gscn', 'island'],
    ]) {
      const plan = await planRename(
        await project(),
        loader,
        { kind, location: at(file), name, ...(part && { part }) },
        `new ${kind}`,
      );
      expect(plan.documents.length).toBeGreaterThan(1);
      await apply(plan);
      await expectSame();
    }
    expect(await problems()).toEqual([]);
  });

  it('after each kind of move', async () => {
    const { apply, project, loader, at, expectSame, problems, store, root } = await sample();
    const pair = (from, to) => [{ from: at(from), to: at(to) }];
    for (const moves of [
      () => pair('terrain.gts', 'tiles/land.gts'),
      () => pair('art', 'tiles/pictures'),
      () => movesIntoArchive(store, [`${root}/tiles`, `${root}/water.gani`, `${root}/sounds`], `${root}/a.gaf`),
      () => pair('a.gaf', 'packs/b.gaf'),
      () => movesIntoFolder([at('packs/b.gaf#tiles/land.gts')], root),
    ]) {
      await apply(await planMove(await project(), loader, await moves()));
      await expectSame();
    }
    await apply(
      await planMove(
        await project(),
        loader,
        movesIntoFolder([at('island.gscn'), at('island.gspr')], `${root}/levels`),
      ),
    );
    await expectSame('levels/island.gscn');
    expect(await problems()).toEqual([]);
  });

  it('after packing, unpacking and packing one scene', async () => {
    const { apply, loader, at, expectSame, problems, root } = await sample();
    await apply(await planPackFolder(loader, root, at('../all/all.gaf').path));
    await expectSame('../all/all.gaf#island.gscn');
    await apply(await planUnpack(loader, at('../all/all.gaf').path, at('../loose').path));
    await expectSame('../loose/island.gscn');
    await apply(await planPackScene(loader, at('island.gscn'), undefined, at('../one/one.gaf').path));
    await apply({
      changes: (await walk(loader.reader, root)).locations.map((location) => ({ kind: 'delete', location })),
      documents: [],
      moves: [],
    });
    await expectSame('../one/one.gaf#island.gscn');
    for (const folder of ['../all', '../loose', '../one']) expect(await problems(folder)).toEqual([]);
  });

  it('after export and import of a state, in each mode', async () => {
    const { apply, applyImport, loader, at, expectSame, problems, root, store } = await sample();
    for (const mode of ['inline', 'separate', 'source'] as const) {
      const { path } = at(`../states/${mode}.json`);
      const modes = { gts: mode, gani: mode, gscn: mode, gspr: mode, gsnd: mode };
      await apply(
        await planStateExport(loader, (await walk(store, root)).locations, path, { modes, gzip: mode === 'inline' }),
      );
      const plan = await planWith(
        stateImporter,
        { path, bytes: await store.read({ path }), reader: store },
        at(`../${mode}`).path,
        {},
      );
      expect(plan.report).toEqual([]);
      await applyImport(plan);
      await expectSame(`../${mode}/island.gscn`);
      expect(await problems(`../${mode}`)).toEqual([]);
    }
  });
});
