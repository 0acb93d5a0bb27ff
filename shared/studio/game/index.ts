import { folderOf } from '#shared/core/paths';
import type { Command } from '../commands/command';
import type { Extension } from '../extension';
import type { Studio } from '../studio';
import { activeProjectFile, CSHARP_SECTION } from './codeSetting';
import { GAME_PANE, GameRunner } from './gameRunner';
import { keepCodeCurrent } from './keepingCurrent';

const MENU = { name: 'Tools', group: 'game' } as const;

/** A command that is disabled while no folder is open. */
function inFolder(command: Omit<Command, 'run'>, run: (studio: Studio, folder: string) => unknown): Command {
  return {
    ...command,
    menu: MENU,
    enabled: ({ studio }) => studio.folder.path !== undefined,
    run: ({ studio }) => studio.folder.path !== undefined && run(studio, studio.folder.path),
  };
}

export const GAME_COMMANDS = {
  generate: inFolder({ id: 'game.csharp', title: 'Generate C#…', icon: 'FileCode' }, async (studio, folder) => {
    // Loaded when first needed, to keep it out of the launch.
    const { askForCode } = await import('./codeWriter');
    await askForCode(studio, folderOf((await activeProjectFile(studio, folder)).location.path));
  }),
  run: inFolder(
    { id: 'game.run', title: 'Run Game', icon: 'Play', keys: ['Ctrl+F5'], whileTyping: true, ignoresRepeat: true },
    (studio, folder) => studio.part(GameRunner).run(folder),
  ),
  runWith: inFolder({ id: 'game.runWith', title: 'Run Game With…', icon: 'SquareTerminal' }, (studio, folder) =>
    studio.part(GameRunner).run(folder, { asksForCommand: true }),
  ),
  stop: {
    id: 'game.stop',
    title: 'Stop Game',
    icon: 'Square',
    keys: ['Shift+F5'],
    whileTyping: true,
    menu: MENU,
    enabled: ({ studio }) => studio.part(GameRunner).store.getState().isRunning,
    run: ({ studio }) => studio.part(GameRunner).stop(),
  },
} satisfies Record<string, Command>;

export const GAME_EXTENSION: Extension = {
  commands: Object.values(GAME_COMMANDS),
  windowPanes: { [GAME_PANE]: 'Game' },
  sections: [CSHARP_SECTION],
  start: keepCodeCurrent,
};
