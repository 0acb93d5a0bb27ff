// Where a scene's instances lie, and keeping their notes in its sidecar.
import type { SceneAndSidecar } from '../../content/derived/derivation';
import { itemsOf, withItem, withItems } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import type { Point } from '../../core/geometry';
import { oncePerValue } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { toRelativePaths } from '../../entities/values';
import type { Layer, Scene } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { projectionOf } from '../../grid/projections';
import { clipMask, maskOfCell, unionOf, type SelectionMask } from '../../grid/selectionMask';
import { EMPTY_GRID, forEachTile, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { homeOf } from '../pieces/carrying';
import { placedCell, placeOver, type LevelContent, type LevelPiece, type PiecePlace } from '../pieces/piece';
import { carryCell, carryMask, cellsOf, systemOf } from '../scene/cellSpace';
import { stampCells, type Stamp, type Turn } from '../scene/stamp';
import { toStoredStamp, type StoredStamp } from '../scene/storedStamps';
import { pictureKey } from '../scene/tiles';
import {
  INSTANCES_SECTION,
  VERSIONS_SECTION,
  type InstanceLayer,
  type PrefabInstance,
  type PrefabVersion,
} from './sections';
import { turnedVersion, withVersionPaths } from './versions';

/** A version of a prefab, turned and placed as an instance says. */
export interface LaidPrefab {
  readonly piece: LevelPiece;
  readonly place: PiecePlace;
}

export interface LaidInstance extends LaidPrefab {
  readonly instance: PrefabInstance;
  readonly version: PrefabVersion;
  /** Those of `place.layer` on which it has a tile or an entity. */
  readonly cells: SelectionMask;
}

export function layPrefab(version: PrefabVersion, turns: readonly Turn[], layer: Layer, anchor: Point): LaidPrefab {
  const { piece, origin } = turnedVersion(version, turns);
  return { piece, place: { layer, corner: carryCell(systemOf(layer), piece.outline.parity, origin, anchor) } };
}

const footprintOf = oncePerValue(({ grid, outline, layers, entities }: LevelPiece) =>
  unionOf([
    ...layers.map(({ stamp }) => stampCells(stamp, systemOf(grid), outline.parity)),
    ...entities.map((entity) => maskOfCell(projectionOf(grid).cellAt(homeOf(grid, entity)))),
  ]),
);

/** Those whose version or layer is gone are left out. */
export function laidInstancesOf({ scene, sidecar }: SceneAndSidecar): LaidInstance[] {
  const sections = sidecar.get(scene.id);
  const versions = itemsOf(VERSIONS_SECTION, sections);
  return [...itemsOf(INSTANCES_SECTION, sections).values()].flatMap((instance) => {
    const version = versions.get(instance.version);
    const layer = scene.layers.find(({ id }) => id === instance.at.layer);
    if (!version || !layer) return [];
    const { piece, place } = layPrefab(version, instance.turns, layer, instance.at);
    const cells = carryMask(systemOf(layer), footprintOf(piece), piece.outline.parity, place.corner);
    return { instance, version, piece, place, cells: clipMask(cells, cellsOf(layer)) };
  });
}

/** Whether anything is left of it. One that has been rubbed out or painted over tile by tile still has its note. */
export function isStanding(
  { scene }: SceneAndSidecar,
  { instance, piece, place }: LaidInstance,
  entityIds: ReadonlySet<string>,
): boolean {
  let isFound = Object.values(instance.entities).some((id) => entityIds.has(id));
  for (const { id, stamp } of piece.layers) {
    const target = instance.layers.find(({ from }) => from === id)?.to;
    const layer = scene.layers.find((one) => one.id === target);
    if (isFound || !layer) continue;
    const own = placeOver(place, layer);
    forEachTile(stamp.tiles, (column, row, state) => {
      const { x, y } = placedCell(stamp, own, { x: column, y: row });
      const now = tileAt(layer.tiles, x, y);
      isFound ||= now !== undefined && pictureKey(now) === pictureKey(state);
    });
  }
  return isFound;
}

/** Replaces a scene's instances, and drops the versions that none of them has. */
export function withInstances({ scene, sidecar }: SceneAndSidecar, instances: readonly PrefabInstance[]): Sidecar {
  const used = new Set(instances.map(({ version }) => version));
  return [...itemsOf(VERSIONS_SECTION, sidecar.get(scene.id)).keys()].reduce(
    (result, key) => (used.has(key) ? result : withItem(result, scene.id, VERSIONS_SECTION, key, undefined)),
    withItems(sidecar, scene.id, INSTANCES_SECTION, instances),
  );
}

export function instancesOf({ scene, sidecar }: SceneAndSidecar): PrefabInstance[] {
  return [...itemsOf(INSTANCES_SECTION, sidecar.get(scene.id)).values()];
}

export function withoutInstances(level: SceneAndSidecar, gone: readonly LaidInstance[]): Sidecar {
  if (gone.length === 0) return level.sidecar;
  const ids = new Set(gone.map(({ instance }) => instance.id));
  return withInstances(
    level,
    instancesOf(level).filter(({ id }) => !ids.has(id)),
  );
}

/** Instances of one version share it. `version` has absolute paths. */
export function withVersion(
  { scene, sidecar, folder }: LevelContent,
  version: PrefabVersion,
): { key: string; sidecar: Sidecar } {
  const stored = withVersionPaths(version, toRelativePaths(folder));
  const known = [...itemsOf(VERSIONS_SECTION, sidecar.get(scene.id))].find(([, other]) => sameValue(other, stored));
  if (known) return { key: known[0], sidecar };
  const key = crypto.randomUUID();
  return { key, sidecar: withItem(sidecar, scene.id, VERSIONS_SECTION, key, stored) };
}

/** What lies under each cell of an outline; nothing where no cell has a tile. */
export function underOf(
  outline: Stamp,
  place: PiecePlace,
  stateAt: (cell: Point, own: Point) => TileState | undefined,
): StoredStamp | undefined {
  const tiles = editGrid(EMPTY_GRID, (editor) =>
    forEachTile(outline.tiles, (x, y) => editor.set(x, y, stateAt(placedCell(outline, place, { x, y }), { x, y }))),
  );
  return tiles.count > 0 ? toStoredStamp({ ...outline, tiles }) : undefined;
}

/** Notes the instances of a piece that has just been put on `before`. */
export function withInstancesOf(
  level: LevelContent,
  before: Scene,
  piece: LevelPiece,
  place: PiecePlace,
  idFor: (old: string) => string,
): Sidecar {
  if (piece.instances.length === 0) return level.sidecar;
  let { sidecar } = level;
  const added = piece.instances.map(({ id, version, anchor, turns, layers, entities }): PrefabInstance => {
    const at = carryCell(systemOf(place.layer), anchor, piece.outline.parity, place.corner);
    const laid = layPrefab(version, turns, place.layer, at);
    const stored = withVersion({ ...level, sidecar }, version);
    ({ sidecar } = stored);
    function covering({ from, to: named }: InstanceLayer): InstanceLayer {
      const to = named || place.layer.id;
      const [old, now] = [before, level.scene].map((scene) => scene.layers.find((layer) => layer.id === to));
      const own = laid.piece.layers.find((layer) => layer.id === from)?.stamp.tiles ?? EMPTY_GRID;
      const under =
        now &&
        underOf(laid.piece.outline, placeOver(laid.place, now), ({ x, y }, cell) =>
          tileAt((tileAt(own, cell.x, cell.y) ? old : now)?.tiles ?? EMPTY_GRID, x, y),
        );
      return { from, to, ...(under && { under }) };
    }
    return {
      id: idFor(id),
      prefab: version.prefab,
      version: stored.key,
      at: { layer: place.layer.id, x: at.x, y: at.y },
      turns,
      layers: layers.map(covering),
      entities: Object.fromEntries(Object.entries(entities).map(([from, to]) => [from, idFor(to)])),
    };
  });
  return withInstances({ ...level, sidecar }, [...instancesOf(level), ...added]);
}
