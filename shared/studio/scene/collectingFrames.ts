import { ORIGIN } from '#shared/core/geometry';
import { blockOf, framesOf, type FrameBlock } from '#shared/editing/frameBlock';
import { tileOfFrame } from '#shared/editing/scene/tiles';
import { frameKey } from '#shared/formats/common';
import { editGrid } from '#shared/grid/gridEditor';
import { maskOfCell, unionOf } from '#shared/grid/selectionMask';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import type { FrameRef } from '#shared/grid/tileState';
import { usedStates } from '#shared/grid/usage';
import type { Brush } from './sceneState';

/**
 * The brush after Ctrl+click in the palette: with these frames too, or without them if it has them all. Frames of one
 * region lie as they do there, and any others in a row.
 */
export function withFramesCollected(brush: Brush, block: FrameBlock): Brush {
  const held = collectedFrames(brush) ?? (brush.block && !brush.stamp ? framesOf(brush.block) : []);
  const frames = new Map(held.map((frame) => [frameKey(frame), frame]));
  const picked = framesOf(block);
  const isRemoval = picked.every((frame) => frames.has(frameKey(frame)));
  for (const frame of picked) {
    if (isRemoval) frames.delete(frameKey(frame));
    else frames.set(frameKey(frame), frame);
  }
  const all = [...frames.values()];
  const [first, second] = all;
  if (!first || !second) return { block: first ? blockOf(first) : block };
  const isOneRegion = all.every(
    (frame) => frame.tilesheet === first.tilesheet && frame.regionName === first.regionName,
  );
  const cells = all.map((frame, index) => ({
    frame,
    x: isOneRegion ? frame.xTile : index,
    y: isOneRegion ? frame.yTile : 0,
  }));
  const { x: left, y: top, width, height } = unionOf(cells.map(maskOfCell)).bounds;
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    for (const { frame, x, y } of cells) editor.set(x - left, y - top, tileOfFrame(frame));
  });
  return { stamp: { width, height, tiles, parity: ORIGIN }, isCollected: true };
}

export function collectedFrames({ stamp, isCollected }: Brush): FrameRef[] | undefined {
  return isCollected && stamp ? usedStates(stamp.tiles).flatMap(({ state }) => state.frame ?? []) : undefined;
}
