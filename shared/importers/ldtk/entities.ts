import { edgesBetween, NO_EDGES, sameEdges, type Rect } from '../../core/geometry';
import { countOf } from '../../core/text';
import type { Geometry } from '../../entities/geometry';
import type { Layer } from '../../formats/gscn/model';
import { stretched } from '../../pictures/paint';
import type { Pixels } from '../../pictures/pixels';
import { plainValue, type ImportedValue } from '../common/importedTypes';
import { paddedPixels, roundedRect, type ArtPiece } from '../common/pieces';
import type { SceneBuilder } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { AnimatedPiece } from '../common/tileArt';
import { defaultValuesOf, valuesOf } from './fields';
import { FIT_MODES, fitTileToEntity } from './fitting';
import { appearanceOf, type ProjectImport } from './layers';
import { areaOf } from './sprites';
import { whyMissing } from './tilesets';

/** A larger entity is not redrawn to give its picture a margin. */
const MOST_PADDED_SIDE = 2048;

function pieceOf(from: ProjectImport, tile: SourceRecord | undefined): ArtPiece | undefined {
  const tileset = tile && from.tilesets.get(tile.whole('tilesetUid'));
  return tile && typeof tileset === 'object' ? tileset.piece(areaOf(tile)) : undefined;
}

/** Every kind of entity becomes a type, whether or not a level has one. */
export function addEntityTypes(from: ProjectImport): void {
  const { types } = from.plan;
  for (const definition of from.entities.values()) {
    const side = (name: string): number => definition.whole(name, 16, 1);
    const [count, colour] = [
      definition.whole('maxCount', definition.whole('maxPerLevel', 0)),
      definition.text('color', ''),
    ];
    const scope = definition.text('limitScope', 'PerLevel');
    const type = types.describeType(definition.text('identifier', ''), {
      shape: 'box',
      size: { width: side('width'), height: side('height') },
      colour: /^#[\da-f]{6}$/i.test(colour) ? colour.toLowerCase() : undefined,
      frame: pieceOf(from, definition.child('tileRect'))?.stored?.ref,
      limit: count > 0 && scope !== 'PerLayer' ? { count, per: scope === 'PerWorld' ? 'project' : 'scene' } : undefined,
    });
    types.enter({ type }, [...tagsOf(definition), ...defaultValuesOf(from, definition.list('fieldDefs'))]);
  }
}

function tagsOf(definition: SourceRecord | undefined): ImportedValue[] {
  const tags = definition?.texts('tags') ?? [];
  return tags.length > 0 ? [{ ...plainValue('tags', tags), isDefault: true }] : [];
}

/** An entity's box is its sprite's, so a picture that fills only a part of it gets a clear margin. */
function filling(
  from: ProjectImport,
  fitted: { figure: AnimatedPiece; rect: Rect },
  bounds: Rect,
): { figure: AnimatedPiece; rect: Rect } {
  const { figure, rect } = fitted;
  const margin = edgesBetween(rect, bounds);
  if (sameEdges(margin, NO_EDGES)) return fitted;
  if (Object.values(margin).some((edge) => edge < 0) || Math.max(bounds.width, bounds.height) > MOST_PADDED_SIDE) {
    from.plan.report.loss(
      'entity-size',
      (count) =>
        `The box of ${countOf(count, 'entity is that of its', 'entities is that of their')} picture, which has another size.`,
    );
    return fitted;
  }
  const size = { width: bounds.width, height: bounds.height };
  const draw = (pixels: Pixels): Pixels => paddedPixels(stretched(pixels, rect), margin);
  return { figure: from.art.redraw(figure, JSON.stringify([size, margin]), () => size, draw), rect: bounds };
}

/** Returns its box. */
export function addEntity(
  from: ProjectImport,
  scene: SceneBuilder,
  layer: Layer,
  entity: SourceRecord,
  opacity: number,
): Geometry {
  const name = entity.text('__identifier');
  const definition = from.entities.get(entity.whole('defUid', -1));
  const tile = entity.child('__tile');
  const piece = pieceOf(from, tile);
  const [position, pivot] = [entity.pair('px'), entity.pair('__pivot', 0)];
  if (Math.max(Math.abs(pivot.x), Math.abs(pivot.y)) > 16) entity.fail('Its pivot lies far outside it.', '__pivot');
  const side = (which: 'width' | 'height'): number => {
    const plain = piece?.[which] ?? layer.tileWidth;
    return entity.number(which, definition?.number(which, plain) ?? plain, 1, 2 ** 20);
  };
  const [width, height] = [side('width'), side('height')];
  const bounds = {
    x: position.x - width * pivot.x - layer.originPx.x,
    y: position.y - height * pivot.y - layer.originPx.y,
    width,
    height,
  };
  const geometry = { ...roundedRect(bounds), shape: 'box', rotation: 0, points: [] } as const;
  const settings = {
    key: entity.text('iid', name),
    type: from.plan.types.describeType(name, { shape: 'box' }),
    values: valuesOf(from, entity, definition?.list('fieldDefs') ?? [], {
      side: layer.tileWidth,
      originPx: layer.originPx,
    }),
  };
  if (!piece) {
    const why = whyMissing(tile && from.tilesets.get(tile.whole('tilesetUid')));
    if (tile)
      from.plan.report.loss(
        'entity-picture',
        (count) => `There is no picture for ${countOf(count, `"${name}" entity`, `"${name}" entities`)} ${why}.`,
      );
    scene.addShape(layer, geometry, settings);
    return geometry;
  }
  const [top = 0, right = 0, bottom = 0, left = 0] = definition?.numbers('nineSliceBorders') ?? [];
  const mode =
    FIT_MODES.find((known) => known === definition?.text('tileRenderMode', '').replace(/^Crop$/, 'FullSizeCropped')) ??
    'Stretch';
  const fitted = fitTileToEntity(from.art, { piece }, bounds, { mode, pivot, borders: { left, top, right, bottom } });
  const { figure, rect } = filling(from, fitted, roundedRect(bounds));
  const appearance = appearanceOf(0, opacity * (definition?.number('tileOpacity', 1, 0) ?? 1));
  scene.addSprite(layer, { ...from.art.sprite(figure, rect, appearance), name, rect }, settings);
  return geometry;
}
