// Scenes with walls, and what the engine would make of them once they are saved.
import { frontToBack } from '#shared/editing/scene/layers';
import { asDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { frame, gtsSource, picture, sheet } from '#test/support/content';
import { engineWalls } from '#test/support/engineWalls';
import type { TestStudio } from '#test/support/studio';
import type { Cell } from '#test/support/studio/pointer';

export const blocking = (...columns: number[]) => ({
  ...sheet('land'),
  Regions: [
    { ...sheet('land').Regions[0], Frames: columns.map((XTile) => ({ XTile, YTile: 0, CollisionType: 'Blocking' })) },
  ],
});
export const LAND = { 'a.png': picture(), 'land.gts': blocking(1) };
export const GRID = { Columns: 8, Rows: 8, TileWidth: 16, TileHeight: 16 };
export const painted = (X: number, XTile: number) => ({
  X,
  Y: 0,
  Frame: frame('land', XTile),
  CollisionTypeByFrame: true,
  AdjustCollisionAreaByFrame: true,
});
export const level = (...Layers: object[]) => ({
  ID: 'level',
  ...gtsSource('land', 'land.gts'),
  Layers: Layers.map((layer, ZOrder) => ({ ...GRID, ZOrder, ...layer })),
});
export const WALL_SIDECAR = JSON.stringify({
  version: 1,
  members: [{ identity: 'level', wallLayers: [{ layerId: 'actors' }] }],
});
export const walled = (Tiles: object[], walls: object[]) => ({
  ...LAND,
  'level.gscn': level({ ID: 'ground', Tiles }, { ID: 'actors', Tiles: walls }),
  'level.gscn.studio.json': WALL_SIDECAR,
});
export const wall = (X: number) => ({ X, Y: 0, CollisionType: 'Blocking' });

export const saved = async (user: TestStudio, name = 'level.gscn') =>
  engineWalls(await user.member(name), [await user.member('land.gts')]);
/** The columns of the walls that stop a sprite of the layer `actors` in the game. */
export const savedWalls = async (user: TestStudio, name?: string) =>
  (await saved(user, name)).boxesOn('actors').map(([left]) => left / 16);
export const layersOf = ({ editor: { scene } }: TestStudio) =>
  frontToBack(scene).map((index) => scene.layers[index].id);

export async function placeSprite(user: TestStudio, column: number, cell: Cell) {
  await user.press('V');
  await user.pick('land.gts', [column, 0]);
  await user.drag([cell]);
}

export async function markBlocking(user: TestStudio, ...columns: number[]) {
  await user.open('land.gts');
  const frames = columns.map((xTile) => ({ xTile, yTile: 0, collisionType: 'Blocking' as const }));
  const document = asDefinitionDocument(user.document, 'gts');
  await user.act(() => document.editMember('Mark', (old) => ({ ...old, regions: [{ ...old.regions[0], frames }] })));
}
