// Loaded into the main process with --require. Prints the times of day at which the first window became usable, and
// at which the last of its panes was filled.
/* global document, OffscreenCanvas, requestAnimationFrame */
const { app } = process.getBuiltinModule('node:module').createRequire(__filename)('electron');

/** Runs in the page. The empty window is done at its first frame, and the studio when the whole scene is in colour. */
async function whenUsable(wantsScene) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const sample = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
  function colouredPoints() {
    const canvas = document.querySelector('[role=application][aria-label=Scene] canvas');
    if (!canvas?.width) return 0;
    sample.clearRect(0, 0, 24, 24);
    sample.drawImage(canvas, 0, 0, 24, 24);
    const { data } = sample.getImageData(0, 0, 24, 24);
    // Sea and grass count; the checkerboard and the placeholder for missing art do not.
    return data.filter((red, at) => at % 4 === 0 && data[at + 1] > red + 25).length;
  }
  await nextFrame();
  await nextFrame();
  if (!wantsScene) return [Date.now(), Date.now()];
  for (let best = { points: 0, at: Infinity }, filledAt; ; await nextFrame()) {
    const points = colouredPoints();
    if (points > Math.max(100, best.points * 1.05)) best = { points, at: Date.now() };
    const fronts = [...document.querySelectorAll('.dock-tabpane-active')];
    if (best.points > 0 && fronts.every((front) => front.querySelector('.pane'))) filledAt ??= Date.now();
    if (filledAt && Date.now() > best.at + 1000) return [best.at, filledAt];
  }
}

app.once('web-contents-created', (_, contents) =>
  contents.once('dom-ready', async () => {
    const times = await contents.executeJavaScript(`(${whenUsable})(${contents.getURL().endsWith('/studio.html')})`);
    console.log(`usable at ${times[0]}, filled at ${times[1]}`);
    app.quit();
  }),
);
