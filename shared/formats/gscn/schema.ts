import { jsonArray } from '../../core/json/tree';
import { LIMITS } from '../../core/limits';
import type { TileGrid } from '../../grid/tileGrid';
import { itemsOf, list, record } from '../schema/record';
import { BOOL, INT, SINGLE, TEXT, enumeration, integer } from '../schema/scalars';
import { POINT, PROVENANCE, sourcesField } from '../schema/shared';
import { adapt, z, type ValueCodec } from '../schema/value';
import { COORDINATE_SYSTEMS, EMPTY_LAYER, EMPTY_SCENE, type CollisionProfile, type Layer, type Scene } from './model';
import { countOutside, joinGrids, withStraysSetAside } from './strays';
import { TileMemory, TileReader } from './tileReader';
import { tileNodes } from './tileWriter';

const NAMES = list(TEXT, { as: '' });
const SIDE = integer(z.int32().max(LIMITS.layerSide), `a whole number up to the limit of ${LIMITS.layerSide} cells`);

const PROFILE = record<CollisionProfile>(
  { name: '', collisionGroup: '', collidesWith: [], collidesWithAll: false },
  {
    name: ['Name', TEXT],
    collisionGroup: ['CollisionGroup', TEXT],
    collidesWith: ['CollidesWith', NAMES],
    collidesWithAll: ['CollidesWithAll', BOOL],
  },
);

/** In a file the tiles stream past the tree. In a tree that someone else holds, they are ordinary items. */
const TILES: ValueCodec<TileGrid> = {
  schema: z.custom((grid) => grid !== undefined),
  expected: 'a list of tiles in [ ]',
  read(node, place) {
    const tiles = itemsOf(node, place, this.expected);
    const streamed = place.job.streamed?.get(tiles);
    if (streamed) return streamed.grid;
    const reader = new TileReader(place, tiles, new TileMemory());
    for (const item of tiles.items) reader.add(item);
    return reader.finish();
  },
  write(grid, place) {
    const { streamed } = place.job;
    const node = jsonArray(streamed ? [] : tileNodes(grid, place));
    streamed?.set(node, { grid, place });
    return node;
  },
  join: joinGrids,
};

export const LAYER = record<Layer>(EMPTY_LAYER, {
  id: ['ID', TEXT],
  coordinateSystemType: ['CoordinateSystemType', enumeration(COORDINATE_SYSTEMS, 'number')],
  columns: ['Columns', SIDE],
  rows: ['Rows', SIDE],
  tileWidth: ['TileWidth', INT],
  tileHeight: ['TileHeight', INT],
  zOrder: ['ZOrder', INT],
  parallax: ['Parallax', SINGLE],
  visible: ['Visible', BOOL],
  wrapHorizontally: ['WrapHorizontally', BOOL],
  wrapVertically: ['WrapVertically', BOOL],
  showGridLines: ['ShowGridLines', BOOL],
  showCollisionBoxes: ['ShowCollisionBoxes', BOOL],
  originPx: ['OriginPx', POINT],
  defaultTileCollisionProfile: ['DefaultTileCollisionProfile', TEXT],
  tiles: ['Tiles', TILES],
});

export const SCENE = record<Scene>(
  EMPTY_SCENE,
  {
    id: ['ID', TEXT],
    collisionGroups: ['CollisionGroups', NAMES],
    collisionProfiles: ['CollisionProfiles', list(PROFILE)],
    tilesheetSources: sourcesField('tilesheetSources'),
    animationSources: sourcesField('animationSources'),
    layers: ['Layers', list(adapt<Layer, Layer>(LAYER, withStraysSetAside, countOutside))],
  },
  PROVENANCE,
);
