// What can be done to the tiles of a selection.

import type { Point } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import { editGrid, type GridEditor } from '../../grid/gridEditor';
import { clipMask, maskHas, type SelectionMask } from '../../grid/selectionMask';
import { cellOfKey, identityAt, valueAt, type TileGrid } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileIdentity, type TileState } from '../../grid/tileState';
import { carryCell, cellsOf, systemOf } from './cellSpace';
import { checkTileLimit } from './ink';
import { clearCells, repeatStamp } from './inks';
import { mapCells } from './scan';
import { stampCells, type Stamp } from './stamp';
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

/** Puts a stamp down once, as copies of its tiles. */
export function placeStamp(layer: Layer, stamp: Stamp, corner: Point, spareTiles: number): Rearranged {
  const cells = clipMask(stampCells(stamp, systemOf(layer), corner), cellsOf(layer));
  checkTileLimit(layer.tiles, cells, spareTiles);
  return { layer: editTiles(layer, (editor) => repeatStamp(editor, { layer, cells }, stamp, corner)), cells };
}

function identitiesOn(
  { layer, cells }: Rearranged,
  stamp: Stamp,
  corner: Point,
): (Point & { identity: TileIdentity })[] {
  return [...stamp.tiles.identities].flatMap(([key, identity]) => {
    const [own, { parity }] = [cellOfKey(key), stamp];
    const { x, y } = carryCell(systemOf(layer), { x: own.x + parity.x, y: own.y + parity.y }, parity, corner);
    return maskHas(cells, x, y) ? { x, y, identity } : [];
  });
}

/** The Id for the copy of a tile, if that needs one. */
export type IdOfCopy = (id: string) => string | undefined;

/** Gives Ids of their own to the copies that a stamp has put on `cells`. */
export function withIdsOfCopies(placed: Rearranged, stamp: Stamp, corner: Point, idOfCopy: IdOfCopy): Layer {
  const { layer } = placed;
  return editTiles(layer, (editor) => {
    for (const { x, y, identity } of identitiesOn(placed, stamp, corner)) {
      const id = identity.id && idOfCopy(identity.id);
      if (id) editor.setIdentity(x, y, { ...identityAt(layer.tiles, x, y), id });
    }
  });
}

/** Makes the tiles that a stamp has put on `cells` the very ones that it was taken from, with their nicknames and Ids. */
export function withIdentitiesOf({ layer, cells }: Rearranged, stamp: Stamp, corner: Point): Layer {
  return editTiles(layer, (editor) => {
    for (const { x, y } of Array.from(layer.tiles.identities.keys(), cellOfKey)) {
      if (maskHas(cells, x, y)) editor.setIdentity(x, y, undefined);
    }
    for (const { x, y, identity } of identitiesOn({ layer, cells }, stamp, corner)) editor.setIdentity(x, y, identity);
  });
}

/** As `withIdentitiesOf` for the first paste of tiles that were cut. Any other paste makes copies. */
export function withPastedIdentities(
  { layers }: Scene,
  placed: Rearranged,
  { stamp, isCut }: { readonly stamp: Stamp; readonly isCut: boolean },
  corner: Point,
  idOfCopy: IdOfCopy,
): Layer {
  const marksOf = ({ identities }: TileGrid): string[] =>
    [...identities.values()].flatMap(({ id, nickname }) => [id ?? [], nickname ?? []].flat());
  const own = new Set(marksOf(stamp.tiles));
  const isCopy = !isCut || own.size === 0 || layers.some(({ tiles }) => marksOf(tiles).some((mark) => own.has(mark)));
  return isCopy ? withIdsOfCopies(placed, stamp, corner, idOfCopy) : withIdentitiesOf(placed, stamp, corner);
}

/** An empty cell gets an entry only if the update makes it differ from an empty one. */
export function updateTiles(
  layer: Layer,
  cells: SelectionMask,
  update: (state: TileState) => TileState,
  spareTiles: number,
): Layer {
  const fresh = update(DEFAULT_TILE);
  const created = isDefaultTile(fresh) ? undefined : fresh;
  if (created) checkTileLimit(layer.tiles, cells, spareTiles);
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
