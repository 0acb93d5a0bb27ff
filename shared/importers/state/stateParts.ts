import type { FormatId } from '../../formats/document';

interface Part {
  /** The root property. */
  readonly name: string;
  /** `map` is by identity. `one` holds a single entry, and more go in the list `groups`. */
  readonly shape: 'map' | 'list' | 'one';
  readonly groups?: string;
  /** The entry property that names a loose file. */
  readonly pathName: string;
}

/** How an EngineState holds each format, in the order that it writes them. */
export const STATE_PARTS: Readonly<Record<FormatId, Part>> = {
  gts: { name: 'Tilesheets', shape: 'map', pathName: 'GtsPath' },
  gani: { name: 'Cycles', shape: 'map', pathName: 'GaniPath' },
  gscn: { name: 'Scenes', shape: 'list', pathName: 'GscnPath' },
  gspr: { name: 'Sprites', shape: 'one', groups: 'SpriteGroups', pathName: 'GsprPath' },
  gsnd: { name: 'Audio', shape: 'one', groups: 'AudioGroups', pathName: 'GsndPath' },
};
