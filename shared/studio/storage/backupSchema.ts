// What a backup holds, declared apart from the models in memory. Backups of every released version must stay readable,
// so a change to a model that no longer compiles here needs a conversion in `store` and `restore`, not a new schema.
import { z } from 'zod';
import type { ArchiveEdit } from '#shared/content/archiveEdits';
import type { Content } from '#shared/content/sidecar';
import { ASSET_TYPES } from '#shared/core/location';
import type { FormatId, Members } from '#shared/formats/document';

/** How one kind of document goes into a backup and comes out again. */
export interface BackupForm<V> {
  store(value: V): unknown;
  /** Undefined for what does not fit the schema. */
  restore(stored: unknown): V | undefined;
}

export const backupSchema = z.object({
  version: z.literal(1),
  kind: z.string(),
  /** As the kind's `BackupForm` stores it. */
  value: z.custom<unknown>((value) => value !== undefined),
  /** Of the file that the work started from. */
  baseVersion: z.string().optional(),
  suggestedPath: z.string(),
  member: z.int(),
  /** Set where it had no tab, or has no place of its own yet. */
  host: z.object({ id: z.string(), beside: z.boolean().optional() }).optional(),
});

export type Backup = z.infer<typeof backupSchema>;

function fits<T>(schema: z.ZodType<T>, value: unknown): value is T {
  return schema.safeParse(value).success;
}

/** Item by item, since zod cannot take an unbounded array. */
function list<T>(item: z.ZodType<T>): z.ZodType<readonly T[]> {
  return z.custom<readonly T[]>((value) => Array.isArray(value) && value.every((one) => fits(item, one)));
}

function table<K, V>(key: z.ZodType<K>, item: z.ZodType<V>): z.ZodType<ReadonlyMap<K, V>> {
  return z.custom<ReadonlyMap<K, V>>(
    (value) => value instanceof Map && [...value].every(([at, one]) => fits(key, at) && fits(item, one)),
  );
}

/** A draft may hold any number, also one that is not finite. */
const number = z.custom<number>((value) => typeof value === 'number');
const [text, flag] = [z.string(), z.boolean()];
const maybeText = text.optional();
const named = <const Names extends readonly [string, ...string[]]>(
  ...names: Names
): z.ZodType<Names[number] | number> => z.union([z.enum(names), number]) as z.ZodType<Names[number] | number>;

const point = z.object({ x: number, y: number });
const size = z.object({ width: number, height: number });
const edges = z.object({ left: number, top: number, right: number, bottom: number });
const collisionType = named('None', 'Blocking', 'Trigger');
const frame = z.object({ tilesheet: text, regionName: text, xTile: number, yTile: number });
const packed = { assetsFilePath: maybeText, assetEntryName: maybeText };
const sources = list(
  z.object({ selector: text, kind: named('LooseDefinitionFile', 'PackedDefinitionFile'), path: maybeText, ...packed }),
);

/** What tiles and sprites have in common. */
const placed = {
  frame: frame.optional(),
  animationKey: maybeText,
  startAnimation: flag,
  visible: flag,
  enableFog: flag,
  adjustCollisionArea: edges,
  adjustCollisionAreaByFrame: flag,
  collisionType,
  collisionTypeByFrame: flag,
  collisionProfileName: maybeText,
};
const tile = z.object({
  ...placed,
  enableAnimator: flag,
  transform: named(
    'Identity',
    'Rotate90',
    'Rotate180',
    'Rotate270',
    'FlipHorizontal',
    'FlipVertical',
    'FlipDiagonal',
    'FlipAntiDiagonal',
  ),
});
const tileIdentity = z.object({ id: maybeText, nickname: maybeText });

const tiles = z.object({
  /** 32×32 cells each, under row × 512 + column of the chunk. A cell holds 0, or n for the nth of `palette`. */
  chunks: table(
    number,
    z.custom<Uint32Array>((cells) => cells instanceof Uint32Array && cells.length === 1024),
  ),
  palette: list(tile),
  identities: table(number, tileIdentity),
  strays: list(z.object({ ...point.shape, ...tileIdentity.shape, state: tile })),
  count: number,
});

const layer = z.object({
  id: text,
  coordinateSystemType: named(
    'Orthogonal',
    'IsometricRhombic',
    'IsometricAxial',
    'HexAxialFlatTop',
    'HexAxialPointedTop',
    'ObliqueRight',
    'ObliqueLeft',
  ),
  ...{ columns: number, rows: number, tileWidth: number, tileHeight: number, zOrder: number, parallax: number },
  ...{ visible: flag, wrapHorizontally: flag, wrapVertically: flag, showGridLines: flag, showCollisionBoxes: flag },
  originPx: point,
  defaultTileCollisionProfile: text,
  tiles,
});

const region = z.object({
  name: text,
  area: point.extend(size.shape),
  tileSize: size,
  ...{ tilePadding: edges, regionMargin: edges, overhang: edges, collisionAdjust: edges, collisionType },
  frames: list(
    z.object({
      xTile: number,
      yTile: number,
      collisionAdjust: edges.optional(),
      collisionType: collisionType.optional(),
    }),
  ),
});

const sprite = z.object({
  ...placed,
  ...{ id: text, nickname: maybeText, sceneId: text, sceneLayerId: text, position: point, renderSize: size },
  ...{ zOrder: number, rotation: number, nudgeX: number, nudgeY: number, collisionsEnabled: flag },
  horizAlign: named('Left', 'Center', 'Right'),
  vertAlign: named('Top', 'Middle', 'Bottom'),
});

const sound = z.object({
  ...{ key: text, sourceKind: named('LooseFile', 'PackedAsset', 'Uri'), filePath: maybeText, ...packed },
  ...{
    sourceUri: maybeText,
    sourceExtension: maybeText,
    volume: number,
    pan: number,
    playbackSpeed: number,
    isLooping: flag,
  },
});

/** A record may also hold `extra`, with the file's unknown properties and comments, which is passed on unread. */
const MEMBERS = {
  gts: z.object({
    name: text,
    image: z.object({ filePath: maybeText, ...packed, namesOwnArchive: flag.optional() }),
    regions: list(region),
    mask: z.object({ red: number, green: number, blue: number, alpha: number, tolerance: number }).optional(),
    premultiplyAlpha: flag,
    generated: flag.optional(),
  }),
  gani: z.object({
    ...{ key: text, throttleTime: number, cycleType: named('Simple', 'Repeating', 'PingPong') },
    ...{ hideTileOnCycleEnd: flag, nextCycleKey: maybeText, tilesheetSources: sources },
    frames: list(frame.extend({ durationSeconds: number.optional() })),
  }),
  gscn: z.object({
    ...{ id: text, collisionGroups: list(text), tilesheetSources: sources, animationSources: sources },
    collisionProfiles: list(
      z.object({ name: text, collisionGroup: text, collidesWith: list(text), collidesWithAll: flag }),
    ),
    layers: list(layer),
  }),
  gspr: z.object({
    key: text,
    sprites: list(sprite),
    tilesheetSources: sources,
    sceneSources: sources,
    animationSources: sources,
  }),
  gsnd: z.object({ key: text, resources: list(sound) }),
};

type StoredMembers = { [F in FormatId]: z.infer<(typeof MEMBERS)[F]> };

/** Today each model has the stored shape. These two are where the compiler checks that. */
const storeMembers = (members: Members): StoredMembers => members;
const restoreMembers = (members: StoredMembers): Members => members;

export function contentBackup<F extends FormatId>(format: F): BackupForm<Content<F>> {
  const schema = z.object({
    definitions: z.object({ format: z.literal(format), members: list<unknown>(MEMBERS[format]) }),
    sidecar: table(text, z.record(text, z.unknown())),
  });
  const convert = <From, To>(members: readonly unknown[], by: (all: From) => To): unknown[] =>
    members.map((member) => (by({ [format]: member } as From) as Record<F, unknown>)[format]);
  return {
    store: ({ definitions, sidecar }) => ({
      definitions: { ...definitions, members: convert(definitions.members, storeMembers) },
      sidecar,
    }),
    restore(stored) {
      if (!fits(schema, stored)) return undefined;
      const members = convert(stored.definitions.members, restoreMembers) as Members[F][];
      return { definitions: { ...stored.definitions, format, members }, sidecar: stored.sidecar };
    },
  };
}

const entryId = z.object({ type: z.enum(ASSET_TYPES), name: text });
const pendingEdits = z.object({
  edits: list(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('put'),
        id: entryId,
        from: z.object({ path: text, entry: entryId.optional() }),
        size: number,
        version: maybeText,
      }),
      z.object({ kind: z.literal('delete'), id: entryId, version: maybeText }),
      z.object({ kind: z.literal('rename'), id: entryId, name: text }),
      z.object({ kind: z.literal('password'), secret: text.nullable() }),
    ]),
  ),
});

export const ARCHIVE_BACKUP: BackupForm<{ readonly edits: readonly ArchiveEdit[] }> = {
  store: (pending): z.infer<typeof pendingEdits> => pending,
  restore: (stored) => (fits(pendingEdits, stored) ? stored : undefined),
};
