// A town with a house on two layers: solid walls on "ground", a roof on "roofs", and a door.
import { encodeProjectData } from '#shared/content/projectFile';
import { itemsOf } from '#shared/content/sections';
import { withFieldValues } from '#shared/entities/entity';
import { CELL_FIELDS_SECTION } from '#shared/entities/sidecarSections';
import { cellOfKey, forEachTile } from '#shared/grid/tileGrid';
import { valuesOfCells } from '#shared/studio/sprites/entities/holderValues';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { picture, sheet } from '#test/support/content';
import { FRONT, sidecarText, TYPES } from '#test/support/entities';
import { testStudio, type TestStudio } from '#test/support/studio';
import type { Cell } from '#test/support/studio/pointer';

const LETTERS = 'gwrx';
const source = { TilesheetSources: [{ Tilesheet: 'art', GtsPath: 'art.gts' }] };

function layer(ID: string, ZOrder: number, rows: string, CoordinateSystemType: string) {
  const Tiles = rows.split(' ').flatMap((row, Y) =>
    [...row].flatMap((letter, X) => {
      const at = LETTERS.indexOf(letter);
      const Frame = { Tilesheet: 'art', RegionName: 'default', XTile: at % 2, YTile: at >> 1 };
      return at < 0 ? [] : { X, Y, Frame, ...(letter === 'w' && { CollisionType: 'Blocking' }) };
    }),
  );
  return { ID, ZOrder, Columns: 8, Rows: 6, TileWidth: 16, TileHeight: 16, CoordinateSystemType, Tiles };
}

export async function town(system = 'Orthogonal') {
  const door = {
    Id: FRONT,
    SceneId: 'town',
    SceneLayerId: 'actors',
    Position: { X: 1, Y: 1 },
    HorizAlign: 'Left',
    VertAlign: 'Top',
  };
  const layers = [layer('ground', 0, '.. ww', system), layer('actors', 1, '', system), layer('roofs', 2, 'rx', system)];
  const user = await testStudio({
    files: {
      'art.png': picture(),
      'art.gts': sheet('art', 'art.png'),
      'gondwana-studio.json': encodeProjectData({
        entityTypes: { Door: { ...TYPES.entityTypes.Door, fields: TYPES.entityTypes.Door.fields.slice(1) } },
        enums: TYPES.enums,
        fields: TYPES.fields,
      }),
      'town.gscn': { ID: 'town', ...source, Layers: layers },
      'town.gscn.studio.json': sidecarText('town', { wallLayers: [{ layerId: 'actors' }] }),
      'town.gspr': { Key: 'town', Sprites: [door], SceneSources: [{ SceneId: 'town', GscnPath: 'town.gscn' }] },
      'town.gspr.studio.json': sidecarText('town', {
        entities: [{ id: FRONT, type: 'Door', shape: 'box', fields: { toll: 3 } }],
      }),
      'field.gscn': {
        ID: 'field',
        ...source,
        Layers: [layer('ground', 0, Array(6).fill('gggggggg').join(' '), system)],
      },
    },
    open: ['town.gscn'],
  });
  await user.run('scene.layer.updateDerived');
  await user.press('Ctrl+S');
  return user;
}

export async function selectHouse(user: TestStudio, [x, y]: Cell = [0, 0]) {
  await user.act(() => user.editor.chooseLayers([0, 2]));
  await user.press('R');
  await user.drag([
    [x, y],
    [x + 1, y + 1],
  ]);
}

/** A layer's tiles as `letter x,y`. Those of a wall layer have no picture. */
export function tilesOn(user: TestStudio, id: string, without = '') {
  const found: string[] = [];
  forEachTile(user.editor.scene.layers.find((one) => one.id === id)!.tiles, (x, y, { frame }) => {
    const letter = frame ? LETTERS[frame.xTile + 2 * frame.yTile] : '#';
    if (letter !== without) found.push(`${letter}${x},${y}`);
  });
  return found.join(' ');
}

export const doorsOf = ({ editor }: TestStudio) =>
  editor.entities.map(({ position, data }) => `${position.x},${position.y} ${data?.fields?.toll}`);

export const setToll = (user: TestStudio, index: number, toll: number) =>
  user.act(() => {
    const { board } = spritesOf(user.editor);
    board.update('Set', [board.sprites[index]], (door) => withFieldValues(door, (values) => ({ ...values, toll })));
  });

export const setDepth = (user: TestStudio, depth: number) =>
  user.act(() => valuesOfCells(user.editor)!.change('Set', () => ({ depth })));

export function depthsOf({ editor, document }: TestStudio) {
  const stored = itemsOf(CELL_FIELDS_SECTION, document.sections);
  return [...editor.scene.layers[0].tiles.identities].map(
    ([key, { id }]) => `${cellOfKey(key).x},${cellOfKey(key).y} ${stored.get(id!)?.fields.depth}`,
  );
}
