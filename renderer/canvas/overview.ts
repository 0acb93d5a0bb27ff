import type { Size } from '#shared/core/geometry';
import { sceneBounds } from '#shared/formats/gscn/extent';
import type { Scene } from '#shared/formats/gscn/model';
import type { Camera } from '#shared/runtime/camera';

/** The camera that shows all of a flat scene, centred. A minimap is a `ScenePainter` of its own with this camera. */
export function overviewCamera(scene: Scene, viewport: Size): Camera {
  const { x, y, width, height } = sceneBounds(scene) ?? { x: 0, y: 0, width: 1, height: 1 };
  const zoom = Math.min(viewport.width / width, viewport.height / height) || 1;
  return {
    position: { x: x + (width - viewport.width / zoom) / 2, y: y + (height - viewport.height / zoom) / 2 },
    zoom,
  };
}
