import { BACKGROUND_SECTION } from '../../content/sceneBackground';
import type { Sections } from '../../content/sidecar';
import { ContentError } from '../../core/diagnostics';
import type { Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf, isBlank } from '../../core/text';
import { placementOf } from '../../editing/walls/wallLayers';
import { withFieldValues, type Entity } from '../../entities/entity';
import type { EntityReference, FieldValues } from '../../entities/fields';
import type { Geometry } from '../../entities/geometry';
import { LAYER_FIELDS_SECTION, SCENE_FIELDS_SECTION } from '../../entities/sidecarSections';
import { mapValues, toRelativePaths } from '../../entities/values';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer, type Scene } from '../../formats/gscn/model';
import { DEFAULT_SPRITE, type Sprite } from '../../formats/gspr/model';
import { projectionOf } from '../../grid/projections';
import { blockingTiles } from './collisionLayers';
import { addEntitySet, importedEntity, importedId } from './entities';
import type { ImportedValue, SettledValues } from './importedTypes';
import type { LayerStack } from './layerStack';
import { UniqueNames } from './names';
import type { PlanBuilder } from './planBuilder';
import { wallsOfShapes } from './shapeWalls';
import type { TileArtFields } from './tileArt';

export interface LayerSettings extends Partial<Omit<Layer, 'id' | 'zOrder'>> {
  readonly values?: readonly ImportedValue[];
  /** Each of its tiles blocks. */
  readonly blocks?: boolean;
}

export interface SceneSettings {
  readonly values?: readonly ImportedValue[];
  /** `#rrggbb` */
  readonly background?: string;
  readonly collisionProfiles?: Scene['collisionProfiles'];
  /** Further data for its sidecar. */
  readonly sections?: Sections;
}

export interface SpriteSettings extends TileArtFields, Partial<Pick<Sprite, 'visible' | 'rotation'>> {
  readonly name: string;
  /** In the world, before its rotation, in whole pixels. */
  readonly rect: Rect;
}

/** What makes an entity of a sprite or a shape. */
export interface EntitySettings {
  /** Its ID in the source, which tells it from all others in the scene. */
  readonly key: string;
  /** From `plan.types.describeType`. */
  readonly type: string;
  readonly values: readonly ImportedValue[];
}

/** A scene's ID, and what the Ids of its entities are made from. A rename leaves those as they are. */
export interface SceneName {
  readonly id: string;
  readonly seed: string;
}

export function claimScene(plan: PlanBuilder, wanted: string): SceneName {
  const id = plan.claim('gscn', wanted);
  return { id, seed: plan.claim('seed', id) };
}

export function referenceTo({ id, seed }: SceneName, key: string): EntityReference {
  return { entity: importedId(seed, key), scene: id };
}

/** One scene and its sprites, built from back to front. */
export class SceneBuilder {
  private readonly layers: Layer[] = [];
  private readonly sprites: { entity: Entity; fields?: SettledValues }[] = [];
  private readonly layerFields = new Map<string, SettledValues>();
  private readonly keys = new UniqueNames();
  private readonly id: string;
  private readonly layerIds = new UniqueNames();
  private tiles = 0;

  /** `nicknames` are shared by the scenes of one import, since a game may load them all. */
  constructor(
    private readonly plan: PlanBuilder,
    readonly name: SceneName,
    private readonly nicknames = new UniqueNames(),
  ) {
    this.id = name.id;
  }

  addLayer(name: string, { values = [], blocks, ...settings }: LayerSettings): Layer {
    const tiles = this.tiles + (settings.tiles?.count ?? 0);
    if (tiles > LIMITS.tileEntries) {
      const message = `A scene holds at most ${countOf(LIMITS.tileEntries, 'tile')}.`;
      throw new ContentError({ code: 'too-large', message, remedy: 'Split the map.' });
    }
    this.tiles = tiles;
    const id = this.layerIds.claim(name, 'layer');
    if (id !== name)
      this.plan.report.note(
        'layer-renamed',
        `The layer "${name}" is called "${id}", since IDs must differ and not be blank or padded.`,
      );
    const layer = { ...EMPTY_LAYER, ...settings, id, zOrder: this.layers.length };
    if (blocks) this.plan.scenesWithWalls.add(this.id);
    if (values.length > 0) this.layerFields.set(id, this.plan.types.enter({ holder: 'layer' }, values));
    const added = blocks ? { ...layer, tiles: blockingTiles(layer.tiles) } : layer;
    this.layers.push(added);
    return added;
  }

  /** The first layer keeps the name, and those above it are `name+1`, `name+2`… */
  addStack(name: string, settings: LayerSettings, stack: LayerStack): Layer[] {
    const grids = stack.finish();
    const layers = grids.map((tiles, level) => this.addLayer(level === 0 ? name : `${name}+${level}`, { ...settings, tiles }));
    this.plan.report.note(
      'stacked',
      (count) =>
        `So that they cover each other as they did, ${countOf(count, 'tile')} of "${name}" went on further layers, from "${name}+1" on.`,
      { count: grids.slice(1).reduce((sum, { count }) => sum + count, 0) },
    );
    this.plan.report.loss(
      'draw-order',
      (count) =>
        `In "${name}", ${countOf(count, 'tile')} may lie under a neighbour that should be behind: the engine draws rightwards and down.`,
      { count: stack.misordered },
    );
 return layers;
  }

  /** Each is in front of those added before it. The layer must be orthogonal. */
  addSprite(layer: Layer, { name, rect, ...settings }: SpriteSettings, entity?: EntitySettings): void {
    const projection = projectionOf(layer);
    const { x, y } = projection.toGrid(rect);
    const anchor = projection.anchor(x, y);
    this.place(
      layer,
      {
        ...DEFAULT_SPRITE,
        ...settings,
        nickname: this.nicknames.claim(name, 'sprite'),

        position: { x, y },

        horizAlign: 'Left',
        vertAlign: 'Top',
        // The engine's single precision can fall a pixel short.
        nudgeX: rect.x - anchor.x,
        nudgeY: rect.y - anchor.y,
        renderSize: { width: rect.width, height: rect.height },
        collisionsEnabled: settings.collisionTypeByFrame || settings.collisionType !== 'None',
      },
      entity,
    );
  }

  /** An entity without a picture. */
  addShape(layer: Layer, geometry: Geometry, entity: EntitySettings, { name = '', visible = true } = {}): void {
    const nickname = isBlank(name) ? undefined : this.nicknames.claim(name, 'entity');
    this.place(
      layer,
      { ...importedEntity({ id: '', nickname, type: entity.type, geometry }, this.id, layer), visible },
      entity,
    );
  }

  /** Puts a sprite that has its position in front of those on the layer. */
  place(layer: Layer, sprite: Entity, settings?: EntitySettings): void {
    const last = this.sprites.at(-1)?.entity;
    const zOrder = last?.sceneLayerId === layer.id ? last.zOrder + 1 : 1;
    const placed = { ...sprite, sceneId: this.id, sceneLayerId: layer.id, zOrder };
    if (!settings) return void this.sprites.push({ entity: placed });
    const { key, type, values } = settings;
    const id = referenceTo(this.name, this.keys.claim(key, 'entity')).entity;
    this.sprites.push({
      entity: { ...placed, id, data: { shape: 'box', ...sprite.data, type } },
      fields: this.plan.types.enter({ type }, values),
    });
  }

  /** Blocking tiles where the shapes lie, on layers with the cells of `layer`, which must be orthogonal. */
  addWalls(layer: Layer, shapes: readonly Geometry[]): void {
    if (shapes.length === 0) return;
    const { report } = this.plan;
    const { grids, inexact, outside } = wallsOfShapes(layer, shapes);
    const name = `${layer.id} walls`;
    const { columns, rows } = layer;
    grids.forEach((tiles, level) =>
      this.addLayer(level === 0 ? name : `${name}+${level}`, {
        ...placementOf(layer),
        columns,
        rows,
        tiles,
        blocks: true,
      }),
    );
    report.note(
      'shape-walls',
      (count) =>
        `The layer "${name}" has blocking tiles for ${countOf(count, 'shape')}. They stay where they are if a shape is moved.`,
      { count: shapes.length - outside },
    );
    report.loss(
      'wall-shape',
      (count) =>
        `The engine collides boxes, so ${countOf(count, 'slanted or round wall blocks', 'slanted or round walls block')} in steps of a cell.`,
      { count: inexact },
    );
    report.loss(
      'wall-outside',
      (count) =>
        `In "${layer.id}", ${countOf(count, 'shape blocks', 'shapes block')} nothing, for lack of an area within the map.`,
      { count: outside },
    );
  }

  /** Adds the scene to the plan. If it has no layer it gets an empty one, so that it can be shown and painted. */
  finish(empty: LayerSettings, { values = [], background, collisionProfiles = [], sections = {} }: SceneSettings = {}): void {
    const { plan, id, layers, sprites } = this;
    if (layers.length === 0) this.addLayer('layer', empty);
    plan.add('gscn', [{ ...EMPTY_SCENE, id, layers, collisionProfiles }]);
 for (const [section, value] of Object.entries(sections)) plan.addSection('gscn', id, section, value);
    // A set that an earlier import made is emptied, or its sprites would stay.
    const key = sprites.length > 0 || plan.madeBefore('gspr', id) ? plan.claim('gspr', id) : undefined;
    const sceneFields = plan.types.enter({ holder: 'scene' }, values);
    plan.afterTypes(() => {
      const stored = (fields: FieldValues | undefined): FieldValues | undefined =>
        mapValues(fields, toRelativePaths(plan.folder));
      const ofLayers = [...this.layerFields].flatMap(([layer, fields]) =>
        fields() ? { layer, fields: stored(fields()) } : [],
      );
      plan.addSection('gscn', id, BACKGROUND_SECTION.name, background);
      plan.addSection('gscn', id, SCENE_FIELDS_SECTION.name, stored(sceneFields()));
      if (ofLayers.length > 0) plan.addSection('gscn', id, LAYER_FIELDS_SECTION.name, ofLayers);
      if (key !== undefined)
        addEntitySet(
          plan,
          key,
          sprites.map(({ entity, fields }) => withFieldValues(entity, () => fields?.())),
        );
    });
  }
}
