import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { LiveText } from '#renderer/ui/fields/LiveText';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { boxOf, type Point, type Rect } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import type { FrameArt } from '#shared/drawing/art';
import { drawFrame, fitFrame } from '#shared/drawing/drawFrame';
import { framesOfTiles, mostCopies } from '#shared/editing/animation/blocks';
import { MOST_COPIES, type BLOCK_FORM } from '#shared/studio/tilesheet/animationSets';
import './animationSets.css';

const PREVIEW = { x: 0, y: 0, width: 400, height: 280 };
const FRAME_MS = 200;

/** The block as a scene would show it, playing. */
function PlayingBlock({
  block,
  tiles,
  artOf,
}: {
  block: Rect;
  tiles: readonly Point[][];
  artOf: (cell: Point) => FrameArt;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const { source } = artOf(block);
    const whole = fitFrame(
      { width: source.width * block.width, height: source.height * block.height },
      boxOf(context.canvas),
    );
    const [width, height] = [whole.width / block.width, whole.height / block.height];
    let tick = 0;
    const draw = (): void => {
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      for (const frames of tiles) {
        const [{ x, y } = block] = frames;
        const target = { x: whole.x + (x - block.x) * width, y: whole.y + (y - block.y) * height, width, height };
        drawFrame(context, artOf(frames[tick % frames.length] ?? block), target);
      }
      tick++;
    };
    draw();
    const timer = setInterval(draw, FRAME_MS);
    return () => clearInterval(timer);
  }, [block, tiles, artOf]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label="The block, playing"
      className="animation-set-block checkerboard"
      width={Math.round(PREVIEW.width * devicePixelRatio)}
      height={Math.round(PREVIEW.height * devicePixelRatio)}
    />
  );
}

export function BlockDialog({
  block,
  cells,
  grid,
  isBlank,
  artOf,
  initial,
  close,
}: FormProps<typeof BLOCK_FORM>): ReactNode {
  const [answer, setAnswer] = useState(initial);
  const { name, step, count } = answer;
  const mostFor = (by: Point): number => Math.min(MOST_COPIES, mostCopies(block, by, grid));
  const stepBy = (by: Point): void => setAnswer({ name, step: by, count: mostFor(by) });
  const tiles = useMemo(() => framesOfTiles(cells, { step, count }, isBlank), [cells, step, count, isBlank]);
  const isAcross = step.x > 0;
  const isReady = count > 1 && tiles.length > 0 && name.trim() !== '';
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!isReady}>
        Make {countOf(tiles.length, 'Animation')}
      </Button>
    </>
  );
  return (
    <Dialog
      title="Animate a block of tiles"
      width={720}
      actions={actions}
      onSubmit={() => isReady && close({ ...answer, name: name.trim() })}
    >
      <div className="animation-set">
        <div className="animation-set-fields">
          <LiveText label="Name" autoFocus value={name} onChange={(text) => setAnswer({ ...answer, name: text })} />
          <Labelled label="The next frame lies">
            <SegmentedControl
              label="The next frame lies"
              value={isAcross}
              options={[
                { value: true, label: 'To the right' },
                { value: false, label: 'Below' },
              ]}
              onChange={(across) => stepBy(across ? { x: block.width, y: 0 } : { x: 0, y: block.height })}
            />
          </Labelled>
          <Labelled label="Distance">
            <NumberField
              label="Distance"
              unit="tiles"
              integer
              min={1}
              max={isAcross ? grid.width : grid.height}
              value={step.x + step.y}
              onCommit={(by) => stepBy(isAcross ? { x: by, y: 0 } : { x: 0, y: by })}
            />
          </Labelled>
          <Labelled label="Frames">
            <NumberField
              label="Frames"
              integer
              min={1}
              max={mostFor(step)}
              value={count}
              onCommit={(frames) => setAnswer({ ...answer, count: frames })}
            />
          </Labelled>
          {count < 2 && (
            <p className="dialog-refusal">
              Select only the first frame of each tile, with the later ones beside or below them.
            </p>
          )}
        </div>
        <PlayingBlock {...{ block, tiles, artOf }} />
      </div>
    </Dialog>
  );
}
