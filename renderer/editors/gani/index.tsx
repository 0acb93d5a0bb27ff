import { editorViews, formView, lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';
import { EXPORT_FORM } from '#shared/studio/animation/exportCommand';
import { SCALE_FORM } from '#shared/studio/animation/frameCommands';
import { RENAME_TOGETHER_FORM } from '#shared/studio/animation/setCommands';
import { ValidationPane } from '../common/problems/ValidationPane';
import { AnimationsPane } from './AnimationsPane';
import { AnimationToolbar } from './AnimationToolbar';
import { FramesPane } from './FramesPane';
import { PreviewPane } from './preview/PreviewPane';
import { PropertiesPane } from './PropertiesPane';
import { ScaleDialog } from './ScaleDialog';
import { TimelinePane } from './timeline/TimelinePane';

export const ANIMATION_VIEWS: ExtensionViews = {
  editor: editorViews<AnimationEditor>({
    kind: 'gani',
    Toolbar: AnimationToolbar,
    panes: {
      animations: AnimationsPane,
      preview: PreviewPane,
      timeline: TimelinePane,
      frames: FramesPane,
      properties: PropertiesPane,
      validation: ValidationPane,
    },
  }),
  forms: [
    formView(SCALE_FORM, ScaleDialog),
    lazyFormView(RENAME_TOGETHER_FORM, async () => (await import('./RenameTogetherDialog')).RenameTogetherDialog),
    lazyFormView(EXPORT_FORM, async () => (await import('./ExportDialog')).ExportDialog),
  ],
};
