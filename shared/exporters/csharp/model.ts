// What the generated code is made from.
import type { Found } from '../../content/dependencies';
import type { Diagnostic } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import type { Location } from '../../core/location';
import type { Gameplay, ListedEntity } from '../../entities/listing';
import type { FrameFields } from '../../entities/sidecarSections';
import type { ProjectTypes } from '../../entities/types';

export interface GameAnimation extends Found<'gani'> {
  readonly tilesheets: readonly Found<'gts'>[];
  next?: GameAnimation;
}

export interface NamedTile extends Point {
  readonly nickname: string;
  readonly layerIndex: number;
}

export interface GameEntity extends Omit<ListedEntity, 'sprite'> {
  readonly type: string;
  /** In cells: where a sprite as big as a cell would stand on its middle, or on its first point. */
  readonly position: Point;
}

/** It holds no tiles, so that a project's scenes need not all be in memory at once. */
export interface GameScene extends Pick<Gameplay, 'sceneFields' | 'layerFields' | 'cells'> {
  readonly id: string;
  readonly location: Location;
  readonly layerIds: readonly string[];
  readonly namedTiles: readonly NamedTile[];
  readonly nicknames: readonly string[];
  readonly profiles: readonly string[];
  readonly groups: readonly string[];
  readonly tilesheets: readonly Found<'gts'>[];
  readonly animations: readonly GameAnimation[];
  readonly spriteFiles: readonly Location[];
  /** By the ID of a wall layer: the layers whose tiles it stands for. */
  readonly wallSources: ReadonlyMap<string, readonly string[]>;
  /** `#rrggbb` */
  readonly background?: string;
  readonly entities: readonly GameEntity[];
}

export interface GameContent {
  readonly scenes: readonly GameScene[];
  readonly tilesheets: readonly Found<'gts'>[];
  readonly animations: readonly GameAnimation[];
  readonly soundSets: readonly Found<'gsnd'>[];
  /** Those of every project file that serves some of the content. */
  readonly types: ProjectTypes;
  readonly frames: ReadonlyMap<Found<'gts'>, readonly FrameFields[]>;
  /** Each error is about something that had to be left out. */
  readonly problems: readonly Diagnostic[];
}
