import { execFileSync } from 'node:child_process';

/** The least time of each contender. They take turns, so that a busy spell falls on all alike. */
export async function bestOf<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
) {
  const best = {} as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(contenders) as Name[])
      best[name] = Math.min(best[name] ?? Infinity, await contenders[name]());
  }
  return best;
}

/** Milliseconds that a program takes from start to end. */
export function timeProgram(program: string, args: string[], options: { cwd: string; env?: NodeJS.ProcessEnv }) {
  const start = performance.now();
  execFileSync(program, args, { ...options, stdio: 'pipe' });
  return performance.now() - start;
}

/** Milliseconds that a task takes. */
export async function timed(task: () => unknown) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}
