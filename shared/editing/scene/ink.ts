// A tool decides which cells; an ink decides what happens to them. So every tool works with every ink.

import { ContentError } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import type { Layer, Scene } from '../../formats/gscn/model';
import { editGrid, type GridEditor } from '../../grid/gridEditor';
import { clipMask, combineMasks, translateMask, type SelectionMask } from '../../grid/selectionMask';
import type { TileGrid } from '../../grid/tileGrid';
import { cellsOf } from './cellSpace';
import type { LikenessKey } from './regions';
import { statesIn } from './scan';

export interface Stroke {
  /** As it is before this stroke; the editor started from its tiles. */
  readonly layer: Layer;
  /** Inside the layer and the selection. */
  readonly cells: SelectionMask;
  /** Where the gesture began. Patterns are aligned to it. */
  readonly start: Point;
  /** For an ink that also changes cells around `cells`, which should stay inside this. */
  readonly selection?: SelectionMask;
}

export interface Ink {
  /** Ends the name of an undo step: "Paint Tiles", "Erase Fog". */
  readonly name: string;
  /** The same stroke must give the same result, because the preview is made this way too. */
  paint(editor: GridEditor, stroke: Stroke): void;
  erase(editor: GridEditor, stroke: Stroke): void;
  /** What the brush covers at a cell, for an ink with a shape of its own. Otherwise the brush size decides. */
  readonly dab?: (layer: Layer, cell: Point, start: Point) => SelectionMask;
  /** Changes the cells that a brush or line passes through. */
  readonly trace?: (layer: Layer, path: readonly Point[]) => readonly Point[];
  /** Which cells Fill takes for alike. By default, those that show the same picture. */
  readonly likeness?: LikenessKey;
  /** For an ink that reaches other layers: the scene with those changed too, once a layer has been painted in it. */
  readonly withOtherLayers?: (scene: Scene, before: Layer, after: Layer) => Scene;
}

export interface InkOptions {
  readonly start: Point;
  readonly erases?: boolean;
  readonly selection?: SelectionMask;
  /** Cells beyond an edge that wraps come in at the other side. */
  readonly wraps?: boolean;
  /** How many more entries the document can take. */
  readonly spareTiles: number;
}

/** Fails before any memory is taken if these cells, each with an entry, would be more than a file can hold. */
export function checkTileLimit(grid: TileGrid, cells: SelectionMask, spareTiles: number): void {
  if (cells.count <= spareTiles) return;
  const { empty } = statesIn(grid, cells);
  if (empty <= spareTiles) return;
  throw new ContentError({
    code: 'too-large',
    message: `That would add ${countOf(empty, 'tile')}, and a scene file holds ${LIMITS.tileEntries.toLocaleString('en')} at most.`,
    remedy: 'Select a smaller area first.',
  });
}

/** The first cell of each copy of the layer that some cells reach into. */
function copiesUnder(layer: Layer, { bounds }: SelectionMask, wraps: boolean): Point[] {
  function starts(isWrapped: boolean, first: number, length: number, period: number): number[] {
    if (!wraps || !isWrapped || period <= 0) return [0];
    const [from, to] = [Math.floor(first / period), Math.floor((first + length - 1) / period)];
    return Array.from({ length: to - from + 1 }, (_, index) => (from + index) * period);
  }
  const rows = starts(layer.wrapVertically, bounds.y, bounds.height, layer.rows);
  return starts(layer.wrapHorizontally, bounds.x, bounds.width, layer.columns).flatMap((x) =>
    rows.map((y) => ({ x, y })),
  );
}

/** The layer with the ink on those of the cells that it has and the selection allows; itself if nothing changes. */
export function applyInk(original: Layer, ink: Ink, wanted: SelectionMask, options: InkOptions): Layer {
  const { start, erases = false, selection, wraps = false, spareTiles } = options;
  return copiesUnder(original, wanted, wraps).reduce((layer, copy) => {
    let cells = clipMask(wanted, { ...cellsOf(layer), ...copy });
    if (copy.x !== 0 || copy.y !== 0) cells = translateMask(cells, { x: -copy.x, y: -copy.y });
    if (selection) cells = combineMasks(cells, 'intersect', selection);
    if (cells.count === 0) return layer;
    if (!erases) checkTileLimit(layer.tiles, cells, spareTiles - (layer.tiles.count - original.tiles.count));
    const stroke = { layer, cells, selection, start: { x: start.x - copy.x, y: start.y - copy.y } };
    const tiles = editGrid(layer.tiles, (editor) => (erases ? ink.erase(editor, stroke) : ink.paint(editor, stroke)));
    return tiles === layer.tiles ? layer : { ...layer, tiles };
  }, original);
}
