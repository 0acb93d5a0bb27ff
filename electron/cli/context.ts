import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { ContentStore } from '#electron/node/contentStore';
import { explaining } from '#electron/node/fileErrors';
import { stateFolder } from '#electron/node/stateFolder';
import { formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { isInside, normalizePath, relativePath } from '#shared/core/paths';
import type { Io } from './io';

/** By the code of the problem. */
const TERMINAL_REMEDIES: Readonly<Record<string, string>> = {
  'password-required': 'Set GONDWANA_PASSWORD, or run the command in a terminal to be asked.',
  'outside-link': 'Remove the link, or add --allow-outside.',
};

/** What a command is given. To stop with exit code 1 it throws a `ContentError`; for 2 it calls `command.error`. */
export class CommandContext {
  /** Makes the exit code 1. */
  failed = false;
  private opened: Promise<ContentStore> | undefined;
  private readonly answers = new Map<string, Promise<string | undefined>>();
  private readonly askInTurn = pLimit(1);

  constructor(readonly io: Io) {}

  /** An argument as an absolute path with `/`. */
  path(argument: string): string {
    return normalizePath(resolve(this.io.cwd, argument));
  }

  /** A path as it is printed: relative if it lies in the working folder. */
  shown(path: string): string {
    const cwd = normalizePath(this.io.cwd);
    return isInside(cwd, path) ? relativePath(cwd, path) || '.' : path;
  }

  /** Asks for passwords by itself, and has tidied up after any run that was killed. */
  store(): Promise<ContentStore> {
    return (this.opened ??= this.openStore());
  }

  /** To standard output. False once nobody is reading. */
  write(data: string | Uint8Array): Promise<boolean> {
    return explaining({ path: 'standard output' }, 'write', () => this.io.stdout(data));
  }

  async print(line: string): Promise<void> {
    await this.write(`${printable(line)}\n`);
  }

  async printJson(value: object): Promise<void> {
    await this.write(`${JSON.stringify(value, undefined, 2)}\n`);
  }

  /** To standard error, one a line. It leaves the exit code alone. */
  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      this.io.stderr(`${diagnostic.severity}: ${printable(formatDiagnostic(this.worded(diagnostic)))}\n`);
    }
  }

  /** With its paths as they are printed, and a remedy that can be followed at a terminal. */
  worded(diagnostic: Diagnostic): Diagnostic {
    const { code, location, message, remedy } = diagnostic;
    const cwd = normalizePath(this.io.cwd);
    // At a root there is nothing to shorten. After a space, so that it is where a path starts.
    const shortened = (text: string): string =>
      cwd.endsWith('/') ? text : ` ${text}`.replaceAll(` ${cwd}/`, ' ').slice(1);
    return {
      ...diagnostic,
      location: location && { ...location, path: this.shown(location.path) },
      message: shortened(message),
      remedy: TERMINAL_REMEDIES[code] ?? (remedy && shortened(remedy)),
    };
  }

  private async openStore(): Promise<ContentStore> {
    const { ContentStore } = await import('#electron/node/contentStore');
    const state = stateFolder(this.io.env);
    const store = new ContentStore({
      journalFolder: join(state, 'journal'),
      outputsFolder: join(state, 'outputs'),
      askPassword: (path) => this.passwordFor(path),
    });
    this.report(await store.recover());
    return store;
  }

  /** One question for each archive, and one at a time. */
  private passwordFor(path: string): Promise<string | undefined> {
    const answer =
      this.answers.get(path) ??
      this.askInTurn(
        () => this.io.env.GONDWANA_PASSWORD || this.io.askSecret?.(`Password for ${printable(this.shown(path))}: `),
      );
    this.answers.set(path, answer);
    return answer;
  }
}

/** Names come from other people's files, and must not break a line or steer the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}
