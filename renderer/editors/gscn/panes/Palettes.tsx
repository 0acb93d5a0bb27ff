import type { ReactNode } from 'react';
import type { Draw } from '#renderer/canvas/zoomStage';
import { outlineRect } from '#renderer/editors/common/previews/sheetDrawing';
import { useViews } from '#renderer/studio/context';
import { useSceneState } from '#renderer/studio/hooks';
import { canvasColours } from '#renderer/ui/theme/canvasColours';
import { collectedFrames, withFramesCollected } from '#shared/studio/scene/collectingFrames';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { AnimationPicker } from '../../common/pickers/AnimationPicker';
import { FramePicker } from '../../common/pickers/FramePicker';

export function FramesPane({ editor }: { editor: SceneEditor }): ReactNode {
  const views = useViews().scene;
  const brush = useSceneState(editor, (state) => state.brush);
  const outlineCollected =
    (tilesheet: string): Draw =>
    (context, view) => {
      for (const frame of collectedFrames(brush) ?? []) {
        if (frame.tilesheet !== tilesheet) continue;
        const { source } = editor.art.frame(frame);
        outlineRect(context, view, source, '#ffffff', 3);
        outlineRect(context, view, source, canvasColours().accent, 2);
      }
    };
  return (
    <FramePicker
      document={editor.document}
      block={brush.block}
      overlayFor={brush.isCollected ? outlineCollected : undefined}
      onPick={(block, adds) => editor.chooseBrush(adds ? withFramesCollected(brush, block) : { block })}
    >
      {views.map(({ PaletteButton }, index) => PaletteButton && <PaletteButton key={index} editor={editor} />)}
    </FramePicker>
  );
}

export function AnimationsPane({ editor }: { editor: SceneEditor }): ReactNode {
  const key = useSceneState(editor, ({ brush }) => brush.animation?.key);
  return (
    <AnimationPicker
      document={editor.document}
      selected={key}
      onPick={(animation) => editor.chooseBrush({ animation })}
    />
  );
}
