import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ScenePainter } from '#renderer/canvas/ScenePainter';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Slider } from '#renderer/ui/controls/Slider';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { boxOf, type Size } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import { DEFAULT_LOOK, type BackgroundLook } from '#shared/editing/scene/backgrounds';
import { sceneExtent } from '#shared/formats/gscn/extent';
import type { Scene } from '#shared/formats/gscn/model';
import type { BACKGROUND_FORM } from '#shared/studio/backgrounds';
import './backgrounds.css';

const VIEWPORT = { width: 520, height: 260 };
const SECONDS_TO_AND_FRO = 8;

/** The scene from a camera that glides along it, since parallax shows only in motion. */
function GlidingView({ scene, art, size }: { scene: Scene; art: Art; size: Size }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new ScenePainter());
  useEffect(() => () => painter.release(), [painter]);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const ground = sceneExtent(scene)?.bounds ?? boxOf(size);
    const zoom = Math.min(2, VIEWPORT.height / Math.max(size.height, Math.min(ground.height, 2 * size.height)));
    const width = VIEWPORT.width / zoom;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let request = 0;
    const draw = (time: number): void => {
      const swing = isStill ? 1 : Math.sin((2 * Math.PI * time) / 1000 / SECONDS_TO_AND_FRO);
      const position = { x: ground.x + (Math.min(ground.width, width) - width + (swing * width) / 2) / 2, y: ground.y };
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      const view = { scene, art, camera: { position, zoom }, viewport: VIEWPORT, pixelRatio: devicePixelRatio };
      if (!painter.paint(context, view).complete || !isStill) request = requestAnimationFrame(draw);
    };
    request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [painter, scene, art, size]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label="The scene with its background"
      className="background-preview checkerboard"
      width={Math.ceil(VIEWPORT.width * devicePixelRatio)}
      height={Math.ceil(VIEWPORT.height * devicePixelRatio)}
    />
  );
}

export function BackgroundDialog({
  name,
  size,
  art,
  sceneWith,
  maySlice,
  close,
}: FormProps<typeof BACKGROUND_FORM>): ReactNode {
  const [look, setLook] = useState(DEFAULT_LOOK);
  const scene = useMemo(() => sceneWith(look), [sceneWith, look]);
  const change = (part: Partial<BackgroundLook>): void => setLook((old) => ({ ...old, ...part }));
  const actions = (
    <>
      {maySlice && <Button onClick={() => close('slice')}>Slice into Tiles</Button>}
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" autoFocus>
        Add Background
      </Button>
    </>
  );
  return (
    <Dialog title={`${name} as a background`} width={560} actions={actions} onSubmit={() => close(look)}>
      <GlidingView {...{ scene, art, size }} />
      <Labelled label={`Parallax ${look.parallax.toFixed(2)}: 0 stays put, and 1 moves with the ground`}>
        <Slider
          label="Parallax"
          min={0}
          max={1}
          step={0.05}
          value={look.parallax}
          onChange={(parallax) => change({ parallax })}
        />
      </Labelled>
      <div className="background-options">
        <Checkbox
          label="Wrap across"
          checked={look.wrapHorizontally}
          onChange={(wrapHorizontally) => change({ wrapHorizontally })}
        />
        <Checkbox
          label="Wrap down"
          checked={look.wrapVertically}
          onChange={(wrapVertically) => change({ wrapVertically })}
        />
        <span className="muted">
          {size.width}×{size.height} px, at its own size
        </span>
      </div>
    </Dialog>
  );
}
