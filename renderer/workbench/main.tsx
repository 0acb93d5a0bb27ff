import { createRoot } from 'react-dom/client';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { pictureDecoder } from '#renderer/canvas/pictures';
import { dropBackups } from '#renderer/documents/backups';
import { confirmClosing } from '#renderer/documents/closing';
import { installEditors } from '#renderer/documents/editors';
import { runReporting } from '#renderer/documents/failures';
import { beginLaunch } from '#renderer/documents/launch';
import { startDocuments } from '#renderer/documents/start';
import { workspace } from '#renderer/documents/workspace';
import { host, onCloseRequest, onHostEvent } from '#renderer/platform/host';
import { ErrorBoundary } from '#renderer/ui/ErrorBoundary';
import { showToast } from '#renderer/ui/toasts';
import { UiRoot } from '#renderer/ui/UiRoot';
import { acceptDrops } from './dropping';
import { EDITORS } from './editorList';
import { FEATURES } from './featureList';
import { openItems } from './fileCommands';
import { firstPicture } from './firstPicture';
import { frontArtLoaded, readLastFrontArt } from './frontArt';
import { startKeyboard } from './keyboard';
import { followWorkspace } from './layoutStore';
import { startMenuBar } from './menuBar';
import { saveSession, startSession } from './session';
import { Workbench } from './Workbench';

/** How long the first render waits for documents, and the side panes for the first picture. */
const WAIT_MS = { documents: 600, picture: 1000 };

function atMost(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

async function tellOfRecovery(): Promise<void> {
  for (const news of await host.takeRecoveryNews())
    showToast({ severity: news.severity, message: formatDiagnostic(news) });
  if ((await host.appInfo()).afterCrash) {
    showToast({ severity: 'warning', message: 'The window stopped and was reloaded, with your unsaved work.' });
  }
}

async function mayClose(): Promise<boolean> {
  if (!(await confirmClosing(workspace.getState().tabs))) return false;
  saveSession();
  await dropBackups();
  return true;
}

const endLaunch = beginLaunch();
pictureDecoder();
installEditors(
  EDITORS,
  FEATURES.flatMap(({ opener }) => opener ?? []),
);
await startDocuments();
readLastFrontArt();
followWorkspace();
startKeyboard();
startMenuBar();
acceptDrops();
for (const feature of FEATURES) feature.start?.();

// Unsaved work comes back first, so that a file named at launch opens with its changes.
const restoring = startSession();
let opening = restoring;
onHostEvent('openPaths', (items) => (opening = restoring.then(() => openItems(items))));
// A quick session is drawn once, with no flash of the welcome page. A slow one needs its progress shown.
await atMost(WAIT_MS.documents, restoring.then(() => opening).then(frontArtLoaded));

createRoot(document.getElementById('root') ?? document.body).render(
  <UiRoot>
    <ErrorBoundary>
      <Workbench />
    </ErrorBoundary>
  </UiRoot>,
);

void atMost(WAIT_MS.picture, firstPicture()).then(endLaunch);

await restoring;
onCloseRequest(mayClose);
runReporting(tellOfRecovery);
