// Run as a program, it stops at one call to the disk, says so, and goes on when it gets a line or a signal.
import { once } from 'node:events';
import fs from 'node:fs/promises';
import { main } from '#electron/cli/index';

const [call, ending, ...command] = process.argv.slice(2);
const real = fs[call];
fs[call] = async (...args) => {
  if (args.some((path) => String(path).endsWith(ending))) {
    fs[call] = real;
    process.stdout.write('stopped\n');
    // Stands for work that never lets the event loop turn.
    if (call === 'readdir') for (;;);
    await Promise.race([once(process.stdin, 'data'), once(process, 'SIGINT')]);
    process.stdin.destroy();
  }
  return real(...args);
};
await main(command, '1');
