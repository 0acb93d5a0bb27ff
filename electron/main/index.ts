import { mkdirSync } from 'node:fs';
import { normalize } from 'node:path';
import { app, Menu } from 'electron';
import { normalizePath } from '#shared/core/paths';
import { parseLaunchArguments, type LaunchRequest } from '../node/launchArguments';
import { confine, pageIsLoading, prepareSession, registerScheme } from './pages';
import { createShell } from './shell';

function run(first: LaunchRequest): void {
  // Electron's own answer to a stray exception is a dialog that stops every save and backup until it is closed.
  process.on('uncaughtException', (error) => console.error(error));
  registerScheme();
  app.on('session-created', prepareSession);
  app.on('web-contents-created', (_, contents) => confine(contents));

  // Spares Electron building a menu of its own.
  Menu.setApplicationMenu(null);

  const started = app.whenReady().then(async () => {
    const shell = createShell();
    if (first.scene === undefined) {
      shell.windows.showStudio();
      await pageIsLoading;
    }
    // This is built as a `require`, so it ends before the page's first call can arrive.
    return (await import('./application')).startApplication(shell);
  });
  const launch = (request: LaunchRequest): void => void started.then((serve) => serve(request));
  launch(first);
  app.on('second-instance', (_event, _argv, _folder, request) => launch(request as LaunchRequest));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    launch({ paths: [normalizePath(path)] });
  });
}

const request = parseLaunchArguments(process.argv.slice(1), process.cwd(), process.defaultApp);
if (request.userDataDir) {
  mkdirSync(request.userDataDir, { recursive: true });
  app.setPath('userData', normalize(request.userDataDir));
}

// A later launch sends its request already parsed, because Chromium reorders the arguments that it passes on.
if (app.requestSingleInstanceLock(request)) run(request);
else app.exit();
