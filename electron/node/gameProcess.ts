import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { diagnosticOf } from '#shared/core/diagnostics';
import { MOST_GAME_OUTPUT, type GameOutput } from '#shared/ipc/game';

/** A program that prints without end is read in batches of this long. */
const BATCH_MS = 50;
/** A server that the command has started may hold its output open long after the command has ended. */
const LAST_WORDS_MS = 300;
const PATIENCE_MS = 2000;

/** One run of a command in the system's shell, with all that it starts. */
export class GameProcess {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private unread = '';
  private ending: GameOutput['ending'];
  private isStopped = false;
  private wake: () => void = () => {};

  constructor(folder: string, command: string) {
    // As the leader of a group of its own, so that stopping it reaches what it has started.
    const detached = process.platform !== 'win32';
    this.child = spawn(command, {
      cwd: folder,
      shell: true,
      detached,
      windowsHide: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.setEncoding('utf8').on('data', this.take);
    this.ended = this.waitForEnd();
  }

  /** Waits for more output, or for the end. */
  async read(): Promise<GameOutput> {
    if (this.unread === '' && !this.ending) await new Promise<void>((resolve) => (this.wake = resolve));
    if (!this.ending) await delay(BATCH_MS);
    const text = stripVTControlCharacters(this.unread.slice(-MOST_GAME_OUTPUT));
    this.unread = '';
    return { text, ending: this.ending };
  }

  /** Resolves once it has ended. */
  async stop(): Promise<void> {
    if (this.ending) return;
    this.isStopped = true;
    this.signal('SIGTERM');
    await Promise.race([this.ended, delay(PATIENCE_MS, undefined, { ref: false })]);
    // The shell may be gone while the game ignores the request.
    this.signal('SIGKILL');
    await this.ended;
  }

  private readonly take = (text: string): void => {
    this.unread += text;
    if (this.unread.length > 2 * MOST_GAME_OUTPUT) this.unread = this.unread.slice(-MOST_GAME_OUTPUT);
    this.wake();
  };

  private async waitForEnd(): Promise<void> {
    const closed = new Promise((resolve) => this.child.once('close', resolve));
    try {
      await once(this.child, 'exit');
      await Promise.race([closed, delay(LAST_WORDS_MS)]);
    } catch (error) {
      this.take(`The command could not be started (${diagnosticOf(error).message}).\n`);
    }
    const { exitCode, signalCode } = this.child;
    this.ending = this.isStopped ? 'stopped' : { code: exitCode ?? signalCode ?? 'none' };
    this.wake();
  }

  private signal(name: NodeJS.Signals): void {
    const { pid, exitCode } = this.child;
    if (pid === undefined) return;
    if (process.platform === 'win32') {
      if (exitCode === null)
        spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }).on('error', console.warn);
      return;
    }
    try {
      process.kill(-pid, name);
    } catch {
      // The whole group has ended already.
    }
  }
}
