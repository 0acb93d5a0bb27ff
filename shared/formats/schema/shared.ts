// The types that several formats use.

import { NO_EDGES, type Edges } from '../../core/geometry';
import { COLLISION_TYPES, DEFAULT_REGION, SOURCE_KINDS, type FrameRef, type SourceRef } from '../common';
import { list, record, type FieldTable } from './record';
import { INT, PATH, TEXT, enumeration, numbersInText } from './scalars';
import type { ValueCodec } from './value';

export const RECTANGLE = numbersInText('x', 'y', 'width', 'height');
export const SIZE = numbersInText('width', 'height');
export const POINT = numbersInText('x', 'y');
export const COLLISION_TYPE = enumeration(COLLISION_TYPES, 'name');

export const SPACING = record<Edges>(NO_EDGES, {
  left: ['left', INT],
  top: ['top', INT],
  right: ['right', INT],
  bottom: ['bottom', INT],
});

export const INSETS = record<Edges>(NO_EDGES, {
  top: ['Top', INT],
  bottom: ['Bottom', INT],
  left: ['Left', INT],
  right: ['Right', INT],
});

export const FRAME_DEFAULTS: FrameRef = { tilesheet: '', regionName: DEFAULT_REGION, xTile: 0, yTile: 0 };

export const FRAME_FIELDS: FieldTable<FrameRef> = {
  tilesheet: ['Tilesheet', TEXT],
  regionName: ['RegionName', TEXT],
  xTile: ['XTile', INT],
  yTile: ['YTile', INT],
};

export const FRAME = record(FRAME_DEFAULTS, FRAME_FIELDS);

/** The three lists of sources, by their property in the model. */
export const SOURCE_LISTS = {
  tilesheetSources: { name: 'TilesheetSources', selector: 'Tilesheet', path: 'GtsPath', format: 'gts' },
  animationSources: { name: 'AnimationSources', selector: 'AnimationKey', path: 'GaniPath', format: 'gani' },
  sceneSources: { name: 'SceneSources', selector: 'SceneId', path: 'GscnPath', format: 'gscn' },
} as const;
export type SourceListKey = keyof typeof SOURCE_LISTS;

export function sourcesField(key: SourceListKey): readonly [string, ValueCodec<readonly SourceRef[]>] {
  const { name, selector, path } = SOURCE_LISTS[key];
  const source = record<SourceRef>(
    { selector: '', kind: 'LooseDefinitionFile' },
    {
      selector: [selector, TEXT],
      kind: ['Kind', enumeration(SOURCE_KINDS, 'name')],
      path: [path, PATH],
      assetsFilePath: ['AssetsFilePath', PATH],
      assetEntryName: ['AssetEntryName', TEXT],
    },
  );
  return [name, list(source)];
}

/** Provenance describes the file itself, often by an absolute path. The engine no longer writes it. */
export const PROVENANCE = ['Source'];
