// The project file's own tab. Extensions add its panes.
import { defineEditor, type Editor, type EditorDescriptor } from '../documents/editors';
import { PROJECT_KIND, type ProjectDocument } from '../documents/projectDocument';
import type { Extension } from '../extension';

/** All that a pane of the project file's tab is given. */
export interface ProjectEditor extends Editor {
  readonly document: ProjectDocument;
}

function describeEditor(extensions: readonly Extension[]): EditorDescriptor {
  const added = extensions.flatMap(({ projectPanes = {} }) => Object.entries(projectPanes));
  const panes = { ...Object.fromEntries(added), contents: 'Contents' };
  return defineEditor<ProjectEditor>({
    kind: PROJECT_KIND,
    icon: 'SlidersHorizontal',
    panes,
    layout: { row: [{ tabs: Object.keys(panes) }] },
    commands: [],
    createEditor: (document) => ({ studio: document.studio, document: document as ProjectDocument }),
  });
}

export const PROJECT_FILE_EXTENSION: Extension = { editor: describeEditor };
