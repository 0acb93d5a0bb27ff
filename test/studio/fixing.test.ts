import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { EMPTY_LAYER, EMPTY_SCENE } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { createDefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { showDocument } from '#shared/studio/documents/workspace';
import { fixProblems } from '#shared/studio/project/fixing';
import { Problems } from '#shared/studio/project/problems';
import { animation, picture, scene, sheet, sprite, sprites } from '#test/support/content';
import { testStudio } from '#test/support/studio';

const THIN = { CollisionType: 'Blocking', AdjustCollisionArea: { Left: 20, Right: 20 } };
const level = (id) => ({
  [`${id}.gscn`]: scene(id, [THIN]),
  [`${id}.gspr`]: sprites(id, [sprite(id, { Nickname: `hero of ${id}`, CollisionsEnabled: true, ...THIN })], {
    SceneSources: [{ SceneId: id, GscnPath: `${id}.gscn` }],
  }),
});
const shownBy = (user) => user.document.content.store.getState().diagnostics;
const fix = (user, diagnostics, ...answers) =>
  user.act(() => fixProblems(user.studio, diagnostics, user.document), ...answers);

describe('in an editor', () => {
  it('Fix mends one problem, and Fix All a scene and its sprites as one unsaved step', async () => {
    const user = await testStudio({ files: level('s'), open: ['s.gscn'] });
    const before = await user.files();
    const both = shownBy(user);
    expect(both).toMatchObject([{ code: 'box-inside-out' }, { code: 'box-inside-out' }]);

    await fix(user, both.slice(0, 1));
    expect(user.unsaved).toEqual(['s.gspr']);
    expect(shownBy(user)).toEqual(both.slice(1));
    await user.run('edit.undo');

    await fix(user, both);
    expect([shownBy(user), user.unsaved, await user.files()]).toEqual([[], ['s.gscn', 's.gspr'], before]);
    await user.run('edit.undo');
    expect([shownBy(user), user.unsaved]).toEqual([both, []]);
    await user.run('edit.redo');
    await user.run('file.save');
    expect(await user.validate()).toEqual([]);
  });

  it('walls get their layer, sidecar and sprites in one step, which a save keeps', async () => {
    const plain = scene('s', [{ CollisionType: 'Blocking' }]);
    const files = {
      's.gscn': { ...plain, Layers: [...plain.Layers, { ID: 'top', Columns: 8, Rows: 8, ZOrder: 1 }] },
      's.gspr': sprites('s', [sprite('s', { SceneLayerId: 'top', CollisionsEnabled: true })], {
        SceneSources: [{ SceneId: 's', GscnPath: 's.gscn' }],
      }),
    };
    const user = await testStudio({ files, open: ['s.gscn'] });
    await fix(user, shownBy(user));
    expect([shownBy(user), user.editor.scene.layers.length]).toEqual([[], 3]);
    await user.run('edit.undo');
    expect([shownBy(user)[0].code, user.unsaved]).toEqual(['walls-on-other-layer', []]);
    await user.run('edit.redo');
    await user.run('file.save');
    expect(await user.validate()).toEqual([]);
    expect((await user.member('s.gspr')).Sprites[0].SceneLayerId).toBe('actors');
    expect(await user.text('s.gscn.studio.json')).toContain('actors');
  });

  it('a scene that has no file yet is checked and fixed', async () => {
    const user = await testStudio();
    const tiles = editGrid(EMPTY_GRID, (grid) =>
      grid.set(0, 0, {
        ...DEFAULT_TILE,
        collisionType: 'Blocking',
        adjustCollisionArea: { left: 40, top: 0, right: 0, bottom: 0 },
      }),
    );
    const layers = [{ ...EMPTY_LAYER, id: 'ground', columns: 2, rows: 2, tiles }];
    await user.act(() =>
      showDocument(createDefinitionDocument(user.studio, 'gscn', [{ ...EMPTY_SCENE, id: 'new', layers }])),
    );
    await user.act(() => user.document.content);
    expect(shownBy(user)).toMatchObject([{ code: 'box-inside-out', location: undefined }]);
    await fix(user, shownBy(user));
    expect(shownBy(user)).toEqual([]);
  });

  it('a problem that has gone in the meantime changes nothing', async () => {
    const user = await testStudio({ files: level('s'), open: ['s.gscn'] });
    const stale = shownBy(user);
    await fix(user, stale);
    const { committed } = user.document;
    await fix(user, stale);
    expect(user.document.committed).toBe(committed);
    expect(user.notices.at(-1).message).toContain('nothing');
  });

  it('a loop across files and a shared nickname show as they do in Problems', async () => {
    const leading = (key, NextCycleKey) => animation(key, 't', { CycleType: 'Repeating', NextCycleKey });
    const files = { 'a.png': picture(), 't.gts': sheet('t'), 'a.gani': leading('a', 'b'), 'b.gani': leading('b', 'a') };
    const named = (id) => ({
      [`${id}.gscn`]: scene(id),
      [`${id}.gspr`]: sprites(id, [sprite(id, { Nickname: 'hero' })]),
    });
    const user = await testStudio({ files: { ...files, ...named('s'), ...named('z') }, open: ['a.gani'] });
    const problems = async () => (await user.studio.part(Problems).current()).map(formatDiagnostic);
    for (const [name, code] of [
      ['a.gani', 'loop-across-files'],
      ['s.gscn', 'shared-nickname'],
      ['z.gspr', 'shared-nickname'],
    ]) {
      await user.open(name);
      expect(shownBy(user)).toMatchObject([{ code }]);
      let all;
      await user.act(async () => (all = await problems()));
      expect(all).toContain(formatDiagnostic(shownBy(user)[0]));
    }
  });

  it('painting an animation lists those that follow it', async () => {
    const files = {
      'a.png': picture(),
      't.gts': sheet('t'),
      's.gscn': scene('s'),
      'a.gani': [animation('open', 't', { NextCycleKey: 'idle' }), animation('idle', 't')],
    };
    const user = await testStudio({ files, open: ['s.gscn'] });
    const [open] = (await user.studio.library.load('gani', user.at('a.gani'))).members;
    await user.act(() => {
      user.document.content.offer('gani', 'open', user.at('a.gani'));
      user.editor.chooseBrush({ animation: open });
    });
    await user.drag([[1, 1]]);
    expect(user.editor.scene.animationSources.map(({ selector }) => selector)).toEqual(['open', 'idle']);
    expect(shownBy(user)).toEqual([]);
  });
});

it('Fix All Problems changes open, closed and packed files as one step of the project', async () => {
  const packed = {
    'p.gaf#a.png': picture(),
    'p.gaf#t.gts': sheet('t', { AssetsFilePath: 'p.gaf', AssetEntryName: 'a.png' }),
  };
  const user = await testStudio({ files: { ...level('s'), ...level('z'), ...packed }, open: ['s.gscn'] });
  const before = await user.files();
  await user.run('project.fixAll', ({ plan }) => (expect(plan.title).toBe('Fix 5 problems'), 'apply'));
  expect([await user.validate(), await user.problems(), shownBy(user), user.unsaved]).toEqual([[], [], [], []]);
  await user.run('edit.undo');
  expect([await user.files(), user.unsaved]).toEqual([before, []]);
  expect(shownBy(user)).toHaveLength(2);
});
