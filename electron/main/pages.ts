// Serves the bundle under a scheme of our own, and keeps pages from going anywhere else.
import { normalize } from 'node:path';
import { app, protocol, type ProtocolResponse, type Session, type WebContents, type WebPreferences } from 'electron';
import { isInside, resolvePath } from '#shared/core/paths';
import type { WindowKind } from '#shared/ipc/contract';

const SCHEME = 'gondwana';

const APP_FOLDER = resolvePath(import.meta.dirname, '../..');
export const WINDOW_ICON = `${APP_FOLDER}/resources/icon-256.png`;
/** A package keeps it outside the asar, whose files cannot be copied like others. */
export const SAMPLE_FOLDER = resolvePath(app.isPackaged ? process.resourcesPath : `${APP_FOLDER}/resources`, 'sample');
const PAGES_FOLDER = `${APP_FOLDER}/dist/renderer`;

/** Set by `npm run dev`. */
const developmentServer = app.isPackaged ? undefined : process.env.GONDWANA_DEV_SERVER;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The dock and the menus make style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' blob: data:",
  "media-src 'self' blob: data:",
  "connect-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const FILE_NOT_FOUND = -6;

let noteLoading = (): void => undefined;

/**
 * Resolves as the first page is given its style sheet, the last thing that it waits for. Its script has yet to run,
 * and this process has nothing to do until then.
 */
export const pageIsLoading = new Promise<void>((resolve) => (developmentServer ? resolve() : (noteLoading = resolve)));

function fileFor(url: string): ProtocolResponse {
  const { hostname: page, pathname } = new URL(url);
  const path = resolvePath(PAGES_FOLDER, page + decodeURIComponent(pathname));
  if (!isInside(PAGES_FOLDER, path)) return { error: FILE_NOT_FOUND };
  if (path.endsWith('.css')) noteLoading();
  return { path: normalize(path), headers: { 'Content-Security-Policy': POLICY } };
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function prepareSession(session: Session): void {
  // Its successor, `handle`, loads Node's fetch and pumps each file through it, which adds a tenth of a second to a launch.
  session.protocol.registerFileProtocol(SCHEME, ({ url }, answer) => answer(fileFor(url)));
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  // Otherwise Chromium downloads a dictionary.
  session.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') session.setSpellCheckerLanguages([]);
  session.on('will-download', (event) => event.preventDefault());
}

export function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
}

export const pageAddress = (kind: WindowKind): string => `${developmentServer ?? `${SCHEME}://${kind}/`}${kind}.html`;

export function webPreferencesOf(kind: WindowKind): WebPreferences {
  return {
    preload: `${APP_FOLDER}/dist/preload/${kind}/index.cjs`,
    // A partition of its own also keeps a viewer out of the studio's process.
    partition: kind === 'viewer' ? 'viewer' : undefined,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  };
}
