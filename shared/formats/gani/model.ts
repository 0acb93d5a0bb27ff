import type { Extensible, FrameRef, SourceRef, StoredEnum } from '../common';

export const CYCLE_TYPES = ['Simple', 'Repeating', 'PingPong'] as const;
export type CycleType = (typeof CYCLE_TYPES)[number];

export interface Animation extends Extensible {
  readonly key: string;
  /** Seconds for each frame that has no duration of its own. */
  readonly throttleTime: number;
  readonly cycleType: StoredEnum<CycleType>;
  readonly hideTileOnCycleEnd: boolean;
  readonly nextCycleKey?: string;
  readonly tilesheetSources: readonly SourceRef[];
  readonly frames: readonly AnimationFrame[];
}

export interface AnimationFrame extends FrameRef {
  readonly durationSeconds?: number;
}

export const EMPTY_ANIMATION: Animation = {
  key: '',
  throttleTime: 0,
  cycleType: 'Simple',
  hideTileOnCycleEnd: false,
  tilesheetSources: [],
  frames: [],
};
