import { createRoot } from 'react-dom/client';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { openItems } from '#shared/studio/documents/opening';
import { frontArtLoaded, readLastFrontArt } from '#shared/studio/storage/frontArt';
import { createStudio } from '#shared/studio/studio';
import { pictureDecoder } from '#renderer/canvas/pictures';
import { host, onCloseRequest, onHostEvent } from '#renderer/platform/host';
import { StudioProvider } from '#renderer/studio/context';
import { combineViews } from '#renderer/studio/views';
import { WINDOW_HOST } from '#renderer/studio/windowHost';
import { windowPrompts } from '#renderer/studio/windowPrompts';
import { ErrorBoundary } from '#renderer/ui/feedback/ErrorBoundary';
import { showToast } from '#renderer/ui/feedback/toasts';
import { UiRoot } from '#renderer/ui/UiRoot';
import { BUILT_IN_VIEWS } from './builtInViews';
import { acceptDrops } from './dropping';
import { followRevealRequests } from './explorer/explorerState';
import { firstPicture } from './firstPicture';
import { startKeyboard } from './keyboard';
import { startMenuBar } from './menuBar';
import { WINDOW_EXTENSION } from './windowExtension';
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

pictureDecoder();
const views = combineViews(BUILT_IN_VIEWS);
const extensions = [...BUILT_IN_EXTENSIONS, WINDOW_EXTENSION];
const studio = await createStudio({ host: WINDOW_HOST, prompts: windowPrompts(views), extensions });
studio.tasks.isLaunchOver.setState(false);
readLastFrontArt(studio);
startKeyboard(studio);
startMenuBar(studio);
acceptDrops(studio);
followRevealRequests(studio);

// Unsaved work comes back first, so that a file named at launch opens with its changes.
const restoring = studio.session.restore();
let opening = restoring;
onHostEvent('openPaths', (items) => (opening = restoring.then(() => openItems(studio, items))));
// A quick session is drawn once, with no flash of the welcome page. A slow one needs its progress shown.
await atMost(
  WAIT_MS.documents,
  restoring.then(() => opening).then(() => frontArtLoaded(studio)),
);

createRoot(document.getElementById('root') ?? document.body).render(
  <StudioProvider {...{ studio, views }}>
    <UiRoot>
      <ErrorBoundary>
        <Workbench />
      </ErrorBoundary>
    </UiRoot>
  </StudioProvider>,
);

void atMost(WAIT_MS.picture, firstPicture()).then(() => studio.tasks.isLaunchOver.setState(true));

await restoring;
onCloseRequest(() => studio.session.end());
studio.tasks.run(tellOfRecovery);
