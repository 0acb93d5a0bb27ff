// Pages reload in place as their source changes. A change to the main process restarts the studio.
import { watch } from 'node:fs';
import { buildParts, pageConfig } from './setup/bundles.js';
import { installPackages } from './setup/install.js';
import { launchStudio } from './setup/launch.js';
import { fromRoot, main, say } from './setup/project.js';

const QUIET_MS = 200;

await main(async () => {
  installPackages();
  const [{ createServer }, { default: react }] = await Promise.all([import('vite'), import('@vitejs/plugin-react')]);
  await buildParts({ except: 'renderer' });
  const server = await createServer({
    ...pageConfig('studio'),
    mode: 'development',
    plugins: [react()],
    cacheDir: fromRoot('node_modules/.vite'),
    server: { host: '127.0.0.1' },
  });
  await server.listen();
  const options = { cwd: process.env.INIT_CWD, env: { GONDWANA_DEV_SERVER: server.resolvedUrls.local[0] } };

  let studio;
  let isRestarting;
  let timer;
  async function restart() {
    if ((await buildParts({ except: 'renderer' })).every((part) => part === 'cli')) return;
    say('The main process has changed: restarting.');
    isRestarting = true;
    studio.child.kill();
  }
  const watchers = ['electron', 'shared/ipc'].map((folder) =>
    watch(fromRoot(folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => restart().catch(say), QUIET_MS);
    }),
  );

  do {
    isRestarting = false;
    studio = launchStudio(process.argv.slice(2), options);
    await studio.exited;
  } while (isRestarting);
  for (const watcher of watchers) watcher.close();
  await server.close();
});
