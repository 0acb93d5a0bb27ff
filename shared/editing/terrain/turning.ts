// Tiles that are used flipped or turned.
import { samePoint } from '../../core/geometry';
import { oncePerValue } from '../../core/memo';
import { known } from '../../core/stored';
import type { TileState, Transform } from '../../grid/tileState';
import { composeTransforms, swapsAxes, turnPoint } from '../../grid/transforms';
import { ON_DIAMONDS } from '../scene/stamp';
import { masksOf, meantMask, type Terrain, type TerrainTile } from './model';
import { COMPASS, shapeName, type TileShape } from './shape';

/** A tile as it may be laid. Its mask is the one that it shows then. */
export interface Piece extends TerrainTile {
  readonly transform?: Transform;
}

export function turnedMask(shape: TileShape, mask: number, transform: Transform): number {
  if (transform === 'Identity') return mask;
  const inCompass = (shapeName(shape) === 'diamond' ? ON_DIAMONDS[transform] : undefined) ?? transform;
  return COMPASS.reduce((turned, way, bit) => {
    const to = turnPoint(inCompass, way);
    return turned | (((mask >> bit) & 1) << COMPASS.findIndex((other) => samePoint(other, to)));
  }, 0);
}

/** The mask that a tile in a scene shows. A diamond counts as turned only if its terrain turns tiles. */
export function shownMask(terrain: Terrain, mask: number, state: TileState): number {
  const transform = known(state.transform, 'Identity');
  const isIgnored = (terrain.diamond && !terrain.turning) || !keepsShape(terrain, transform);
  return isIgnored ? mask : turnedMask(terrain, mask, transform);
}

function keepsShape(shape: TileShape, transform: Transform): boolean {
  return shapeName(shape) === 'square' || !swapsAxes(transform);
}

/** All that the allowed flips and turns give together, with `Identity` first. */
export function transformsOf(terrain: Pick<Terrain, 'turning' | 'diamond' | 'hex'>): Transform[] {
  const { flipsHorizontally, flipsVertically, rotates } = terrain.turning ?? {};
  const reached = new Set<Transform>(['Identity']);
  for (const transform of reached) {
    if (flipsHorizontally) reached.add(composeTransforms(transform, 'FlipHorizontal'));
    if (flipsVertically) reached.add(composeTransforms(transform, 'FlipVertical'));
    if (rotates) reached.add(composeTransforms(transform, 'Rotate90'));
  }
  return [...reached].filter((transform) => keepsShape(terrain, transform));
}

/** The terrain's tiles in each way that they may be laid. One that is mirrored or has extra tiles is never turned. */
export function piecesOf(terrain: Terrain): Piece[] {
  const drawn = terrain.tiles.map((tile): Piece => ({
    ...tile,
    mask: meantMask(terrain, tile.mask),
    ...(tile.mirrored && { transform: 'FlipHorizontal' }),
  }));
  const turned = transformsOf(terrain)
    .slice(1)
    .flatMap((transform) =>
      drawn.flatMap((tile) =>
        tile.extras || tile.mirrored ? [] : { ...tile, transform, mask: turnedMask(terrain, tile.mask, transform) },
      ),
    );
  return [...drawn, ...turned];
}

/** Those to choose from among pieces that would all fit. */
export function preferredPieces({ turning }: Terrain, alike: readonly Piece[]): readonly Piece[] {
  const drawn = turning?.onlyWhereMissing ? alike.filter(({ transform }) => !transform) : [];
  return drawn.length > 0 ? drawn : alike;
}

/** The pieces that painting can call for and the terrain lacks. A corner set can do without its ground. */
export const missingMasks = oncePerValue((terrain: Terrain): readonly number[] => {
  const { kind, hex } = terrain;
  const present = new Set(piecesOf(terrain).map(({ mask }) => mask));
  return masksOf(kind, hex).filter((mask) => !present.has(mask) && (mask !== 0 || kind !== 'corner'));
});
