import { describe, expect, it } from 'vitest';
import { DEFAULT_LOOK } from '#shared/editing/scene/backgrounds';
import { tileAt } from '#shared/grid/tileGrid';
import { encodePng } from '#shared/pictures/png';
import { layersInDrawOrder } from '#shared/runtime/placement';
import { dropPictureOnScene } from '#shared/studio/backgrounds';
import { squeezeWarning } from '#shared/studio/scene/squeezing';
import { groundTile, paintPixels } from '#test/support/sheets';
import { testStudio, type TestStudio } from '#test/support/studio';

const sky = paintPixels(320, 180, (x, y) => [x % 256, y, 200]);
const FILES = { '/downloads/sky.png': encodePng(sky), 'hills.png': encodePng(groundTile(1, 200, 90)) };
const start = () => testStudio({ sample: true, files: FILES, open: ['island.gscn'] });
const drop = (user: TestStudio, name: string, ...answers: unknown[]) =>
  user.act(() => dropPictureOnScene(user.editor, user.at(name)), ...answers);
const backToFront = (user: TestStudio) => layersInDrawOrder(user.editor.scene.layers).map(({ id }) => id);

describe('backgrounds', () => {
  it('makes a wrapping parallax background of a picture with a drop, a click and a save', async () => {
    const user = await start();
    const before = user.editor.scene;
    await drop(user, '/downloads/sky.png', DEFAULT_LOOK);
    await user.press('Ctrl+S');

    const layers = (await user.member('island.gscn')).Layers;
    expect(layers.at(-1)).toMatchObject({
      ID: 'sky',
      Columns: 1,
      Rows: 1,
      TileWidth: 320,
      TileHeight: 180,
      Parallax: 0.5,
      WrapHorizontally: true,
    });
    expect(backToFront(user)[0]).toBe('sky');
    expect(user.editor.scene.layers.slice(0, -1)).toEqual(before.layers);
    expect(user.editor.state.isGameView).toBe(true);
    const shown = user.editor.art.frame(tileAt(user.editor.scene.layers.at(-1)!.tiles, 0, 0)!.frame!);
    expect(shown.picture!.read(shown.source).data).toEqual(sky.data);

    await user.write({ '/downloads/sky.png': undefined });
    expect(await user.validate()).toEqual([]);
    await user.press('Ctrl+Z');
    expect(user.editor.scene).toEqual(before);
  });

  it('puts a nearer background in front of a farther one, and makes one tilesheet for each picture', async () => {
    const user = await start();
    await drop(user, 'hills.png', { ...DEFAULT_LOOK, parallax: 0.2 });
    await drop(user, 'hills.png', { ...DEFAULT_LOOK, parallax: 0.7 });
    await drop(user, '/downloads/sky.png', { ...DEFAULT_LOOK, parallax: 0 });
    expect(backToFront(user).slice(0, 3)).toEqual(['sky', 'hills', 'hills-2']);
    expect(Object.keys(await user.files()).filter((name) => name.startsWith('hills'))).toEqual([
      'hills.gts',
      'hills.png',
    ]);
  });

  it('writes nothing when it is turned down, or when the picture is sliced instead', async () => {
    const user = await start();
    const before = await user.files();
    await drop(user, 'hills.png', undefined);
    await drop(user, 'hills.png', 'slice');
    expect(user.document.format).toBe('gts');
    expect(await user.files()).toEqual(before);
  });

  it('says before the click that a cell would squeeze the frame, and offers a background', async () => {
    const user = await start();
    await drop(user, 'hills.png', DEFAULT_LOOK);
    await user.press('Ctrl+Z');
    await user.pick('terrain.gts', [0, 0]);
    expect(squeezeWarning(user.editor)).toBeUndefined();
    await user.pick('hills.gts', [0, 0]);
    expect(squeezeWarning(user.editor)).toBe('This 200×90 frame will be squeezed into a 16×16 cell.');
    await user.run('scene.layer.backgroundOfFrame', DEFAULT_LOOK);
    expect(user.editor.scene.layers.at(-1)).toMatchObject({ id: 'hills', tileWidth: 200, tileHeight: 90 });
  });
});
