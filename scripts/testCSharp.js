// Compiles generated C# against stand-ins of the engine, and runs it.
import { findDotnet, QUIET_DOTNET } from './setup/dotnet.js';
import { installPackages } from './setup/install.js';
import { main, runTool } from './setup/project.js';

await main(() => {
  installPackages();
  Object.assign(process.env, QUIET_DOTNET, { GONDWANA_DOTNET: findDotnet() });
  const args = ['run', '--config', 'test/csharp/vitest.config.ts', ...process.argv.slice(2)];
  return runTool('vitest', 'vitest', args) ? 0 : 1;
});
