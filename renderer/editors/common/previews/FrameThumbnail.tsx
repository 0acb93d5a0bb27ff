import '../pickers/pickers.css';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { FrameArt } from '#shared/drawing/art';
import { drawFrame, fitFrame } from '#shared/drawing/drawFrame';

/** A frame in a square of `size` CSS pixels; an empty square without one. */
export function FrameThumbnail({ frame, size = 32 }: { frame: FrameArt | undefined; size?: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(size * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, side, side);
    if (context && frame) drawFrame(context, frame, fitFrame(frame.source, { x: 0, y: 0, width: side, height: side }));
  }, [frame, side]);
  const style = { width: size, height: size };
  return (
    <canvas
      ref={canvas}
      className="frame-thumbnail checkerboard"
      width={side}
      height={side}
      style={style}
      aria-hidden
    />
  );
}
