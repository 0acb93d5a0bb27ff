import { DEFAULT_MASK, type Mask } from '../../formats/gts/model';
import { applyColourKey } from '../../pictures/colourKey';
import { hexOf } from '../../pictures/grid/colour';
import type { Rgba } from '../../pictures/paint';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceFile, SourcePicture } from '../common/sourceFiles';
import type { SourceRecord } from '../common/sourceRecord';
import { jsonFields, textHead } from '../common/sourceText';
import { base64Bytes } from './cellData';
import { xmlFields } from './xml';

/** A map, tileset or template in either form. */
export function tiledFields(file: SourceFile): SourceRecord {
  return textHead(file.bytes).startsWith('<') ? xmlFields(file) : jsonFields(file);
}

/** `#RRGGBB` or `#AARRGGBB`; the sign is optional. */
export function colourOf(fields: SourceRecord, name: string): Rgba | undefined {
  const text = fields.text(name, '');
  if (text === '') return undefined;
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? [];
  if (rgb === undefined) return fields.fail(`"${name}" must be a colour such as #ff00ff.`, name);
  const value = parseInt(rgb, 16);
  return [value >> 16, (value >> 8) & 255, value & 255, parseInt(alpha, 16)];
}

/** Its pixels are those that show: the mask has been applied to them. */
export interface KeyedPicture extends SourcePicture {
  readonly mask?: Mask;
}

export function hasPicture(fields: SourceRecord): boolean {
  return fields.text('image', '') !== '' || fields.has('imagedata');
}

/** That of a tileset, a tile or an image layer, in a file or embedded. */
export async function keyedPictureOf(plan: PlanBuilder, fields: SourceRecord, name: string): Promise<KeyedPicture> {
  const source = fields.text('image', '');
  const embedded =
    /^data:[^,]*;base64,(.*)/s.exec(source)?.[1] ?? (source === '' ? fields.text('imagedata') : undefined);
  const picture =
    embedded === undefined
      ? await plan.files.picture(source, fields.file)
      : {
          ...(await plan.files.decode({ path: fields.file, bytes: base64Bytes(fields, embedded) })),
          path: `${name}.png`,
        };
  const key = colourOf(fields, 'transparentcolor');
  if (!key) return picture;
  const mask = { ...DEFAULT_MASK, red: key[0], green: key[1], blue: key[2], tolerance: 0 };
  const pixels = picture.pixels && { ...picture.pixels, data: picture.pixels.data.slice() };
  if (pixels) applyColourKey(pixels, mask);
  return { ...picture, pixels, mask };
}

/** Of a tile or an object. Tiled 1.9 alone calls it `class`. */
export function classOf(fields: SourceRecord | undefined): string {
  return fields?.text('type', '') || fields?.text('class', '') || '';
}

/** `#rrggbb`, unless it is absent or wholly transparent. */
export function hexColourOf(fields: SourceRecord, name: string): string | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 0] = colourOf(fields, name) ?? [];
  return alpha > 0 ? hexOf({ red, green, blue }) : undefined;
}

/** What means nothing outside Tiled's own window, or only repeats what is read elsewhere. */
export const TILED_ONLY = new RegExp(
  `(?:^|\\.)(?:${[
    'version|tiledversion|compressionlevel|nextlayerid|nextobjectid|editorsettings|locked',
    'tilecount|tilewidth|tileheight|imagewidth|imageheight|imageformat|firstgid|startx|starty|encoding|compression',
    'layers\\.(?:id|x|y|width|height|color)|grid\\.(?:width|height)',
    'objectgroup\\.(?:id|name|type|draworder|opacity|visible)|objectgroup\\.objects\\.(?:id|visible)',
    '(?:wangsets|colors|terrains)\\.(?:tile|color|type)',
    // These count only on other grids.
    'hexsidelength|staggeraxis|staggerindex|renderorder',
  ].join('|')})$|^(?:type|infinite|backgroundcolor)$`,
);
