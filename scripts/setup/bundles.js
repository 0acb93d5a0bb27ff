// The Vite configuration of each part of dist/, and a build that skips the parts whose sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, root } from './project.js';

const alias = [{ find: /^#(shared|electron|renderer)\//, replacement: `${root.replaceAll('\\', '/')}/$1/` }];

function configOf(name, { build, ...rest }) {
  return {
    configFile: false,
    root,
    mode: 'production',
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    ...rest,
    // Readable stack traces are worth more than small files, except in the pages, which a launch waits for.
    build: {
      outDir: fromRoot('dist', name),
      emptyOutDir: true,
      minify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: 'LICENSES.md' },
      ...build,
    },
  };
}

const checks = { pluginTimings: false, moduleLevelDirective: false };

const PAGE_ALIASES = [
  ...alias,
  { find: /^zod$/, replacement: fromRoot('renderer/platform/zod.ts') },
  { find: /^@rc-component\/tabs$/, replacement: fromRoot('renderer/ui/dock/DockTabs.tsx') },
  {
    find: /^(rc-new-window(\/.*)?|@rc-component\/(menu|dropdown))$/,
    replacement: fromRoot('renderer/platform/noNewWindow.ts'),
  },
];

/** With this first line Chromium caches the compiled form of every function, not just of those that run at loading. */
const compileWhole = {
  name: 'compile-whole',
  generateBundle: {
    order: 'post',
    handler(_, files) {
      for (const file of Object.values(files)) if (file.code) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Each page is built apart, so that all it needs to start is one script and one style sheet. */
export const pageConfig = (page) =>
  configOf(`renderer/${page}`, {
    root: fromRoot('renderer'),
    resolve: { alias: PAGE_ALIASES },
    plugins: [compileWhole],
    worker: { format: 'es' },
    build: {
      target: 'chrome140',
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: fromRoot(`renderer/${page}.html`),
        output: {
          codeSplitting: { groups: [{ name: page, tags: ['$initial'] }] },
          // Functions keep their names, for stack traces. A script in ASCII takes half the memory.
          minify: {
            compress: { keepNames: { function: true, class: true } },
            mangle: { keepNames: true },
            codegen: { removeWhitespace: true, asciiOnly: true },
          },
        },
        checks,
      },
    },
  });

/** Libraries are bundled, which starts faster, except those that hold native code. */
const nodeConfig = (name, output) =>
  configOf(name, {
    ssr: { noExternal: true, external: ['electron', '@napi-rs/canvas'] },
    build: {
      ssr: true,
      target: 'node20',
      rolldownOptions: { input: { index: fromRoot('electron', name, 'index.ts') }, output, checks },
    },
  });

/** To import `electron` or a Node module as an ES module would load every lazy part of it. */
const COMMON_JS = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' };

/** A sandboxed preload must be one CommonJS file. */
const preloadConfig = (page) =>
  configOf(`preload/${page}`, {
    build: {
      license: false,
      lib: { entry: fromRoot(`electron/preload/${page}.ts`), formats: ['cjs'], fileName: () => 'index.cjs' },
      rolldownOptions: { external: ['electron'], checks },
    },
  });

const PARTS = {
  'renderer/studio': { sources: ['renderer', 'shared', 'resources'], config: () => pageConfig('studio') },
  'renderer/viewer': { sources: ['renderer', 'shared', 'resources'], config: () => pageConfig('viewer') },
  main: { sources: ['electron/main', 'electron/node', 'shared'], config: () => nodeConfig('main', COMMON_JS) },
  cli: { sources: ['electron/cli', 'electron/node', 'shared'], config: () => nodeConfig('cli') },
  'preload/studio': { sources: ['electron/preload', 'shared/ipc'], config: () => preloadConfig('studio') },
  'preload/viewer': { sources: ['electron/preload', 'shared/ipc'], config: () => preloadConfig('viewer') },
};

function fingerprint(folders) {
  const files = folders
    .flatMap((folder) => readdirSync(fromRoot(folder), { recursive: true }).map((name) => fromRoot(folder, name)))
    .filter((path) => !path.endsWith('.tsbuildinfo'));
  const hash = createHash('sha1');
  for (const path of [...files, fromRoot('package.json'), fromRoot('package-lock.json'), import.meta.filename]) {
    const stats = statSync(path);
    if (stats.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

async function buildPart({ sources, config: makeConfig }) {
  const config = makeConfig();
  const stampFile = join(config.build.outDir, '.sources');
  const stamp = fingerprint(sources);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return false;
  rmSync(stampFile, { force: true });
  const { build } = await import('vite');
  await build(config);
  writeFileSync(stampFile, stamp);
  return true;
}

/** Gives the names of the parts that had to be built. */
export async function buildParts({ except } = {}) {
  const names = Object.keys(PARTS).filter((name) => !name.startsWith(`${except}/`));
  const built = await Promise.all(names.map((name) => buildPart(PARTS[name])));
  return names.filter((_, index) => built[index]);
}
