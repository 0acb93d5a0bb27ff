import { itemsOf } from '../../content/sections';
import { contains } from '../../core/geometry';
import type { Entity } from '../../entities/entity';
import type { FieldValues } from '../../entities/fields';
import { CELL_FIELDS_SECTION } from '../../entities/sidecarSections';
import { mapValues, toAbsolutePaths } from '../../entities/values';
import { EMPTY_LAYER, type Layer } from '../../formats/gscn/model';
import { clipMask, combineMasks, type SelectionMask } from '../../grid/selectionMask';
import { laidInstancesOf, withoutInstances, type LaidInstance } from '../prefabs/instances';
import { withVersionPaths } from '../prefabs/versions';
import { groundItemsOf } from '../rules/ground';
import { carryCell, cellsOf, systemOf } from '../scene/cellSpace';
import { profilesNamedBy } from '../scene/collisionSettings';
import { clearTiles } from '../scene/selectionEdits';
import { captureStamp } from '../scene/stamp';
import { carriedEntity, entitiesInCells } from './carrying';
import {
  cellOver,
  cellShapeOf,
  cellsOver,
  outlineOfCells,
  placeOver,
  type LevelContent,
  type LevelPiece,
} from './piece';

/** Some cells, through several layers. */
export interface Selected {
  /** The one that `cells` are counted on. */
  readonly layer: Layer;
  readonly cells: SelectionMask;
  /** Those whose tiles are taken, from the back to the front. */
  readonly layers: readonly Layer[];
  /** The IDs of those whose entities are taken. */
  readonly entityLayers: ReadonlySet<string>;
}

/** The instances that lie wholly in a selection, on all their layers. */
export function instancesIn(level: LevelContent, { layer, cells, layers }: Selected): LaidInstance[] {
  const isLeftOut = (id: string): boolean =>
    level.scene.layers.some((one) => one.id === id) && !layers.some((one) => one.id === id);
  return laidInstancesOf(level).filter(
    (laid) =>
      contains(cells.bounds, cellOver(laid.place.layer, laid.cells.bounds, layer)) &&
      !laid.instance.layers.some(({ to }) => isLeftOut(to)) &&
      combineMasks(cellsOver(laid.place.layer, laid.cells, layer), 'subtract', cells).count === 0,
  );
}

function entitiesOf(
  level: LevelContent,
  { layer, cells, entityLayers }: Selected,
  instances: readonly LaidInstance[],
): Entity[] {
  const own = new Set(instances.flatMap(({ instance }) => Object.values(instance.entities)));
  return entitiesInCells(level, layer, cells, ({ id, sceneLayerId }) => entityLayers.has(sceneLayerId) || own.has(id));
}

/** `entities` are taken in place of those that stand in the cells. */
export function capturePiece(level: LevelContent, selected: Selected, entities?: readonly Entity[]): LevelPiece {
  const { scene, sidecar, folder } = level;
  const { cells } = selected;
  const outline = outlineOfCells(cells);
  const grid = { ...EMPTY_LAYER, ...cellShapeOf(selected.layer) };
  const [from, to] = [
    { layer: selected.layer, corner: cells.bounds },
    { layer: grid, corner: outline.parity },
  ];
  const layers = selected.layers.flatMap((layer) => {
    const own = cellsOver(selected.layer, cells, layer);
    const { tiles } = captureStamp(layer.tiles, clipMask(own, cellsOf(layer)), own.bounds);
    return tiles.count > 0
      ? { id: layer.id, stamp: { ...outline, tiles }, ground: groundItemsOf(level).get(layer.id) }
      : [];
  });
  const stored = itemsOf(CELL_FIELDS_SECTION, sidecar.get(scene.id));
  const values = new Map<string, FieldValues>();
  for (const { id = '' } of layers.flatMap(({ stamp }) => [...stamp.tiles.identities.values()])) {
    const fields = stored.get(id)?.fields;
    if (fields) values.set(id, mapValues(fields, toAbsolutePaths(folder)));
  }
  const instances = instancesIn(level, selected);
  const taken = (entities ?? entitiesOf(level, selected, instances)).map((entity) => {
    const layer = scene.layers.find(({ id }) => id === entity.sceneLayerId) ?? selected.layer;
    return carriedEntity(entity, placeOver(from, layer), to);
  });
  return {
    grid,
    outline,
    layers,
    values,
    entities: taken,
    instances: instances.map(({ instance, version, place }) => ({
      ...instance,
      version: withVersionPaths(version, toAbsolutePaths(folder)),
      anchor: carryCell(systemOf(grid), cellOver(place.layer, instance.at, selected.layer), from.corner, to.corner),
    })),
    sceneId: scene.id,
    profiles: profilesNamedBy(scene, [...layers.flatMap(({ stamp }) => stamp.tiles.palette), ...taken]),
  };
}

/** Without all that `capturePiece` takes. */
export function clearPiece(level: LevelContent, selected: Selected): LevelContent {
  const instances = instancesIn(level, selected);
  const gone = new Set(entitiesOf(level, selected, instances));
  const layers = level.scene.layers.map((layer) =>
    selected.layers.includes(layer)
      ? clearTiles(layer, clipMask(cellsOver(selected.layer, selected.cells, layer), cellsOf(layer)))
      : layer,
  );
  return {
    ...level,
    scene: { ...level.scene, layers },
    sidecar: withoutInstances(level, instances),
    entities: gone.size > 0 ? level.entities.filter((entity) => !gone.has(entity)) : level.entities,
  };
}
