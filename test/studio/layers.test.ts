import { expect, it } from 'vitest';
import { projectionOf } from '#shared/grid/projections';
import { layersAlike, lossesOfResize } from '#shared/studio/scene/layerEdits';
import { sprite, sprites } from '#test/support/content';
import { testStudio } from '#test/support/studio';

const layer = (ID: string, TileWidth: number) => ({ ID, Columns: 8, Rows: 8, TileWidth, TileHeight: TileWidth });
const files = {
  'yard.gscn': { ID: 'yard', Layers: [layer('ground', 16), layer('coarse', 32), layer('roof', 16)] },
  'yard.gspr': sprites(
    'yard',
    [sprite('yard', { Position: { X: 7, Y: 1 } }), sprite('yard', { SceneLayerId: 'roof' })],
    {
      SceneSources: [{ SceneId: 'yard', GscnPath: 'yard.gscn' }],
    },
  ),
};

it('Resize tells of sprites that it leaves outside, and keeps layers of another tile size in line', async () => {
  const user = await testStudio({ files, open: ['yard.gscn'] });
  const { editor } = user;
  editor.chooseLayer(0);
  const indexes = layersAlike(editor.scene, editor.layer!);
  expect(indexes).toEqual([0, 2]);
  const smaller = { indexes, resize: { width: 4, height: 8, anchor: { x: 0, y: 0 } } };
  expect(lossesOfResize(editor, smaller).outside).toEqual(['1 sprite of "ground"']);

  await user.run('scene.layer.resize', { indexes, resize: { width: 11, height: 8, anchor: { x: 1, y: 0 } } });
  const [ground, coarse] = editor.scene.layers.map(projectionOf);
  expect(ground.box(3, 0).x).toBe(coarse.box(0, 0).x);
  expect(editor.sprites.map(({ position }) => position.x)).toEqual([10, 3]);
});

it('Select All and Delete leave the sprites of a locked layer', async () => {
  const user = await testStudio({ files, open: ['yard.gscn'] });
  user.editor.chooseLayer(0);
  await user.keys('Shift+L', 'V', 'Ctrl+A', 'Delete');
  expect(user.editor.sprites).toMatchObject([{ sceneLayerId: 'ground' }]);
});
