import { expect, it } from 'vitest';
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { forEachCellIn } from '#shared/content/derived/blocks';
import { checkDerivedLayers } from '#shared/content/derived/checkDerived';
import type { DerivationInput } from '#shared/content/derived/derivation';
import { redoDerivedLayers, updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { NO_EDGES } from '#shared/core/geometry';
import { cellNoise } from '#shared/editing/scene/inks';
import { updateLayer } from '#shared/editing/scene/layers';
import { tileOfAnimation, tileOfFrame } from '#shared/editing/scene/tiles';
import { addWallLayer, WALLS_SECTION } from '#shared/editing/walls/wallLayers';
import { findProfile } from '#shared/formats/gscn/collision';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { COORDINATE_SYSTEMS } from '#shared/grid/projections/geometry';
import type { TileState } from '#shared/grid/tileState';
import { LayerColliders } from '#shared/runtime/colliders';
import { Runtime } from '#shared/runtime/runtime';
import { codes } from '#test/support/content';
import { animation, found, frame, layer, scene, sheet, tile } from '#test/shared/runtime/samples';

const dependencies = {
  ...NO_DEPENDENCIES,
  tilesheets: new Map([
    [
      'sheet',
      sheet('sheet', {
        frames: [{ xTile: 1, yTile: 0, collisionType: 'Blocking', collisionAdjust: { ...NO_EDGES, left: 3 } }],
      }),
    ],
    ['tall', sheet('tall', { overhang: { ...NO_EDGES, top: 20 }, collisionType: 'Blocking' })],
  ]),
  animations: new Map([['gate', found(animation('gate', [0, 1]))]]),
};
const WALL = tile({ collisionType: 'Blocking' });
const TILES = [
  WALL,
  tile({ collisionType: 'Trigger', collisionProfileName: 'Sensor' }),
  tileOfFrame(frame(0)),
  tileOfFrame(frame(1)),
  { ...tileOfFrame(frame(1)), transform: 'Rotate90' },
  tileOfFrame(frame(0, 'tall')),
  tileOfAnimation(animation('gate', [0, 1])),
  undefined,
] as const;

function walled(layers: Layer[]): DerivationInput {
  const input = { scene: scene(layers), sidecar: NO_SIDECAR, dependencies };
  return { ...input, ...addWallLayer(input, layers[0]) };
}

/** Each world pixel that is solid or a trigger on some layers at a moment, as the runtime sees it. */
function pixelsOf(level: Scene, layers: readonly Layer[], seconds: number) {
  const runtime = new Runtime();
  runtime.loadTilesheets([...dependencies.tilesheets.values()]);
  runtime.loadCycles([...dependencies.animations.values()]);
  const [live] = runtime.loadScenes([found(level)]);
  live.update(seconds);
  const area = { x: -1000, y: -1000, width: 2400, height: 2400 };
  const pixels = Buffer.alloc(area.width * area.height);
  for (const each of layers) {
    const colliders = new LayerColliders(live, each, findProfile(level, 'Actor')!, runtime.captureTilesheets());
    for (const { rect, type } of colliders.within(area))
      forEachCellIn(rect, (x, y) => (pixels[(y - area.y) * area.width + x - area.x] |= type === 'Trigger' ? 2 : 1));
  }
  return pixels;
}

it.each(COORDINATE_SYSTEMS)(
  'a wall layer on %s has exactly the walls of all layers, through random edits',
  (system) => {
    let draws = 0;
    const below = (count: number) => Math.floor(cellNoise(draws++, 0, COORDINATE_SYSTEMS.indexOf(system)) * count);
    const grid = { columns: 40, rows: 36, coordinateSystemType: system };
    let input = walled([
      layer([], { ...grid, id: 'a' }),
      layer([], { ...grid, id: 'b' }),
      layer([], { id: 'fine', columns: 70, rows: 40, tileWidth: 8, tileHeight: 6, originPx: { x: 21, y: -5 } }),
    ]);
    for (let step = 0; step < 25; step++) {
      const edited = updateLayer(input.scene, below(3), (old) => ({
        ...old,
        tiles: editGrid(old.tiles, (editor) => {
          for (let run = 0; run < 6; run++)
            editor.fillRun(
              below(old.columns - 4),
              below(old.rows),
              1 + below(4),
              editor.intern(TILES[below(TILES.length)]),
            );
        }),
      }));
      input = { ...input, ...updateDerivedLayers([WALLS_SECTION], input, { ...input, scene: edited }) };
      expect(redoDerivedLayers([WALLS_SECTION], input)).toBe(input.scene);
      expect(checkDerivedLayers([WALLS_SECTION], input)).toEqual([]);
    }
    const { scene: level } = input;
    for (const seconds of [0, 0.1])
      expect(
        pixelsOf(level, level.layers.slice(3), seconds).equals(pixelsOf(level, level.layers.slice(0, 3), seconds)),
      ).toBe(true);
  },
);

it('joins the walls of a finer grid, and says so where even that leaves too few cells', () => {
  const fine = (isWall: (x: number, y: number) => boolean) => {
    const cells: [number, number, TileState][] = [];
    forEachCellIn({ x: 0, y: 0, width: 32, height: 32 }, (x, y) => isWall(x, y) && cells.push([x, y, WALL]));
    return walled([layer([]), layer(cells, { id: 'fine', columns: 32, rows: 32, tileWidth: 4, tileHeight: 4 })]);
  };
  const striped = fine((x) => x % 2 === 0);
  const [, source, walls] = striped.scene.layers;
  expect(checkDerivedLayers([WALLS_SECTION], striped)).toEqual([]);
  expect(pixelsOf(striped.scene, [walls], 0).equals(pixelsOf(striped.scene, [source], 0))).toBe(true);
  expect(
    codes(
      checkDerivedLayers(
        [WALLS_SECTION],
        fine((x, y) => (x + y) % 2 === 0),
      ),
    ),
  ).toEqual(['walls-crowded']);
});
