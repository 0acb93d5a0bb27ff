import { boxOf, edgesBetween, ORIGIN, type Point, type Rect, type Size } from '../../core/geometry';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { GridEditor } from '../../grid/gridEditor';
import { EMPTY_GRID } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { swapsAxes } from '../../grid/transforms';
import { resampled } from '../../pictures/paint';
import { LayerStack } from '../common/layerStack';
import type { ArtPiece } from '../common/pieces';
import type { LayerSettings } from '../common/sceneBuilder';
import type { AnimatedPiece } from '../common/tileArt';
import { forEachGid } from './cellData';
import { isBlocking, settingsOf, type MapImport, type MapLayer } from './layers';
import { boundsOf, cornersOf, rotated } from './shapes';
import { ID_BITS } from './tilesets';

interface Drawn {
  readonly state: TileState;
  /** From the top left of its cell box. */
  readonly rect: Rect;
}

/** The room around a picture that it needs once it is rotated about its centre. */
function marginFor(size: Size, degrees: number): Point {
  const bounds = boundsOf(cornersOf(boxOf(size)).map((corner) => rotated(corner, degrees)));
  return { x: Math.ceil((bounds.width - size.width) / 2), y: Math.ceil((bounds.height - size.height) / 2) };
}

function rotatedFigure({ art }: MapImport, figure: AnimatedPiece, degrees: number): AnimatedPiece {
  const sizeOf = (size: Size): Size => {
    const margin = marginFor(size, degrees);
    return { width: size.width + 2 * margin.x, height: size.height + 2 * margin.y };
  };
  const move = ({ x, y }: Point, from: Size, to: Size, by: number): Point => {
    const arm = rotated({ x: x - from.width / 2, y: y - from.height / 2 }, by);
    return { x: arm.x + to.width / 2, y: arm.y + to.height / 2 };
  };
  const shapeOf = (piece: ArtPiece): Size & Pick<ArtPiece, 'collision'> => {
    const size = sizeOf(piece);
    return {
      ...size,
      collision:
        piece.collision && boundsOf(cornersOf(piece.collision).map((corner) => move(corner, piece, size, degrees))),
    };
  };
  return art.redraw(figure, `${degrees} degrees`, shapeOf, (pixels) => {
    const size = sizeOf(pixels);
    return resampled(pixels, size, (x, y) => move({ x, y }, size, pixels, -degrees));
  });
}

/** `shift` moves the tile off its cell. */
function drawn(from: MapImport, { tint }: MapLayer, gid: number, shift: Point): Drawn | undefined {
  const found = from.tilesets.find(from.ranges, gid);
  if (!found) return undefined;
  let { figure, transform } = found;
  let rect = found.tileset.drawnInCell(figure.piece, swapsAxes(transform));
  if (found.degrees !== 0) {
    const margin = figure.piece.pixels ? marginFor(rect, found.degrees) : ORIGIN;
    figure = rotatedFigure(from, from.art.turn(figure, transform), found.degrees);
    transform = 'Identity';
    rect = {
      x: rect.x - margin.x,
      y: rect.y - margin.y,
      width: rect.width + 2 * margin.x,
      height: rect.height + 2 * margin.y,
    };
  }
  rect = { ...rect, x: rect.x + shift.x, y: rect.y + shift.y };
  return { rect, state: from.art.tile(figure, from.grid.cell, rect, { transform, tint }) };
}

/** In Tiled's order, for a grid or an order that one layer of the engine cannot have. */
function stackOf(from: MapImport, layer: MapLayer, order: string): LayerStack {
  const { grid, place } = from;
  const { width, height } = grid.cell;
  const cells: (Point & { gid: number })[] = [];
  forEachGid(layer.chunks, (x, y, gid) => cells.push({ x, y, gid }));
  const [across, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
  const stack = new LayerStack({ width: place.columns, height: place.rows }, grid.cell);
  const known = new Map<string, Drawn | undefined>();
  for (const { x, y, gid } of cells.sort((a, b) => (a.y - b.y) * down || (a.x - b.x) * across)) {
    const world = grid.corner(x, y);
    const corner = { x: world.x + place.originPx.x, y: world.y + place.originPx.y };
    const cell = stack.cellNear(corner);
    const shift = { x: corner.x - cell.x * width, y: corner.y - cell.y * height };
    const tile = memo(known, `${gid},${shift.x},${shift.y}`, () => drawn(from, layer, gid, shift));
    if (tile)
      stack.add(cell, { ...tile.rect, x: tile.rect.x + cell.x * width, y: tile.rect.y + cell.y * height }, tile.state);
  }
  return stack;
}

export function gridSettings({ grid, place }: Pick<MapImport, 'grid' | 'place'>): LayerSettings {
  const { columns, rows, originPx } = place;
  return {
    coordinateSystemType: grid.system,
    columns,
    rows,
    originPx,
    tileWidth: grid.cell.width,
    tileHeight: grid.cell.height,
  };
}

export function addTileLayer(from: MapImport, layer: MapLayer): void {
  const { plan, grid, place, scene } = from;
  const settings = {
    ...gridSettings(from),
    ...settingsOf(plan, layer, place.originPx),
    blocks: isBlocking(from, layer),
  };
  const { cellOf } = grid;
  const editor = new GridEditor(EMPTY_GRID);
  const values = new Map<number, number>();
  let [lost, sticksOut] = [0, false];
  const valueOf = (gid: number): number => {
    if (!cellOf) return Number(from.tilesets.find(from.ranges, gid) !== undefined);
    const tile = drawn(from, layer, gid, ORIGIN);
    sticksOut ||=
      tile !== undefined && Object.values(edgesBetween(boxOf(grid.cell), tile.rect)).some((edge) => edge > 0);
    return editor.intern(tile?.state);
  };
  forEachGid(layer.chunks, (x, y, gid) => {
    const value = values.get(gid) ?? valueOf(gid);
    values.set(gid, value);
    // Flip bits with no ID are an empty cell.
    if (value === 0) lost += Number((gid & ID_BITS) !== 0);
    else if (cellOf) {
      const cell = cellOf(x, y);
      editor.setValue(cell.x - place.first.x, cell.y - place.first.y, value);
    }
  });
  const wording = (count: number): string =>
    `The layer "${layer.name}" loses ${countOf(count, 'tile')} for which no tileset has a picture.`;
  plan.report.loss('missing-tile', wording, { count: lost });

  const order = from.map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']);
  const orderShows = sticksOut && order !== 'right-down' && grid.orientation === 'orthogonal';
  if (!cellOf || orderShows) scene.addStack(layer.name, settings, stackOf(from, layer, order));
  else scene.addLayer(layer.name, { ...settings, tiles: editor.finish() });
}
