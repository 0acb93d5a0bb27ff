import { NO_EDGES, ORIGIN, boxOf, intersection, type Rect } from '../../core/geometry';
import { stemOf } from '../../core/paths';
import { countOf } from '../../core/text';
import type { Layer } from '../../formats/gscn/model';
import type { SourceRecord } from '../common/sourceRecord';
import { addLoneFrame } from '../common/pieces';
import type { LayerSettings, SceneBuilder } from '../common/sceneBuilder';
import { PLAIN_STYLE } from '../common/tileArt';
import { FIT_MODES, fitTileToEntity } from './fitting';
import { appearanceOf, type ProjectImport } from './layers';
import { ldtkPicture, whyMissing } from './tilesets';

function areaOf(tile: SourceRecord): Rect {
  // Before LDtk 1.0, a list.
  const [x, y, width, height] = tile.numbers('srcRect');
  return {
    x: tile.whole('x', x),
    y: tile.whole('y', y),
    width: tile.whole('w', width, 1),
    height: tile.whole('h', height, 1),
  };
}

export function reportFields({ plan }: ProjectImport, owner: SourceRecord): void {
  const wording = (count: number): string =>
    `The formats have no place for custom fields: ${countOf(count, 'is', 'are')} left out.`;
  plan.report.loss('properties', wording, { count: owner.items('fieldInstances').length });
}

export function addEntity(
  from: ProjectImport,
  scene: SceneBuilder,
  layer: Layer,
  entity: SourceRecord,
  opacity: number,
): void {
  const name = entity.text('__identifier');
  const tile = entity.child('__tile');
  const tileset = tile && from.tilesets.get(tile.whole('tilesetUid'));
  const piece = tile && typeof tileset === 'object' ? tileset.piece(areaOf(tile)) : undefined;
  if (!piece) {
    const why = tile ? whyMissing(tileset) : 'without a tile';
    return from.plan.report.loss(
      'entities',
      (count) => `The layer "${layer.id}" loses ${countOf(count, `"${name}" entity`, `"${name}" entities`)} ${why}.`,
    );
  }
  reportFields(from, entity);
  const definition = from.entities.get(entity.whole('defUid', -1));
  const [top = 0, right = 0, bottom = 0, left = 0] = definition?.numbers('nineSliceBorders') ?? [];
  const [position, pivot] = [entity.pair('px'), entity.pair('__pivot', 0)];
  if (Math.max(Math.abs(pivot.x), Math.abs(pivot.y)) > 16) entity.fail('Its pivot lies far outside it.', '__pivot');
  const side = (which: 'width' | 'height'): number =>
    entity.number(which, definition?.number(which, piece[which]) ?? piece[which], 1, 2 ** 20);
  const [width, height] = [side('width'), side('height')];
  const bounds = {
    x: position.x - width * pivot.x - layer.originPx.x,
    y: position.y - height * pivot.y - layer.originPx.y,
    width,
    height,
  };
  const mode =
    FIT_MODES.find((known) => known === definition?.text('tileRenderMode', '').replace(/^Crop$/, 'FullSizeCropped')) ??
    'Stretch';
  const { figure, rect } = fitTileToEntity(from.art, { piece }, bounds, {
    mode,
    pivot,
    borders: { left, top, right, bottom },
  });
  const appearance = appearanceOf(0, opacity * (definition?.number('tileOpacity', 1, 0) ?? 1));
  scene.addSprite(layer, { ...from.art.sprite(figure, rect, appearance), name, rect });
}

/** A level's picture, as a sprite on a layer of its own, since it may be cropped and scaled. */
export async function addBackground(
  from: ProjectImport,
  scene: SceneBuilder,
  level: SourceRecord,
  settings: LayerSettings,
): Promise<void> {
  const place = level.child('__bgPos');
  if (!place || !level.has('bgRelPath')) return;
  const { plan, art } = from;
  const picture = await ldtkPicture(plan, from.project.fields, level.text('bgRelPath'));
  const repeats = level.text('bgPos', '') === 'Repeat';
  const [x = 0, y = 0, width = picture.width, height = picture.height] = repeats
    ? []
    : place.numbers('cropRect').map(Math.round);
  const area =
    intersection({ x, y, width, height }, boxOf(picture)) ?? place.fail('The crop lies outside the picture.');
  const { pixels } = picture;
  const key = JSON.stringify([picture.path, area]);
  const piece = from.backgrounds.get(key) ?? {
    width: area.width,
    height: area.height,
    stored: addLoneFrame(plan, stemOf(picture.path), picture, { area }),
    pixels: repeats && pixels ? () => pixels : undefined,
  };
  from.backgrounds.set(key, piece);
  const scale = place.pair('scale', 1);
  if (!(Math.min(scale.x, scale.y) > 0 && Math.max(scale.x, scale.y) <= 1024))
    place.fail('The scale is out of range.', 'scale');
  const bounds = repeats
    ? boxOf({ width: level.whole('pxWid'), height: level.whole('pxHei') })
    : { ...place.pair('topLeftPx', 0), width: area.width * scale.x, height: area.height * scale.y };
  const { figure, rect } = fitTileToEntity(art, { piece }, bounds, {
    mode: repeats ? 'Repeat' : 'Stretch',
    pivot: ORIGIN,
    borders: NO_EDGES,
  });
  const look = art.sprite(figure, rect, PLAIN_STYLE);
  scene.addSprite(scene.addLayer('Level picture', settings), {
    ...look,
    name: `${level.text('identifier')} picture`,
    rect,
  });
}
