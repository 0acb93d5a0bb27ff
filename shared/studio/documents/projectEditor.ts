import type { StoreApi } from 'zustand/vanilla';
import type { Viewport } from '../view/viewport';
import type { Editor } from './editors';
import type { ProjectDocument } from './projectDocument';

/** All that a pane or a command of the project file's tab is given. */
export interface ProjectEditor extends Editor {
  readonly document: ProjectDocument;
  /** For its pane that can be zoomed. */
  readonly viewport: Viewport;
  readonly status: StoreApi<string>;
}
