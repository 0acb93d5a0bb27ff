// A piece is a part of a level: the tiles of several layers, with the entities and cell values among them.
import type { SceneAndSidecar } from '../../content/derived/derivation';
import { centreOf, ORIGIN, samePoint, type Point } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import type { Entity } from '../../entities/entity';
import type { FieldValues } from '../../entities/fields';
import type { CollisionProfile, Layer } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { projectionOf } from '../../grid/projections';
import { forEachRun, type SelectionMask } from '../../grid/selectionMask';
import { EMPTY_GRID, forEachTile } from '../../grid/tileGrid';
import { DEFAULT_TILE } from '../../grid/tileState';
import type { PrefabInstance, PrefabVersion } from '../prefabs/sections';
import type { GroundItem } from '../rules/ground';
import { carryCell, carryMask, staggeredAxis, systemOf } from '../scene/cellSpace';
import type { Stamp } from '../scene/stamp';
import { sameLattice } from '../walls/wallFunction';

/** A scene with all that stands in it. */
export interface LevelContent extends SceneAndSidecar {
  readonly entities: readonly Entity[];
  /** Where the paths in the sidecar start. */
  readonly folder: string;
}

export interface PieceLayer {
  readonly id: string;
  /** Of the outline's size and parity. */
  readonly stamp: Stamp;
  /** Set where its tiles are kinds of ground, which show nothing without their rules. */
  readonly ground?: GroundItem;
}

/** A prefab's instance that lies in a piece. */
export interface PieceInstance extends Pick<PrefabInstance, 'id' | 'turns' | 'layers' | 'entities'> {
  /** With absolute paths. */
  readonly version: PrefabVersion;
  /** The cell of the piece's grid on which the prefab's origin lies. */
  readonly anchor: Point;
}

export interface LevelPiece {
  /** What its entities and anchors are measured on. The outline's first cell is the one at `outline.parity`. */
  readonly grid: Layer;
  /** It has a tile for each cell that was selected. */
  readonly outline: Stamp;
  /** From the back to the front. */
  readonly layers: readonly PieceLayer[];
  readonly entities: readonly Entity[];
  /** By tile Id, with absolute paths. */
  readonly values: ReadonlyMap<string, FieldValues>;
  readonly instances: readonly PieceInstance[];
  /** The scene that it was taken from, and those of its profiles that it names. */
  readonly sceneId: string;
  readonly profiles: readonly CollisionProfile[];
}

/** Where a piece lies: its outline's first cell is `corner` of `layer`. */
export interface PiecePlace {
  readonly layer: Layer;
  readonly corner: Point;
}

export type CellShape = Pick<Layer, 'coordinateSystemType' | 'tileWidth' | 'tileHeight'>;

export function cellShapeOf({ coordinateSystemType, tileWidth, tileHeight }: CellShape): CellShape {
  return { coordinateSystemType, tileWidth, tileHeight };
}

export function outlineOfCells(cells: SelectionMask): Stamp {
  const { x: left, y: top, width, height } = cells.bounds;
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const value = editor.intern(DEFAULT_TILE);
    forEachRun(cells, (y, start, end) => editor.fillRun(start - left, y - top, end - start, value));
  });
  return { width, height, tiles, parity: { x: left & 1, y: top & 1 } };
}

export function middleOf(layer: Layer, { x, y }: Point): Point {
  return centreOf(projectionOf(layer).box(x, y));
}

/** The cell of `to` that lies over a cell of `from`. A resize can leave two layers whole cells apart. */
export function cellOver(from: Layer, cell: Point, to: Layer): Point {
  return sameLattice(from, to) ? cell : projectionOf(to).cellAt(middleOf(from, cell));
}

/** Whether the cells of two layers lie on one another, so that one selection serves both. */
export function sharesGrid(a: Layer, b: Layer): boolean {
  if (a.parallax !== b.parallax || !sameValue(cellShapeOf(a), cellShapeOf(b))) return false;
  const axis = staggeredAxis(systemOf(a));
  return !axis || (cellOver(a, ORIGIN, b)[axis] & 1) === 0;
}

export function cellsOver(from: Layer, cells: SelectionMask, to: Layer): SelectionMask {
  const corner = cellOver(from, cells.bounds, to);
  return samePoint(corner, cells.bounds) ? cells : carryMask(systemOf(to), cells, cells.bounds, corner);
}

/** Where a cell of a stamp, counted from its first, comes to lie. */
export function placedCell({ parity }: Stamp, { layer, corner }: PiecePlace, { x, y }: Point): Point {
  return carryCell(systemOf(layer), { x: x + parity.x, y: y + parity.y }, parity, corner);
}

export function placeOver({ layer, corner }: PiecePlace, other: Layer): PiecePlace {
  return { layer: other, corner: cellOver(layer, corner, other) };
}

export function ownPlaceOf({ grid, outline }: LevelPiece): PiecePlace {
  return { layer: grid, corner: outline.parity };
}

export function isEmptyPiece({ layers, entities }: LevelPiece): boolean {
  return layers.length === 0 && entities.length === 0;
}

/** All its layers as one, for a thumbnail. */
export function flattened({ outline, layers }: LevelPiece): Stamp {
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    for (const { stamp } of layers) {
      forEachTile(stamp.tiles, (x, y, state) => {
        if (state.frame ?? editor.getValue(x, y) === 0) editor.set(x, y, state);
      });
    }
  });
  return { ...outline, tiles };
}
