// The terrains of the tilesheet `terrain`, for its sidecar.
import { CORNERS, masksOf, type Terrain, type TerrainTile } from '#shared/editing/terrain/model';
import { findAnimation } from '../animations';
import { times } from '../paint/noise';
import { BROOK_MASKS } from './brook';
import { ALL_CORNERS, placeInBlock } from './corners';
import { PALETTE_ROWS } from './terrainSheet';

/** In the order of our own corner numbers, so that the one is an index to the other. */
const MASKS = masksOf('corner');

function edges(regionName: string): TerrainTile[] {
  return MASKS.map((mask, corners) => {
    const { x, y } = placeInBlock(corners);
    return { regionName, xTile: x, yTile: y, mask };
  }).slice(1);
}

/** The first four variants are quiet; the next four, with flowers, shells or pebbles, are rare. */
function variants(yTile: number): TerrainTile[] {
  return times(8, (xTile) => ({
    regionName: 'default',
    xTile,
    yTile,
    mask: CORNERS,
    ...(xTile > 3 && { weight: 0.1 }),
  }));
}

function inRows(regionName: string, masks: readonly number[], columns: number): TerrainTile[] {
  return masks.map((mask, index) => ({ regionName, xTile: index % columns, yTile: Math.floor(index / columns), mask }));
}

function playing(animationKey: string, mask: number): TerrainTile {
  const { regionName, xTile, yTile } = findAnimation(animationKey).first;
  return { regionName, xTile, yTile, mask, animationKey };
}

function waves(name: string): TerrainTile[] {
  return MASKS.slice(1, ALL_CORNERS).map((mask, index) => playing(`${name}.${index + 1}`, mask));
}

export function terrains(): Terrain[] {
  const corner = (name: string, tiles: TerrainTile[], liesOn?: string): Terrain => ({
    name,
    kind: 'corner',
    liesOn,
    tiles,
  });
  return [
    { ...corner('sand', [...edges('shore'), ...variants(PALETTE_ROWS.sand)]), behind: 'surf' },
    corner('grass', [...edges('grass'), ...variants(PALETTE_ROWS.grass)], 'sand'),
    corner('path', [...edges('path'), ...variants(PALETTE_ROWS.path)], 'grass'),
    corner('meadow', [...edges('meadow'), ...variants(PALETTE_ROWS.meadow)], 'grass'),
    corner('cliff', edges('cliff'), 'grass'),
    { name: 'field', kind: 'blob', liesOn: 'grass', tiles: inRows('field', masksOf('blob'), 8) },
    { name: 'brook', kind: 'edge', liesOn: 'grass', tiles: inRows('brook', BROOK_MASKS, 4) },
    corner('trail', edges('trail')),
    corner('shallows', [
      ...['water', 'calm.0', 'calm.1'].map((key) => playing(key, 0)),
      ...waves('shallows'),
      ...['lagoon.0', 'lagoon.1'].map((key) => playing(key, CORNERS)),
    ]),
    corner(
      'surf',
      [...waves('surf'), { regionName: 'surf-frames', xTile: ALL_CORNERS, yTile: 0, mask: CORNERS }],
      'shallows',
    ),
  ];
}
