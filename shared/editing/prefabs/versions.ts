// A prefab as a piece, and as a sidecar stores it.
import type { Point } from '../../core/geometry';
import { memo, oncePerValue } from '../../core/memo';
import { withFieldValues } from '../../entities/entity';
import type { FieldValues, SingleValue } from '../../entities/fields';
import { mapValues } from '../../entities/values';
import { EMPTY_LAYER, type CollisionProfile } from '../../formats/gscn/model';
import { changed, visitEach } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { maskOfRect } from '../../grid/selectionMask';
import { cellOfKey } from '../../grid/tileGrid';
import { cellShapeOf, outlineOfCells, type LevelPiece } from '../pieces/piece';
import { cellTurning, turnPiece } from '../pieces/turning';
import type { Turn } from '../scene/stamp';
import { fromStoredStamp, toStoredStamp } from '../scene/storedStamps';
import type { PrefabVersion } from './sections';

/** `origin` is a cell of the piece's grid. */
export interface PrefabPiece {
  readonly piece: LevelPiece;
  readonly origin: Point;
}

export function versionOf({ piece, origin }: PrefabPiece): PrefabVersion {
  const { width, height, parity } = piece.outline;
  const layers = piece.layers.map(({ id, stamp }) => ({
    id,
    stamp: toStoredStamp(stamp),
    values: [...stamp.tiles.identities]
      .sort(([a], [b]) => a - b)
      .flatMap(([key, identity]) => {
        const fields = piece.values.get(identity.id ?? '');
        return fields ? { ...cellOfKey(key), fields } : [];
      }),
  }));
  const { sceneId: prefab, entities } = piece;
  return { prefab, ...cellShapeOf(piece.grid), width, height, parity, origin, layers, entities };
}

export function withVersionPaths(version: PrefabVersion, change: (value: SingleValue) => SingleValue): PrefabVersion {
  return changed(version, {
    layers: visitEach(version.layers, (layer) =>
      changed(layer, {
        values: visitEach(layer.values, (one) => changed(one, { fields: mapValues(one.fields, change) })),
      }),
    ),
    entities: visitEach(version.entities, (entity) => withFieldValues(entity, (values) => mapValues(values, change))),
  });
}

function pieceOf(version: PrefabVersion): PrefabPiece {
  const { width, height, parity, origin, entities, prefab: sceneId } = version;
  const outline = outlineOfCells(maskOfRect({ ...parity, width, height }));
  const values = new Map<string, FieldValues>();
  const layers = version.layers.map((layer) => {
    const tiles = editGrid(fromStoredStamp(layer.stamp).tiles, (editor) => {
      for (const { x, y, fields } of layer.values.filter((one) => editor.getValue(one.x, one.y) !== 0)) {
        const id = String(values.size);
        values.set(id, fields);
        editor.setIdentity(x, y, { id });
      }
    });
    return { id: layer.id, stamp: { ...outline, tiles } };
  });
  const grid = { ...EMPTY_LAYER, ...cellShapeOf(version) };
  return { piece: { grid, outline, layers, entities, values, instances: [], sceneId, profiles: [] }, origin };
}

const turnedVersions = oncePerValue((_: PrefabVersion) => new Map<string, PrefabPiece>());

export function turnedVersion(version: PrefabVersion, turns: readonly Turn[]): PrefabPiece {
  return memo(turnedVersions(version), turns.join(), () =>
    turns.reduce(
      ({ piece, origin }, turn) => ({ piece: turnPiece(piece, turn), origin: cellTurning(piece, turn)(origin) }),
      pieceOf(version),
    ),
  );
}

/** The piece whose placing makes an instance. */
export function instancePiece(version: PrefabVersion, profiles: readonly CollisionProfile[]): LevelPiece {
  const { piece, origin } = turnedVersion(version, []);
  const instance = {
    id: crypto.randomUUID(),
    version,
    anchor: origin,
    turns: [],
    layers: version.layers.map(({ id }) => ({ from: id, to: id })),
    entities: Object.fromEntries(version.entities.map(({ id }) => [id, id])),
  };
  return { ...piece, profiles, instances: [instance] };
}
