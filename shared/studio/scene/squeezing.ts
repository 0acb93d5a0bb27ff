import { cellSpan, shrink, type Size } from '#shared/core/geometry';
import { framesOf } from '#shared/editing/frameBlock';
import type { FrameRef } from '#shared/grid/tileState';
import type { SceneEditor } from './sceneEditor';

/** The frame in hand, or the first of the animation in hand, with the size that should fill a cell. */
export function frameInHand({ state: { brush }, art }: SceneEditor): { frame: FrameRef; size: Size } | undefined {
  const { block, animation, stamp } = brush;
  const frame = animation
    ? animation.frames[0]
    : block && framesOf({ ...block, cells: cellSpan(block.cells, block.cells) })[0];
  if (stamp || !frame) return undefined;
  const { picture, source, overhang } = art.frame(frame);
  return picture && { frame, size: shrink(source, overhang) };
}

/** Says so if the active layer's cells are too small for the frame in hand, which the engine then draws smaller. */
export function squeezeWarning(editor: SceneEditor): string | undefined {
  const { layer, state, parts } = editor;
  const size = state.inkKind === parts.inks[0] && !state.tool.erases ? frameInHand(editor)?.size : undefined;
  if (!layer || !size || (size.width <= layer.tileWidth && size.height <= layer.tileHeight)) return undefined;
  return `This ${size.width}×${size.height} frame will be squeezed into a ${layer.tileWidth}×${layer.tileHeight} cell.`;
}
