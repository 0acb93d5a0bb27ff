// A terrain across two layers: where its pieces change, the terrain `behind` it gets the same pieces on another layer.
import { differingChunks } from '../../content/derived/blocks';
import type { Layer, Scene } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { clipMask, combineMasks, maskOfRect, unionOf, type SelectionMask } from '../../grid/selectionMask';
import { CHUNK_SIDE, chunkOrigin } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { cellsOf } from '../scene/cellSpace';
import { updateLayer } from '../scene/layers';
import { cellsWhere } from '../scene/scan';
import { LayeredStroke } from './layeredStroke';
import { normalMask } from './model';
import { Neighbourhood } from './neighbourhood';
import type { Pieces, TerrainSheet } from './pieces';
import { PieceWriter, type StateOfFrame } from './pieceWriter';
import { groundOf, strataOf, type Stratum } from './strata';

/** The cells of the chunks in which two versions of a layer differ. */
function blocksChanged(before: Layer, after: Layer): SelectionMask {
  const blocks = differingChunks(before.tiles, after.tiles).map((key) =>
    maskOfRect({ ...chunkOrigin(key), width: CHUNK_SIDE, height: CHUNK_SIDE }),
  );
  return clipMask(unionOf(blocks), cellsOf(after));
}

interface Pair {
  readonly front: Pieces;
  readonly back: Stratum;
}

function follow({ front, back }: Pair, before: Layer, after: Layer, target: Layer, stateOf: StateOfFrame): Layer {
  const { pieces, base } = back;
  const { kind, hex } = pieces.terrain;
  const blocks = blocksChanged(before, after);
  const cellsWith = (layer: Layer, mask: number | undefined): SelectionMask =>
    cellsWhere(layer.tiles, blocks, (state) => front.maskOf(state) === mask);
  const shown = new Set([undefined, ...after.tiles.palette].map((state) => front.maskOf(state)));
  const changes = [...shown].map((mask) => ({
    mask,
    cells: combineMasks(cellsWith(after, mask), 'subtract', cellsWith(before, mask)),
  }));
  const edges = unionOf(changes.flatMap(({ mask, cells }) => (mask === undefined || mask === front.full ? [] : cells)));
  const tiles = editGrid(target.tiles, (editor) => {
    if (base && edges.count > 0) {
      // Nothing is added out of sight, where it could only get in the way with its collision.
      const near = new Neighbourhood(target, pieces.terrain).around(edges);
      const selection = cellsWhere(after.tiles, near, (state) => front.maskOf(state) !== front.full);
      new LayeredStroke(new PieceWriter(editor, { layer: target, selection }, stateOf), pieces.terrain).addCells(
        base,
        edges,
      );
    }
    const writer = new PieceWriter(editor, { layer: target }, stateOf);
    const isOurs = (state: TileState | undefined): boolean => !state?.frame || pieces.maskOf(state) !== undefined;
    for (const { mask, cells } of changes) {
      if (mask === undefined) writer.fill(cellsWhere(target.tiles, cells, isOurs), groundOf(back));
      else writer.fill(cells, pieces.variantsFor(normalMask(kind, mask, hex)));
    }
  });
  return tiles === target.tiles ? target : { ...target, tiles };
}

export interface LayerEdit {
  readonly before: Layer;
  readonly after: Layer;
  /** The indexes of the layers behind it that have its grid and may be changed, nearest first. */
  readonly behind: readonly number[];
}

/** The scene with the terrains behind brought in line. Each goes to the nearest layer that has it, or else to the nearest. */
export function withTerrainsBehind(scene: Scene, sheet: TerrainSheet, edit: LayerEdit, stateOf: StateOfFrame): Scene {
  const strata = [...strataOf(sheet).values()];
  return strata.reduce((now, { pieces: front }) => {
    const back = strata.find(({ pieces }) => pieces !== front && pieces.terrain.name === front.terrain.behind);
    if (!back || edit.before === edit.after) return now;
    const shows = (state: TileState): boolean => (back.base ?? back).pieces.maskOf(state) !== undefined;
    const index = edit.behind.find((one) => now.layers[one]?.tiles.palette.some(shows)) ?? edit.behind[0];
    if (index === undefined) return now;
    return updateLayer(now, index, (target) => follow({ front, back }, edit.before, edit.after, target, stateOf));
  }, scene);
}
