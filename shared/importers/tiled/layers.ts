import { ORIGIN, type Point } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { WHITE, type Rgba } from '../../pictures/paint';
import type { LayerNaming } from '../common/collisionLayers';
import type { ImportedValue } from '../common/importedTypes';
import type { PlanBuilder } from '../common/planBuilder';
import type { LayerSettings, SceneBuilder } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { TileArt } from '../common/tileArt';
import { CellReader, type Chunk } from './cellData';
import { colourOf } from './document';
import type { GridPlace, MapGrid } from './grid';
import type { PropertyReader } from './properties';
import type { GidRange, MapTilesets } from './tilesets';

/** What a group hands down to its layers. */
interface Inherited {
  readonly visible: boolean;
  readonly tint: Rgba;
  readonly offset: Point;
  readonly parallax: Point;
  readonly values: readonly ImportedValue[];
}

export interface MapLayer extends Inherited {
  readonly fields: SourceRecord;
  readonly name: string;
  readonly type: 'tilelayer' | 'objectgroup' | 'imagelayer';
  readonly chunks: readonly Chunk[];
  /** Its own name and class, and those of its groups. */
  readonly namings: readonly LayerNaming[];
}

/** What the layers of one map share. */
export interface MapImport {
  readonly plan: PlanBuilder;
  readonly map: SourceRecord;
  readonly grid: MapGrid;
  readonly place: GridPlace;
  readonly tilesets: MapTilesets;
  readonly ranges: readonly GidRange[];
  readonly art: TileArt;
  readonly scene: SceneBuilder;
  readonly properties: PropertyReader;
  /** The names of the layers that block. */
  readonly blocking: ReadonlySet<string>;
  /** Set where an object whose class says so blocks on any layer. */
  readonly blocksByClass: boolean;
}

const TOP: Inherited = { visible: true, tint: WHITE, offset: ORIGIN, parallax: { x: 1, y: 1 }, values: [] };

export function faded([red, green, blue, alpha]: Rgba, opacity: number): Rgba {
  return [red, green, blue, alpha * Math.min(1, opacity)];
}

function inherit(parent: Inherited, fields: SourceRecord, properties: PropertyReader): Inherited {
  const own = faded(colourOf(fields, 'tintcolor') ?? WHITE, fields.number('opacity', 1, 0));
  const channel = (at: 0 | 1 | 2 | 3): number => (parent.tint[at] * own[at]) / 255;
  const factor = (name: string): number => fields.number(name, 1, -1000, 1000);
  return {
    values: [...parent.values, ...properties.valuesWithClass(fields)],
    visible: parent.visible && fields.flag('visible', true),
    tint: [channel(0), channel(1), channel(2), channel(3)],
    offset: { x: parent.offset.x + fields.number('offsetx', 0), y: parent.offset.y + fields.number('offsety', 0) },
    parallax: { x: parent.parallax.x * factor('parallaxx'), y: parent.parallax.y * factor('parallaxy') },
  };
}

/** From back to front, with groups dissolved. A layer that is broken is reported. */
export function layersOf(plan: PlanBuilder, map: SourceRecord, properties: PropertyReader): MapLayer[] {
  const { report } = plan;
  const reader = new CellReader(map);
  const visit = (group: SourceRecord, parent: Inherited, groups: readonly LayerNaming[]): MapLayer[] =>
    group.list('layers').flatMap((fields) => {
      const name = fields.text('name', '');
      try {
        const type = fields.choice('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group']);
        const own = inherit(parent, fields, properties);
        const mode = fields.text('mode', 'normal');
        if (mode !== 'normal')
          report.loss('blend-mode', `The layer "${name}" is drawn normally, not with the blend mode "${mode}".`);
        const namings = [...groups, namingOf(fields)];
        if (type !== 'group')
          return [{ ...own, fields, name, type, namings, chunks: type === 'tilelayer' ? reader.chunksOf(fields) : [] }];
        if (groups.length >= LIMITS.nesting) fields.fail(`Groups nest more than ${LIMITS.nesting} deep.`);
        report.note(
          'groups',
          'Groups are dissolved; their layers take over their visibility, opacity, tint, offset, parallax and properties.',
        );
        return visit(fields, own, namings);
      } catch (error) {
        return report.leaveOut(`The layer "${name}"`, error) ?? [];
      }
    });
  return visit(map, TOP, []);
}

/** The settings that every kind of layer has. `originPx` is what it would be without the layer's offset. */
export function settingsOf(
  { report }: PlanBuilder,
  { name, visible, parallax, offset, values }: MapLayer,
  originPx: Point,
): LayerSettings {
  if (parallax.x !== parallax.y) {
    report.loss(
      'parallax-axes',
      `The layer "${name}" has one parallax factor, ${parallax.x}, instead of ${parallax.x} across and ${parallax.y} down.`,
    );
  }
  if (parallax.x !== 1) {
    const message =
      'Layers with parallax line up when the top left of the view is at 0, 0, not when its centre is at the parallax origin.';
    report.loss('parallax-origin', message, { remedy: "Adjust their origins for the game's view size." });
  }
  if (!Number.isInteger(offset.x) || !Number.isInteger(offset.y))
    report.note('rounded', `The offset of "${name}" is rounded to whole pixels.`);
  return {
    visible,
    values,
    parallax: Math.fround(parallax.x),
    originPx: { x: originPx.x - Math.round(offset.x), y: originPx.y - Math.round(offset.y) },
  };
}

function namingOf(layer: SourceRecord): LayerNaming {
  return { name: layer.text('name', ''), className: layer.text('class', '') };
}

/** Every layer and group, each before what it holds. */
export function allLayersOf(group: SourceRecord, depth = 0): SourceRecord[] {
  return depth > LIMITS.nesting
    ? []
    : group.list('layers').flatMap((layer) => [layer, ...allLayersOf(layer, depth + 1)]);
}

/** A layer blocks if it is chosen, or a group that holds it is. */
export function isBlocking({ blocking }: MapImport, { namings }: MapLayer): boolean {
  return namings.some(({ name }) => blocking.has(name));
}
