import { formView, lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { STATE_FORM } from '#shared/studio/project';
import { REFERENCES_PANE } from '#shared/studio/project/questions';
import { USES_FORM } from '#shared/studio/project/removing';
import { RENAME_FORM } from '#shared/studio/project/renaming';
import { PACK_FORM, REVIEW_FORM } from '#shared/studio/project/reviewing';
import { PackDialog } from './PackDialog';
import { ReviewDialog } from './PlanView';
import { ReferencesPane } from './ReferencesPane';
import { RenameDialog } from './RenameDialog';
import { UsesDialog } from './UsesDialog';
import './project.css';

export const PROJECT_VIEWS: ExtensionViews = {
  windowPanes: { [REFERENCES_PANE]: ReferencesPane },
  forms: [
    formView(REVIEW_FORM, ReviewDialog),
    formView(USES_FORM, UsesDialog),
    formView(PACK_FORM, PackDialog),
    formView(RENAME_FORM, RenameDialog),
    lazyFormView(STATE_FORM, async () => (await import('./StateDialog')).StateDialog),
  ],
};
