import { boxOf, intersection, NO_EDGES, ORIGIN, type Rect } from '../../core/geometry';
import { stemOf } from '../../core/paths';
import { addLoneFrame } from '../common/pieces';
import type { LayerSettings, SceneBuilder } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { PLAIN_STYLE } from '../common/tileArt';
import { fitTileToEntity } from './fitting';
import type { ProjectImport } from './layers';

export function areaOf(tile: SourceRecord): Rect {
  // Before LDtk 1.0, a list.
  const [x, y, width, height] = tile.numbers('srcRect');
  return {
    x: tile.whole('x', x),
    y: tile.whole('y', y),
    width: tile.whole('w', width, 1),
    height: tile.whole('h', height, 1),
  };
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
  const picture = await plan.files.picture(level.text('bgRelPath'), from.project.fields.file);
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
