import { WORLD_SECTION } from '#shared/world/layout';
import type { Extension } from '../extension';
import { SHOW_WORLD, WORLD_COMMANDS } from './commands';
import { SHOW_NEIGHBOURS } from './neighbours';
import { WORLD_PANE } from './worldEditor';

export const WORLD_EXTENSION: Extension = {
  commands: [SHOW_WORLD],
  scene: { commands: [SHOW_NEIGHBOURS] },
  projectPanes: { [WORLD_PANE]: 'World' },
  projectCommands: WORLD_COMMANDS,
  sections: [WORLD_SECTION],
};
