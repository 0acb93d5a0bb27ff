// Make Terrain: from a block of frames to the terrains that it may be.
import { ContentError } from '../../../core/diagnostics';
import { sameCaseless, uniqueName } from '../../../core/text';
import type { Picture } from '../../../drawing/art';
import { DEFAULT_REGION } from '../../../formats/common';
import type { Animation } from '../../../formats/gani/model';
import type { Tilesheet } from '../../../formats/gts/model';
import { framesOf, type FrameBlock } from '../../frameBlock';
import type { Terrain, TerrainTile, TerrainFrame, Turning } from '../model';
import type { TileShape } from '../shape';
import { missingMasks } from '../turning';
import { withAnimations } from './animations';
import { GroundFinder } from './ground';
import type { Reading } from './reading';
import { readingsOf } from './readings';
import { SheetPixels } from './sheetPixels';

/** More than any set needs, variants included. */
const MAX_BLOCK_FRAMES = 256;

export interface TerrainSource {
  readonly block: FrameBlock;
  readonly sheet: Tilesheet;
  readonly picture: Pick<Picture, 'width' | 'height' | 'read'>;
  readonly shape: TileShape;
  /** The tilesheet's terrains so far. */
  readonly others: readonly Terrain[];
  readonly animations?: readonly Animation[];
  /** The frames of this tilesheet on the active layer, commonest first. */
  readonly painted?: readonly TerrainFrame[];
}

/** One reading of a block. */
export interface TerrainProposal {
  readonly title: string;
  /** Of the new terrain. */
  readonly name: string;
  /** All of the tilesheet's, since the new one may bring a ground or become one. */
  readonly terrains: readonly Terrain[];
}

function tilesOf({ masks, extras }: Reading, frames: readonly TerrainFrame[]): TerrainTile[] {
  return frames.flatMap((frame, index) => {
    const mask = masks[index];
    const own = extras?.get(index)?.flatMap(({ index: at, dx, dy }) => (frames[at] ? { ...frames[at], dx, dy } : []));
    return mask === undefined ? [] : { ...frame, mask, ...(own && { extras: own }) };
  });
}

const TURNED_WHERE_MISSING: Turning = {
  flipsHorizontally: true,
  flipsVertically: true,
  rotates: true,
  onlyWhereMissing: true,
};

/** The likeliest first. Each is named after the block's region or tilesheet. */
export function proposeTerrains(source: TerrainSource): TerrainProposal[] {
  const { block, shape, others, animations = [], painted = [] } = source;
  const { width, height } = block.cells;
  if (width * height > MAX_BLOCK_FRAMES) {
    throw new ContentError({
      code: 'too-large',
      message: `${width}×${height} frames are too many for one terrain; the most is ${MAX_BLOCK_FRAMES}.`,
      remedy: 'Drag across the frames of one set only.',
    });
  }
  const sheet = new SheetPixels(source.sheet, source.picture);
  const frames = framesOf(block).map(({ regionName, xTile, yTile }) => ({ regionName, xTile, yTile }));
  const tiles = frames.flatMap((frame) => sheet.tileOf(frame) ?? []);
  const [first] = tiles;
  if (!first || tiles.length < frames.length) {
    throw new ContentError({
      code: 'outside-picture',
      message: `Some of these frames lie outside the picture of "${block.tilesheet}".`,
      remedy: 'Choose frames inside it, or mend the region.',
    });
  }
  const wanted = sameCaseless(block.regionName, DEFAULT_REGION) ? block.tilesheet : block.regionName;
  const name = uniqueName(
    wanted,
    others.map((other) => other.name),
  );
  const readings = readingsOf({
    ...shape,
    pixels: tiles.map(({ pixels }) => pixels),
    columns: width,
    overhang: first.overhang,
  });
  const made = readings.map((reading) => ({
    title: reading.title,
    terrain: withAnimations({ name, kind: reading.kind, ...shape, tiles: tilesOf(reading, frames) }, sheet, animations),
  }));
  const [best] = made;
  if (!best || best.terrain.tiles.length === 0) {
    throw new ContentError({
      code: 'empty-frames',
      message: `These frames of "${block.tilesheet}" have nothing in them.`,
      remedy: 'Drag across the tiles of one set.',
    });
  }
  const completed = made
    .filter(({ terrain }) => terrain.kind !== 'plain')
    .slice(0, 1)
    .flatMap(({ terrain }) => {
      const turned = { ...terrain, turning: TURNED_WHERE_MISSING };
      return missingMasks(turned).length < missingMasks(terrain).length / 2
        ? { title: 'With turned tiles', terrain: turned }
        : [];
    });
  const finder = new GroundFinder(sheet, painted);
  return made.toSpliced(1, 0, ...completed).map(({ title, terrain }) => ({
    title,
    name,
    terrains: finder.add(terrain, others).map((one) => (one.inferred ? withAnimations(one, sheet, animations) : one)),
  }));
}
