import type { CanvasLayer } from '#renderer/studio/views';
import { sceneExtent } from '#shared/formats/gscn/extent';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { followNeighbours } from '#shared/studio/world/neighbours';
import type { MapScene } from '#shared/world/worldMap';
import { drawThumbnail, picturesInView, SceneLabels } from './drawScenes';
import { SceneThumbnails } from './thumbnails';
const DIMMED = 0.4;

/** The scenes that touch the edited one in the world, dimmed around its edges. */
export function neighbourLayer(editor: SceneEditor): CanvasLayer {
  const thumbnails = editor.studio.part(SceneThumbnails);
  const labels = new SceneLabels();
  let neighbours: readonly MapScene[] = [];
  const subscriptions = [
    followNeighbours(editor, (scenes) => {
      neighbours = scenes;
      editor.viewport.invalidateOverlay();
    }),
    thumbnails.changed.subscribe(() => neighbours.length > 0 && editor.viewport.invalidateOverlay()),
    () => void thumbnails.request(editor, []),
  ];
  return {
    drawOverlay(context, view) {
      const shown = picturesInView(thumbnails, editor, editor.state.isGameView ? [] : neighbours, view);
      const own = shown.length > 0 && sceneExtent(editor.scene)?.bounds;
      if (!own) return;
      // A neighbour may reach under the scene, which it must not cover.
      const around = new Path2D();
      for (const { x, y, width, height } of [view.visible, own]) around.rect(x, y, width, height);
      context.clip(around, 'evenodd');
      context.globalAlpha = DIMMED;
      for (const { scene, canvas } of shown) if (canvas) drawThumbnail(context, view, canvas, scene.rect);
      context.globalAlpha = 1;
      labels.draw(
        context,
        view,
        shown.map(({ scene }) => scene),
      );
    },
    dispose: () => subscriptions.forEach((unsubscribe) => unsubscribe()),
  };
}
