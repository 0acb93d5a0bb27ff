import { boxOf, edgesBetween, intersection, NO_EDGES, sameEdges, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { EMPTY_TILESHEET } from '../../formats/gts/model';
import { frameAt, frameRect, hasFrame } from '../../formats/gts/slicing';
import { copyArea } from '../../pictures/paint';
import { encodePng } from '../../pictures/png';
import { firstAseFrame } from '../aseprite/flatten';
import { isAseFile } from '../aseprite/parse';
import { addLoneFrame, EXACT_FIT, gridRegion, type ArtPiece } from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import { readPicture, type SourcePicture } from '../common/sourceFiles';
import type { SourceRecord } from '../common/sourceRecord';

export interface LdtkTileset {
  readonly tileSize: number;
  /** Any rectangle of its picture; undefined if that lies outside. */
  piece(area: Rect): ArtPiece | undefined;
}

/** Why a tileset has no pictures. A broken one has been reported. */
export type NoTileset = 'built-in' | 'broken';

/** LDtk reads Aseprite files as pictures too. */
export async function ldtkPicture(plan: PlanBuilder, project: SourceRecord, path: string): Promise<SourcePicture> {
  const file = await plan.files.read(path, project.file);
  if (!isAseFile(file.bytes)) return readPicture(file);
  plan.report.note('flattened', 'The first frame of this Aseprite file is used as a PNG, with no link to it.', {
    location: { path: file.path },
  });
  return readPicture({ path: `${file.path.replace(/\.\w+$/, '')}.png`, bytes: encodePng(firstAseFrame(file)) });
}

async function addTileset(plan: PlanBuilder, fields: SourceRecord): Promise<LdtkTileset> {
  const length = (name: string): number => fields.whole(name, 0, 0, LIMITS.imageSide);
  const tileSize = fields.whole('tileGridSize', undefined, 1, LIMITS.imageSide);
  const [margin, spacing] = [length('padding'), length('spacing')];
  const picture = await ldtkPicture(plan, fields, fields.text('relPath'));
  const { pixels } = picture;
  const sliced = gridRegion(picture, { width: tileSize, height: tileSize }, margin, spacing);
  const region = hasFrame(sliced, 0, 0) ? sliced : gridRegion(picture, boxOf(picture), 0, 0);
  const name = plan.claim('gts', fields.text('identifier'));
  plan.add('gts', [{ ...EMPTY_TILESHEET, name, image: plan.copyPicture(picture), regions: [region] }]);
  const tags = fields.list('enumTags').reduce((sum, tag) => sum + tag.items('tileIds').length, 0);
  const wording = (count: number): string =>
    `The tileset "${name}" loses ${countOf(count, 'tag or custom text', 'tags and custom texts')} of its tiles.`;
  plan.report.loss('properties', wording, { count: tags + fields.items('customData').length });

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
