// One table for the keys, the bar and the key hint.

import { diagnosticOf } from '#shared/core/diagnostics';
import type { Size } from '#shared/core/geometry';
import { fileNameOf } from '#shared/core/paths';
import type { Command } from '#shared/studio/commands/command';
import { host } from '#renderer/platform/host';
import { showToast } from '#renderer/ui/feedback/toasts';
import type { Stage } from './stage';
import { useViewer } from './state';

export const SPEEDS = [1, 0.5, 0.25, 0.1];

export function reportFailure(error: unknown): void {
  const { message, remedy } = diagnosticOf(error);
  showToast({ severity: 'error', message: remedy ? `${message} ${remedy}` : message });
}

/** The viewer's commands are in no table of the studio's, and their keys cannot be changed. */
function command(title: string, key: string, run: (stage: Stage) => unknown, { repeats = false } = {}): Command<Stage> {
  return { id: `viewer.${key}`, title, keys: [key], ignoresRepeat: !repeats, run };
}

function flag(
  title: string,
  key: string,
  name: 'paused' | 'showsFigures' | 'showsKeys' | 'isWalking' | 'showsEntities',
): Command<Stage> {
  const flip = (): void => useViewer.setState((state) => ({ [name]: !state[name] }));
  return { ...command(title, key, flip), checked: () => useViewer.getState()[name] };
}

function overlay(title: string, key: string, name: 'showGridLines' | 'showCollisionBoxes'): Command<Stage> {
  function checked(): boolean {
    const { overrides, content } = useViewer.getState();
    return overrides[name] ?? content?.resolved.scene.layers.some((layer) => layer[name]) ?? false;
  }
  const flip = (): void => useViewer.setState(({ overrides }) => ({ overrides: { ...overrides, [name]: !checked() } }));
  return { ...command(title, key, flip), checked };
}

async function saveScreenshot(stage: Stage): Promise<void> {
  const path = await host.saveScreenshot(await stage.screenshot());
  if (path) showToast({ severity: 'success', message: `Saved ${fileNameOf(path)}.` });
}

function close(): void {
  const { showsKeys, isWalking } = useViewer.getState();
  if (showsKeys) useViewer.setState({ showsKeys: false });
  else if (isWalking) useViewer.setState({ isWalking: false });
  else host.closeWindow().catch(reportFailure);
}

function slowDown(): void {
  useViewer.setState(({ speed }) => ({ speed: SPEEDS.find((slower) => slower < speed) ?? 1 }));
}

export const COMMANDS = {
  zoomIn: command('Zoom in', 'Plus', (stage) => stage.zoomBy(120), { repeats: true }),
  zoomOut: command('Zoom out', 'Minus', (stage) => stage.zoomBy(-120), { repeats: true }),
  home: command('Back to the start', 'Home', (stage) => stage.goHome()),
  fit: command('Fit the scene', 'F', (stage) => stage.fit()),
  pause: flag('Pause', 'F4', 'paused'),
  step: command('Step forward', '.', (stage) => stage.step('stepForward'), { repeats: true }),
  stepBack: command('Step back', ',', (stage) => stage.step('stepBack'), { repeats: true }),
  slow: command('Slow motion', 'M', slowDown),
  restart: command('Restart animations', 'R', (stage) => stage.restart()),
  grid: overlay('Grid', 'G', 'showGridLines'),
  collision: overlay('Collision boxes', 'C', 'showCollisionBoxes'),
  entities: flag('Entities', 'E', 'showsEntities'),
  walk: flag('Walk test', 'T', 'isWalking'),
  screenshot: command('Screenshot', 'F12', (stage) => void saveScreenshot(stage).catch(reportFailure)),
  figures: flag('Figures', 'F3', 'showsFigures'),
  keys: flag('Keys', 'F1', 'showsKeys'),
  close: command('Close', 'Escape', close),
} satisfies Record<string, Command<Stage>>;

export function showLayer(name: string, isShown: boolean): void {
  useViewer.setState(({ overrides }) => ({
    overrides: { ...overrides, layers: new Map(overrides.layers).set(name, isShown) },
  }));
}

/** The window takes the largest whole multiple that suits the screen, so that small pixels stay square. */
export function setResolution(resolution: Size | undefined): void {
  useViewer.setState({ resolution });
  if (!resolution) return;
  const largestScale = Math.min(screen.availWidth / resolution.width, screen.availHeight / resolution.height);
  const scale =
    largestScale < 1
      ? largestScale * 0.9
      : Math.max(1, Math.floor(Math.min(largestScale * 0.9, 1280 / resolution.width)));
  host.resizeViewer(Math.round(resolution.width * scale), Math.round(resolution.height * scale)).catch(reportFailure);
}
