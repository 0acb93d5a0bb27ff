import { atMost } from './support/rows';
import { bestOf, timed } from './support/timing';
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { checkDerivedLayers } from '#shared/content/derived/checkDerived';
import type { DerivationInput } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { cellNoise } from '#shared/editing/scene/inks';
import { updateLayer } from '#shared/editing/scene/layers';
import { addWallLayer, WALLS_SECTION } from '#shared/editing/walls/wallLayers';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '#shared/grid/tileState';

const WALL = { ...DEFAULT_TILE, collisionType: 'Blocking' } as const;

/** Two full layers, of which one is a third walls and the other all walls with insets. */
function unwalled(side: number): DerivationInput {
  const filled = (id: string, rest: TileState, shareOfWalls: number) => ({
    ...EMPTY_LAYER,
    ...{ id, columns: side, rows: side },
    tiles: editGrid(EMPTY_GRID, (editor) => {
      const [wall, other] = [WALL, rest].map((tile) => editor.intern(tile));
      for (let y = 0; y < side; y++)
        editor.fillRun(0, y, side, (x) => (cellNoise(x, y, 1) < shareOfWalls ? wall : other));
    }),
  });
  const post = { ...WALL, adjustCollisionArea: { left: 4, top: 4, right: 4, bottom: 4 } };
  const layers = [filled('ground', DEFAULT_TILE, 0.3), filled('posts', post, 0)];
  return { scene: { ...EMPTY_SCENE, id: 'big', layers }, sidecar: NO_SIDECAR, dependencies: NO_DEPENDENCIES };
}

async function rowsFor(side: number) {
  const bare = unwalled(side);
  let input = bare;
  const derive = () => timed(() => (input = { ...bare, ...addWallLayer(bare, bare.scene.layers[0]) }));
  const { whole } = await bestOf(3, { whole: derive });
  const firstCheck = await timed(() => checkDerivedLayers([WALLS_SECTION], input));
  let row = 0;
  function stroke() {
    const paint = (layer: Layer) => ({
      ...layer,
      tiles: editGrid(layer.tiles, (editor) => editor.fillRun(20, row++, 40, editor.intern(WALL))),
    });
    const edited = { ...input, scene: updateLayer(input.scene, 0, paint) };
    return timed(() => {
      input = { ...input, ...updateDerivedLayers([WALLS_SECTION], input, edited) };
      checkDerivedLayers([WALLS_SECTION], input);
    });
  }
  const size = `${side}×${side}`;
  return [
    atMost(`Walls: derive ${size} from two layers`, whole, 1000),
    atMost(`Walls: first check of ${size}`, firstCheck, 1000),
    atMost(`Walls: update and check after a stroke on ${size}`, (await bestOf(20, { stroke })).stroke, 16),
  ];
}

export default async () => [...(await rowsFor(100)), ...(await rowsFor(1000))];
