// Finds a .NET SDK: the one on the PATH, one fetched before, or conda-forge's.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cache, isOnPath, run, say, SetupError } from './project.js';

const OLDEST_SDK = 8;

/** No report goes out, no library of the system is needed, and no server is left running. */
export const QUIET_DOTNET = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  MSBUILDDISABLENODEREUSE: '1',
};

function ifUsable(program) {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8', env: { ...process.env, ...QUIET_DOTNET } });
  return parseInt(stdout) >= OLDEST_SDK ? program : undefined;
}

export function findDotnet() {
  const prefix = join(cache, 'dotnet');
  const fetched = join(prefix, 'lib/dotnet/dotnet');
  let program = ifUsable('dotnet') ?? ifUsable(fetched);
  if (!program && isOnPath('micromamba')) {
    say(`Taking the .NET SDK from conda-forge, into ${prefix}…`);
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge', 'dotnet-sdk']);
    program = ifUsable(fetched);
  }
  if (program) return program;
  throw new SetupError(`No .NET SDK ${OLDEST_SDK} or later was found. Put dotnet on the PATH, or install micromamba.`);
}
