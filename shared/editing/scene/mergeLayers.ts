import type { Layer } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { forEachTile, identityAt, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { hasOwnCollision, pictureKey, withPictureOf } from './tiles';

/** A tile keeps the collision that its own layer gave it, and one without a picture hides none. */
function mergedTile(upper: TileState, lower: TileState | undefined, profile: string | undefined): TileState {
  const collides = upper.collisionType !== 'None' || upper.collisionTypeByFrame;
  const own = changed(upper, { collisionProfileName: upper.collisionProfileName ?? (collides ? profile : undefined) });
  if (!lower) return own;
  const shown = pictureKey(upper) === '' ? { ...withPictureOf(own, lower), transform: lower.transform } : own;
  const { collisionType, collisionTypeByFrame, adjustCollisionArea, adjustCollisionAreaByFrame, collisionProfileName } =
    lower;
  const painted = {
    collisionType,
    collisionTypeByFrame,
    adjustCollisionArea,
    adjustCollisionAreaByFrame,
    collisionProfileName,
  };
  return {
    ...shown,
    ...(hasOwnCollision(lower) && !hasOwnCollision(upper) && painted),
    enableFog: upper.enableFog || lower.enableFog,
  };
}

/** Of two layers on one lattice: `lower` with the tiles of `upper` on it, and how many of its pictures they replace. */
export function mergeLayers(upper: Layer, lower: Layer): { layer: Layer; replaced: number } {
  const isAlike = upper.defaultTileCollisionProfile === lower.defaultTileCollisionProfile;
  let replaced = 0;
  const tiles = editGrid(lower.tiles, (editor) =>
    forEachTile(upper.tiles, (x, y, state) => {
      const below = tileAt(lower.tiles, x, y);
      const identity = identityAt(upper.tiles, x, y);
      if (pictureKey(state) !== '' && pictureKey(below) !== '') replaced++;
      const isPlain = !below && isAlike;
      editor.set(
        x,
        y,
        isPlain ? state : mergedTile(state, below, isAlike ? undefined : upper.defaultTileCollisionProfile),
      );
      if (identity) editor.setIdentity(x, y, identity);
    }),
  );
  const size = { columns: Math.max(upper.columns, lower.columns), rows: Math.max(upper.rows, lower.rows) };
  return { layer: { ...lower, ...size, tiles }, replaced };
}
