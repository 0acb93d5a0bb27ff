import type { Point, Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { folderOf, resolvePath } from '../../core/paths';
import { countOf } from '../../core/text';
import { boundsOfGeometry, type Geometry } from '../../entities/geometry';
import { hasPoints, type EntityType, type Shape } from '../../entities/types';
import { EMPTY_LAYER, type Layer } from '../../formats/gscn/model';
import { layerBounds } from '../../grid/projections';
import { composeTransforms, turnPoint } from '../../grid/transforms';
import { storedRotation } from '../../runtime/placement';
import { saysCollision } from '../common/collisionLayers';
import { roundedRect } from '../common/pieces';
import type { EntitySettings, SpriteSettings } from '../common/sceneBuilder';
import { SourceRecord } from '../common/sourceRecord';
import { LARGEST_GID } from './cellData';
import { classOf, tiledFields } from './document';
import { faded, isBlocking, settingsOf, type MapImport, type MapLayer } from './layers';
import { geometryOfObject, SHAPE_TYPES, textValuesOf } from './objectShapes';
import { rotated, shapeOf } from './shapes';
import { gridSettings } from './tileLayer';
import type { FoundTile, GidRange } from './tilesets';

interface MapObject {
  readonly fields: SourceRecord;
  /** Those of the file that gave its tile. */
  readonly ranges: readonly GidRange[];
  /** Its template and itself, each of which may have properties. */
  readonly owners: readonly SourceRecord[];
}

/** Object layers become orthogonal layers with entities, since objects lie at any pixel. */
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
    const walls: Geometry[] = [];
    for (const object of objects)
      await plan.report.attempt(`An object of "${layer.name}"`, () => this.addObject(layer, target, object, walls));
    scene.addWalls(target, walls);
  }

  /** In the world. On an isometric map the stored position is along the grid's axes. */
  private positionOf(fields: SourceRecord): Point {
    return this.from.grid.objectPoint({ x: fields.number('x', 0), y: fields.number('y', 0) });
  }

  private async withTemplate(fields: SourceRecord): Promise<MapObject | undefined> {
    const { plan, tilesets, ranges } = this.from;
    const source = fields.text('template', '');
    if (source === '') return { fields, ranges, owners: [fields] };
    const template = await memo(this.templates, resolvePath(folderOf(fields.file), source), () =>
      plan.report.attempt(`Each object of the template ${source}`, async () => {
        const file = tiledFields(await plan.files.read(source, fields.file));
        const object = (file.child('object') ?? file.fail('The file is not a Tiled template.')).inPlaceOf(fields);
        plan.report.expectRead(object, /^(?:id|x|y)$/);
        const tileset = file.child('tileset');
        return { fields: object, owners: [object], ranges: await tilesets.rangesOf(tileset ? [tileset] : []) };
      }),
    );
    return (
      template && {
        fields: fields.over(template.fields),
        owners: [...template.owners, fields],
        ranges: fields.has('gid') ? ranges : template.ranges,
      }
    );
  }

  /** Adds its shape to `walls` if it blocks. */
  private addObject(layer: MapLayer, target: Layer, { fields, ranges, owners }: MapObject, walls: Geometry[]): void {
    const { plan, grid, scene, tilesets, properties, blocksByClass } = this.from;
    const gid = fields.whole('gid', 0, -(2 ** 31), LARGEST_GID) >>> 0;
    const found = gid === 0 ? undefined : tilesets.find(ranges, gid);
    const tile = found?.tileset.tile(found.id);
    const className = classOf(fields) || classOf(tile);
    const blocks = isBlocking(this.from, layer) || (blocksByClass && saysCollision(className));
    const [name, visible] = [fields.text('name', '').trim(), fields.flag('visible', true)];
    const values = [...textValuesOf(fields), ...properties.valuesOf(className, tile, ...owners)];
    const entity = (
      shape: Shape,
      plainType: string,
      look?: Pick<EntityType, 'frame' | 'animationKey' | 'size'>,
    ): EntitySettings => ({
      key: fields.text('id', ''),
      type: plan.types.describeType(className || (blocks ? 'Wall' : plainType), {
        shape,
        colour: properties.types.classes.get(className)?.colour,
        ...(className !== '' && look),
      }),
      values,
    });
    if (blocks && !isBlocking(this.from, layer))
      plan.report.note('collision-layer', `Objects of the class "${className}" block, because it says so.`);

    if (found) {
      const sprite = this.spriteOf(layer, fields, found);
      const { frame, animationKey, rect, rotation = 0 } = sprite;
      const nickname = name || `${className || 'object'}-${fields.text('id', '1')}`;
      scene.addSprite(
        target,
        { ...sprite, name: nickname, visible },
        entity('box', 'Prop', { frame, animationKey, size: { width: rect.width, height: rect.height } }),
      );
      if (blocks && sprite.collisionType === 'None' && !sprite.collisionTypeByFrame)
        walls.push({ ...rect, shape: 'box', rotation, points: [] });
      return;
    }
    // A tile object stands on its position, where a shape hangs from it.
    const standing =
      gid === 0
        ? fields
        : new SourceRecord({ y: fields.number('y', 0) - fields.number('height', 0) }, fields.file).over(fields);
    const geometry = geometryOfObject(standing, grid, layer.offset);
    const kind = shapeOf(fields);
    this.checkPlace(fields, boundsOfGeometry({ ...geometry, rotation: 0 }), !hasPoints(geometry.shape));
    scene.addShape(target, geometry, entity(geometry.shape, kind === 'text' ? 'Text' : SHAPE_TYPES[geometry.shape]), {
      name,
      visible,
    });
    if (blocks) walls.push(geometry);
    if (gid !== 0)
      plan.report.loss(
        'missing-tile',
        (count) => `In the layer "${layer.name}", no tileset has the picture of ${countOf(count, 'object')}.`,
      );
    if (kind === 'text')
      plan.report.loss(
        'text',
        (count) => `The words of ${countOf(count, 'text object')} are kept in the field "text", and not drawn.`,
      );
    if (kind === 'capsule')
      plan.report.loss('capsule', (count) => `An ellipse stands for ${countOf(count, 'capsule')}.`);
  }

  private checkPlace(fields: SourceRecord, exact: Rect, isRounded = true): void {
    const values = [exact.x, exact.y, exact.width, exact.height];
    if (values.some((value) => Math.abs(value) > 2 ** 24))
      fields.fail('It is too large, or lies too far from the map.');
    if (isRounded && values.some((value) => Math.abs(value - Math.round(value)) > 0.01)) {
      this.from.plan.report.note(
        'rounded',
        (count) => `The place or size of ${countOf(count, 'object')} is rounded to whole pixels.`,
      );
    }
  }

  private spriteOf(layer: MapLayer, fields: SourceRecord, found: FoundTile): Omit<SpriteSettings, 'name'> {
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
    this.checkPlace(fields, exact);
    return {
      ...this.from.art.sprite(figure, rect, { transform, tint: faded(layer.tint, fields.number('opacity', 1, 0)) }),
      rect,
      rotation: storedRotation(degrees + found.degrees),
    };
  }
}
