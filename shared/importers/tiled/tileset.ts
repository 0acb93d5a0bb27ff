import { boxOf, edgesBetween, NO_EDGES, ORIGIN, type Point, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { stemOf } from '../../core/paths';
import { countOf } from '../../core/text';
import type { Animation } from '../../formats/gani/model';
import { addFrameFields } from '../common/entities';
import { roundedRect, type ArtPiece } from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import { SourceRecord } from '../common/sourceRecord';
import { repeatingAnimation, type AnimatedPiece } from '../common/tileArt';
import type { CustomTypes } from './customTypes';
import { classOf, hasPicture, TILED_ONLY } from './document';
import { plainGrid, type MapGrid } from './grid';
import { PropertyReader } from './properties';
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
  /** What the tileset says of a tile. Its objects inherit its class and properties. */
  tile(id: number): SourceRecord | undefined;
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

/** A tilesheet has no fields of its own, so those of the tileset go on its first frame. */
function addTileFields(
  plan: PlanBuilder,
  tileset: SourceRecord,
  tiles: ReadonlyMap<number, SourceRecord>,
  pieceOf: PieceById,
  properties: PropertyReader,
): void {
  const own = properties
    .valuesWithClass(tileset)
    .map((one) => ({ ...one, field: { ...one.field, name: `tileset.${one.field.name}` } }));
  const described = Array.from(tiles, ([id, tile]) => ({
    id,
    values: properties.valuesWithClass(tile, classOf(tile)),
  }));
  // Before Tiled 1.2, the properties of tiles were listed apart from them.
  const [older, kinds] = [tileset.child('tileproperties'), tileset.child('tilepropertytypes')];
  for (const id of older?.names() ?? []) {
    const tile = new SourceRecord({ properties: older?.raw(id), propertytypes: kinds?.raw(id) }, tileset.file);
    described.push({ id: Number(id), values: properties.valuesOf('', tile) });
  }
  described.push({ id: [0, ...tiles.keys()].find(pieceOf) ?? 0, values: own });
  addFrameFields(
    plan,
    described
      .filter(({ values }) => values.length > 0)
      .flatMap(({ id, values }) => {
        const ref = Number.isInteger(id) && id >= 0 ? pieceOf(id)?.stored?.ref : undefined;
        if (!ref)
          plan.report.loss(
            'missing-tile',
            (count) => `The properties of ${countOf(count, 'tile')} without a picture are left out.`,
          );
        return ref ? { ref, values } : [];
      }),
  );
}

/** Adds a tileset's tilesheets, animations and terrains to the plan. */
export async function addTileset(
  plan: PlanBuilder,
  fields: SourceRecord,
  given: MapGrid | undefined,
  types: CustomTypes,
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
  await plan.report.attempt(`What the properties of "${name}" hold`, () =>
    addTileFields(plan, fields, tiles, pieceOf, new PropertyReader(plan, types)),
  );
  plan.report.expectRead(fields, TILED_ONLY);
  const isDiamond = grid.system === 'IsometricRhombic' || diamond !== undefined;
  await plan.report.attempt(`The terrain of "${name}"`, () =>
    addTerrains(plan, { fields, tiles, figure, isDiamond, grid }),
  );
  return { ...placement, figure, tile: (id) => tiles.get(id) };
}
