// What can be done to the tiles of a selection.

import type { Point } from '../../core/geometry';
import type { Layer } from '../../formats/gscn/model';
import { editGrid, type GridEditor } from '../../grid/gridEditor';
import { clipMask, maskHas, type SelectionMask } from '../../grid/selectionMask';
import { cellOfKey, valueAt } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileIdentity, type TileState } from '../../grid/tileState';
import { carryCell, carryMask, cellsOf, systemOf } from './cellSpace';
import { checkRoom } from './ink';
import { clearCells, repeatStamp } from './inks';
import { mapCells } from './scan';
import { captureStamp, stampCells, turnStamp, type Stamp, type Turn } from './stamp';
import { isDefaultTile, pictureKey, withPictureOf } from './tiles';

/** A layer, and where its selected tiles are now. */
export interface Rearranged {
  readonly layer: Layer;
  readonly cells: SelectionMask;
}

function editTiles(layer: Layer, edit: (editor: GridEditor) => void): Layer {
  const tiles = editGrid(layer.tiles, edit);
  return tiles === layer.tiles ? layer : { ...layer, tiles };
}

export function clearTiles(layer: Layer, cells: SelectionMask): Layer {
  return editTiles(layer, (editor) => clearCells(editor, { layer, cells }));
}

/** Puts a stamp down once. With `identities` its tiles are the very ones that were lifted, and not copies. */
export function placeStamp(layer: Layer, stamp: Stamp, corner: Point, room: number, identities = false): Rearranged {
  const system = systemOf(layer);
  const cells = clipMask(stampCells(stamp, system, corner), cellsOf(layer));
  checkRoom(layer.tiles, cells, room);
  const placed = editTiles(layer, (editor) => {
    repeatStamp(editor, { layer, cells }, stamp, corner);
    if (!identities) return;
    for (const { x, y } of Array.from(layer.tiles.identities.keys(), cellOfKey)) {
      if (maskHas(cells, x, y)) editor.setIdentity(x, y, undefined);
    }
    for (const [key, identity] of stamp.tiles.identities) {
      const [own, { parity }] = [cellOfKey(key), stamp];
      const { x, y } = carryCell(system, { x: own.x + parity.x, y: own.y + parity.y }, parity, corner);
      if (maskHas(cells, x, y)) editor.setIdentity(x, y, identity);
    }
  });
  return { layer: placed, cells };
}

/** Lifts the tiles once. The function that it gives puts them down, as if dragged from one cell to another. */
export function pickUpTiles(
  layer: Layer,
  cells: SelectionMask,
  room: number,
): (from: Point, to: Point, copies?: boolean) => Rearranged {
  const system = systemOf(layer);
  const stamp = captureStamp(layer.tiles, cells);
  const cleared = clearTiles(layer, cells);
  return (from, to, copies = false) => {
    const corner = carryCell(system, cells.bounds, from, to);
    const placed = copies ? placeStamp(layer, stamp, corner, room) : placeStamp(cleared, stamp, corner, Infinity, true);
    return { layer: placed.layer, cells: clipMask(carryMask(system, cells, from, to), cellsOf(layer)) };
  };
}

/** Flips or rotates the tiles about their middle, kept inside the layer where they fit. */
export function turnTiles(layer: Layer, cells: SelectionMask, turn: Turn): Rearranged {
  const stamp = captureStamp(layer.tiles, cells);
  if (stamp.tiles.count === 0) return { layer, cells };
  const turned = turnStamp(stamp, turn, systemOf(layer));
  const centred = (start: number, before: number, after: number, limit: number): number =>
    Math.max(0, Math.min(limit - after, start + Math.trunc((before - after) / 2)));
  const corner = {
    x: centred(cells.bounds.x, stamp.width, turned.width, layer.columns),
    y: centred(cells.bounds.y, stamp.height, turned.height, layer.rows),
  };
  return placeStamp(clearTiles(layer, cells), turned, corner, Infinity, true);
}

/** An empty cell gets an entry only if the update makes it differ from an empty one. */
export function updateTiles(
  layer: Layer,
  cells: SelectionMask,
  update: (state: TileState) => TileState,
  room: number,
): Layer {
  const fresh = update(DEFAULT_TILE);
  const created = isDefaultTile(fresh) ? undefined : fresh;
  if (created) checkRoom(layer.tiles, cells, room);
  return editTiles(layer, (editor) =>
    mapCells(editor, layer.tiles, cells, (state) => (state ? update(state) : created)),
  );
}

export function setIdentity(layer: Layer, { x, y }: Point, identity: TileIdentity): Layer {
  const isBlank = identity.id === undefined && identity.nickname === undefined;
  return editTiles(layer, (editor) => {
    if (!isBlank && valueAt(layer.tiles, x, y) === 0) editor.set(x, y, DEFAULT_TILE);
    editor.setIdentity(x, y, identity);
  });
}

/** Gives each tile that shows what `old` shows the picture of `fresh`. Its turn, fog and the rest stay. */
export function replaceTile(layer: Layer, within: SelectionMask, old: TileState, fresh: TileState): Layer {
  const wanted = pictureKey(old);
  const replace = (state: TileState | undefined): TileState | undefined =>
    state && pictureKey(state) === wanted ? withPictureOf(state, fresh) : state;
  return editTiles(layer, (editor) => mapCells(editor, layer.tiles, within, replace));
}
