import { Film } from 'lucide-react';
import { blankMember } from '#shared/editing/blankMember';
import {
  DEFINITION_KINDS,
  UNTITLED,
  asDefinitionDocument,
  createDefinitionDocument,
} from '#renderer/documents/definitionDocument';
import { defineEditor } from '#renderer/documents/editors';
import { showDocument } from '#renderer/documents/workspace';
import { VALIDATION_PANE } from '../common/ValidationPane';
import { AnimationsPane } from './AnimationsPane';
import { AnimationToolbar } from './AnimationToolbar';
import { AnimationEditor } from './editor';
import { EXPORT_COMMAND } from './exportCommand';
import { FRAME_COMMANDS } from './frameCommands';
import { FramesPane } from './FramesPane';
import { PreviewPane } from './preview/PreviewPane';
import { PropertiesPane } from './PropertiesPane';
import { TimelinePane } from './timeline/TimelinePane';
import { VIEW_COMMANDS } from './viewCommands';

export const ganiEditor = defineEditor<AnimationEditor>({
  kind: DEFINITION_KINDS.gani,
  icon: Film,
  panes: {
    animations: { title: 'Animations', Component: AnimationsPane },
    preview: { title: 'Preview', Component: PreviewPane },
    timeline: { title: 'Timeline', Component: TimelinePane },
    frames: { title: 'Frames', Component: FramesPane },
    properties: { title: 'Properties', Component: PropertiesPane },
    validation: VALIDATION_PANE,
  },
  layout: {
    row: [
      {
        size: 905,
        column: [
          {
            size: 530,
            row: [
              { size: 215, tabs: ['animations'] },
              { size: 690, tabs: ['preview'] },
            ],
          },
          { size: 270, tabs: ['timeline', 'validation'] },
        ],
      },
      {
        size: 315,
        column: [
          { size: 420, tabs: ['frames'] },
          { size: 380, tabs: ['properties'] },
        ],
      },
    ],
  },
  commands: [...Object.values(FRAME_COMMANDS), ...Object.values(VIEW_COMMANDS), EXPORT_COMMAND],
  Toolbar: AnimationToolbar,
  createEditor: (document) => new AnimationEditor(asDefinitionDocument(document, 'gani')),
  createNew: (folder) =>
    showDocument(createDefinitionDocument('gani', [blankMember('gani', UNTITLED)], { folder, scratch: true })),
});
