import { NO_EDGES, ORIGIN, boxOf, edgesBetween, type Point, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { stemOf } from '../../core/paths';
import { countOf } from '../../core/text';
import type { Animation } from '../../formats/gani/model';
import type { SourceRecord } from '../common/sourceRecord';
import type { ArtPiece } from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import { repeatingAnimation, type AnimatedPiece } from '../common/tileArt';
import { classOf, hasPicture, reportProperties } from './document';
import { plainGrid, type MapGrid } from './grid';
import { collisionOf } from './shapes';
import { addTerrains } from './terrains';
import { atlasPieces, collectionPieces, type PieceById } from './tilesetSheets';

const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

export interface TiledTileset {
  /** Undefined for an ID that has no picture. */
  figure(id: number): AnimatedPiece | undefined;
  /** The class of a tile, for naming its objects. */
  classOf(id: number): string;
  /** The point of a tile object that its position names, from 0, 0 at the top left to 1, 1. */
  readonly pivot: Point;
  /** Where a tile of `size` is drawn when it is given `slot`, with the tileset's offset and fill mode. */
  drawnIn(size: Size, slot: Rect): Rect;
  /** The same for a cell of a tile layer, measured from the engine's cell box. */
  drawnInCell(size: Size, isTransposed?: boolean): Rect;
}

/** The grid of an isometric tileset. */
export function diamondOf(tileset: SourceRecord): Size | undefined {
  const grid = tileset.child('grid');
  if (grid?.text('orientation', '') !== 'isometric') return undefined;
  return {
    width: grid.whole('width', undefined, 1, LIMITS.imageSide),
    height: grid.whole('height', undefined, 1, LIMITS.imageSide),
  };
}

export function roundedRect({ x, y, width, height }: Rect): Rect {
  // Adding 0 turns -0 into 0.
  return {
    x: Math.round(x) + 0,
    y: Math.round(y) + 0,
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  };
}

function tilesOf(fields: SourceRecord): Map<number, SourceRecord> {
  const tiles = fields.raw('tiles');
  if (tiles === undefined || Array.isArray(tiles))
    return new Map(fields.list('tiles').map((tile) => [tile.whole('id', undefined, 0), tile]));
  // Before Tiled 1.2, an object by ID.
  const byId = fields.child('tiles');
  return new Map(
    Object.keys(tiles ?? {}).flatMap((id) => {
      const tile = byId?.child(id);
      return tile && /^\d{1,9}$/.test(id) ? [[Number(id), tile]] : [];
    }),
  );
}

function placementOf(
  fields: SourceRecord,
  { box, orientation }: MapGrid,
): Pick<TiledTileset, 'pivot' | 'drawnIn' | 'drawnInCell'> {
  const stated = fields.child('tileoffset');
  const offset = stated ? { x: stated.number('x', 0), y: stated.number('y', 0) } : ORIGIN;
  const takesCellSize = fields.choice('tilerendersize', ['tile', 'grid']) === 'grid';
  const keepsShape = fields.choice('fillmode', ['stretch', 'preserve-aspect-fit']) !== 'stretch';
  const chosen = fields.choice('objectalignment', ALIGNMENTS);
  const alignment = chosen !== 'unspecified' ? chosen : orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;

  const drawnIn = (size: Size, slot: Rect): Rect => {
    let [scaleX, scaleY] = [slot.width / size.width, slot.height / size.height];
    if (keepsShape) scaleX = scaleY = Math.min(scaleX, scaleY);
    const [width, height] = [size.width * scaleX, size.height * scaleY];
    return {
      x: slot.x + (slot.width - width) / 2 + offset.x * scaleX,
      y: slot.y + (slot.height - height) / 2 + offset.y * scaleY,
      width,
      height,
    };
  };
  const drawnInCell = (size: Size, isTransposed = false): Rect => {
    const { width, height } = takesCellSize ? box : size;
    const rect = drawnIn(size, { x: box.x, y: box.y + box.height - height, width, height });
    if (!isTransposed) return roundedRect(rect);
    // The turned slot stands on the same corner.
    const shift = (height - width + rect.width - rect.height) / 2;
    return roundedRect({
      x: rect.x + shift,
      y: rect.y + shift + rect.height - rect.width,
      width: rect.height,
      height: rect.width,
    });
  };
  return { pivot: { x: share('left', 'right'), y: share('top', 'bottom') }, drawnIn, drawnInCell };
}

function remembered(pieces: PieceById): PieceById {
  const known = new Map<number, ArtPiece | undefined>();
  return (id) => (known.has(id) ? known : known.set(id, pieces(id))).get(id);
}

/** Adds each tile's animation to the plan, whether or not the map uses it. */
function addAnimations(
  plan: PlanBuilder,
  name: string,
  tiles: ReadonlyMap<number, SourceRecord>,
  pieceOf: PieceById,
): Map<number, AnimatedPiece['animation']> {
  const figures = new Map<number, AnimatedPiece['animation']>();
  const animations: Animation[] = [];
  for (const [id, tile] of tiles) {
    try {
      const listed = tile.list('animation');
      const steps = listed.flatMap((step) => {
        const piece = pieceOf(step.whole('tileid', undefined, 0));
        return piece?.stored
          ? [{ piece, frame: piece.stored.ref, seconds: step.number('duration', undefined, 0) / 1000 }]
          : [];
      });
      const wording = (count: number): string =>
        `The animations of "${name}" lose ${countOf(count, 'frame')} whose tile has no picture.`;
      plan.report.loss('missing-frame', wording, { count: listed.length - steps.length });
      if (steps.length === 0) continue;
      const key = plan.claim('gani', `${name}-${id}`);
      animations.push(repeatingAnimation(key, steps));
      figures.set(id, { key, steps });
    } catch (error) {
      plan.report.leaveOut(`The animation of tile ${id} of "${name}"`, error);
    }
  }
  if (animations.length > 0) plan.add('gani', animations, name);
  return figures;
}

/** Adds a tileset's tilesheets, animations and terrains to the plan. */
export async function addTileset(
  plan: PlanBuilder,
  fields: SourceRecord,
  given: MapGrid | undefined,
): Promise<TiledTileset> {
  const grid = given ?? plainGrid({ width: 1, height: 1 });
  const name = fields.text('name', '').trim() || stemOf(fields.text('image', '') || fields.file);
  const tiles = tilesOf(fields);
  const placement = placementOf(fields, grid);
  const diamond = diamondOf(fields);
  const pieceOf = remembered(
    await (hasPicture(fields) ? atlasPieces : collectionPieces)({
      plan,
      fields,
      name,
      tiles,
      placement(size) {
        if (!given) return { size, reach: NO_EDGES };
        const rect = placement.drawnInCell(size);
        return { size: rect, reach: edgesBetween(boxOf(grid.cell), rect) };
      },
      collision(id, size) {
        const tile = tiles.get(id);
        try {
          return tile && collisionOf(tile, size, diamond, plan.report);
        } catch (error) {
          return plan.report.leaveOut(`The collision of tile ${id} of "${name}"`, error);
        }
      },
    }),
  );
  const animations = addAnimations(plan, name, tiles, pieceOf);
  const figure = (id: number): AnimatedPiece | undefined => {
    const piece = pieceOf(id);
    return piece && { piece, animation: animations.get(id) };
  };
  reportProperties(plan, fields);
  for (const tile of tiles.values()) reportProperties(plan, tile, classOf(tile));
  const isDiamond = grid.system === 'IsometricRhombic' || diamond !== undefined;
  await plan.report.attempt(`The terrain of "${name}"`, () =>
    addTerrains(plan, { fields, tiles, figure, isDiamond, grid }),
  );
  return { ...placement, figure, classOf: (id) => classOf(tiles.get(id)) };
}
