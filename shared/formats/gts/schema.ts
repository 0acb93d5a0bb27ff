import { jsonObject } from '../../core/json/tree';
import { isBlank } from '../../core/text';
import { list, record } from '../schema/record';
import { BOOL, BYTE, emptyAsAbsent, enumeration, INT, PATH, TEXT } from '../schema/scalars';
import { COLLISION_TYPE, INSETS, RECTANGLE, SIZE, SPACING } from '../schema/shared';
import { adapt, z, type ValueCodec } from '../schema/value';
import {
  DEFAULT_MASK,
  EMPTY_REGION,
  EMPTY_TILESHEET,
  imageLocation,
  type FrameOverride,
  type ImageRef,
  type Mask,
  type Region,
  type Tilesheet,
} from './model';

/** In memory a packed picture always has its archive. */
const IMAGE = adapt<Omit<ImageRef, 'namesOwnArchive'>, ImageRef>(
  record<Omit<ImageRef, 'namesOwnArchive'>>(
    {},
    {
      filePath: ['FilePath', PATH],
      assetsFilePath: ['AssetsFilePath', PATH],
      assetEntryName: ['AssetEntryName', TEXT],
    },
  ),
  (image, { job: { location } }) => {
    if (!location?.entry || !isBlank(image.filePath) || isBlank(image.assetEntryName)) return image;
    if (isBlank(image.assetsFilePath)) return { ...image, assetsFilePath: location.path };
    return image.assetsFilePath === location.path ? { ...image, namesOwnArchive: true } : image;
  },
  (image, { job: { location } }) =>
    !image.namesOwnArchive && location?.entry && imageLocation(image)?.path === location.path
      ? { ...image, assetsFilePath: undefined }
      : image,
);

const OVERRIDE = record<FrameOverride>(
  { xTile: 0, yTile: 0 },
  {
    xTile: ['XTile', INT],
    yTile: ['YTile', INT],
    collisionAdjust: ['CollisionAdjust', INSETS],
    collisionType: ['CollisionType', emptyAsAbsent(COLLISION_TYPE)],
  },
);

const REGION = record<Region>(EMPTY_REGION, {
  name: ['Name', TEXT],
  area: ['Area', RECTANGLE],
  tileSize: ['TileSize', SIZE],
  tilePadding: ['TilePadding', SPACING],
  regionMargin: ['RegionMargin', SPACING],
  overhang: ['Overhang', SPACING],
  collisionAdjust: ['CollisionAdjust', INSETS],
  collisionType: ['CollisionType', COLLISION_TYPE],
  frames: ['Frames', list(OVERRIDE, 'skip')],
});

const MASK = record<Mask>(DEFAULT_MASK, {
  red: ['Red', BYTE],
  green: ['Green', BYTE],
  blue: ['Blue', BYTE],
  alpha: ['Alpha', BYTE],
  tolerance: ['Tolerance', BYTE],
});

const SOURCE = record<{ kind: string | number }>(
  { kind: 'None' },
  { kind: ['Kind', enumeration(['None', 'LooseDefinitionFile', 'PackedDefinitionFile', 'Generated'], 'number')] },
);

/** Of all provenance the engine keeps only "generated", and only in a loose file. */
const GENERATED: ValueCodec<boolean> = {
  schema: z.boolean(),
  expected: SOURCE.expected,
  read: (node, place) => (SOURCE.read(node, place).kind === 'Generated' && !place.job.location?.entry) || undefined,
  write: (generated, { job }) =>
    generated && !job.location?.entry ? jsonObject([['Kind', { kind: 'number', text: '3' }]]) : undefined,
};

export const TILESHEET = record<Tilesheet>(EMPTY_TILESHEET, {
  name: ['Name', TEXT],
  image: ['Image', IMAGE],
  regions: ['Regions', list(REGION)],
  mask: ['Mask', MASK],
  premultiplyAlpha: ['PremultiplyAlpha', BOOL],
  generated: ['Source', GENERATED],
});
