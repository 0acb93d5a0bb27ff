// The layers that become tiles: tile layers and backgrounds.

import type { Size } from '../../core/geometry';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { DEFAULT_REGION } from '../../formats/common';
import type { Layer } from '../../formats/gscn/model';
import { EMPTY_TILESHEET } from '../../formats/gts/model';
import { editGrid } from '../../grid/gridEditor';
import { EMPTY_GRID } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../../grid/tileState';
import { filledPixels, type Rgba } from '../../pictures/paint';
import { orAbsent } from '../../core/orAbsent';
import { frameAtIndex, packSheet } from '../common/packing';
import type { SourceRecord } from '../common/sourceRecord';
import { checkLayerSize, isInherited, readCells, tileIndexOf, transformOf, type Cells } from './cells';
import { colourIn, layersIn, type RoomContext } from './roomParts';
import type { GameMakerTileset } from './tilesets';
import { referenceIn } from './yy';

/** Of a plain colour's picture, which is stretched over the room. */
const SWATCH: Size = { width: 8, height: 8 };

function tileFor({ name, region, animationKeys }: GameMakerTileset, value: number): TileState {
  const index = tileIndexOf(value);
  const animationKey = animationKeys.get(index);
  const frame = frameAtIndex(name, region, index);
  return {
    ...DEFAULT_TILE,
    frame,
    transform: transformOf(value),
    animationKey,
    startAnimation: animationKey !== undefined,
  };
}

async function reportInherited(context: RoomContext, name: string, cells: Cells): Promise<void> {
  const parentRoom = referenceIn(context.room, 'parentRoom');
  if (!parentRoom || !cells.values.some(isInherited)) return;
  const parent = await orAbsent(async () => {
    const layers = layersIn(await context.project.load(parentRoom));
    const tiles = layers.find(({ record }) => record.text('name', '') === name)?.record.child('tiles');
    return tiles && readCells(tiles);
  });
  if (!parent) return;
  const count = cells.values.reduce((sum, value, cell) => {
    const [x, y] = [cell % cells.width, Math.floor(cell / cells.width)];
    const theirs = x < parent.width ? (parent.values[y * parent.width + x] ?? 0) : 0;
    return sum + Number(isInherited(value) && tileIndexOf(value) === 0 && tileIndexOf(theirs) > 0);
  }, 0);
  const wording = (all: number): string =>
    `In the layer "${name}", the parent room has a tile in ${countOf(all, 'cell')} that this room stores as empty.`;
  context.builder.report.loss('inherited-tiles', wording, { count, location: { path: context.room.file } });
}

export async function tileLayer(context: RoomContext, record: SourceRecord): Promise<Partial<Layer>> {
  const cells = readCells(record.requiredChild('tiles'));
  const name = record.text('name', '');
  const tilesetId = referenceIn(record, 'tilesetId');
  const tileset = tilesetId && (await context.tilesets.get(tilesetId));
  const count = tileset?.count ?? 0;
  const used = cells.values.reduce((sum, value) => sum + Number(tileIndexOf(value) > 0), 0);
  context.reserve(used);
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const interned = new Map<number, number>();
    cells.values.forEach((value, cell) => {
      if (!tileset || tileIndexOf(value) === 0 || tileIndexOf(value) >= count) return;
      const state = interned.get(value) ?? editor.intern(tileFor(tileset, value));
      interned.set(value, state);
      editor.setValue(cell % cells.width, Math.floor(cell / cells.width), state);
    });
  });
  const cause = tileset
    ? `"${tileset.name}" has no such tile`
    : tilesetId
      ? `"${tilesetId.name}" was not imported`
      : 'it has no tileset';
  const wording = (all: number): string => `The layer "${name}" loses ${countOf(all, 'tile')}: ${cause}.`;
  context.builder.report.loss('lost-tiles', wording, { count: used - tiles.count, location: { path: record.file } });
  await reportInherited(context, name, cells);
  const originPx = { x: 0 - record.whole('x', 0), y: 0 - record.whole('y', 0) };
  const size = tileset && { tileWidth: tileset.region.tileSize.width, tileHeight: tileset.region.tileSize.height };
  return { columns: cells.width, rows: cells.height, ...size, originPx, tiles };
}

function swatch({ builder, colours }: RoomContext, colour: Rgba): TileState {
  const hex = colour.map((channel) => channel.toString(16).padStart(2, '0')).join('');
  const tilesheet = memo(colours, hex, () => {
    const { pixels, regions } = packSheet([
      { name: DEFAULT_REGION, tileSize: SWATCH, frames: [filledPixels(SWATCH, colour)] },
    ]);
    const name = builder.claim('gts', `colour-${hex}`);
    builder.add('gts', [{ ...EMPTY_TILESHEET, name, image: builder.addPicture(name, pixels), regions }]);
    return name;
  });
  return { ...DEFAULT_TILE, frame: { tilesheet, regionName: DEFAULT_REGION, xTile: 0, yTile: 0 } };
}

/** Where copies start along one axis, and how many there are. */
function repeats(isTiled: boolean, offset: number, step: number, length: number): [start: number, count: number] {
  if (!isTiled) return [offset, 1];
  const start = offset - Math.ceil(offset / step) * step;
  return [start, Math.ceil((length - start) / step)];
}

/** A plain colour becomes one tile as large as the room, and a sprite one tile for each copy. */
export async function backgroundLayer(context: RoomContext, record: SourceRecord): Promise<Partial<Layer>> {
  const { sprites, size, builder } = context;
  const [spriteId, colour] = [referenceIn(record, 'spriteId'), colourIn(record)];
  const sheet = spriteId && (await sprites.get(spriteId));
  const cell = sheet && !record.flag('stretch') ? sheet.sprite : size;
  const along = (flag: string, offset: string, side: keyof Size): [number, number] =>
    sheet ? repeats(record.flag(flag), Math.round(record.number(offset, 0)) | 0, cell[side], size[side]) : [0, 1];
  const [[x, columns], [y, rows]] = [along('htiled', 'x', 'width'), along('vtiled', 'y', 'height')];
  checkLayerSize(record, { width: columns, height: rows });
  context.reserve(columns * rows);

  let tile: TileState | undefined;
  if (sheet) {
    const { speed, isPerGameFrame } = sheet.sprite;
    const hasOwnSpeed = record.flag('userdefinedAnimFPS');
    const isComparable = speed !== 0 && isPerGameFrame === (record.whole('animationSpeedType', 0) === 1);
    const pace = hasOwnSpeed && isComparable ? record.number('animationFPS', speed) / speed : 1;
    if (hasOwnSpeed && !isComparable && sheet.pixels.length > 1) {
      builder.report.loss('background-speed', `A background plays "${sheet.name}" at the sprite's speed, not its own.`);
    }
    tile = { ...DEFAULT_TILE, ...sprites.showing(sprites.withLook(sheet, { colour }), 0, pace) };
  } else if (!spriteId && colour[3] > 0) tile = swatch(context, colour);
  if (sheet && (record.number('hspeed', 0) !== 0 || record.number('vspeed', 0) !== 0)) {
    builder.report.loss(
      'background-scroll',
      (count) => `The scrolling of ${countOf(count, 'background')} is left out.`,
    );
  }
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    for (let row = 0; tile && row < rows; row++) editor.fillRun(0, row, columns, editor.intern(tile));
  });
  return { columns, rows, tileWidth: cell.width, tileHeight: cell.height, originPx: { x: 0 - x, y: 0 - y }, tiles };
}
