import type { Size } from '../../core/geometry';
import type { Rgba } from '../../pictures/paint';
import type { LayerNaming } from '../common/collisionLayers';
import type { UniqueNames } from '../common/names';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { GameProject } from './project';
import type { SpriteImporter } from './sprites';
import type { TilesetImporter } from './tilesets';

/** What the rooms of one import share. */
export interface GameMakerImport {
  readonly project: GameProject;
  readonly builder: PlanBuilder;
  readonly sprites: SpriteImporter;
  readonly tilesets: TilesetImporter;
  /** A game knows a sprite by its nickname, whichever scene it is in. */
  readonly nicknames: UniqueNames;
  /** The tilesheet of each plain colour. */
  readonly colours: Map<string, string>;
}

export interface RoomContext extends GameMakerImport {
  readonly room: SourceRecord;
  readonly name: string;
  readonly size: Size;
  /** Counts tile entries against the limit for one scene, and throws a `ContentError` beyond it. */
  reserve(count: number): void;
}

export interface RoomLayer {
  readonly record: SourceRecord;
  /** With its groups. */
  readonly visible: boolean;
}

/** The tree as a list, from front to back, with each group before what it holds. */
export function layersIn(holder: SourceRecord, isShown = true): RoomLayer[] {
  return holder.list('layers').flatMap((record) => {
    const visible = isShown && record.flag('visible', true);
    return [{ record, visible }, ...layersIn(record, visible)];
  });
}

/** Stored as 0xAABBGGRR. */
export function colourIn(record: SourceRecord): Rgba {
  const value = record.number('colour', 0xffffffff, -(2 ** 31), 0xffffffff);
  return [value & 255, (value >>> 8) & 255, (value >>> 16) & 255, value >>> 24];
}

export function layersThatCanBlock(room: SourceRecord): LayerNaming[] {
  const layers = layersIn(room).filter(({ record }) =>
    /^GMR(?:Tile|Instance|Asset)Layer$/.test(record.text('resourceType', '')),
  );
  return layers.map(({ record }) => ({ name: record.text('name', '') }));
}

/** What means nothing outside GameMaker's own window, or is reported as a part of something else. */
export const GAMEMAKER_ONLY = new RegExp(
  `(?:^|\\.)(?:${[
    '\\$GM\\w+|%Name|resourceVersion|resourceType|name|parent|tags|isDnd|frozen|hierarchyFrozen|gridX|gridY|userdefinedDepth|inherit\\w+',
    'views|viewSettings|physicsSettings|instanceCreationOrder|volume|effectEnabled|layers\\.properties|TileDataFormat|animationFPS|pathId|fontId|assets\\.text|sequenceId|particleSystemId',
    'properties\\.(?:objectId|resource)|propertyId\\.path',
  ].join('|')})$`,
);
