import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeSeconds } from '#shared/editing/animation/timing';
import { totalCycleTime } from '#shared/runtime/cycle';
import type { AnimationPaneProps } from '#shared/studio/animation/animationEditor';

/** `TotalCycleTime` as text, which follows a drag without rendering what is around it. */
export function CycleTime({ editor: { document } }: AnimationPaneProps): ReactNode {
  return useStore(document.store, () => describeSeconds(totalCycleTime(document.member)));
}
