import { itemsOf, withItems } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import type { Entity } from '../../entities/entity';
import { CELL_FIELDS_SECTION } from '../../entities/sidecarSections';
import { mapValues, toRelativePaths } from '../../entities/values';
import { ZERO_GUID } from '../../formats/common';
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import type { TileIdentity } from '../../grid/tileState';
import { freshIds } from '../copying';
import { withNewIds } from '../entities/styling';
import { withInstancesOf } from '../prefabs/instances';
import { withProfiles } from '../scene/collisionSettings';
import { insertLayer, updateLayer } from '../scene/layers';
import { placeStamp, withIdentitiesOf } from '../scene/selectionEdits';
import type { Stamp } from '../scene/stamp';
import { copiesOf } from '../sprites/sprites';
import { isWallLayer, placementOf } from '../walls/wallLayers';
import { carriedEntity } from './carrying';
import { ownPlaceOf, placeOver, sharesGrid, type LevelContent, type LevelPiece, type PiecePlace } from './piece';

export interface Placing extends PiecePlace {
  /** Set where the tiles, entities and instances are the very ones that were taken, and no copies. */
  readonly keepsIds?: boolean;
  /** Leaves out what is not drawn. */
  readonly isPreview?: boolean;
  readonly spareTiles: number;
}

/** A layer without a name stands for the one that is worked on. */
export function targetIndex({ layers }: Scene, id: string, fallback: Layer): number {
  return layers.findIndex((layer) => layer.id === (id || fallback.id));
}

/** Adds the layers that a scene lacks, on the grid of `model`, in the order that they have in the piece. */
export function withLayersFor(scene: Scene, ids: readonly string[], model: Layer): Scene {
  let result = scene;
  let behind = targetIndex(scene, '', model);
  for (const id of ids) {
    if (targetIndex(result, id, model) < 0) {
      const { columns, rows } = model;
      const added = insertLayer(result, { ...EMPTY_LAYER, ...placementOf(model), columns, rows, id }, behind);
      // Inserting numbers a name that differs from another only in case.
      result = updateLayer(added, result.layers.length, (layer) => ({ ...layer, id }));
    }
    behind = targetIndex(result, id, model);
  }
  return result;
}

/** The layer of its own name, or else a wall layer, where sprites usually stand. */
function entityLayer(level: LevelContent, id: string, fallback: Layer): Layer {
  const { layers } = level.scene;
  return (
    layers.find((layer) => layer.id === id) ??
    layers.find((layer) => isWallLayer(level, layer.id) && sharesGrid(layer, fallback)) ??
    fallback
  );
}

/** A piece's entities as they would stand in a level, with the Ids that they have in the piece. */
export function placedEntities(level: LevelContent, piece: LevelPiece, place: PiecePlace): Entity[] {
  return piece.entities.map((entity) => {
    const layer = entityLayer(level, entity.sceneLayerId, place.layer);
    const carried = carriedEntity(entity, ownPlaceOf(piece), placeOver(place, layer));
    return { ...carried, sceneId: level.scene.id, sceneLayerId: layer.id };
  });
}

/** In a copy, only the tiles that have values get Ids. */
function withCopiedIdentities(stamp: Stamp, { values }: LevelPiece, idFor: (old: string) => string): Stamp {
  const identities = new Map<number, TileIdentity>();
  for (const [key, { id = '' }] of stamp.tiles.identities) if (values.has(id)) identities.set(key, { id: idFor(id) });
  return { ...stamp, tiles: { ...stamp.tiles, identities } };
}

function withValuesOf(level: LevelContent, { values }: LevelPiece, idFor: (old: string) => string): Sidecar {
  const { scene, sidecar, folder } = level;
  if (values.size === 0) return sidecar;
  const present = new Set(scene.layers.flatMap(({ tiles }) => Array.from(tiles.identities.values(), ({ id }) => id)));
  const items = itemsOf(CELL_FIELDS_SECTION, sidecar.get(scene.id));
  for (const [old, fields] of values) {
    const tile = idFor(old);
    if (present.has(tile)) items.set(tile, { tile, fields: mapValues(fields, toRelativePaths(folder)) });
  }
  return withItems(sidecar, scene.id, CELL_FIELDS_SECTION, [...items.values()]);
}

/** Puts a piece on the layers of the same names. `outside` counts the tiles that no cell could take. */
export function placePiece(
  before: LevelContent,
  piece: LevelPiece,
  placing: Placing,
): { level: LevelContent; outside: number } {
  const { keepsIds = false, isPreview = false } = placing;
  const idFor = keepsIds ? (id: string): string => id : freshIds();
  const ids = piece.layers.map(({ id }) => id);
  let scene = withProfiles(withLayersFor(before.scene, ids, placing.layer), piece.profiles);
  let [spare, outside] = [placing.spareTiles, 0];
  for (const { id, stamp } of piece.layers) {
    scene = updateLayer(scene, targetIndex(scene, id, placing.layer), (layer) => {
      const { corner } = placeOver(placing, layer);
      const placed = placeStamp(layer, stamp, corner, spare);
      spare -= placed.layer.tiles.count - layer.tiles.count;
      outside += stamp.tiles.count - placed.cells.count;
      return withIdentitiesOf(placed, keepsIds ? stamp : withCopiedIdentities(stamp, piece, idFor), corner);
    });
  }
  let level = { ...before, scene };
  if (piece.entities.length > 0) {
    const placed = withNewIds(placedEntities(level, piece, placing), ({ id }) =>
      id === ZERO_GUID && !keepsIds ? crypto.randomUUID() : idFor(id),
    );
    const added = isPreview ? placed : copiesOf(placed, before.entities, () => crypto.randomUUID());
    level = { ...level, entities: [...before.entities, ...added] };
  }
  if (isPreview) return { level, outside };
  level = { ...level, sidecar: withValuesOf(level, piece, idFor) };
  return { level: { ...level, sidecar: withInstancesOf(level, before.scene, piece, placing, idFor) }, outside };
}
