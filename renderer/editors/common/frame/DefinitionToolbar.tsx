import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { identitiesOf } from '#shared/formats/document';
import { DEFINITION_COMMANDS } from '#shared/studio/commands/definitionCommands';
import { DOCUMENT_COMMANDS } from '#shared/studio/commands/documentCommands';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import type { Editor } from '#shared/studio/documents/editors';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { CommandButton } from './CommandButton';

export interface DefinitionEditor extends Editor {
  readonly document: DefinitionDocument;
}

/** The bar above each definition editor. `children` are the editor's main actions, at the right. */
export function DefinitionToolbar({ editor, children }: { editor: DefinitionEditor; children?: ReactNode }): ReactNode {
  const { document } = editor;
  const names = useStore(
    document.store,
    useShallow(({ value }) => identitiesOf(value.definitions)),
  );
  const active = useStore(document.store, () => document.memberIndex);
  const { add, duplicate, rename, remove, importFrom } = DEFINITION_COMMANDS;
  const { undo, redo, save } = DOCUMENT_COMMANDS;
  return (
    <Toolbar label="Definition">
      <span className="definition-label">Definition</span>
      <Select
        label="Definition"
        className="definition-select"
        value={active}
        options={names.map((name, value) => ({ value, label: name || '(no name)' }))}
        onChange={(index) => document.selectMember(index)}
      />
      {[add, duplicate, rename, remove].map((command) => (
        <CommandButton key={command.id} command={command} context={editor} />
      ))}
      <CommandButton command={importFrom} context={editor} caption variant="ghost" />
      <ToolbarSeparator />
      {[undo, redo, save].map((command) => (
        <CommandButton key={command.id} command={command} context={editor} />
      ))}
      <ToolbarSpacer />
      {children}
    </Toolbar>
  );
}
