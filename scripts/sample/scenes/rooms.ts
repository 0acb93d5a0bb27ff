// The two rooms behind the island's doors.
import type { Dependencies } from '#shared/content/dependencies';
import type { SceneAndSidecar } from '#shared/content/derived/derivation';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import type { FrameRef } from '#shared/grid/tileState';
import { indoorFrame, type IndoorName } from '../props/indoorsSheet';
import { propFrame } from '../props/propsSheet';
import { layerOf, sceneOf, still } from './compose';

export const ROOM_PLANS = {
  cottage: `
    ###########
    #==w===w==#
    #h..ss...b#
    #f........#
    #..rrr.t..#
    #..rrr....#
    #.........#
    #####d#####`,
  store: `
    #############
    #===w===w===#
    #sss.....sss#
    #...........#
    #ttt.rrr...c#
    #....rrr..bc#
    #b..........#
    ######d######`,
};

const GROUND: Readonly<Record<string, IndoorName>> = {
  '#': 'beam',
  '=': 'wall',
  w: 'window',
  r: 'rug',
  d: 'threshold',
};
const FURNITURE: Readonly<Record<string, FrameRef>> = {
  s: indoorFrame('shelf'),
  t: indoorFrame('table'),
  h: indoorFrame('bedHead'),
  f: indoorFrame('bedFoot'),
  b: propFrame('barrel'),
  c: propFrame('crate'),
};

/** With a wall layer in front, for the entities. */
export function roomScene(id: keyof typeof ROOM_PLANS, dependencies: Dependencies): SceneAndSidecar {
  const rows = ROOM_PLANS[id].trim().split(/\s+/);
  const grid = { columns: rows[0]?.length ?? 0, rows: rows.length, tileWidth: 16, tileHeight: 16 };
  const markAt = (x: number, y: number): string => rows[y]?.[x] ?? '';
  const scene = sceneOf(id, [
    layerOf({ ...grid, id: 'ground' }, (x, y) =>
      still(indoorFrame(GROUND[markAt(x, y)] ?? ((x + y) % 2 ? 'boards' : 'otherBoards'))),
    ),
    layerOf({ ...grid, id: 'objects' }, (x, y) => {
      const frame = FURNITURE[markAt(x, y)];
      return frame && still(frame);
    }),
  ]);
  return withWallLayersFor({ scene, sidecar: NO_SIDECAR, dependencies }, ['objects']);
}
