import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { editorViews, type ExtensionViews } from '#renderer/studio/views';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import type { Property } from '#renderer/ui/properties/properties';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import type { ProjectData } from '#shared/content/projectFile';
import { itemsOf } from '#shared/content/sections';
import { countOf } from '#shared/core/text';
import { DOCUMENT_COMMANDS } from '#shared/studio/commands/documentCommands';
import { PROJECT_KIND } from '#shared/studio/documents/projectDocument';
import type { ProjectEditor } from '#shared/studio/projectFile';

function ProjectToolbar({ editor }: { editor: ProjectEditor }): ReactNode {
  const { undo, redo, save } = DOCUMENT_COMMANDS;
  return (
    <Toolbar label="Project file">
      {[undo, redo, save].map((command) => (
        <CommandButton key={command.id} command={command} context={editor} />
      ))}
    </Toolbar>
  );
}

function ContentsPane({ editor: { studio, document } }: { editor: ProjectEditor }): ReactNode {
  const data = useStore(document.store, ({ value }) => value);
  const fields = Object.keys(data).map((name): Property<ProjectData> => {
    const section = studio.sections.find((known) => known.format === 'project' && known.name === name);
    const text = section
      ? countOf(itemsOf(section, data).size, section.noun)
      : 'Not known to this studio, and kept as it is';
    return { kind: 'readonly', label: name, get: () => text };
  });
  if (fields.length > 0) return <PropertyGrid items={[data]} sections={[{ fields }]} onChange={() => {}} />;
  return (
    <EmptyState title="Nothing is kept here yet">
      This file holds what belongs to the whole project, such as entity types.
    </EmptyState>
  );
}

export const PROJECT_FILE_VIEWS: ExtensionViews = {
  editor: editorViews<ProjectEditor>({
    kind: PROJECT_KIND.id,
    Toolbar: ProjectToolbar,
    panes: { contents: ContentsPane },
  }),
};
