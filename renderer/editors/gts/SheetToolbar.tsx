import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Menu } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../common/frame/CommandButton';
import { DefinitionToolbar } from '../common/frame/DefinitionToolbar';

export function SheetToolbar({ editor }: { editor: SheetEditor }): ReactNode {
  const { animate, animateRows, animateColumns, nameAnimations, animateBlock } = COMMANDS;
  return (
    <DefinitionToolbar editor={editor}>
      <CommandButton command={animate} context={editor} caption variant="primary" />
      <Menu
        items={() =>
          [nameAnimations, animateBlock, animateRows, animateColumns].map((command) => commandItem(command, editor))
        }
      >
        <IconButton icon={ChevronDown} label="More ways to animate" />
      </Menu>
    </DefinitionToolbar>
  );
}
