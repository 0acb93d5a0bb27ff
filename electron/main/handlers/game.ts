// Run Game. A page can only propose a command: the question is asked here, in a dialog that no page can answer.
import { dialog, type BrowserWindow } from 'electron';
import { GameCommands } from '#electron/node/gameCommands';
import { GameProcess } from '#electron/node/gameProcess';
import type { Handlers, Services } from '../services';

async function askToRun(window: BrowserWindow, folder: string, command: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Run this command on your computer?',
    detail: `${command}\n\nIt runs in ${folder}, with all your rights, and so does any code there that it builds. You will not be asked again until the command changes.`,
    buttons: ['Cancel', 'Run'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The contract gives the types.
export function gameHandlers({ access, state }: Services) {
  const commands = new GameCommands(state);

  return {
    gameCommand: (_, folder) => commands.confirmedFor(folder),

    async startGame(client, folder, command) {
      const { page, window } = client;
      access.checkOpened(folder);
      if (!(await commands.allow(folder, command, () => askToRun(window, folder, command)))) return false;
      // Until none is left, since another call may have started one meanwhile.
      for (let stopped; page.game !== stopped;) await (stopped = page.game)?.stop();
      if (client.page !== page) return false;
      page.game = new GameProcess(folder, command);
      return true;
    },

    readGame: ({ page }) => page.game?.read() ?? { text: '', ending: 'stopped' as const },

    stopGame: ({ page }) => page.game?.stop(),
  } satisfies Partial<Handlers>;
}
