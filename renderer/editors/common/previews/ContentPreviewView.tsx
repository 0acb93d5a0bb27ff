import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { drawFrame } from '#shared/drawing/drawFrame';
import { createViewport, type Viewport } from '#shared/studio/view/viewport';
import { ScenePainter } from '#renderer/canvas/ScenePainter';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import type { ContentPreview } from './contentPreview';
import { drawPicture } from './sheetDrawing';

/** A preview that can only be looked at. Key it by what it shows. */
export function ContentPreviewView({
  label,
  preview,
  viewport: given,
}: {
  label: string;
  preview: ContentPreview;
  viewport?: Viewport;
}): ReactNode {
  const [viewport] = useState(() => given ?? createViewport());
  const [painter] = useState(() => new ScenePainter());
  useEffect(() => () => painter.release(), [painter]);
  const draw: Draw = useCallback(
    (context, view) => {
      if ('picture' in preview) return drawPicture(context, view, preview.picture);
      if ('frames' in preview) return preview.frames.forEach(({ frame, at }) => drawFrame(context, frame, at));
      const camera = { position: view, zoom: view.zoom };
      return !painter.paint(context, { ...preview.scene, camera, viewport: view, pixelRatio: view.pixelRatio })
        .complete;
    },
    [preview, painter],
  );
  return <ZoomView label={label} viewport={viewport} bounds={preview.bounds} draw={draw} />;
}
