import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '#shared/core/text';
import { setPassword, unlock, withDependencies } from '#shared/studio/archive/actions';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { ARCHIVE_COMMANDS, UNPACK } from '#shared/studio/archive/commands';
import { DOCUMENT_COMMANDS } from '#shared/studio/commands/documentCommands';
import { useStudio } from '#renderer/studio/context';
import { useSetting } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { Banner } from '#renderer/ui/feedback/Banner';
import { Menu } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../common/frame/CommandButton';
import { useEdited } from './useEdited';

function Banners({ editor }: { editor: ArchiveEditor }): ReactNode {
  const studio = useStudio();
  const { document } = editor;
  const { locked, encryption, foreign } = useStore(document.store, () => document.info);
  const { secret, entries } = useEdited(editor);
  const action = (label: string, run: typeof unlock | typeof setPassword): ReactNode => (
    <Button onClick={() => studio.tasks.run(() => run(document))}>{label}</Button>
  );
  return (
    <>
      {locked && (
        <Banner actions={action('Unlock…', unlock)}>
          This archive is locked. Without its password only names and sizes can be read.
        </Banner>
      )}
      {!locked && encryption === 'zipcrypto' && secret === undefined && (
        <Banner severity="warning" actions={action('Change Password…', setPassword)}>
          This archive uses ZipCrypto, which is weak. Set its password again to move to AES.
        </Banner>
      )}
      {secret && entries.length === 0 && (
        <Banner severity="warning">
          An archive without entries cannot keep a password. Add some before you close it.
        </Banner>
      )}
      {foreign.length > 0 && (
        <Banner severity="warning">
          The engine skips {countOf(foreign.length, 'file')} whose name has no type: {foreign.slice(0, 3).join(', ')}
          {foreign.length > 3 ? '…' : '.'} Saving keeps them.
        </Banner>
      )}
    </>
  );
}

export function ArchiveToolbar({ editor }: { editor: ArchiveEditor }): ReactNode {
  const studio = useStudio();
  const { document } = editor;
  const hasPassword = useStore(document.store, () => document.hasPassword);
  const isGone = useStore(document.store, () => document.isGone);
  const { addFiles, addFolder, replace, rename, extract, remove, setPassword: set, removePassword } = ARCHIVE_COMMANDS;
  const { undo, redo, save } = DOCUMENT_COMMANDS;
  return (
    <>
      <Toolbar label="Archive">
        <CommandButton command={addFiles} context={editor} caption variant="ghost" />
        <CommandButton command={addFolder} context={editor} />
        <Checkbox
          label="With dependencies"
          checked={useSetting(withDependencies)}
          onChange={(checked) => studio.settings.set(withDependencies, checked)}
        />
        <ToolbarSeparator />
        {[replace, rename, extract, remove].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSeparator />
        {[undo, redo, save].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSpacer />
        {!isGone && (
          <Menu items={() => [commandItem(set, editor), commandItem(removePassword, editor)]}>
            <Button icon={hasPassword ? Lock : LockOpen} variant="ghost">
              {hasPassword ? 'Password Set' : 'No Password'}
            </Button>
          </Menu>
        )}
        <CommandButton command={UNPACK} context={editor} caption />
      </Toolbar>
      <Banners editor={editor} />
    </>
  );
}
