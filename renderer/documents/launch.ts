// At launch the work in front is shown first. Side panes, menus and background tasks follow a moment later.

import { createStore, useStore } from 'zustand';
import { coalesced } from './coalesced';

const isOver = createStore(() => true);
let over = Promise.resolve();

/** Holds everything else back until the returned function is called. */
export function beginLaunch(): () => void {
  isOver.setState(false);
  over = new Promise((resolve) => isOver.subscribe(() => resolve()));
  return () => isOver.setState(true);
}

export function useIsLaunchOver(): boolean {
  return useStore(isOver);
}

/** `coalesced`, for work that the first picture does not need. */
export function coalescedAfterLaunch(work: () => Promise<void>, delayMs: number): () => void {
  return coalesced(() => over.then(work), delayMs);
}
