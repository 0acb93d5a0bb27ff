import { describe, expect, it } from 'vitest';
import { rewriteContent } from '#shared/content/rewrite';
import { relativePath } from '#shared/core/paths';
import { isStanding, laidInstancesOf } from '#shared/editing/prefabs/instances';
import { outdatedInstances } from '#shared/editing/prefabs/updating';
import { maskOfCell } from '#shared/grid/selectionMask';
import { contentOfPrefab, prefabsAt } from '#shared/studio/prefabs/prefabLibrary';
import { renameFile } from '#shared/studio/project/fileOperations';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { levelOf } from '#shared/studio/scene/levels';
import { createScene } from '#shared/studio/scene/newScene';
import { renameTo, type TestStudio } from '#test/support/studio';
import { inputOf, middleOfCell, pointerAt, type Cell } from '#test/support/studio/pointer';
import { depthsOf, doorsOf, selectHouse, setDepth, setToll, tilesOn, town } from './houseFixtures';

async function withHouse() {
  const user = await town();
  await selectHouse(user);
  await user.press('Shift+U', 'house');
  return user;
}

async function paint(user: TestStudio, layer: string, frame: Cell, cell: Cell, ctrl = false) {
  await user.act(
    () => (
      user.editor.chooseLayer(user.editor.scene.layers.findIndex(({ id }) => id === layer)),
      user.editor.select(undefined)
    ),
  );
  await user.pick('art.gts', frame);
  await user.drag([cell], { ctrl });
}

/** Changes the roof's left tile and the door's toll, saves, and takes the offer. */
async function changeHouse(user: TestStudio, file = 'prefabs/house.gscn') {
  await user.open(file);
  await paint(user, 'roofs', [0, 0], [0, 0]);
  await setToll(user, 0, 5);
  await user.press('Ctrl+S');
  const offer = user.notices.findLast(({ actions }) => actions?.[0].label === 'Update Instances')!;
  await user.act(() => offer.actions![0].run());
  return offer.message;
}

describe('a prefab', () => {
  it('gives one more two-layer house, with its collision and its door, in one action', async () => {
    const user = await withHouse();
    const input = inputOf(user.editor);
    input.onPointerMove(pointerAt(middleOfCell(user.editor.layer!, [5, 4]), { button: undefined }));
    expect([input.preview?.scene?.layers[2].tiles.count, input.preview?.entities?.length]).toEqual([4, 2]);

    await user.drag([[5, 4]]);

    expect([tilesOn(user, 'ground'), tilesOn(user, 'roofs'), tilesOn(user, 'actors'), doorsOf(user)]).toEqual([
      'w0,1 w1,1 w4,4 w5,4',
      'r0,0 x1,0 r4,3 x5,3',
      '#0,1 #1,1 #4,4 #5,4',
      ['1,1 3', '5,4 3'],
    ]);
    await user.press('Ctrl+S');
    expect(await user.validate()).toEqual([]);
    await user.press('Ctrl+Z');
    expect([tilesOn(user, 'roofs'), doorsOf(user)]).toEqual(['r0,0 x1,0', ['1,1 3']]);
  });

  it('updates every scene as one undo, and keeps what was changed on an instance', async () => {
    const user = await withHouse();
    await user.drag([[5, 4]]);
    await setToll(user, 1, 9);
    await paint(user, 'roofs', [1, 0], [4, 3]);
    await user.press('Ctrl+S');
    await user.open('field.gscn');
    await user.press('U', 'house');
    await user.press('X');
    await user.drag([[3, 3]]);
    await user.keys('Ctrl+S', 'Ctrl+W');
    const before = await user.files();
    await user.open('prefabs/house.gscn');
    await paint(user, 'ground', [0, 0], [0, 1], true);
    expect(await changeHouse(user)).toContain('3 instances in 2 scenes');
    const after = await user.files();
    await user.press('Ctrl+Z');
    const levels = (files) => Object.entries(files).filter(([name]) => !name.startsWith('prefabs'));
    expect(levels(await user.files())).toEqual(levels(before));
    await user.run('edit.redo');
    expect(await user.files()).toEqual(after);

    await user.open('town.gscn');
    expect([tilesOn(user, 'roofs'), tilesOn(user, 'actors'), doorsOf(user)]).toEqual([
      'g0,0 x1,0 w4,3 x5,3',
      '#1,1 #5,4',
      ['1,1 5', '5,4 9'],
    ]);
    await user.open('field.gscn');
    expect([tilesOn(user, 'roofs'), tilesOn(user, 'ground', 'g'), doorsOf(user)]).toEqual([
      'x2,2 g3,2',
      'w2,3',
      ['2,3 5'],
    ]);
    expect(tilesOn(user, 'ground')).toContain('g3,3');
    expect(await user.validate()).toEqual([]);
  });

  it('leaves a detached instance alone, and follows one that was moved', async () => {
    const user = await withHouse();
    await user.drag([[5, 4]]);
    await selectHouse(user);
    await user.run('scene.prefab.detach');
    await user.drag([[4, 3]]);
    await user.run('scene.prefab.select');
    await user.keys('ArrowRight', 'ArrowUp', 'Ctrl+S');
    await changeHouse(user);
    await user.open('town.gscn');
    expect([tilesOn(user, 'roofs'), doorsOf(user)]).toEqual(['r0,0 x1,0 g5,2 x6,2', ['1,1 3', '6,3 5']]);
  });

  it('keeps its instances through renames, a move, a resize and Save As', async () => {
    const user = await withHouse();
    await user.act(() => renameLayer(user.editor, 2, 'tops'));
    await user.run('scene.layer.resize', {
      indexes: [0, 1, 2],
      resize: { width: 10, height: 8, anchor: { x: 1, y: 1 } },
    });
    await user.press('Ctrl+S');
    await user.run('file.saveAs', 'city.gscn');
    await user.open('prefabs/house.gscn');
    await user.run('project.rename', renameTo(user, 'hut'));
    await user.act(() => renameFile(user.studio, user.at('prefabs'), 'parts'));
    expect(await changeHouse(user, relativePath(user.root, user.document.location!.path))).toContain(
      '2 instances in 2 scenes',
    );
    for (const name of ['town.gscn', 'city.gscn']) {
      await user.open(name);
      expect([tilesOn(user, 'tops'), doorsOf(user)]).toEqual(['g2,2 x3,2', ['3,3 5']]);
    }
  });

  it('grows on its left without moving its instances, and passes cell values on', async () => {
    const user = await withHouse();
    await user.drag([[5, 4]]);
    await user.press('Ctrl+S');
    await user.open('prefabs/house.gscn');
    await user.run('scene.layer.resize', {
      indexes: [0, 1, 2],
      resize: { width: 3, height: 2, anchor: { x: 1, y: 1 } },
    });
    await user.act(() => (user.editor.chooseLayer(0), user.editor.select(maskOfCell({ x: 1, y: 1 }))));
    await setDepth(user, 4);
    await changeHouse(user);
    await user.open('town.gscn');
    expect([tilesOn(user, 'roofs'), depthsOf(user)]).toEqual(['r0,0 x1,0 g3,3 r4,3 x5,3', ['0,1 4', '4,4 4']]);
  });

  it('has instances that follow a frame to its new place, and are then still up to date', async () => {
    const user = await withHouse();
    const [prefab] = await prefabsAt(user.studio, user.at('prefabs/house.gscn'));
    const rewrite = {
      name: (one) => (one.frame ? { ...one, frame: { xTile: one.frame.xTile + 5, yTile: 0 } } : undefined),
    };
    const remapped = (level, from) => {
      const content = { definitions: { format: 'gscn' as const, members: [level.scene] }, sidecar: level.sidecar };
      const { definitions, sidecar } = rewriteContent(content, rewrite, { sections: user.studio.sections, from });
      return { ...level, scene: definitions.members[0], sidecar };
    };
    const { version } = contentOfPrefab(user.studio, { ...prefab, level: remapped(prefab.level, prefab.location) });
    expect(outdatedInstances(levelOf(user.editor), version)).toHaveLength(1);
    const level = remapped(levelOf(user.editor), user.at('town.gscn'));
    expect(outdatedInstances(level, version)).toEqual([]);
    expect(laidInstancesOf(level).map((laid) => isStanding(level, laid, new Set()))).toEqual([true]);
  });
});

it('starts a new scene from any other, with entities of its own', async () => {
  const user = await town();
  const [{ id }] = user.editor.entities;
  await user.act(() => createScene(user.studio, `${user.root}/levels`), { template: user.at('town.gscn') }, 'village');
  expect([user.editor.scene.id, tilesOn(user, 'roofs'), doorsOf(user)]).toEqual(['village', 'r0,0 x1,0', ['1,1 3']]);
  expect(user.editor.entities[0].id).not.toBe(id);
  expect(await user.validate()).toEqual([]);
});
