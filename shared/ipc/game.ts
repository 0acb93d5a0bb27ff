// Running the user's game.

const LONGEST_COMMAND = 500;

/** In characters. Only the end of a longer output is kept. */
export const MOST_GAME_OUTPUT = 100_000;

export interface GameOutput {
  /** What has been printed since the last read. */
  readonly text: string;
  /** Set in the last one. `code` is the exit code, or the signal that ended it. */
  readonly ending?: 'stopped' | { readonly code: number | string };
}

/** Why a command cannot be run, as a sentence. The question before it runs must be able to show all of it. */
export function gameCommandProblem(command: string): string | undefined {
  if (command.trim() === '') return 'Enter a command.';
  if (command.length > LONGEST_COMMAND)
    return `A command may have ${LONGEST_COMMAND} characters. Put a longer one in a script.`;
  if (/[\p{C}\p{Zl}\p{Zp}]/u.test(command)) return 'A command is one line, without invisible characters.';
  return undefined;
}
