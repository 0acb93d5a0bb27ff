import { ContentError } from '../../core/diagnostics';
import type { Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer } from '../../formats/gscn/model';
import { DEFAULT_SPRITE, EMPTY_SPRITE_SET, type Sprite } from '../../formats/gspr/model';
import { projectionOf } from '../../grid/projections';
import type { LayerStack } from './layerStack';
import { UniqueNames } from './names';
import type { PlanBuilder } from './planBuilder';
import type { TileArtFields } from './tileArt';

export type LayerSettings = Partial<Omit<Layer, 'id' | 'zOrder'>>;

export interface SpriteSettings extends TileArtFields, Partial<Pick<Sprite, 'visible' | 'rotation'>> {
  readonly name: string;
  /** In the world, before its rotation, in whole pixels. */
  readonly rect: Rect;
}

/** One scene and its sprites, built from back to front. */
export class SceneBuilder {
  private readonly layers: Layer[] = [];
  private readonly sprites: Sprite[] = [];
  private readonly layerIds = new UniqueNames();
  private tiles = 0;

  /** `nicknames` are shared by the scenes of one import, since a game may load them all. */
  constructor(
    private readonly plan: PlanBuilder,
    private readonly id: string,
    private readonly nicknames = new UniqueNames(),
  ) {}

  addLayer(name: string, settings: LayerSettings): Layer {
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
    this.layers.push(layer);
    return layer;
  }

  /** The first layer keeps the name, and those above it are `name+1`, `name+2`… */
  addStack(name: string, settings: LayerSettings, stack: LayerStack): void {
    const grids = stack.finish();
    grids.forEach((tiles, level) => this.addLayer(level === 0 ? name : `${name}+${level}`, { ...settings, tiles }));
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
  }

  /** Each is in front of those added before it. The layer must be orthogonal. */
  addSprite(layer: Layer, { name, rect, ...settings }: SpriteSettings): void {
    const projection = projectionOf(layer);
    const { x, y } = projection.toGrid(rect);
    const anchor = projection.anchor(x, y);
    const last = this.sprites.at(-1);
    this.sprites.push({
      ...DEFAULT_SPRITE,
      ...settings,
      nickname: this.nicknames.claim(name, 'sprite'),
      sceneId: this.id,
      sceneLayerId: layer.id,
      position: { x, y },
      zOrder: last?.sceneLayerId === layer.id ? last.zOrder + 1 : 1,
      horizAlign: 'Left',
      vertAlign: 'Top',
      // The engine's single precision can fall a pixel short.
      nudgeX: rect.x - anchor.x,
      nudgeY: rect.y - anchor.y,
      renderSize: { width: rect.width, height: rect.height },
      collisionsEnabled: settings.collisionTypeByFrame || settings.collisionType !== 'None',
    });
  }

  /** Adds the scene to the plan. If it has no layer it gets an empty one, so that it can be shown and painted. */
  finish(empty: LayerSettings): void {
    const { plan, id, layers, sprites } = this;
    if (layers.length === 0) this.addLayer('layer', empty);
    plan.add('gscn', [{ ...EMPTY_SCENE, id, layers }]);
    if (sprites.length > 0) plan.add('gspr', [{ ...EMPTY_SPRITE_SET, key: plan.claim('gspr', id), sprites }]);
  }
}
