import { app, clipboard, nativeTheme } from 'electron';
import { ContentError } from '#shared/core/diagnostics';
import { baseFolderOf, nameOf } from '#shared/core/location';
import { resolvePath, stemOf } from '#shared/core/paths';
import { writeAtomically } from '../../node/atomicWrite';
import type { Client } from '../client';
import { askToSave } from '../dialogs';
import type { Handlers, Services } from '../services';
import { ViewerWindow } from '../viewerWindow';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

const PLATFORM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'mac' : 'linux';

function asViewer(client: Client): ViewerWindow {
  if (client instanceof ViewerWindow) return client;
  throw new Error('The contract lets only a viewer make this call.');
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The contract gives the types.
export function windowHandlers({ windows, menu, state, access }: Services) {
  return {
    appInfo: ({ afterCrash }) => ({
      name: app.name,
      version: app.getVersion(),
      platform: PLATFORM,
      electron: process.versions.electron,
      afterCrash,
    }),
    setTitle({ window }, title, isEdited) {
      window.setTitle(title);
      window.setDocumentEdited(isEdited);
    },
    setTheme(_, theme) {
      nativeTheme.themeSource = theme;
      state.set('theme', theme);
    },
    setMenu: (_, items) => menu.set(items),
    editText: ({ window }, action) => window.webContents[action](),

    writeClipboard: (_, text) => clipboard.writeText(text),
    closeWindow: ({ window }) => window.close(),
    quit: () => app.quit(),
    subscribe: (_, name) => windows.studio?.subscribe(name),
    answerClose: (_, answer) => windows.studio?.answerClose(answer),

    viewScene(client, location, id) {
      access.checkRead(location);
      windows.showViewer({ location, id }, client);
    },
    moveViewers(_, moves) {
      for (const { to } of moves) access.checkRead(to);
      windows.moveViewers(moves);
    },
    viewerTarget: (client) => asViewer(client).target,
    followSceneId(client, id) {
      const viewer = asViewer(client);
      viewer.target = { ...viewer.target, id };
    },
    resizeViewer: (client, width, height) => asViewer(client).resize(width, height),
    async saveScreenshot(client, bytes) {
      if (!PNG_SIGNATURE.equals(bytes.subarray(0, PNG_SIGNATURE.length))) {
        throw new ContentError({ code: 'denied', message: 'The viewer can save only a PNG picture.' });
      }
      const { location } = asViewer(client).target;
      const path = await askToSave(client.window, {
        title: 'Save screenshot',
        defaultPath: resolvePath(baseFolderOf(location), `${stemOf(nameOf(location))}-screenshot.png`),
        filters: [{ name: 'PNG picture', extensions: ['png'] }],
      });
      if (path) await writeAtomically(path, [bytes]);
      return path;
    },
  } satisfies Partial<Handlers>;
}
