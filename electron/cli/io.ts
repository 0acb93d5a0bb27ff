import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** All that the command line knows of its process, so that a test can stand in for it. */
export interface Io {
  /** Of the product. */
  readonly version: string;
  /** The words that start this command line again. */
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Resolves when more may be written: with false if nobody is reading any longer. */
  stdout(data: string | Uint8Array): Promise<boolean>;
  stderr(text: string): void;
  /** Reads a line without showing it. Absent where there is no terminal. */
  readonly askSecret?: (prompt: string) => Promise<string | undefined>;
}

export function processIo(version: string): Io {
  // Each write hears of its own failure. Unheard, the event would end the process with a stack trace.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  let isClosed = false;
  return {
    version,
    command: [process.execPath, ...process.argv.slice(1, 2)],
    cwd: process.cwd(),
    env: process.env,
    stdout: (data) =>
      new Promise((resolve, reject) => {
        process.stdout.write(data, (error?: NodeJS.ErrnoException | null) => {
          isClosed ||= error?.code === 'EPIPE';
          if (error && !isClosed) reject(error);
          else resolve(!isClosed);
        });
      }),
    stderr: (text) => void process.stderr.write(text),
    askSecret: process.stdin.isTTY ? askSecret : undefined,
  };
}

function askSecret(prompt: string): Promise<string | undefined> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  return new Promise((resolve) => {
    lines.once('line', (line) => {
      resolve(line);
      lines.close();
    });
    // Ctrl+C and Ctrl+D close it too.
    lines.once('close', () => {
      process.stderr.write('\n');
      resolve(undefined);
    });
  });
}
