// Writes docs/keys.md from the command tables. With --check it only tells whether the page is current.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { pageConfig } from './setup/bundles.js';
import { installPackages } from './setup/install.js';
import { fromRoot, main, say, SetupError } from './setup/project.js';

const PAGE = fromRoot('docs/keys.md');

/** The tables are the pages' own code, with its styles and pictures, so Node can load them only from a bundle. */
async function makePage() {
  const { build } = await import('vite');
  const config = pageConfig('studio');
  const outDir = fromRoot('test-results/keys');
  const rolldownOptions = { checks: config.build.rolldownOptions.checks, output: { entryFileNames: 'page.js' } };
  await build({
    ...config,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: fromRoot('scripts/keys/page.js'), outDir, emptyOutDir: true, rolldownOptions },
  });
  // The page is the same whichever system makes it.
  Object.defineProperty(globalThis, 'navigator', { value: { userAgent: '' } });
  const { keysPage } = await import(pathToFileURL(`${outDir}/page.js`).href);
  const { format, resolveConfig } = await import('prettier');
  return format(keysPage(), { ...(await resolveConfig(PAGE)), filepath: PAGE });
}

await main(async () => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  installPackages();
  const text = await makePage();
  if (existsSync(PAGE) && readFileSync(PAGE, 'utf8') === text) return say('docs/keys.md is up to date.');
  if (values.check) throw new SetupError('docs/keys.md no longer matches the commands. Run "npm run keys".');
  writeFileSync(PAGE, text);
  say('Wrote docs/keys.md.');
});
