import type { JsonPath } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import type { Location } from '../../core/location';
import { foldCase, isBlank } from '../../core/text';
import type { TileGrid } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { sourceAt, sourceLocation, type FrameRef, type SourceRef } from '../common';
import { FORMATS } from '../document';
import { SOURCE_LISTS, type SourceListKey } from '../schema/shared';

export interface FileReference {
  readonly location: Location;
  /** Of the record that holds it. */
  readonly path: JsonPath;
  /** In a sidecar: what holds it, such as a terrain. */
  readonly item?: string;
  readonly isMention?: boolean;
}

export type PartKind = 'region' | 'layer' | 'profile' | 'group';

export interface Name {
  /** A tilesheet's name, an animation's key or a scene's ID. */
  readonly name: string;
  /** A region of the tilesheet, or a layer, collision profile or collision group of the scene. */
  readonly part?: string;
  /** The column and row of a frame of that region. */
  readonly frame?: Pick<FrameRef, 'xTile' | 'yTile'>;
  /** The frame is gone, and another has its place. */
  readonly isDisplaced?: boolean;
}

export interface NameReference extends Name {
  /** The format of what is named. */
  readonly kind: 'gts' | 'gani' | 'gscn';
  /** Present with `part`. */
  readonly partKind?: PartKind;
  /** Present where it names one frame. */
  readonly frame?: FrameRef;
  /** The selector of a source says where a name is found, and is no use of it. */
  readonly isSource: boolean;
  /** For tiles, of their layer's `Tiles`. */
  readonly path: JsonPath;
  /** One of the tiles. */
  readonly cell?: Point;
  /** How many tiles it stands for; otherwise 1. */
  readonly count: number;
  /** In a sidecar: what holds it, such as a terrain. */
  readonly item?: string;
  /** It follows a rename, but does not keep what it names in use. */
  readonly isMention?: boolean;
}

export type Spot = Pick<NameReference, 'path' | 'cell' | 'count' | 'item' | 'isMention'>;

/** Sees each reference of a member, and gives what it is to become. What it leaves alone keeps its identity. */
export interface Visitor {
  file(reference: FileReference): Location;
  name(reference: NameReference): Name;
  tiles(grid: TileGrid, path: JsonPath, visit: (state: TileState, spot: Spot) => TileState): TileGrid;
}

export function spotAt(...path: JsonPath): Spot {
  return { path, count: 1 };
}

/** The very same value if nothing differs. A property that becomes undefined is removed. */
export function changed<T extends object>(value: T, changes: Partial<T>): T {
  const keys = (Object.keys(changes) as (keyof T)[]).filter((key) => changes[key] !== value[key]);
  if (keys.length === 0) return value;
  const result = { ...value, ...changes };
  for (const key of Object.keys(changes) as (keyof T)[]) if (result[key] === undefined) delete result[key];
  return result;
}

/** An item for which `visit` gives undefined is left out. */
export function visitEach<T>(items: readonly T[], visit: (item: T, index: number) => T | undefined): readonly T[] {
  const visited = items.map(visit);
  return visited.every((item, index) => item === items[index]) ? items : visited.filter((item) => item !== undefined);
}

/** Where a file is to be, or undefined if it stays. A change of letter case is a move. */
export function visitFile(visitor: Visitor, location: Location | undefined, path: JsonPath): Location | undefined {
  const next = location && visitor.file({ location, path });
  return next?.path === location?.path && next?.entry?.name === location?.entry?.name ? undefined : next;
}

function visitFrameName(visitor: Visitor, frame: FrameRef, spot: Spot): Name {
  const { tilesheet, regionName } = frame;
  // Spelled out, since spreading is several times slower and this runs for every frame of a project.
  const { path, cell, count, item, isMention } = spot;
  return visitor.name({
    kind: 'gts',
    name: tilesheet,
    part: regionName,
    partKind: 'region',
    frame,
    isSource: false,
    path,
    cell,
    count,
    item,
    isMention,
  });
}

/** The frame under its new names and at its new column and row. Keep all of the result. */
export function visitFrame<Frame extends FrameRef>(visitor: Visitor, frame: Frame, spot: Spot): Frame {
  const { tilesheet, regionName } = frame;
  if (isBlank(tilesheet)) return frame;
  const { name, part = regionName, frame: { xTile, yTile } = frame } = visitFrameName(visitor, frame, spot);
  const stays = name === tilesheet && part === regionName && xTile === frame.xTile && yTile === frame.yTile;
  return stays ? frame : { ...frame, tilesheet: name, regionName: part, xTile, yTile };
}

/** A frame of a tilesheet that goes without saying. */
export type OwnFrame = Pick<FrameRef, 'regionName' | 'xTile' | 'yTile'>;

export function ownFrameKey({ regionName, xTile, yTile }: OwnFrame): string {
  return `${foldCase(regionName)} ${xTile}, ${yTile}`;
}

/** For data that describes a frame of `tilesheet`. Undefined where it would come to describe another frame. */
export function visitOwnFrame<Item extends OwnFrame>(
  visitor: Visitor,
  tilesheet: string,
  item: Item,
  spot: Spot,
): Item | undefined {
  const { regionName, xTile, yTile } = item;
  const {
    part = regionName,
    frame = item,
    isDisplaced,
  } = visitFrameName(visitor, { tilesheet, regionName, xTile, yTile }, spot);
  if (isDisplaced) return undefined;
  const stays = part === regionName && frame.xTile === xTile && frame.yTile === yTile;
  return stays ? item : { ...item, regionName: part, xTile: frame.xTile, yTile: frame.yTile };
}

export function visitAnimationKey(visitor: Visitor, key: string | undefined, spot: Spot): string | undefined {
  return isBlank(key) ? key : visitor.name({ kind: 'gani', name: key, isSource: false, ...spot }).name;
}

/** A part of the member called `name`. It comes back empty if it has been removed. */
export function visitPart(visitor: Visitor, partKind: PartKind, name: string, part: string, spot: Spot): string {
  if (isBlank(part)) return part;
  const kind = partKind === 'region' ? 'gts' : 'gscn';
  return visitor.name({ kind, name, part, partKind, isSource: false, ...spot }).part ?? part;
}

const NO_TARGET = { path: undefined, assetsFilePath: undefined, assetEntryName: undefined };

export function visitSources(
  visitor: Visitor,
  list: SourceListKey,
  sources: readonly SourceRef[],
): readonly SourceRef[] {
  const { name: listName, format: kind } = SOURCE_LISTS[list];
  return visitEach(sources, (source, index) => {
    const spot = spotAt(listName, index);
    const name = source.selector;
    const selector = isBlank(name) ? name : visitor.name({ kind, name, isSource: true, ...spot }).name;
    const moved = visitFile(visitor, sourceLocation(source, FORMATS[kind].assetType), spot.path);
    return changed(source, moved ? { ...NO_TARGET, ...sourceAt(selector, moved) } : { selector });
  });
}
