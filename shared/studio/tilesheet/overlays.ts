import { z } from 'zod';
import { defineSetting } from '../state/settings';
import type { Studio } from '../studio';

/** Fixed colours, since they lie on the art and not on the theme. Each overlay also has a pattern of its own. */
export const INK = {
  area: '#ffd23f',
  margin: '#ff9f43',
  padding: '#2fd5c8',
  overhang: '#c792ff',
  blocking: '#ff4d5e',
  trigger: '#5ee06a',
  selection: '#4da3ff',
} as const;

export const OVERLAYS = ['grid', 'area', 'margin', 'padding', 'overhang', 'collision'] as const;
export type Overlay = (typeof OVERLAYS)[number];

export const hiddenOverlays = defineSetting<readonly Overlay[]>('gts.hiddenOverlays', z.array(z.enum(OVERLAYS)), []);

export function toggleOverlay(studio: Studio, overlay: Overlay): void {
  const hidden = studio.settings.get(hiddenOverlays);
  studio.settings.set(
    hiddenOverlays,
    hidden.includes(overlay) ? hidden.filter((other) => other !== overlay) : [...hidden, overlay],
  );
}
