import { describe, expect, it } from 'vitest';
import { blockOf } from '#shared/editing/frameBlock';
import { homeOf } from '#shared/editing/pieces/carrying';
import { ellipseCells } from '#shared/editing/scene/ellipse';
import { groupsOfLayers } from '#shared/editing/scene/layerGroups';
import { projectionOf } from '#shared/grid/projections';
import { COORDINATE_SYSTEMS } from '#shared/grid/projections/geometry';
import { maskOfCell } from '#shared/grid/selectionMask';
import { withFramesCollected } from '#shared/studio/scene/collectingFrames';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { setLocked } from '#shared/studio/scene/layerLocks';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { FRONT } from '#test/support/entities';
import { depthsOf, doorsOf, selectHouse, setDepth, tilesOn, town } from './houseFixtures';

const shown = (user) => [tilesOn(user, 'ground'), tilesOn(user, 'roofs'), tilesOn(user, 'actors'), doorsOf(user)];
const START = ['w0,1 w1,1', 'r0,0 x1,0', '#0,1 #1,1', ['1,1 3']];

describe('several chosen layers', () => {
  it('move with their entities and cell values, as one step', async () => {
    const user = await town();
    await user.act(() => (user.editor.chooseLayer(0), user.editor.select(maskOfCell({ x: 0, y: 1 }))));
    await setDepth(user, 7);
    await selectHouse(user);
    await user.keys('ArrowRight', 'ArrowRight', 'ArrowDown');
    expect(shown(user)).toEqual(['w2,2 w3,2', 'r2,1 x3,1', '#2,2 #3,2', ['3,2 3']]);
    expect([depthsOf(user), user.editor.entities[0].id]).toEqual([['2,2 7'], FRONT]);
    await user.press('Ctrl+Z');
    expect([shown(user), depthsOf(user)]).toEqual([START, ['0,1 7']]);
  });

  it('turn together', async () => {
    const user = await town();
    await selectHouse(user);
    await user.press('Z');
    expect(shown(user)).toEqual(['w0,0 w0,1', 'r1,0 x1,1', '#0,0 #0,1', ['0,1 3']]);
  });

  it.each(COORDINATE_SYSTEMS)('keep a door on its wall through every turn, on %s', async (system) => {
    const user = await town(system);
    await user.act(() => {
      const { board } = spritesOf(user.editor);
      const nudgeX = projectionOf(user.editor.scene.layers[0]).boxOffsetX;
      board.update('Set', board.sprites, (door) => ({ ...door, nudgeX }));
    });
    await selectHouse(user);
    await user.drag([
      [0, 0],
      [3, 2],
    ]);
    for (const key of ['Z', 'X', 'Z', 'Y', 'Shift+Z']) {
      await user.press(key);
      const [ground] = user.editor.scene.layers;
      const { x, y } = projectionOf(ground).cellAt(homeOf(ground, user.editor.entities[0]));
      expect(tilesOn(user, 'ground')).toContain(`w${x},${y}`);
    }
  });

  it('are captured as copies, with values of their own', async () => {
    const user = await town();
    await user.act(() => (user.editor.chooseLayer(0), user.editor.select(maskOfCell({ x: 0, y: 1 }))));
    await setDepth(user, 7);
    await user.act(() => user.editor.chooseLayers([0, 2]));
    await user.drag(
      [
        [0, 0],
        [1, 1],
      ],
      { button: 'right' },
    );
    await user.drag([[5, 4]]);
    expect(shown(user)).toEqual([
      'w0,1 w1,1 w4,4 w5,4',
      'r0,0 x1,0 r4,3 x5,3',
      '#0,1 #1,1 #4,4 #5,4',
      ['1,1 3', '5,4 3'],
    ]);
    expect([depthsOf(user), new Set(user.editor.entities.map(({ id }) => id)).size]).toEqual([['0,1 7', '4,4 7'], 2]);
  });

  it('are cut, and pasted into a scene that lacks a layer', async () => {
    const user = await town();
    await selectHouse(user);
    await user.press('Ctrl+X');
    expect(shown(user)).toEqual(['', '', '', []]);
    await user.open('field.gscn');
    await user.press('Ctrl+Shift+V');
    expect([tilesOn(user, 'ground', 'g'), tilesOn(user, 'roofs'), user.editor.entities[0].id]).toEqual([
      START[0],
      START[1],
      FRONT,
    ]);
  });

  it('are erased together, but for a locked one', async () => {
    const user = await town();
    await user.act(() => setLocked(user.editor.document as never, 2, true));
    await user.keys('Shift+A', 'E');
    await user.drag([
      [1, 0],
      [1, 1],
    ]);
    expect(shown(user)).toEqual(['w0,1', START[1], '#0,1', []]);
  });
});

it('merges a layer down, and keeps a group through that and a rename', async () => {
  const user = await town();
  await user.keys('Shift+A', 'Ctrl+Shift+G');
  await user.act(() => renameLayer(user.editor, 0, 'floor'));
  await user.act(() => user.editor.chooseLayer(2));
  await user.press('Ctrl+E');
  expect(tilesOn(user, 'floor')).toBe('r0,0 x1,0 w0,1 w1,1');
  expect(user.document.sections?.layerGroups).toEqual([{ name: 'group', layers: ['floor', 'actors'] }]);
  await user.act(() => user.editor.chooseLayer(1));
  await user.press('Ctrl+Z');
  expect(groupsOfLayers(user.editor.derivationInput).size).toBe(3);
});

it('draws an ellipse, filled or as an outline', async () => {
  const user = await town();
  await user.act(() => user.editor.chooseLayer(2));
  await user.pick('art.gts', [0, 0]);
  await user.press('Shift+P');
  await user.drag(
    [
      [3, 2],
      [5, 4],
    ],
    { shift: true },
  );
  expect(tilesOn(user, 'roofs')).toBe('r0,0 x1,0 g4,2 g3,3 g5,3 g4,4');
  expect(ellipseCells({ x: 0, y: 0, width: 5, height: 5 }).count).toBe(21);
});

it('collects separate frames, and drops one that is picked again', () => {
  const at = (xTile: number, yTile: number) => blockOf({ tilesheet: 'art', regionName: 'default', xTile, yTile });
  const brush = withFramesCollected({ block: at(1, 1) }, at(3, 2));
  expect([brush.stamp?.width, brush.stamp?.height, brush.stamp?.tiles.count]).toEqual([3, 2, 2]);
  expect(withFramesCollected(brush, at(1, 1))).toEqual({ block: at(3, 2) });
});

it('places a block of frames as one sprite, in one step', async () => {
  const user = await town();
  await user.press('V');
  await user.pick('art.gts', [0, 0], [2, 2]);
  await user.drag([[4, 4]]);
  await user.press('Ctrl+S');
  const { frame, renderSize } = user.editor.entities[1];
  expect([user.editor.art.frame(frame!).source, renderSize]).toEqual([
    { x: 0, y: 0, width: 32, height: 32 },
    { width: 32, height: 32 },
  ]);
  expect((await user.member('art.gts')).Regions).toHaveLength(2);
  await user.press('Ctrl+Z');
  expect([
    user.editor.entities.length,
    user.editor.art.dependencies.tilesheets.get('art')?.member.regions.length,
  ]).toEqual([1, 1]);
});
