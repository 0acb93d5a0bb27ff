import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

export const fromRoot = (...parts) => join(root, ...parts);

/** Where fetched programs are kept. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gondwana-studio');

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Progress goes to standard error, which leaves standard output to results. */
export const say = (text) => console.error(text);

/** A failure that the message explains, so that no stack is printed. */
export class SetupError extends Error {}

/** Whether the program ran and succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

export function isOnPath(program) {
  return run('sh', ['-c', 'command -v "$0"', program], { stdio: 'ignore' });
}

/** The arguments that run a package's program on this Node, which needs no shell on any system. */
export function toolArguments(packageName, program, args) {
  const folder = fromRoot('node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return [join(folder, typeof bin === 'string' ? bin : bin[program]), ...args];
}

export function runTool(...tool) {
  return run(process.execPath, toolArguments(...tool), { stdio: 'inherit' });
}

/** The body of a script, which may return an exit code. */
export async function main(body) {
  try {
    process.exitCode = (await body()) ?? process.exitCode;
  } catch (error) {
    say(error instanceof SetupError ? error.message : error);
    process.exit(1);
  }
}
