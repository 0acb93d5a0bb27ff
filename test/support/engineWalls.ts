// The engine's rule for who stops whom, applied to saved JSON with none of the studio's code. Orthogonal layers only.
import { expect } from 'vitest';

const edges = ({ Left = 0, Top = 0, Right = 0, Bottom = 0 } = {}) => [Left, Top, Right, Bottom];
const pair = (value = '0, 0') => (typeof value === 'string' ? value.split(',').map(Number) : [value['X'], value['Y']]);

/** `sheets` are the members of the tilesheet files. */
export function engineWalls(scene, sheets) {
  function collisionOf(entry) {
    const { Tilesheet, RegionName = 'default', XTile = 0, YTile = 0 } = entry.Frame ?? {};
    const region = sheets.find(({ Name }) => Name === Tilesheet)?.Regions.find(({ Name }) => Name === RegionName);
    const own = region?.Frames?.find((frame) => (frame.XTile ?? 0) === XTile && (frame.YTile ?? 0) === YTile);
    const followed = (flag, name, ownName) => (entry[flag] && region ? (own?.[name] ?? region[name]) : entry[ownName]);
    return {
      type: followed('CollisionTypeByFrame', 'CollisionType', 'CollisionType') ?? 'None',
      insets: edges(followed('AdjustCollisionAreaByFrame', 'CollisionAdjust', 'AdjustCollisionArea')),
      overhang: edges(region?.Overhang),
    };
  }

  /** Each as left, top, right and bottom. */
  function boxesOn(layerId: string, wanted = 'Blocking'): number[][] {
    const { TileWidth = 32, TileHeight = 32, OriginPx, Tiles = [] } = scene.Layers.find(({ ID }) => ID === layerId);
    const [originX, originY] = pair(OriginPx);
    return Tiles.flatMap((tile) => {
      const { type, insets, overhang } = collisionOf(tile);
      const [x, y] = [(tile.X ?? 0) * TileWidth - originX, (tile.Y ?? 0) * TileHeight - originY];
      const cell = [x, y, x + TileWidth, y + TileHeight];
      return type === wanted
        ? [cell.map((edge, side) => edge + (insets[side] - overhang[side]) * (side < 2 ? 1 : -1))]
        : [];
    });
  }

  /** How many blocking boxes the scene shows, and those in which a sprite would meet no wall of its own layer. */
  function wallsFor(sprite) {
    const own = boxesOn(sprite.SceneLayerId);
    const shown = scene.Layers.flatMap(({ ID }) => (ID === sprite.SceneLayerId ? [] : boxesOn(ID)));
    const holds = (outer, inner) => outer.every((edge, side) => (side < 2 ? edge <= inner[side] : edge >= inner[side]));
    expect(sprite.CollisionsEnabled).toBe(true);
    return { shown: shown.length, walkedThrough: shown.filter((box) => !own.some((wall) => holds(wall, box))).length };
  }

  return { boxesOn, wallsFor };
}
