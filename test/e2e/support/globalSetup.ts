import { findElectron } from '../../../scripts/setup/electron.js';
import { fromRoot, run } from '../../../scripts/setup/project.js';
import { ensureProgram, hasDisplay } from '../../../scripts/setup/system.js';

export default async function globalSetup() {
  // In a process of its own, away from Playwright's module loader.
  if (!run(process.execPath, [fromRoot('scripts/build.js')])) throw new Error('The build failed.');
  findElectron();
  if (!hasDisplay()) ensureProgram('Xvfb', 'xvfb');
}
