import { expect, type Page } from '@playwright/test';
import type { Point } from '#shared/core/geometry';
import { projectionOf, type LayerGeometry } from '#shared/grid/projections';
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import type { Studio } from './studio';
import { editor, expectDirty } from './workbench';
import { pagePoints } from './zoomView';

export type Cell = readonly [x: number, y: number];

export const SQUARES: LayerGeometry = {
  coordinateSystemType: 'Orthogonal',
  tileWidth: 16,
  tileHeight: 16,
  originPx: { x: 0, y: 0 },
};

/** Each frame of `paintFiles` is one flat colour of its own. */
export const frameColour = (x: number, y: number) => [40 + 60 * x, 40 + 60 * y, 200];

/** A tilesheet of 4×4 frames of 16 px, of which 3, 3 is Blocking, and the animation `ripple` over its last row. */
export function paintFiles() {
  const pixels = createPixels(64, 64);
  for (let at = 0; at < 64 * 64; at++) pixels.data.set([...frameColour((at % 64) >> 4, at >> 10), 255], at * 4);
  const Frames = [{ XTile: 3, YTile: 3, CollisionType: 'Blocking' }];
  const Regions = [{ Name: 'default', Area: '0, 0, 64, 64', TileSize: '16, 16', Frames }];
  const ripple = {
    Key: 'ripple',
    ThrottleTime: 0.1,
    CycleType: 'Repeating',
    TilesheetSources: [{ Tilesheet: 'paint', GtsPath: 'paint.gts' }],
    Frames: [1, 2].map((XTile) => ({ Tilesheet: 'paint', XTile, YTile: 3 })),
  };
  return {
    'paint.png': encodePng(pixels),
    'paint.gts': JSON.stringify({ Definitions: [{ Name: 'paint', Image: { FilePath: 'paint.png' }, Regions }] }),
    'ripple.gani': JSON.stringify({ Definitions: [ripple] }),
  };
}

/** A scene file whose layers are 10×8 cells of 16 px unless they say otherwise. */
export function sceneFile(ID: string, layers: object[] = [{}], more: object = {}) {
  const Layers = layers.map((layer) => ({
    ID: 'ground',
    Columns: 10,
    Rows: 8,
    TileWidth: 16,
    TileHeight: 16,
    ...layer,
  }));
  return JSON.stringify({ Definitions: [{ ID, Layers, ...more }] });
}

/** Jumps from point to point, as the fastest hand would. One point is a click. */
export async function dragThrough(page: Page, points: readonly Point[], button: 'left' | 'right' = 'left') {
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

export function centreOf(geometry: LayerGeometry, [x, y]: Cell) {
  const corners = projectionOf(geometry).polygon(x, y);
  const mean = (axis: 'x' | 'y') => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return { x: mean('x'), y: mean('y') };
}

/** One scene's editor, driven with pointer and keys. */
export function sceneEditor(studio: Studio, name: string, geometry = SQUARES) {
  const { page } = studio;
  const root = editor(page, name);
  const canvas = root.getByRole('application', { name: 'Scene', exact: true });
  const palette = root.getByRole('application', { name: 'Frames', exact: true });
  const pointsOf = (cells: readonly Cell[], view = canvas, grid = geometry) =>
    pagePoints(
      view,
      cells.map((cell) => centreOf(grid, cell)),
    );
  return {
    root,
    canvas,
    pointsOf,
    status: page.getByTestId('editor-status'),
    button: (label: string) => root.getByRole('button', { name: label, exact: true }),
    pane: (title: string) => root.getByRole('region', { name: title, exact: true }),
    async ready() {
      await expect(canvas).toBeVisible();
      await expect(palette).toBeVisible();
    },
    drag: async (...cells: Cell[]) => dragThrough(page, await pointsOf(cells)),
    capture: async (...cells: Cell[]) => dragThrough(page, await pointsOf(cells), 'right'),
    pick: async (...frames: Cell[]) => dragThrough(page, await pointsOf(frames, palette, SQUARES)),
    async hover(cell: Cell) {
      const [{ x, y }] = (await pointsOf([cell])) as [Point];
      await page.mouse.move(x, y);
    },
    async save() {
      await page.keyboard.press('ControlOrMeta+S');
      await expectDirty(page, name, false);
      return studio.readJson(name).Definitions[0];
    },
  };
}

/** A saved layer as rows of the hexadecimal number of each frame, with a dot for no entry and `?` for no frame. */
export function rowsOf(layer: { Columns: number; Rows: number; Tiles }) {
  const rows = Array.from({ length: layer.Rows }, () => Array<string>(layer.Columns).fill('.'));
  for (const { X = 0, Y = 0, Frame } of layer.Tiles)
    rows[Y]![X] = Frame ? ((Frame.XTile ?? 0) + 4 * (Frame.YTile ?? 0)).toString(16) : '?';
  return rows.map((row) => row.join(''));
}
