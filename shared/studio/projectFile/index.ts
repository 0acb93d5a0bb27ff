// The project file's own tab. Extensions add its panes.
import { createStore } from 'zustand/vanilla';
import { defineEditor, type EditorDescriptor } from '../documents/editors';
import { PROJECT_KIND, type ProjectDocument } from '../documents/projectDocument';
import type { ProjectEditor } from '../documents/projectEditor';
import type { Extension } from '../extension';
import { createViewport } from '../view/viewport';

export type { ProjectEditor };

function describeEditor(extensions: readonly Extension[]): EditorDescriptor {
  const added = extensions.flatMap(({ projectPanes = {} }) => Object.entries(projectPanes));
  const panes = { ...Object.fromEntries(added), contents: 'Contents' };
  return defineEditor<ProjectEditor>({
    kind: PROJECT_KIND,
    icon: 'SlidersHorizontal',
    panes,
    layout: { row: [{ tabs: Object.keys(panes) }] },
    commands: extensions.flatMap(({ projectCommands = [] }) => projectCommands),
    createEditor: (document) => ({
      studio: document.studio,
      document: document as ProjectDocument,
      viewport: createViewport(),
      status: createStore(() => ''),
    }),
  });
}

export const PROJECT_FILE_EXTENSION: Extension = { editor: describeEditor };
