import type { ReactNode } from 'react';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { useViews } from '#renderer/studio/context';
import { useSceneState } from '#renderer/studio/hooks';
import { AnimationPicker } from '../../common/pickers/AnimationPicker';
import { FramePicker } from '../../common/pickers/FramePicker';

export function FramesPane({ editor }: { editor: SceneEditor }): ReactNode {
  const views = useViews().scene;
  const block = useSceneState(editor, ({ brush }) => brush.block);
  return (
    <FramePicker document={editor.document} block={block} onPick={(picked) => editor.chooseBrush({ block: picked })}>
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
