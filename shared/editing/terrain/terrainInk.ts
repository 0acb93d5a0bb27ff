// Painting a terrain. What is terrain is read back from the tiles, so the scene holds nothing else.
import { memo, oncePerValue } from '../../core/memo';
import type { GridEditor } from '../../grid/gridEditor';
import type { TileState } from '../../grid/tileState';
import type { Ink, Stroke } from '../scene/ink';
import { pictureKey } from '../scene/tiles';
import { LayeredStroke } from './layeredStroke';
import { MixedSet } from './mixedSet';
import { MixedStroke } from './mixedStroke';
import type { Terrain } from './model';
import { joinedBySides, takesTerrain } from './neighbourhood';
import type { TerrainSheet } from './pieces';
import { PieceWriter, type StateOfFrame } from './pieceWriter';
import { strataOf, uppermost } from './strata';

const setsOf = oncePerValue((_: TerrainSheet) => new Map<string, MixedSet>());

function mixedSetOf(sheet: TerrainSheet, name: string): MixedSet {
  return memo(setsOf(sheet), name, () => new MixedSet(sheet, name));
}

/** The uppermost terrain that a tile shows. */
export function terrainOfTile(sheet: TerrainSheet, state: TileState | undefined): Terrain | undefined {
  return uppermost(sheet, state)?.terrain;
}

/** `terrain` is one of the sheet's. On a layer that does not take it, the ink does nothing. */
export function terrainInk(sheet: TerrainSheet, terrain: Terrain, stateOf: StateOfFrame): Ink {
  const stratum = strataOf(sheet).get(terrain);
  const set = terrain.set === undefined ? undefined : mixedSetOf(sheet, terrain.set);
  function apply(editor: GridEditor, stroke: Stroke, erases: boolean): void {
    if (!stratum || terrain.tiles.length === 0 || !takesTerrain(stroke.layer, terrain)) return;
    const writer = new PieceWriter(editor, stroke, stateOf);
    if (set) return new MixedStroke(writer, set, terrain, stroke.cells, erases).run();
    const layered = new LayeredStroke(writer, terrain);
    if (erases) return layered.eraseCells(stratum, stroke.cells);
    for (const above of stratum.above) layered.clearCells(above, stroke.cells);
    layered.addCells(stratum, stroke.cells);
  }
  const joinsBySides = (terrain.kind === 'edge' || terrain.kind === 'blob') && !terrain.hex;
  return {
    name: 'Terrain',
    trace: joinsBySides ? joinedBySides : undefined,
    paint: (editor, stroke) => apply(editor, stroke, false),
    erase: (editor, stroke) => apply(editor, stroke, true),
    // Fill takes all the variants of a terrain for one, and stops at a corner set's edge tiles.
    likeness(state) {
      const pieces = uppermost(sheet, state);
      if (!pieces) return pictureKey(state);
      const isEdge = pieces.terrain.kind === 'corner' && pieces.maskOf(state) !== pieces.full;
      return `terrain ${isEdge} ${pieces.terrain.name}`;
    },
  };
}
