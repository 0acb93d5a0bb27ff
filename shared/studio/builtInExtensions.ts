import { ANIMATION_EXTENSION } from './animation';
import { ARCHIVE_EXTENSION } from './archive';
import { ATLAS_EXTENSION } from './atlas';
import { BACKGROUNDS_EXTENSION } from './backgrounds';
import { FILES_EXTENSION, LAYOUT_EXTENSION } from './commands';
import type { Extension } from './extension';
import { GAME_EXTENSION } from './game';
import { GAMEMAKER_EXTENSION } from './gamemaker';
import { IMPORT_EXTENSION } from './importing';
import { LINKS_EXTENSION } from './links';
import { PREFABS_EXTENSION } from './prefabs';
import { PROJECT_EXTENSION } from './project';
import { PROJECT_FILE_EXTENSION } from './projectFile';
import { REMAP_EXTENSION } from './remap';
import { RULES_EXTENSION } from './rules';
import { SCATTER_EXTENSION } from './scatter';
import { SCENE_EXTENSION } from './scene';
import { SOUNDS_EXTENSION } from './sounds';
import { SPRITES_EXTENSION } from './sprites';
import { STAMPS_EXTENSION } from './stamps';
import { TERRAIN_EXTENSION } from './terrain';
import { TILESHEET_EXTENSION } from './tilesheet';
import { WALLS_EXTENSION } from './walls';
import { WORLD_EXTENSION } from './world';

/** Editors stand in File > New in this order, and commands in their menus. */
export const BUILT_IN_EXTENSIONS: readonly Extension[] = [
  FILES_EXTENSION,
  TILESHEET_EXTENSION,
  ANIMATION_EXTENSION,
  SCENE_EXTENSION,
  WORLD_EXTENSION,
  TERRAIN_EXTENSION,
  SPRITES_EXTENSION,
  STAMPS_EXTENSION,
  PREFABS_EXTENSION,
  BACKGROUNDS_EXTENSION,
  SCATTER_EXTENSION,
  RULES_EXTENSION,
  // After all that derives layers, since walls are derived from those too.
  WALLS_EXTENSION,
  SOUNDS_EXTENSION,
  ARCHIVE_EXTENSION,
  IMPORT_EXTENSION,
  ATLAS_EXTENSION,
  PROJECT_FILE_EXTENSION,
  PROJECT_EXTENSION,
  LINKS_EXTENSION,
  REMAP_EXTENSION,
  GAMEMAKER_EXTENSION,
  GAME_EXTENSION,
  LAYOUT_EXTENSION,
];
