// Brings the instances of a prefab up to date, keeping what was changed on each.
import { itemsOf, withItems } from '../../content/sections';
import { contains, type Point } from '../../core/geometry';
import { memo, oncePerValue } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { withFieldValues, type Entity } from '../../entities/entity';
import type { FieldValues } from '../../entities/fields';
import { CELL_FIELDS_SECTION, type CellFields } from '../../entities/sidecarSections';
import { mapValues, toAbsolutePaths, toRelativePaths } from '../../entities/values';
import { ZERO_GUID } from '../../formats/common';
import type { CollisionProfile, Layer } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { cellKey, EMPTY_GRID, forEachTile, identityAt, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { withNewIds } from '../entities/styling';
import { placedCell, placeOver, type LevelContent } from '../pieces/piece';
import { placedEntities, withLayersFor } from '../pieces/placing';
import { cellsOf } from '../scene/cellSpace';
import { withProfiles } from '../scene/collisionSettings';
import { updateLayer } from '../scene/layers';
import type { Stamp } from '../scene/stamp';
import { fromStoredStamp } from '../scene/storedStamps';
import { copiesOf } from '../sprites/sprites';
import {
  instancesOf,
  isStanding,
  laidInstancesOf,
  layPrefab,
  underOf,
  withInstances,
  withVersion,
  type LaidInstance,
  type LaidPrefab,
} from './instances';
import { mergeEntity, mergeTile, mergeValues } from './merging';
import type { InstanceLayer, PrefabInstance, PrefabVersion } from './sections';
import { withVersionPaths } from './versions';

interface Cell extends Point {
  readonly state: TileState;
  readonly fields?: FieldValues;
}

function cellsOfStamp(stamp: Stamp | undefined, { piece, place }: LaidPrefab, layer: Layer): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  const [own, tiles] = [placeOver(place, layer), stamp?.tiles ?? EMPTY_GRID];
  forEachTile(tiles, (column, row, state) => {
    const cell = placedCell(piece.outline, own, { x: column, y: row });
    const fields = piece.values.get(identityAt(tiles, column, row)?.id ?? '');
    if (contains(cellsOf(layer), cell)) cells.set(cellKey(cell.x, cell.y), { ...cell, state, fields });
  });
  return cells;
}

/** `values` are the scene's cell values, which it changes. */
function updatedLayer(
  layer: Layer,
  { from, to, under }: InstanceLayer,
  [old, fresh]: readonly [LaidPrefab, LaidPrefab],
  values: Map<string, CellFields>,
): { layer: Layer; note: InstanceLayer } {
  const cellsIn = (laid: LaidPrefab): Map<number, Cell> =>
    cellsOfStamp(laid.piece.layers.find(({ id }) => id === from)?.stamp, laid, layer);
  const [was, is] = [cellsIn(old), cellsIn(fresh)];
  const known = cellsOfStamp(old.piece.outline, old, layer);
  const covered = cellsOfStamp(under && fromStoredStamp(under), old, layer);
  const underAt = ({ x, y }: Point): TileState | undefined => {
    // On a layer that is new to it, an instance has covered nothing yet.
    const isNoted = known.has(cellKey(x, y)) && (under !== undefined || was.size > 0);
    return isNoted ? covered.get(cellKey(x, y))?.state : tileAt(layer.tiles, x, y);
  };
  const tiles = editGrid(layer.tiles, (editor) => {
    for (const [key, cell] of new Map([...was, ...is])) {
      const { x, y } = cell;
      const [before, after, identity] = [was.get(key), is.get(key), identityAt(layer.tiles, x, y)];
      const state = mergeTile(before?.state ?? underAt(cell), tileAt(layer.tiles, x, y), after?.state ?? underAt(cell));
      editor.set(x, y, state);
      const tile = identity?.id ?? crypto.randomUUID();
      const fields = state && mergeValues(before?.fields, values.get(tile)?.fields, after?.fields);
      if (!fields) values.delete(tile);
      else {
        values.set(tile, { tile, fields });
        editor.setIdentity(x, y, { ...identity, id: tile });
      }
    }
  });
  const now = underOf(fresh.piece.outline, placeOver(fresh.place, layer), underAt);
  return { layer: changed(layer, { tiles }), note: { from, to, ...(now && { under: now }) } };
}

/** `entities` are the scene's, by Id, which it changes. Gives the Ids of the instance's. */
function updateEntities(
  level: LevelContent,
  old: LaidInstance,
  fresh: LaidPrefab,
  entities: Map<string, Entity>,
): PrefabInstance['entities'] {
  const ids = new Map(Object.entries(old.instance.entities));
  const placed = ({ piece, place }: LaidPrefab): Map<string, Entity> =>
    new Map(
      withNewIds(placedEntities(level, piece, place), ({ id }) => memo(ids, id, () => crypto.randomUUID())).map(
        (entity) => [entity.id, withFieldValues(entity, (values) => mapValues(values, toAbsolutePaths(level.folder)))],
      ),
    );
  const [was, is] = [placed(old), placed(fresh)];
  for (const [id, before] of was) {
    const [own, after] = [entities.get(id), is.get(id)];
    if (!own) continue;
    if (after) entities.set(id, mergeEntity(before, own, after));
    else if (sameValue({ ...before, nickname: own.nickname, sceneLayerId: own.sceneLayerId }, own)) entities.delete(id);
  }
  const added = [...is.values()].filter(({ id }) => !was.has(id));
  const rivals = added.some(({ nickname }) => nickname) ? [...entities.values()] : [];
  for (const entity of copiesOf(added, rivals, String)) entities.set(entity.id, entity);
  return Object.fromEntries([...ids].filter(([, id]) => is.has(id)));
}

/** Those of a prefab that were made from another version of it. `version` has absolute paths. */
export function outdatedInstances(level: LevelContent, version: PrefabVersion): LaidInstance[] {
  const stored = withVersionPaths(version, toRelativePaths(level.folder));
  const isOutdated = oncePerValue((own: PrefabVersion) => own.prefab === version.prefab && !sameValue(own, stored));
  const ids = new Set(level.entities.map(({ id }) => id));
  return laidInstancesOf(level).filter((laid) => isOutdated(laid.version) && isStanding(level, laid, ids));
}

export function updateInstances(
  before: LevelContent,
  version: PrefabVersion,
  profiles: readonly CollisionProfile[],
): { level: LevelContent; count: number } {
  const outdated = outdatedInstances(before, version);
  if (outdated.length === 0) return { level: before, count: 0 };
  const { key, sidecar } = withVersion(before, version);
  const stored = withVersionPaths(version, toRelativePaths(before.folder));
  const { id } = before.scene;
  const values = itemsOf(CELL_FIELDS_SECTION, sidecar.get(id));
  const entities = new Map(
    before.entities.map((entity, index) => [entity.id === ZERO_GUID ? String(index) : entity.id, entity]),
  );
  const notes = new Map(instancesOf(before).map((instance) => [instance.id, instance]));
  let scene = withProfiles(before.scene, profiles);
  for (const old of outdated) {
    const { instance } = old;
    const fresh = layPrefab(stored, instance.turns, old.place.layer, instance.at);
    const added = version.layers.flatMap((layer) =>
      instance.layers.some(({ from }) => from === layer.id) ? [] : { from: layer.id, to: layer.id },
    );
    const wanted = version.layers.flatMap(
      (layer) => [...instance.layers, ...added].find(({ from }) => from === layer.id)?.to ?? [],
    );
    // A layer that was deleted from the scene does not come back.
    const isWanted = (to: string): boolean =>
      added.some((one) => one.to === to) || scene.layers.some((one) => one.id === to);
    const model = scene.layers.find((layer) => layer.id === instance.at.layer) ?? old.place.layer;
    scene = withLayersFor(scene, wanted.filter(isWanted), model);
    const layers = [...instance.layers, ...added].map((note) => {
      const index = scene.layers.findIndex((layer) => layer.id === note.to);
      const layer = scene.layers[index];
      if (!layer) return note;
      const result = updatedLayer(layer, note, [old, fresh], values);
      scene = updateLayer(scene, index, () => result.layer);
      return result.note;
    });
    notes.set(instance.id, {
      ...instance,
      version: key,
      layers,
      entities: updateEntities({ ...before, scene }, old, fresh, entities),
    });
  }
  const noted = withInstances({ scene, sidecar: withItems(sidecar, id, CELL_FIELDS_SECTION, [...values.values()]) }, [
    ...notes.values(),
  ]);
  return { level: { ...before, scene, sidecar: noted, entities: [...entities.values()] }, count: outdated.length };
}
