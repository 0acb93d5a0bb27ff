import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { blockOf, framesOf } from '#shared/editing/frameBlock';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { AnimationPicker } from '#renderer/editors/common/pickers/AnimationPicker';
import { FramePicker } from '#renderer/editors/common/pickers/FramePicker';
import { SpriteList, SpriteProperties } from '../SpritePanes';

interface Props {
  editor: SpriteSetEditor;
}

export function SpritesPane({ editor }: Props): ReactNode {
  return <SpriteList board={editor.board} onSelected={() => editor.showSelected()} />;
}

export function PropertiesPane({ editor }: Props): ReactNode {
  return <SpriteProperties board={editor.board} />;
}

export function FramesPane({ editor }: Props): ReactNode {
  const frame = useStore(editor.store, ({ chosen }) => (chosen && 'frame' in chosen ? chosen.frame : undefined));
  return (
    <FramePicker
      document={editor.document}
      block={frame && blockOf(frame)}
      onPick={(block) =>
        framesOf({ ...block, cells: { ...block.cells, width: 1, height: 1 } }).forEach((first) =>
          editor.choosePicture({ frame: first }),
        )
      }
    />
  );
}

export function AnimationsPane({ editor }: Props): ReactNode {
  const key = useStore(editor.store, ({ chosen }) =>
    chosen && 'animation' in chosen ? chosen.animation.key : undefined,
  );
  return (
    <AnimationPicker
      document={editor.document}
      selected={key}
      onPick={(animation) => editor.choosePicture({ animation })}
    />
  );
}
