import type { ReactNode } from 'react';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { outlineRect } from '#renderer/editors/common/previews/sheetDrawing';
import { drawLabel } from '#renderer/editors/common/previews/drawLabel';
import { useEditorValue } from '#renderer/studio/hooks';
import type { CanvasLayer, ExtensionViews } from '#renderer/studio/views';
import { overlaps } from '#shared/core/geometry';
import { projectionOf } from '#shared/grid/projections';
import { PREFAB_COMMANDS } from '#shared/studio/prefabs';
import { prefabInHand, PREFABS_PANE, ScenePrefabs } from '#shared/studio/prefabs/scenePrefabs';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { MOVE } from '#shared/studio/scene/tools/move';
import { SELECT } from '#shared/studio/scene/tools/selecting';
import { PrefabsPane } from './PrefabsPane';

/** With more in view, their names would hide the scene. */
const MOST_LABELLED = 40;

/** Instances are outlined while cells are selected or moved, or a prefab is in hand. */
function canvasLayer(editor: SceneEditor): CanvasLayer {
  return {
    drawOverlay(context, view) {
      const { tool } = editor.state;
      if (tool.role !== 'select' && tool !== MOVE && !(tool.role === 'paint' && prefabInHand(editor))) return;
      const inView = editor.attachment(ScenePrefabs).instances.flatMap(({ instance, place, cells }) => {
        const { x, y, width, height } = projectionOf(place.layer).boundsOf(cells.bounds);
        const offset = editor.offsetOf(place.layer);
        const rect = { x: x + offset.x, y: y + offset.y, width, height };
        return overlaps(rect, view.visible) ? { rect, name: instance.prefab } : [];
      });
      for (const { rect, name } of inView) {
        outlineRect(context, view, rect, '#c9a2ff');
        if (inView.length <= MOST_LABELLED) drawLabel(context, view, rect, name);
      }
    },
  };
}

function SelectionButtons({ editor }: { editor: SceneEditor }): ReactNode {
  const isOnInstance = useEditorValue(editor, () => editor.attachment(ScenePrefabs).selected.length > 0);
  const { make, select, detach } = PREFAB_COMMANDS;
  return (isOnInstance ? [make, select, detach] : [make]).map((command) => (
    <CommandButton key={command.id} command={command} context={editor} />
  ));
}

export const PREFABS_VIEWS: ExtensionViews = {
  scene: { panes: { [PREFABS_PANE]: PrefabsPane }, toolOptions: { [SELECT.id]: SelectionButtons }, canvasLayer },
};
