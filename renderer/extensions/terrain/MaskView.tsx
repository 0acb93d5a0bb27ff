import { useCallback, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import { drawFrameGrid, drawPicture, outlineRect } from '#renderer/editors/common/previews/sheetDrawing';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { centreOf, grow, NO_EDGES, shrink, union, type Point, type Rect } from '#shared/core/geometry';
import type { Picture } from '#shared/drawing/art';
import { frameUnder } from '#shared/editing/frameBlock';
import { samePlace, withBit, withTile, type TilePlace } from '#shared/editing/terrain/edits';
import { CORNERS, fullMask, SIDES, framesOfTerrain, type Terrain } from '#shared/editing/terrain/model';
import { COMPASS, placeOnTile, pointBySide, sidesOf } from '#shared/editing/terrain/shape';
import type { Tilesheet } from '#shared/formats/gts/model';
import { findRegion, frameRect, hasFrame } from '#shared/formats/gts/slicing';
import { ARROW_STEPS, type ZoomPointer } from '#shared/studio/view/pointer';
import { createViewport } from '#shared/studio/view/viewport';
import { bitPath, MARGIN, maskPath } from './pieceShapes';

const MARK = '#ff2fb3';
/** Around each mark, as a part of the tile, so that the art stays readable. */
const MARK_GAP = 0.09;

/** A corner or side of a frame, or with bit 0 its middle. */
interface Spot {
  readonly place: TilePlace;
  readonly bit: number;
}

function boxOf(sheet: Tilesheet, { regionName, xTile, yTile }: TilePlace, isWhole = false): Rect | undefined {
  const region = findRegion(sheet, regionName);
  return region && shrink(frameRect(region, xTile, yTile), isWhole ? NO_EDGES : region.overhang);
}

/** The nearest corner or side, or 0 where the middle is nearer. */
function bitOnHexagon(box: Rect, terrain: Terrain, pixel: Point): number {
  const isCornerSet = terrain.kind === 'corner';
  const spots = sidesOf(terrain).map((side) => ({
    bit: 1 << (isCornerSet ? side.fromBit : side.bit),
    point: pointBySide(box, side, isCornerSet ? 0 : 0.5, 0.25),
  }));
  const away = ({ point }: { point: Point }): number => Math.hypot(point.x - pixel.x, point.y - pixel.y);
  return spots.reduce((best, spot) => (away(spot) < away(best) ? spot : best), { bit: 0, point: centreOf(box) }).bit;
}

function spotAt(sheet: Tilesheet, terrain: Terrain, pixel: Point): Spot | undefined {
  const { kind, diamond = false, tiles } = terrain;
  // Where regions overlap, the terrain's own come first.
  const own = sheet.regions.filter((region) =>
    tiles.some(({ regionName }) => findRegion(sheet, regionName) === region),
  );
  const hit = frameUnder(own, pixel) ?? frameUnder(sheet.regions, pixel);
  const place = hit && { regionName: hit.region.name, xTile: hit.cell.x, yTile: hit.cell.y };
  const box = place && boxOf(sheet, place);
  if (!place || !box) return undefined;
  if (kind === 'plain') return { place, bit: 0 };
  if (terrain.hex) return { place, bit: bitOnHexagon(box, terrain, pixel) };
  const on = placeOnTile(box, diamond, pixel);
  const [east, south] = [on.x - 0.5, on.y - 0.5];
  const third = (offset: number): number => (Math.abs(offset) < 0.5 - MARGIN ? 0 : Math.sign(offset));
  let way = { x: third(east), y: third(south) };
  if (way.x === 0 && way.y === 0) return { place, bit: 0 };
  if (kind === 'corner') way = { x: Math.sign(east) || 1, y: Math.sign(south) || 1 };
  if (kind === 'edge') way = Math.abs(east) > Math.abs(south) ? { x: way.x, y: 0 } : { x: 0, y: way.y };
  return { place, bit: 1 << COMPASS.findIndex(({ x, y }) => x === way.x && y === way.y) };
}

interface MaskViewProps {
  sheet: Tilesheet;
  picture: Picture | undefined;
  terrain: Terrain;
  chosen: TilePlace | undefined;
  onChoose(place: TilePlace): void;
  /** `continues` for all but the first change of a drag. */
  onChange(terrain: Terrain, continues: boolean): void;
  /** For the toolbar. */
  children: ReactNode;
}

/** The tilesheet with the terrain marked on its frames, to be changed by clicking and dragging. */
export function MaskView({ sheet, picture, terrain, chosen, onChoose, onChange, children }: MaskViewProps): ReactNode {
  const [viewport] = useState(createViewport);
  const hovered = useRef<Spot>(undefined);
  const drag = useRef<{ start: Terrain; draft: Terrain; bits: number; sets: boolean; removes: boolean }>(undefined);
  const bounds = useMemo(
    () => sheet.regions.map(({ area }) => area).reduce(union, { x: 0, y: 0, width: 1, height: 1 }),
    [sheet],
  );
  const [start] = useState(terrain);
  useEffect(() => {
    // Variants often lie far off, so the view starts on the region of the first piece.
    const near = framesOfTerrain(start).filter(({ regionName }) => regionName === start.tiles[0]?.regionName);
    const [first, ...others] = near.flatMap((tile) => boxOf(sheet, tile, true) ?? []);
    const margin = (first?.width ?? 0) / 2;
    if (first)
      viewport.fit(grow(others.reduce(union, first), { left: margin, top: margin, right: margin, bottom: margin }));
  }, [viewport, sheet, start]);

  function apply({ trail }: ZoomPointer): void {
    const now = drag.current;
    if (!now) return;
    const before = now.draft;
    for (const { place, bit } of trail.flatMap((point) => spotAt(sheet, before, point) ?? [])) {
      const old = now.draft.tiles.find((tile) => samePlace(tile, place))?.mask;
      const mask = withBit(before, old ?? 0, bit, now.sets);
      if (now.removes) now.draft = withTile(now.draft, place, undefined);
      else if (bit & now.bits && mask !== (old ?? 0)) now.draft = withTile(now.draft, place, { mask });
    }
    if (now.draft !== before) onChange(now.draft, before !== now.start);
  }

  function press(pointer: ZoomPointer): void {
    const spot = spotAt(sheet, terrain, pointer.world);
    if (!spot) return;
    const { place, bit } = spot;
    const tile = terrain.tiles.find((one) => samePlace(one, place));
    const removes = pointer.button === 'right';
    onChoose(place);
    // A drag keeps to corners or to sides, whichever it began on.
    drag.current = {
      start: terrain,
      draft: terrain,
      bits: bit && (terrain.hex ? CORNERS | SIDES : bit & CORNERS ? CORNERS : SIDES),
      sets: !((tile?.mask ?? 0) & bit),
      removes,
    };
    if (bit !== 0 || removes) apply({ ...pointer, trail: [pointer.world] });
    else if (!tile)
      onChange(
        withTile(terrain, place, { mask: terrain.kind === 'corner' ? fullMask('corner', terrain.hex) : 0 }),
        false,
      );
  }

  function hover(pointer?: ZoomPointer): void {
    hovered.current = pointer && spotAt(sheet, terrain, pointer.world);
    viewport.invalidateOverlay();
  }

  function pressKey(event: KeyboardEvent): void {
    const way = ARROW_STEPS[event.key];
    const from = chosen ?? terrain.tiles[0];
    const region = from && findRegion(sheet, from.regionName);
    if (!way || !region) return;
    event.preventDefault();
    const to = { regionName: from.regionName, xTile: from.xTile + way.x, yTile: from.yTile + way.y };
    if (!hasFrame(region, to.xTile, to.yTile)) return;
    onChoose(to);
    viewport.reveal(frameRect(region, to.xTile, to.yTile));
  }

  const draw: Draw = useCallback(
    (context, view) => {
      if (picture) drawPicture(context, view, picture);
      const others = new Path2D();
      others.rect(bounds.x, bounds.y, bounds.width, bounds.height);
      const marks = new Path2D();
      for (const whole of framesOfTerrain(terrain).flatMap((art) => boxOf(sheet, art, true) ?? [])) {
        others.rect(whole.x, whole.y, whole.width, whole.height);
      }
      for (const tile of terrain.tiles) {
        const box = boxOf(sheet, tile);
        if (box) marks.addPath(new Path2D(maskPath(box, terrain, tile.mask, MARGIN, MARK_GAP)));
      }
      context.fillStyle = '#00000080';
      context.fill(others, 'evenodd');
      [context.fillStyle, context.strokeStyle, context.lineWidth] = [MARK, '#ffffff', 2 / view.zoom];
      context.stroke(marks);
      context.fill(marks);
      for (const region of sheet.regions) drawFrameGrid(context, view, region, '#000000b0');
    },
    [picture, sheet, terrain, bounds],
  );

  const drawOverlay: Draw = useCallback(
    (context, view) => {
      const whole = chosen && boxOf(sheet, chosen, true);
      if (whole) outlineRect(context, view, whole, '#000000', 3);
      if (whole) outlineRect(context, view, whole, '#ffffff', 2);
      const spot = hovered.current;
      const box = spot && boxOf(sheet, spot.place);
      if (!spot || !box) return;
      const path = new Path2D(bitPath(box, terrain, spot.bit));
      [context.fillStyle, context.strokeStyle, context.lineWidth] = ['#ffffff50', '#ffffff', 1.5 / view.zoom];
      context.fill(path);
      context.stroke(path);
    },
    [sheet, chosen, terrain],
  );

  return (
    <div className="terrain-sheet">
      <div className="sheet-view" onKeyDown={pressKey}>
        <ZoomView
          label="Terrain tiles"
          cursor="pointer"
          {...{ viewport, bounds, draw, drawOverlay }}
          onPointerDown={press}
          onPointerMove={(pointer) => (apply(pointer), hover(pointer))}
          onPointerUp={() => (drag.current = undefined)}
          onCancel={() => (drag.current = undefined)}
          onPointerLeave={() => hover()}
        />
      </div>
      <Toolbar label="Terrain tiles">
        {children}
        <ToolbarSpacer />
        <ZoomControls viewport={viewport} />
      </Toolbar>
    </div>
  );
}
