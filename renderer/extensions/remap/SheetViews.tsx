import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Draw } from '#renderer/canvas/zoomStage';
import { ZoomView } from '#renderer/canvas/ZoomView';
import { drawPicture, outlineRect } from '#renderer/editors/common/previews/sheetDrawing';
import { useCanvasColours } from '#renderer/ui/theme/canvasColours';
import { boxOf, overlaps, union, type Rect } from '#shared/core/geometry';
import type { Picture } from '#shared/drawing/art';
import { framesOf, frameUnder } from '#shared/editing/frameBlock';
import type { Tilesheet } from '#shared/formats/gts/model';
import { findRegion, frameRect, hasFrame, regionGrid } from '#shared/formats/gts/slicing';
import { ownFrameKey, type OwnFrame } from '#shared/formats/references/visitor';
import { remappedSheet, type SheetRemap } from '#shared/remap/planRemap';
import { isUpset, placeOfFrame, type Rearrangement } from '#shared/remap/rearrangement';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import { Viewport, type View } from '#shared/studio/view/viewport';
import { Captioned } from './Captioned';

/** A small view is better full than evenly scaled. */
const FIT_STEP = 0.25;

interface SheetViewsProps {
  readonly remap: SheetRemap;
  readonly picture: Picture;
  /** The old frame to point out on both sides. */
  readonly marked: OwnFrame | undefined;
  /** A click on an old frame, and on a new one. */
  onMark(frame: OwnFrame): void;
  onPlace(frame: OwnFrame): void;
}

function rectOf(sheet: Tilesheet, { regionName, xTile, yTile }: OwnFrame): Rect | undefined {
  const region = findRegion(sheet, regionName);
  return region && hasFrame(region, xTile, yTile) ? frameRect(region, xTile, yTile) : undefined;
}

function frameUnderPointer({ regions }: Tilesheet, { world, button }: ZoomPointer): OwnFrame | undefined {
  const hit = button === 'left' ? frameUnder(regions, { x: Math.floor(world.x), y: Math.floor(world.y) }) : undefined;
  return hit && { regionName: hit.region.name, xTile: hit.cell.x, yTile: hit.cell.y };
}

/** Each old frame with where it was, and where it is unless it is lost. */
function placesOf(
  old: Tilesheet,
  now: Tilesheet,
  rearrangement: Rearrangement,
): { from: Rect; to: Rect | undefined; hasMoved: boolean }[] {
  const lost = new Set(rearrangement.lost.map(ownFrameKey));
  const blank = new Set(rearrangement.moves.flatMap(({ from, basis }) => (basis === 'blank' ? ownFrameKey(from) : [])));
  return old.regions.flatMap((region) => {
    const { columns, rows } = regionGrid(region);
    return framesOf({
      tilesheet: old.name,
      regionName: region.name,
      cells: { x: 0, y: 0, width: columns, height: rows },
    })
      .filter((frame) => !blank.has(ownFrameKey(frame)))
      .map((frame) => ({
        from: frameRect(region, frame.xTile, frame.yTile),
        to: lost.has(ownFrameKey(frame)) ? undefined : rectOf(now, placeOfFrame(frame, rearrangement)),
        hasMoved: isUpset(frame, rearrangement),
      }));
  });
}

function aroundMoves(places: ReturnType<typeof placesOf>): Rect | undefined {
  return places
    .flatMap(({ from, to, hasMoved }) => (hasMoved || !to ? [from, to ?? from] : []))
    .reduce<Rect | undefined>((all, rect) => union(all ?? rect, rect), undefined);
}

/** The old arrangement, put together from the new picture, beside the new one. */
export function SheetViews({ remap, picture, marked, onMark, onPlace }: SheetViewsProps): ReactNode {
  const {
    sheet: { member: old },
    rearrangement,
  } = remap;
  const [viewport] = useState(() => new Viewport(FIT_STEP));
  const colours = useCanvasColours();
  const now = useMemo(() => remappedSheet(remap), [remap]);
  const places = useMemo(() => placesOf(old, now, rearrangement), [old, now, rearrangement]);
  // Around the frames that first moved, so that a correction does not shift the view.
  const [bounds] = useState(() => aroundMoves(places) ?? boxOf(picture));

  const drawOld: Draw = useCallback(
    (context, view) => {
      for (const { from, to, hasMoved } of places.filter((place) => overlaps(place.from, view.visible))) {
        if (to)
          context.drawImage(
            picture.image as CanvasImageSource,
            to.x,
            to.y,
            to.width,
            to.height,
            from.x,
            from.y,
            from.width,
            from.height,
          );
        if (!to) crossOut(context, view, from, colours.danger);
        else if (hasMoved) outlineRect(context, view, from, colours.accent);
      }
    },
    [places, picture, colours],
  );
  const drawNew: Draw = useCallback(
    (context, view) => {
      drawPicture(context, view, picture);
      for (const { to, hasMoved } of places) if (to && hasMoved) outlineRect(context, view, to, colours.accent);
    },
    [places, picture, colours],
  );
  const mark =
    (rect: Rect | undefined): Draw =>
    (context, view) =>
      rect && outlineRect(context, view, rect, colours.warning, 3);
  const click =
    (sheet: Tilesheet, then: (frame: OwnFrame) => void) =>
    (pointer: ZoomPointer): void => {
      const frame = frameUnderPointer(sheet, pointer);
      if (frame) then(frame);
    };

  return (
    <>
      <Captioned caption="The sheet as it was">
        <ZoomView
          label="The sheet as it was"
          viewport={viewport}
          bounds={bounds}
          draw={drawOld}
          drawOverlay={mark(marked && rectOf(old, marked))}
          onPointerDown={click(old, onMark)}
        />
      </Captioned>
      <Captioned caption="The sheet now">
        <ZoomView
          label="The sheet now"
          viewport={viewport}
          bounds={bounds}
          draw={drawNew}
          drawOverlay={mark(marked && rectOf(now, placeOfFrame(marked, rearrangement)))}
          onPointerDown={click(now, onPlace)}
        />
      </Captioned>
    </>
  );
}

function crossOut(context: CanvasRenderingContext2D, view: View, rect: Rect, colour: string): void {
  outlineRect(context, view, rect, colour);
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  context.stroke(new Path2D(`M${rect.x} ${rect.y}L${right} ${bottom}M${right} ${rect.y}L${rect.x} ${bottom}`));
}
