import type { ReactNode } from 'react';
import { PLAY } from '#shared/studio/sprites/spriteSetCommands';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { DefinitionToolbar } from '#renderer/editors/common/frame/DefinitionToolbar';

export function SpriteSetToolbar({ editor }: { editor: SpriteSetEditor }): ReactNode {
  return (
    <DefinitionToolbar editor={editor}>
      <CommandButton command={PLAY} context={editor} caption variant="ghost" />
    </DefinitionToolbar>
  );
}
