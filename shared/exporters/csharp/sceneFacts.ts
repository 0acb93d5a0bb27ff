// What the generated code needs to know of one scene.
import type { SceneAndSidecar } from '../../content/derived/derivation';
import { warning } from '../../content/plans/plan';
import type { Diagnostic } from '../../core/diagnostics';
import { centreOf } from '../../core/geometry';
import { memo } from '../../core/memo';
import { foldCase, isBlank } from '../../core/text';
import { isWallLayer, possibleWallSources, takesWallsFrom } from '../../editing/walls/wallLayers';
import { tidyPoint } from '../../entities/geometry';
import type { ListedEntity } from '../../entities/listing';
import type { Scene } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import { cellOfKey } from '../../grid/tileGrid';
import type { GameEntity, GameScene, NamedTile } from './model';

export function namedTilesOf({ layers }: Scene): NamedTile[] {
  return layers.flatMap(({ tiles }, layerIndex) =>
    [...tiles.identities].flatMap(([key, { nickname }]) =>
      isBlank(nickname) ? [] : { ...cellOfKey(key), nickname, layerIndex },
    ),
  );
}

/** The engine's keys ignore letter case, so of two such animations it can hold only one. */
export function caseClashes({ id, location, animations }: GameScene): Diagnostic[] {
  const firsts = new Map<string, string>();
  return animations.flatMap(({ member: { key } }) => {
    const first = memo(firsts, foldCase(key), () => key);
    if (first === key) return [];
    const message = `The engine takes the animations "${first}" and "${key}" for one, so the game plays "${first}" for both.`;
    return { ...warning('key-case', message, location, 'Rename one of them.'), member: id };
  });
}

/** A sprite without a type is no more than a sprite. */
export function typedEntitiesOf({ layers }: Scene, entities: readonly ListedEntity[]): GameEntity[] {
  const projections = new Map(layers.map((layer) => [layer.id, projectionOf(layer)]));
  return entities.flatMap(({ sprite, type, ...entity }) => {
    const projection = projections.get(entity.layer);
    if (type === undefined || !projection) return [];
    const { x, y } = centreOf(entity);
    const anchor = { x: x - (projection.tileWidth >> 1), y: y - (projection.tileHeight >> 1) };
    return { ...entity, type, position: tidyPoint(projection.toGrid(anchor)) };
  });
}

export function wallSourcesOf(content: SceneAndSidecar): Map<string, string[]> {
  return new Map(
    content.scene.layers
      .filter(({ id }) => isWallLayer(content, id))
      .map((layer) => [
        layer.id,
        possibleWallSources(content, layer).flatMap(({ id }) =>
          !isBlank(id) && takesWallsFrom(content, layer.id, id) ? id : [],
        ),
      ]),
  );
}
