import { ValidationPane } from '#renderer/editors/common/problems/ValidationPane';
import { editorViews, lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { ENTITIES_PANE } from '#shared/studio/sprites/entities/entityCommands';
import { TYPES_FORM } from '#shared/studio/sprites/entities/projectTypes';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { EntityTable } from './entities/EntityTable';
import { SelectedFrameFields } from './entities/HolderFields';
import { SPRITE_SCENE_VIEWS } from './sceneViews';
import { AnimationsPane, FramesPane, PropertiesPane, SpritesPane } from './spriteSet/panes';
import { PreviewPane } from './spriteSet/PreviewPane';
import { SourcesPane } from './spriteSet/SourcesPane';
import { SpriteSetToolbar } from './spriteSet/SpriteSetToolbar';

export const SPRITES_VIEWS: ExtensionViews = {
  editor: editorViews<SpriteSetEditor>({
    kind: 'gspr',
    Toolbar: SpriteSetToolbar,
    panes: {
      sprites: SpritesPane,
      properties: PropertiesPane,
      preview: PreviewPane,
      frames: FramesPane,
      animations: AnimationsPane,
      sources: SourcesPane,
      validation: ValidationPane,
    },
  }),
  scene: SPRITE_SCENE_VIEWS,
  FrameProperties: SelectedFrameFields,
  projectPanes: { [ENTITIES_PANE]: EntityTable },
  forms: [lazyFormView(TYPES_FORM, async () => (await import('./entities/TypesDialog')).TypesDialog)],
};
