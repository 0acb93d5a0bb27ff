import { useCallback, useEffect, useEffectEvent, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { cellSpan, clamp, overlaps, union, type Point } from '#shared/core/geometry';
import { sameCaseless } from '#shared/core/text';
import type { Picture } from '#shared/drawing/art';
import { blockRect, frameUnder, type FrameBlock } from '#shared/editing/frameBlock';
import type { Region } from '#shared/formats/gts/model';
import { frameAt, regionGrid } from '#shared/formats/gts/slicing';
import { ARROW_STEPS, type ZoomPointer } from '#shared/studio/view/pointer';
import type { Viewport } from '#shared/studio/view/viewport';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import { canvasColours } from '#renderer/ui/theme/canvasColours';
import { drawFrameGrid, drawPicture, outlineRect } from '../previews/sheetDrawing';

export interface SheetViewProps {
  viewport: Viewport;
  tilesheet: string;
  regions: readonly Region[];
  picture: Picture | undefined;
  /** Shown as selected, if it is in this sheet. */
  block: FrameBlock | undefined;
  /** After a click, a drag across frames, or Enter on those chosen with the arrow keys. */
  onPick(block: FrameBlock, adds: boolean): void;
  /** Drawn above the art, in picture pixels. */
  drawOverlay?: Draw;
}

interface Range {
  readonly region: Region;
  readonly from: Point;
  readonly to: Point;
}

function within(region: Region, { x, y }: Point): Point {
  const { columns, rows } = regionGrid(region);
  return { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
}

/** The frames of a sheet as they lie in its picture, to be picked by pointer or keys. */
export function SheetView(props: SheetViewProps): ReactNode {
  const { viewport, tilesheet, regions, picture, block, onPick, drawOverlay: drawExtra } = props;
  /** Under the pointer or the keyboard's cursor, and not picked yet. */
  const pending = useRef<Range>(undefined);
  const bounds = useMemo(() => regions.map(({ area }) => area).reduce(union), [regions]);
  const blockRegion =
    block?.tilesheet === tilesheet ? regions.find(({ name }) => sameCaseless(name, block.regionName)) : undefined;

  function setPending(range: Range | undefined): void {
    pending.current = range;
    viewport.invalidateOverlay();
  }
  useEffect(() => void (pending.current = undefined), [regions]);

  // A frame picked elsewhere, as with the eyedropper, may lie out of sight.
  const follow = useEffectEvent(() => {
    const rect = block && blockRegion && blockRect(blockRegion, block.cells);
    if (rect && !viewport.isFitted && !overlaps(rect, viewport.view.visible)) viewport.reveal(rect);
  });
  useEffect(() => follow(), [blockRegion?.name, block?.cells.x, block?.cells.y]);

  function hover({ world }: ZoomPointer): void {
    const hit = frameUnder(regions, world);
    setPending(hit && { region: hit.region, from: hit.cell, to: hit.cell });
  }

  function move(pointer: ZoomPointer): void {
    const range = pending.current;
    if (!pointer.button) hover(pointer);
    else if (range) setPending({ ...range, to: within(range.region, frameAt(range.region, pointer.world)) });
  }

  function pick(adds: boolean): void {
    const range = pending.current;
    if (!range) return;
    setPending({ ...range, from: range.to });
    onPick({ tilesheet, regionName: range.region.name, cells: cellSpan(range.from, range.to) }, adds);
  }

  function pressKey(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    const region = blockRegion ?? regions[0];
    if (!region || (!step && (event.key !== 'Enter' || !pending.current))) return;
    event.preventDefault();
    if (!step) return pick(event.ctrlKey || event.metaKey);
    const start = blockRegion && block ? block.cells : { x: 0, y: 0 };
    const range = pending.current ?? { region, from: start, to: start };
    const to = within(range.region, { x: range.to.x + step.x, y: range.to.y + step.y });
    setPending({ ...range, from: event.shiftKey ? range.from : to, to });
    viewport.reveal(blockRect(range.region, cellSpan(to, to)));
  }

  const draw: Draw = useCallback(
    (context, view) => {
      if (picture) drawPicture(context, view, picture, bounds);
      for (const region of regions) drawFrameGrid(context, view, region, picture ? '#00000030' : canvasColours().muted);
    },
    [picture, regions, bounds],
  );

  const drawOverlay: Draw = useCallback(
    (context, view) => {
      const { accent } = canvasColours();
      if (block && blockRegion) {
        const rect = blockRect(blockRegion, block.cells);
        outlineRect(context, view, rect, '#ffffff', 3);
        outlineRect(context, view, rect, accent, 2);
      }
      const range = pending.current;
      if (range) {
        const rect = blockRect(range.region, cellSpan(range.from, range.to));
        context.fillStyle = '#ffffff40';
        context.fillRect(rect.x, rect.y, rect.width, rect.height);
        outlineRect(context, view, rect, accent);
      }
      return drawExtra?.(context, view);
    },
    [block, blockRegion, drawExtra],
  );

  return (
    <div className="sheet-view" onKeyDown={pressKey}>
      <ZoomView
        label="Frames"
        {...{ viewport, bounds, draw, drawOverlay }}
        onPointerDown={hover}
        onPointerMove={move}
        onPointerUp={({ button, ctrl }) => button === 'left' && pick(ctrl)}
        onPointerLeave={() => setPending(undefined)}
        onCancel={() => setPending(undefined)}
      />
    </div>
  );
}
