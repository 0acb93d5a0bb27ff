import type { Check } from '../check';
import { FRAME_COLLISION_CHECK } from './frameCollision';
import { INSIDE_OUT_CHECK } from './insideOut';
import { OWN_ARCHIVE_CHECK } from './ownArchive';
import { SIZE_CHECK } from './sizes';
import { SUCCESSOR_SOURCES_CHECK } from './successorSources';
import { WALLS_ELSEWHERE_CHECK } from './wallsElsewhere';

/** Content that is well formed, and still breaks or slows a running game. */
export const ENGINE_CHECKS: readonly Check[] = [
  OWN_ARCHIVE_CHECK,
  SUCCESSOR_SOURCES_CHECK,
  INSIDE_OUT_CHECK,
  FRAME_COLLISION_CHECK,
  WALLS_ELSEWHERE_CHECK,
  SIZE_CHECK,
];
