import { z } from 'zod';
import { itemsOf, type SidecarSection } from './sections';
import type { Sections } from './sidecar';

/** The colour behind a scene's layers, as `#rrggbb`. The engine's format has no place for it. */
export const BACKGROUND_SECTION: SidecarSection<string> = {
  name: 'background',
  noun: 'background colour',
  format: 'gscn',
  schema: z.string().regex(/^#[\da-f]{6}$/i),
  mergeKey: 'whole',
  visit: (colour) => colour,
};

export function backgroundIn(sections: Sections | undefined): string | undefined {
  return itemsOf(BACKGROUND_SECTION, sections).get('');
}
