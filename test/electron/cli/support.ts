import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '#electron/cli/index';

/** Keeps the records of the tests' outputs away from the user's own. */
const STATE_HOME = join(tmpdir(), 'gondwana-test-state');

/** Runs the command line in this process. `answers` are typed at its password prompts; without them it has no terminal. */
export async function runCli(
  argv,
  { cwd = process.cwd(), env = {}, answers = undefined, command = ['gondwana-studio'] } = {},
) {
  const pieces = [];
  let stderr = '';
  const code = await run(argv, {
    version: '1.2.3',
    command,
    cwd,
    env: { XDG_STATE_HOME: STATE_HOME, ...env },
    stdout: async (data) => pieces.push(Buffer.from(data)) > 0,
    stderr: (text) => (stderr += text),
    askSecret: answers && (async () => answers.shift()),
  });
  return { code, stdout: Buffer.concat(pieces).toString(), stderr };
}
