import { countOf } from '#shared/core/text';
import { framesAt } from '#shared/editing/animation/frames';
import { describeSeconds, durationOf, totalDuration } from '#shared/editing/animation/timing';
import type { FrameRef } from '#shared/formats/common';
import type { Animation, AnimationFrame, CycleType } from '#shared/formats/gani/model';
import { totalCycleTime } from '#shared/runtime/cycle';

export const CYCLE_LABELS: Readonly<Record<CycleType, string>> = {
  Simple: 'Simple (once)',
  Repeating: 'Repeating',
  PingPong: 'Ping-pong',
};

export function describePicture({ tilesheet, regionName, xTile, yTile }: FrameRef): string {
  return `${tilesheet}/${regionName} ${xTile}, ${yTile}`;
}

function describeDuration(animation: Animation, frame: AnimationFrame): string {
  const seconds = durationOf(animation, frame);
  const origin = frame.durationSeconds === undefined ? 'default time' : 'own time';
  return `${describeSeconds(seconds)} (${origin}${seconds === 0 ? '; playback stops here' : ''})`;
}

export function describeFrame(animation: Animation, index: number, frame: AnimationFrame, isMissing: boolean): string {
  const text = `Frame ${index + 1}, ${describeDuration(animation, frame)}, ${describePicture(frame)}`;
  return isMissing ? `${text}, picture missing` : text;
}

export function describeSelection(animation: Animation, selected: readonly number[]): string {
  const frames = framesAt(animation, selected);
  const [frame] = frames;
  const count = animation.frames.length;
  if (!frame) return `${countOf(count, 'frame')} · cycle ${describeSeconds(totalCycleTime(animation))}`;
  if (frames.length > 1)
    return `${frames.length} of ${count} frames · ${describeSeconds(totalDuration(animation, frames))}`;
  return `Frame ${(selected[0] ?? 0) + 1} of ${count} · ${describePicture(frame)} · ${describeDuration(animation, frame)}`;
}
