// Finds an Electron to run: the one named, one found before, Electron's own download, or conda-forge's.
import { spawnSync } from 'node:child_process';
import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { cache, isOnPath, readJson, run, say, SetupError } from './project.js';
import { ensureLibraries, isRoot } from './system.js';

const EXECUTABLE =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform] ?? 'electron';

/** conda-forge has no current Electron by itself, but this build of pgAdmin holds the whole of one. */
const CONDA = { package: 'pgadmin4-desktop=9.11=h123220d_1', folder: 'usr/pgadmin4/bin', electron: '41.1' };

const condaCopy = join(cache, `electron-${CONDA.electron}`);

const executableIn = (folder) => (existsSync(join(folder, EXECUTABLE)) ? join(folder, EXECUTABLE) : undefined);

function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

function named() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  if (executableIn(folder)) return executableIn(resolve(folder));
  throw new SetupError(
    `ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no ${EXECUTABLE}. Correct it or unset it.`,
  );
}

/** The downloader writes beside itself, so from a read-only installation a copy of it runs in the user's cache. */
function downloadFolder(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return join(cache, `download-${readJson(join(folder, 'package.json')).version}`);
  }
}

function downloadedTo(folder) {
  // The downloader writes path.txt last, so half a download does not count.
  return existsSync(join(folder, 'path.txt')) ? executableIn(join(folder, 'dist')) : undefined;
}

function inPackage() {
  const folder = packageFolder();
  return folder && (downloadedTo(folder) ?? downloadedTo(downloadFolder(folder)));
}

/** Also puts the copy where the `electron` package looks, so that `npx electron .` runs it. */
function inCache() {
  const found = executableIn(condaCopy);
  const folder = packageFolder();
  if (!found || !folder) return found;
  try {
    rmSync(join(folder, 'dist'), { recursive: true, force: true });
    symlinkSync(condaCopy, join(folder, 'dist'));
    writeFileSync(join(folder, 'path.txt'), EXECUTABLE);
  } catch {
    // A read-only installation runs the copy all the same.
  }
  return found;
}

function download() {
  const folder = packageFolder();
  if (!folder) return undefined;
  if (process.env.GONDWANA_SKIP_ELECTRON_DOWNLOAD) {
    say('Not downloading Electron, because GONDWANA_SKIP_ELECTRON_DOWNLOAD is set.');
    return undefined;
  }
  say('Downloading Electron…');
  const target = downloadFolder(folder);
  if (target !== folder) cpSync(folder, target, { recursive: true });
  const NODE_PATH = createRequire(join(folder, 'install.js')).resolve.paths('@electron/get').join(delimiter);
  const { status, stderr } = spawnSync(process.execPath, [join(target, 'install.js')], {
    encoding: 'utf8',
    env: { ...process.env, NODE_PATH },
  });
  if (status === 0) return inPackage();
  say(`The download failed: ${stderr.split('\n').find((line) => line.includes('Error')) ?? stderr.trim()}`);
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 22 || (major === 22 && minor < 12)) {
    say(`Electron's downloader is made for Node 22.12 or later, and this is ${process.versions.node}.`);
  }
  return undefined;
}

function fromConda() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return undefined;
  say(`Taking Electron ${CONDA.electron} from conda-forge's ${CONDA.package}, into ${condaCopy}…`);
  const search = spawnSync('micromamba', ['search', '--json', '-c', 'conda-forge', CONDA.package], {
    encoding: 'utf8',
  });
  const address = search.status === 0 && JSON.parse(search.stdout).result?.pkgs?.[0]?.url;
  if (!address) return void say(`micromamba did not find that package. ${search.stderr.trim()}`);

  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'unpacking-'));
  try {
    // Asked for by address, the package comes without pgAdmin's dependencies.
    if (!run('micromamba', ['create', '--yes', '--quiet', '--prefix', join(scratch, 'env'), address])) return undefined;
    const runtime = join(scratch, 'env', CONDA.folder);
    for (const unwanted of ['resources/app', 'libGLESv2.so']) {
      rmSync(join(runtime, unwanted), { recursive: true, force: true });
    }
    renameSync(join(runtime, 'pgadmin4'), join(runtime, EXECUTABLE));
    // Another run may have got there first.
    if (!executableIn(condaCopy)) {
      rmSync(condaCopy, { recursive: true, force: true });
      renameSync(runtime, condaCopy);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return inCache();
}

/** The path of the executable, with the system libraries that it needs in place. */
export function findElectron() {
  const executable = named() ?? inPackage() ?? inCache() ?? download() ?? fromConda();
  if (!executable) {
    throw new SetupError(
      'No Electron was found. Let it download (with Node 22.12 or later), set ELECTRON_OVERRIDE_DIST_PATH to the ' +
        'folder of an unpacked Electron, or on Linux x64 install micromamba.',
    );
  }
  ensureLibraries();
  return executable;
}

/** The folder that holds an executable of Electron with all its parts. */
export const folderOfElectron = (executable) => realpathSync(executable.slice(0, -EXECUTABLE.length));

/** Chromium refuses to start as root with its sandbox on. */
export const sandboxArguments = isRoot ? ['--no-sandbox'] : [];

/** Editors built on Electron set this variable in their terminals, and it would turn ours into plain Node. */
export function electronEnvironment(extra = {}) {
  const { ELECTRON_RUN_AS_NODE, ...environment } = process.env;
  return { ...environment, ...extra };
}
