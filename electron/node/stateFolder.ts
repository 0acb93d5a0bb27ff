import { homedir } from 'node:os';
import { join } from 'node:path';

/** The studio and the command line share it, so that each knows what the other wrote, and tidies up after it. */
export function stateFolder(env: Readonly<Record<string, string | undefined>> = process.env): string {
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'state'];
  return join(env.XDG_STATE_HOME || env.LOCALAPPDATA || join(homedir(), ...usual), 'gondwana-studio');
}
