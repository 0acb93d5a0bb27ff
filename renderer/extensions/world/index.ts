import type { ExtensionViews } from '#renderer/studio/views';
import { WORLD_PANE } from '#shared/studio/world/worldEditor';
import { neighbourLayer } from './neighbourLayer';
import { WorldPane } from './WorldPane';

export const WORLD_VIEWS: ExtensionViews = {
  projectPanes: { [WORLD_PANE]: WorldPane },
  scene: { canvasLayer: neighbourLayer },
};
