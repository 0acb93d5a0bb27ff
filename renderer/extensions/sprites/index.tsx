import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { ValidationPane } from '#renderer/editors/common/problems/ValidationPane';
import { editorViews, type ExtensionViews } from '#renderer/studio/views';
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
};
