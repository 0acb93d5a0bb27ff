import type { ComponentProps, DragEvent } from 'react';
import { assetTypeOf, isArchivePath } from '#shared/core/location';
import { addSoundFiles } from '#shared/studio/sounds/adding';
import type { SoundEditor } from '#shared/studio/sounds/soundEditor';
import { grantDroppedFiles } from '#renderer/platform/host';

/** For a pane: dropped sounds and archives are added. A drop with none is left to the workbench. */
export function dropHandlers(editor: SoundEditor): ComponentProps<'div'> {
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer.types.includes('Files');
  const isSound = (path: string): boolean => isArchivePath(path) || assetTypeOf({ path }) === 'Audio';
  return {
    onDragOver: (event) => holdsFiles(event) && event.preventDefault(),
    onDrop(event) {
      const files = Array.from(event.dataTransfer.files).filter(({ name }) => isSound(name));
      if (files.length === 0) return;
      event.preventDefault();
      editor.studio.tasks.run(async () =>
        addSoundFiles(
          editor,
          (await grantDroppedFiles(files)).map(({ path }) => path),
        ),
      );
    },
  };
}
