import type { Point } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { folderOf, resolvePath } from '../../core/paths';
import { countOf } from '../../core/text';
import { EMPTY_LAYER, type Layer } from '../../formats/gscn/model';
import { layerBounds } from '../../grid/projections';
import { composeTransforms, turnPoint } from '../../grid/transforms';
import { storedRotation } from '../../runtime/placement';
import type { SourceRecord } from '../common/sourceRecord';
import { LARGEST_GID } from './cellData';
import { classOf, reportProperties, tiledFields } from './document';
import { faded, settingsOf, type MapImport, type MapLayer } from './layers';
import { rotated, shapeOf } from './shapes';
import { gridSettings } from './tileLayer';
import { roundedRect } from './tileset';
import type { GidRange } from './tilesets';

interface MapObject {
  readonly fields: SourceRecord;
  /** Those of the file that gave its tile. */
  readonly ranges: readonly GidRange[];
}

/** Object layers become orthogonal layers with sprites, since objects lie at any pixel. */
export class ObjectLayers {
  private readonly templates = new Map<string, Promise<MapObject | undefined>>();

  constructor(private readonly from: MapImport) {}

  async add(layer: MapLayer): Promise<void> {
    const { plan, grid, scene } = this.from;
    const objects: (MapObject & Point)[] = [];
    for (const listed of layer.fields.list('objects')) {
      await plan.report.attempt(`An object of "${layer.name}"`, async () => {
        const object = await this.withTemplate(listed);
        if (object) objects.push({ ...object, ...this.positionOf(object.fields) });
      });
    }
    if (layer.fields.choice('draworder', ['topdown', 'index']) === 'topdown') objects.sort((a, b) => a.y - b.y);
    const { width: tileWidth, height: tileHeight } = grid.cell;
    const bounds = layerBounds({ ...EMPTY_LAYER, ...gridSettings(this.from) });
    const target = scene.addLayer(layer.name, {
      ...settingsOf(plan, layer, { x: 0 - bounds.x, y: 0 - bounds.y }),
      tileWidth,
      tileHeight,
      columns: Math.min(LIMITS.layerSide, Math.ceil(bounds.width / tileWidth)),
      rows: Math.min(LIMITS.layerSide, Math.ceil(bounds.height / tileHeight)),
    });
    for (const object of objects)
      await plan.report.attempt(`An object of "${layer.name}"`, () => this.addObject(layer, target, object));
  }

  /** In the world. On an isometric map the stored position is along the grid's axes. */
  private positionOf(fields: SourceRecord): Point {
    return this.from.grid.objectPoint({ x: fields.number('x', 0), y: fields.number('y', 0) });
  }

  private async withTemplate(fields: SourceRecord): Promise<MapObject | undefined> {
    const { plan, tilesets, ranges } = this.from;
    const source = fields.text('template', '');
    if (source === '') return { fields, ranges };
    const template = await memo(this.templates, resolvePath(folderOf(fields.file), source), () =>
      plan.report.attempt(`Each object of the template ${source}`, async () => {
        const file = tiledFields(await plan.files.read(source, fields.file));
        const object = file.child('object') ?? file.fail('The file is not a Tiled template.');
        const tileset = file.child('tileset');
        return { fields: object, ranges: await tilesets.rangesOf(tileset ? [tileset] : []) };
      }),
    );
    return template && { fields: fields.over(template.fields), ranges: fields.has('gid') ? ranges : template.ranges };
  }

  private addObject(layer: MapLayer, target: Layer, { fields, ranges }: MapObject): void {
    const { plan, art, scene, tilesets } = this.from;
    const gid = fields.whole('gid', 0, -(2 ** 31), LARGEST_GID) >>> 0;
    const found = gid === 0 ? undefined : tilesets.find(ranges, gid);
    if (!found) {
      const noun = gid === 0 ? `${shapeOf(fields)} object` : 'object';
      const why = gid === 0 ? ': only tile objects become sprites' : ' for which no tileset has a picture';
      return plan.report.loss(
        gid === 0 ? 'shapes' : 'missing-tile',
        (count) => `The layer "${layer.name}" loses ${countOf(count, noun)}${why}.`,
      );
    }
    reportProperties(plan, fields, classOf(fields));
    const { tileset, figure } = found;
    const stated = {
      width: fields.number('width', 0) || figure.piece.width,
      height: fields.number('height', 0) || figure.piece.height,
    };
    const [width, height] = [Math.abs(stated.width), Math.abs(stated.height)];
    // A negative size mirrors the object about its position.
    const mirror =
      stated.width < 0
        ? stated.height < 0
          ? 'Rotate180'
          : 'FlipHorizontal'
        : stated.height < 0
          ? 'FlipVertical'
          : 'Identity';
    const transform = composeTransforms(found.transform, mirror);
    const upright = tileset.drawnIn(figure.piece, {
      x: -width * tileset.pivot.x,
      y: -height * tileset.pivot.y,
      width,
      height,
    });
    // Tiled turns an object about its position, and the engine a sprite about its centre.
    const degrees = fields.number('rotation', 0);
    const centre = rotated(
      turnPoint(mirror, { x: upright.x + upright.width / 2, y: upright.y + upright.height / 2 }),
      degrees,
    );
    const position = this.positionOf(fields);
    const x = layer.offset.x + position.x + centre.x - upright.width / 2;
    const y = layer.offset.y + position.y + centre.y - upright.height / 2;
    const exact = { ...upright, x, y };
    const rect = roundedRect(exact);
    if (Object.values(exact).some((value) => Math.abs(value - Math.round(value)) > 0.01)) {
      plan.report.note(
        'rounded',
        (count) => `The place or size of ${countOf(count, 'object')} is rounded to whole pixels.`,
      );
    }
    if (Object.values(rect).some((value) => Math.abs(value) > 2 ** 24))
      fields.fail('It is too large, or lies too far from the map.');
    const kind = classOf(fields) || tileset.classOf(found.id) || 'object';
    scene.addSprite(target, {
      ...art.sprite(figure, rect, { transform, tint: faded(layer.tint, fields.number('opacity', 1, 0)) }),
      name: fields.text('name', '').trim() || `${kind}-${fields.text('id', '1')}`,
      rect,
      visible: fields.flag('visible', true),
      rotation: storedRotation(degrees + found.degrees),
    });
  }
}
