import { ORIGIN, type Point } from '../../core/geometry';
import type { Entity } from '../../entities/entity';
import { geometryOf, rotateAbout } from '../../entities/geometry';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import { turnPoint } from '../../grid/transforms';
import { withPoint, withPoints, withRect } from '../entities/shaping';
import { staggeredAxis, systemOf } from '../scene/cellSpace';
import { turningOf, turnStamp, type Stamp, type Turn } from '../scene/stamp';
import { rotatedBy } from '../sprites/placing';
import { homeOf, isZone, withPointValues } from './carrying';
import { middleOf, type LevelPiece } from './piece';

/** Where a turn takes a cell of a piece's grid, which may lie outside the piece. */
export function cellTurning({ grid, outline }: LevelPiece, turn: Turn): (cell: Point) => Point {
  const { parity, place } = turningOf(outline, turn, systemOf(grid));
  return ({ x, y }) => {
    const turned = place({ x: x - outline.parity.x, y: y - outline.parity.y });
    return { x: turned.x + parity.x, y: turned.y + parity.y };
  };
}

/** What a turn does to a distance on screen. */
function turnedOffset(grid: Layer, turn: Turn, offset: Point): Point {
  if (turn.startsWith('Flip')) return turnPoint(turn, offset);
  if (staggeredAxis(systemOf(grid))) return rotateAbout(offset, ORIGIN, turn === 'Rotate90' ? 60 : -60);
  const { x, y } = turnPoint(turn, { x: offset.x / grid.tileWidth, y: offset.y / grid.tileHeight });
  return { x: x * grid.tileWidth, y: y * grid.tileHeight };
}

/** Zones and paths turn with the tiles. Pictures only change places, since the engine cannot flip a sprite. */
function turnedEntity(grid: Layer, turn: Turn, turnCell: (cell: Point) => Point, original: Entity): Entity {
  const projection = projectionOf(grid);
  function turned(point: Point): Point {
    const cell = projection.cellAt(point);
    const [from, to] = [middleOf(grid, cell), middleOf(grid, turnCell(cell))];
    const offset = turnedOffset(grid, turn, { x: point.x - from.x, y: point.y - from.y });
    return { x: to.x + offset.x, y: to.y + offset.y };
  }
  const entity = withPointValues(original, turned);
  const geometry = geometryOf(projection, entity);
  if (geometry.points.length > 0) return withPoints(projection, entity, geometry.points.map(turned));
  const home = turned(homeOf(grid, entity));
  if (!isZone(entity)) return withPoint(projection, entity, home);
  const [isFlip, isHex] = [turn.startsWith('Flip'), staggeredAxis(systemOf(grid)) !== undefined];
  const size =
    isFlip || isHex
      ? { x: geometry.width, y: geometry.height }
      : turnedOffset(grid, turn, { x: geometry.width, y: geometry.height });
  const [width, height] = [Math.abs(size.x), Math.abs(size.y)];
  const degrees = isFlip ? -2 * entity.rotation : isHex ? (turn === 'Rotate90' ? 60 : -60) : 0;
  return withRect(projection, rotatedBy(entity, degrees), {
    x: home.x - width / 2,
    y: home.y - height / 2,
    width,
    height,
  });
}

/** Leaves out turns that take each other back, so that the list stays short. */
export function withTurn(turns: readonly Turn[], turn: Turn, grid: Layer): readonly Turn[] {
  const opposite = turn === 'Rotate90' ? 'Rotate270' : turn === 'Rotate270' ? 'Rotate90' : turn;
  if (turns.at(-1) === opposite) return turns.slice(0, -1);
  const rest = staggeredAxis(systemOf(grid)) ? 5 : 3;
  const isFullCircle = turns.length >= rest && turns.slice(-rest).every((one) => one === turn);
  return isFullCircle ? turns.slice(0, -rest) : [...turns, turn];
}

export function turnPiece(piece: LevelPiece, turn: Turn): LevelPiece {
  const { grid, outline } = piece;
  const turned = (stamp: Stamp): Stamp => turnStamp(stamp, turn, systemOf(grid), outline);
  const turnCell = cellTurning(piece, turn);
  return {
    ...piece,
    outline: turned(outline),
    layers: piece.layers.map((layer) => ({ ...layer, stamp: turned(layer.stamp) })),
    entities: piece.entities.map((entity) => turnedEntity(grid, turn, turnCell, entity)),
    instances: piece.instances.map((instance) => ({
      ...instance,
      anchor: turnCell(instance.anchor),
      turns: withTurn(instance.turns, turn, grid),
    })),
  };
}
