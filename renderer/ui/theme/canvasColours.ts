import { useSyncExternalStore } from 'react';

const TOKENS = {
  background: '--bg-canvas',
  panel: '--bg-panel',
  raised: '--bg-raised',
  selected: '--bg-selected',
  border: '--border-strong',
  text: '--text',
  muted: '--text-muted',
  accent: '--accent',
  danger: '--danger',
  warning: '--warning',
  success: '--success',
  checkerA: '--checker-a',
  checkerB: '--checker-b',
} as const;

/** The theme's colours as CSS strings, for drawing code. */
export type CanvasColours = Readonly<Record<keyof typeof TOKENS, string>>;

let lightQuery: MediaQueryList | undefined;
let cached: { isLight: boolean; colours: CanvasColours } | undefined;

function lightTheme(): MediaQueryList {
  return (lightQuery ??= matchMedia('(prefers-color-scheme: light)'));
}

/** The same object until the theme changes. */
export function canvasColours(): CanvasColours {
  const isLight = lightTheme().matches;
  if (cached?.isLight !== isLight) {
    const style = getComputedStyle(document.documentElement);
    const entries = Object.entries(TOKENS).map(([name, token]) => [name, style.getPropertyValue(token).trim()]);
    cached = { isLight, colours: Object.fromEntries(entries) as CanvasColours };
  }
  return cached.colours;
}

function onThemeChange(listener: () => void): () => void {
  // A query of its own: reading `matches` on a list swallows that list's pending change event.
  const query = matchMedia('(prefers-color-scheme: light)');
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export function useCanvasColours(): CanvasColours {
  return useSyncExternalStore(onThemeChange, canvasColours);
}
