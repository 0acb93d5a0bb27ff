import { boxOf, edgesBetween, intersection, NO_EDGES, sameEdges, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { EMPTY_TILESHEET } from '../../formats/gts/model';
import { frameAt, frameRect, hasFrame, regionGrid } from '../../formats/gts/slicing';
import { copyArea } from '../../pictures/paint';
import { addFrameFields } from '../common/entities';
import { plainValue } from '../common/importedTypes';
import { addLoneFrame, EXACT_FIT, gridRegion, type ArtPiece } from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';

export interface LdtkTileset {
  readonly tileSize: number;
  /** Any rectangle of its picture; undefined if that lies outside. */
  piece(area: Rect): ArtPiece | undefined;
}

/** Why a tileset has no pictures. A broken one has been reported. */
export type NoTileset = 'built-in' | 'broken';

async function addTileset(plan: PlanBuilder, fields: SourceRecord): Promise<LdtkTileset> {
  const length = (name: string): number => fields.whole(name, 0, 0, LIMITS.imageSide);
  const tileSize = fields.whole('tileGridSize', undefined, 1, LIMITS.imageSide);
  const [margin, spacing] = [length('padding'), length('spacing')];
  const picture = await plan.files.picture(fields.text('relPath'), fields.file);
  const { pixels } = picture;
  const sliced = gridRegion(picture, { width: tileSize, height: tileSize }, margin, spacing);
  const region = hasFrame(sliced, 0, 0) ? sliced : gridRegion(picture, boxOf(picture), 0, 0);
  const name = plan.claim('gts', fields.text('identifier'));
  plan.add('gts', [{ ...EMPTY_TILESHEET, name, image: plan.copyPicture(picture), regions: [region] }]);
  const { columns } = regionGrid(region);
  const tags = new Map<number, string[]>();
  for (const tag of fields.list('enumTags'))
    for (const id of tag.numbers('tileIds')) memo(tags, id, () => []).push(tag.text('enumValueId'));
  const described = [
    ...Array.from(tags, ([id, names]) => ({ id, value: plainValue('tags', names) })),
    ...fields
      .list('customData')
      .map((data) => ({ id: data.whole('tileId'), value: plainValue('data', data.text('data', '')) })),
  ];
  // LDtk counts a column that is cut off by the picture's edge.
  const across = fields.whole('__cWid', 0, 0) || columns;
  const frames = described
    .map(({ id, value }) => ({
      ref: { tilesheet: name, regionName: region.name, xTile: id % across, yTile: Math.floor(id / across) },
      values: [value],
    }))
    .filter(({ ref }) => hasFrame(region, ref.xTile, ref.yTile));
  addFrameFields(plan, frames);
  plan.report.loss(
    'missing-tile',
    (count) =>
      `The tileset "${name}" loses ${countOf(count, 'tag or custom text', 'tags and custom texts')} of tiles outside its picture.`,
    { count: described.length - frames.length },
  );

  const create = (area: Rect): ArtPiece | undefined => {
    const inside = intersection(area, boxOf(picture));
    if (!inside) return undefined;
    const { x: xTile, y: yTile } = frameAt(region, area);
    const isFrame =
      hasFrame(region, xTile, yTile) && sameEdges(edgesBetween(frameRect(region, xTile, yTile), area), NO_EDGES);
    const own = isFrame ? { ...EXACT_FIT, ref: { tilesheet: name, regionName: region.name, xTile, yTile } } : undefined;
    const stored = own ?? (pixels ? undefined : addLoneFrame(plan, `${name}-part`, picture, { area: inside }));
    return { width: area.width, height: area.height, stored, pixels: pixels && (() => copyArea(pixels, area)) };
  };
  const pieces = new Map<string, ArtPiece | undefined>();
  return {
    tileSize,
    piece: (area) => memo(pieces, `${area.x},${area.y},${area.width},${area.height}`, () => create(area)),
  };
}

/** Adds every tileset that has a picture, used or not. */
export async function addTilesets(
  plan: PlanBuilder,
  definitions: ReadonlyMap<number, SourceRecord>,
): Promise<Map<number, LdtkTileset | NoTileset>> {
  const tilesets = new Map<number, LdtkTileset | NoTileset>();
  for (const [uid, fields] of definitions) {
    if (!fields.has('relPath')) tilesets.set(uid, fields.has('embedAtlas') ? 'built-in' : 'broken');
    else
      tilesets.set(
        uid,
        (await plan.report.attempt(`The tileset "${fields.text('identifier', '')}"`, () => addTileset(plan, fields))) ??
          'broken',
      );
  }
  return tilesets;
}

/** Ends a sentence about what is left out. */
export function whyMissing(tileset: LdtkTileset | NoTileset | undefined): string {
  return tileset === 'built-in'
    ? "drawn with LDtk's built-in icons, which are in no file"
    : 'for which no tileset has a picture';
}
