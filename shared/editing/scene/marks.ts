// Fog and painted collision are inks of their own, so to the user they lie on a cell and are no part of its picture.

import type { GridEditor } from '../../grid/gridEditor';
import type { SelectionMask } from '../../grid/selectionMask';
import type { TileGrid } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { passingValues, scanMask } from './scan';
import { hasOwnCollision } from './tiles';

function isMarked(state: TileState | undefined): state is TileState {
  return state !== undefined && (state.enableFog || hasOwnCollision(state));
}

/** `fresh` with the fog and the painted collision of the tile that it replaces, unless it brings its own. */
export function withMarksOf(fresh: TileState, old: TileState | undefined): TileState {
  if (!isMarked(old)) return fresh;
  const fogged = { ...fresh, enableFog: fresh.enableFog || old.enableFog };
  if (!hasOwnCollision(old) || hasOwnCollision(fresh)) return fogged;
  const { collisionType, collisionProfileName, adjustCollisionArea, adjustCollisionAreaByFrame } = old;
  return {
    ...fogged,
    ...{ collisionType, collisionProfileName, adjustCollisionArea, adjustCollisionAreaByFrame },
    collisionTypeByFrame: false,
  };
}

/** After pictures were painted on `cells`: gives back the marks that they have in `before`. Cleared cells stay clear. */
export function keepMarks(editor: GridEditor, before: TileGrid, cells: SelectionMask): void {
  if (!before.palette.some(isMarked)) return;
  const marked = passingValues(before, isMarked);
  const merged: number[][] = [];
  scanMask(before, cells, (y, start, end, old) => {
    if (!marked[old]) return;
    const known = (merged[old] ??= []);
    editor.fillRun(start, y, end - start, (x) => {
      const value = editor.getValue(x, y);
      const fresh = editor.stateOf(value);
      return (known[value] ??= editor.intern(fresh && withMarksOf(fresh, editor.stateOf(old))));
    });
  });
}
