import { drawnBounds, drawScene } from '#shared/drawing/drawScene';

/** Draws all of a small scene in the middle of a square canvas. */
export function drawFitted(canvas: HTMLCanvasElement | null, content: Parameters<typeof drawnBounds>[0]): void {
  const [context, side] = [canvas?.getContext('2d'), canvas?.width ?? 0];
  context?.clearRect(0, 0, side, side);
  const bounds = drawnBounds(content);
  if (!context || !bounds) return;
  const span = Math.max(bounds.width, bounds.height);
  const position = { x: bounds.x + (bounds.width - span) / 2, y: bounds.y + (bounds.height - span) / 2 };
  const { data } = drawScene({
    ...content,
    camera: { position, zoom: side / span },
    viewport: { width: side, height: side },
  });
  context.putImageData(new ImageData(Uint8ClampedArray.from(data), side, side), 0, 0);
}
