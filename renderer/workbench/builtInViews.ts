import { ARCHIVE_VIEWS } from '#renderer/editors/gaf';
import { ANIMATION_VIEWS } from '#renderer/editors/gani';
import { SCENE_VIEWS } from '#renderer/editors/gscn';
import { SOUNDS_VIEWS } from '#renderer/editors/gsnd';
import { TILESHEET_VIEWS } from '#renderer/editors/gts';
import { PROJECT_FILE_VIEWS } from '#renderer/editors/projectFile';
import { ATLAS_VIEWS } from '#renderer/extensions/atlas';
import { BACKGROUND_VIEWS } from '#renderer/extensions/backgrounds';
import { GAME_VIEWS } from '#renderer/extensions/game';
import { IMPORT_VIEWS } from '#renderer/extensions/importing';
import { PREFABS_VIEWS } from '../extensions/prefabs';
import { PROJECT_VIEWS } from '#renderer/extensions/project';
import { REMAP_VIEWS } from '#renderer/extensions/remap';
import { RULES_VIEWS } from '#renderer/extensions/rules';
import { SCATTER_VIEWS } from '#renderer/extensions/scatter';
import { SPRITES_VIEWS } from '#renderer/extensions/sprites';
import { STAMPS_VIEWS } from '#renderer/extensions/stamps';
import { TERRAIN_VIEWS } from '#renderer/extensions/terrain';
import { WORLD_VIEWS } from '#renderer/extensions/world';
import type { ExtensionViews } from '#renderer/studio/views';
import { Explorer } from './explorer/Explorer';
import { HistoryPane } from './HistoryPane';
import { ProblemsPane } from './ProblemsPane';

/** Where several add to one place, such as the options bar, they stand in this order. */
export const BUILT_IN_VIEWS: readonly ExtensionViews[] = [
  { windowPanes: { project: Explorer, history: HistoryPane, problems: ProblemsPane } },
  TILESHEET_VIEWS,
  ANIMATION_VIEWS,
  STAMPS_VIEWS,
  SCENE_VIEWS,
  WORLD_VIEWS,
  TERRAIN_VIEWS,
  SPRITES_VIEWS,
  PREFABS_VIEWS,
  SCATTER_VIEWS,
  RULES_VIEWS,
  BACKGROUND_VIEWS,
  ATLAS_VIEWS,
  SOUNDS_VIEWS,
  ARCHIVE_VIEWS,
  IMPORT_VIEWS,
  PROJECT_FILE_VIEWS,
  PROJECT_VIEWS,
  REMAP_VIEWS,
  GAME_VIEWS,
];
