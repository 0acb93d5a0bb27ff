import { editorViews, formView, type ExtensionViews } from '#renderer/studio/views';
import { RESIZE_FORM } from '#shared/studio/scene/layerEdits';
import { NEW_SCENE_FORM } from '#shared/studio/scene/newScene';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { ValidationPane } from '../common/problems/ValidationPane';
import { NewSceneDialog } from './dialogs/NewSceneDialog';
import { ResizeDialog } from './dialogs/ResizeDialog';
import { CollisionPane } from './panes/CollisionPane';
import { MinimapPane } from './panes/MinimapPane';
import { AnimationsPane, FramesPane } from './panes/Palettes';
import { PreviewPane } from './panes/PreviewPane';
import { PropertiesPane } from './panes/PropertiesPane';
import { SceneBackground } from './panes/SceneBackground';
import { StructurePane } from './panes/StructurePane';
import { TilePane } from './panes/TilePane';
import { SceneToolbar } from './panes/Toolbars';
import { CollisionOptions, ReplaceOptions, TileOptions } from './panes/toolOptions';
import './scene.css';

export const SCENE_VIEWS: ExtensionViews = {
  editor: editorViews<SceneEditor>({
    kind: 'gscn',
    Toolbar: SceneToolbar,
    panes: {
      structure: StructurePane,
      preview: PreviewPane,
      frames: FramesPane,
      animations: AnimationsPane,
      properties: PropertiesPane,
      tile: TilePane,
      collision: CollisionPane,
      minimap: MinimapPane,
      validation: ValidationPane,
    },
  }),
  scene: {
    LayerProperties: SceneBackground,
    toolOptions: { replace: ReplaceOptions },
    inkOptions: { tiles: TileOptions, collision: CollisionOptions },
  },
  forms: [formView(NEW_SCENE_FORM, NewSceneDialog), formView(RESIZE_FORM, ResizeDialog)],
};
