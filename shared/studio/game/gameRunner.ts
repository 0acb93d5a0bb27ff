import { createStore, type StoreApi } from 'zustand/vanilla';
import { extensionOf, fileNameOf, folderOf, relativePath } from '#shared/core/paths';
import { gameCommandProblem, MOST_GAME_OUTPUT, type GameOutput } from '#shared/ipc/game';
import { hasUnsavedWork } from '../documents/workspace';
import { saveEach } from '../storage/saving';
import type { Studio } from '../studio';
import { activeProjectFile, codeSettingOf } from './codeSetting';

export const GAME_PANE = 'game';

export interface GameRun {
  /** Absent until the game has been run. */
  readonly command?: string;
  readonly isRunning: boolean;
  readonly ending?: GameOutput['ending'];
}

/** The game's project is most often in the opened folder, or else just above it. */
function suggestedCommand({ folder: { listing } }: Studio, folder: string): string {
  const projects = listing.files
    .filter((path) => extensionOf(path) === '.csproj')
    .map((path) => relativePath(folder, path));
  // A file's name must not bring anything into the command that the shell would act on.
  const project = projects.find((path) => /^\w[\w./-]*$/.test(path)) ?? '..';
  return `dotnet run --project ${project}`;
}

/** Runs the user's game, and holds what it prints. */
export class GameRunner {
  readonly store: StoreApi<GameRun>;
  /** Apart from `store`, which every menu follows. */
  readonly output = createStore(() => '');
  private isStarting = false;
  private reading: Promise<void> | undefined;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore<GameRun>({ isRunning: false });
  }

  /** Saves, brings the C# up to date, and runs the command in place of any earlier run. */
  async run(folder: string, { asksForCommand = false } = {}): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    try {
      await this.start(folder, asksForCommand);
    } finally {
      this.isStarting = false;
    }
  }

  async stop(): Promise<void> {
    await this.studio.host.stopGame();
    await this.reading;
  }

  private async start(folder: string, asksForCommand: boolean): Promise<void> {
    const { studio } = this;
    const { host, prompts, workspace } = studio;
    prompts.commitTyping();
    const confirmed = await host.gameCommand(folder);
    const command =
      confirmed !== undefined && !asksForCommand ? confirmed : await this.askForCommand(folder, confirmed);
    if (command === undefined || !(await saveEach(workspace.state.tabs.filter(hasUnsavedWork)))) return;

    const file = await activeProjectFile(studio, folder);
    const setting = codeSettingOf(file);
    if (setting)
      await studio.part((await import('./codeWriter')).CodeWriter).writeAsking(folderOf(file.location.path), setting);

    await this.stop();
    if (!(await host.startGame(folder, command))) return;
    this.output.setState('');
    this.store.setState({ command, isRunning: true }, true);
    studio.layouts.showWindowPane(GAME_PANE);
    const reading = (this.reading = this.readToEnd().catch(studio.tasks.report));
    studio.tasks.run(() => reading);
  }

  private askForCommand(folder: string, confirmed: string | undefined): Promise<string | undefined> {
    return this.studio.prompts.askText({
      title: 'Run Game',
      message: `The command that starts your game, from the folder ${fileNameOf(folder)}. It is kept on this computer only.`,
      label: 'Command',
      initial: confirmed ?? suggestedCommand(this.studio, folder),
      confirm: 'Run',
      validate: gameCommandProblem,
    });
  }

  private async readToEnd(): Promise<void> {
    let ending: GameOutput['ending'];
    try {
      while (!ending) {
        const more = await this.studio.host.readGame();
        this.output.setState((old) => (old + more.text).slice(-MOST_GAME_OUTPUT));
        ({ ending } = more);
      }
    } finally {
      this.store.setState({ isRunning: false, ending });
    }
  }
}
