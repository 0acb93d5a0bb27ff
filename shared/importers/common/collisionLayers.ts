// Which layers of a source block.
import type { TileGrid } from '../../grid/tileGrid';
import { mapStates } from '../../grid/usage';
import type { ImportOptions } from '../plan';
import type { PlanBuilder } from './planBuilder';

export interface LayerNaming {
  readonly name: string;
  readonly className?: string;
}

/** `WallCollision_2` has the words wall and collision. */
function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean)
    .join(' ');
}

export function saysCollision(name: string): boolean {
  const words = wordsOf(name);
  const says =
    /\b(?:coll?ii?(?:[sz]ion|sao|der?)|kollision|solid|blocked|blocking|blocker|impassable|unwalkable)(?:s|e[sn])?\b/;
  return says.test(words) && !/\b(?:no|non|not|without)\b/.test(words);
}

/** Such a layer may be mere art, so it counts only where no other says more. */
function saysWalls(name: string): boolean {
  return /^(?:wall|obstacle)s?$/.test(wordsOf(name));
}

/** The names of the layers of one map that block: those chosen, or else those whose name or class says so. */
export function chooseCollisionLayers(
  plan: PlanBuilder,
  layers: readonly LayerNaming[],
  { collisionLayers }: ImportOptions,
): Set<string> {
  const saying = (says: (name: string) => boolean): string[] =>
    layers.filter(({ name, className = '' }) => says(name) || says(className)).map(({ name }) => name);
  const named = saying(saysCollision);
  const chosen = new Set(
    collisionLayers?.filter((name) => layers.some((layer) => layer.name === name)) ??
      (named.length > 0 ? named : saying(saysWalls)),
  );
  for (const name of chosen) {
    plan.collisionLayers.add(name);
    if (collisionLayers) continue;
    plan.report.note('collision-layer', `The layer "${name}" blocks, because its name or class says so.`, {
      remedy: 'Choose the collision layers to change that.',
    });
  }
  return chosen;
}

/** A tile that has a collision box of its own keeps it. */
export function blockingTiles(tiles: TileGrid): TileGrid {
  return mapStates(tiles, (tile) =>
    tile.collisionTypeByFrame || tile.collisionType !== 'None' ? tile : { ...tile, collisionType: 'Blocking' },
  );
}
