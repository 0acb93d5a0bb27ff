import { clamp, type Point, type Size } from '../core/geometry';
import { memo, oncePerValue } from '../core/memo';
import type { Layer, Scene } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import { EMPTY_GRID } from '../grid/tileGrid';
import type { Camera } from '../runtime/camera';
import { layersInDrawOrder } from '../runtime/placement';
import type { Playback } from '../runtime/playback';
import type { Art } from './art';
import { Lattice, latticeKey } from './lattice';
import { isPlaneEmpty, type Plane } from './plane';
import { PlaneBuilder } from './planeBuilder';
import { layerColours } from './profileColours';
import { PLANE_KINDS, smallCellScale, type PlaneKind } from './stylists';

/** Each one that is absent follows the layer's own setting. */
export interface LayerStyle {
  readonly visible?: boolean;
  /** Of the layer's tiles, sprites and fog, from 0 to 1. */
  readonly opacity?: number;
  readonly fog?: boolean;
  /** `true` gives the engine's white lines, and a number grey ones of that opacity. Cells of under 4 px get none. */
  readonly grid?: boolean | number;
  /** `true` gives the engine's green outlines; `filled` gives areas in their profiles' colours, with a diagonal for triggers. */
  readonly collision?: boolean | 'filled';
  /** Leaves the tiles out of the filled areas, where another layer shows the same boxes. */
  readonly onlySpriteAreas?: boolean;
}

export interface SceneContent {
  readonly scene: Scene;
  /** The scene's own; each is drawn on the layer that its `sceneLayerId` names. */
  readonly sprites?: readonly Sprite[];
  readonly art: Art;
  /** Without one the scene is still. */
  readonly playback?: Playback;
  /** No parallax and no wrapping: every layer lies once, where its cells are. */
  readonly flat?: boolean;
  readonly styleOf?: (layer: Layer) => LayerStyle | undefined;
}

export interface SceneView extends SceneContent {
  readonly camera: Camera;
  /** Where the game's camera is, for parallax, if that is not the view's top left. */
  readonly parallaxOrigin?: Point;
  /** In CSS pixels. */
  readonly viewport: Size;
  /** Device pixels for one CSS pixel; 1 if absent. */
  readonly pixelRatio?: number;
}

export interface ShownPlane {
  readonly plane: Plane;
  /** The same object for as long as successive planes can be compared. */
  readonly series: object;
  readonly opacity: number;
  readonly parallax: number;
}

/** Device pixels for one world pixel. */
export function scaleOf({ camera, pixelRatio = 1 }: SceneView): number {
  return (camera.zoom > 0 ? camera.zoom : 1) * pixelRatio;
}

export function deviceSizeOf({ viewport, pixelRatio = 1 }: SceneView): Size {
  return { width: Math.ceil(viewport.width * pixelRatio), height: Math.ceil(viewport.height * pixelRatio) };
}

/** Drawing counts in 32-bit integers. Only an absurd parallax or camera takes a view further out than this. */
const FURTHEST_PIXEL = 2 ** 30;

/** The device pixel at the view's top left. It is whole, so that panning moves the picture without redrawing it. */
export function cornerOf(view: SceneView, parallax: number): Point {
  const whole = (world: number): number =>
    clamp(Math.round(world * scaleOf(view)) || 0, -FURTHEST_PIXEL, FURTHEST_PIXEL);
  const { position } = view.camera;
  const { parallaxOrigin = position } = view;
  const [x, y] = [position.x + parallaxOrigin.x * (parallax - 1), position.y + parallaxOrigin.y * (parallax - 1)];
  return { x: whole(x), y: whole(y) };
}

type LayerBuilders = { readonly lattice: Lattice } & { [Kind in PlaneKind]?: PlaneBuilder };

const spritesByLayer = oncePerValue((sprites: readonly Sprite[]) => {
  const layers = new Map<string, Sprite[]>();
  for (const sprite of sprites) memo(layers, sprite.sceneLayerId, () => []).push(sprite);
  return layers;
});

/** Follows a scene through its changes, and says what planes there are to draw. */
export class ScenePlanes {
  private layers = new Map<string, LayerBuilders>();

  /** Back to front, without those that are hidden or have nothing in them. */
  planesOf(content: SceneContent, scale: number): ShownPlane[] {
    const { scene, sprites = [], art, playback, flat = false } = content;
    const kept = new Map<string, LayerBuilders>();
    const shown: ShownPlane[] = [];
    for (const layer of layersInDrawOrder(scene.layers)) {
      let key = `${latticeKey(layer, !flat)} ${layer.id}`;
      while (kept.has(key)) key += '\0';
      const builders = this.layers.get(key) ?? { lattice: new Lattice(layer, !flat) };
      kept.set(key, builders);
      const style = content.styleOf?.(layer) ?? {};
      if (!(style.visible ?? layer.visible)) continue;

      const { opacity = 1, fog = true, grid = layer.showGridLines, collision = layer.showCollisionBoxes } = style;
      const lines = scale < smallCellScale(builders.lattice.projection) ? false : grid;
      const opacities: Record<PlaneKind, number> = {
        pictures: opacity,
        fog: fog ? opacity : 0,
        grid: Number(lines === true),
        guides: typeof lines === 'number' ? lines : 0,
        collision: Number(collision === true),
        collisionAreas: Number(collision === 'filled'),
      };
      const own = spritesByLayer(sprites).get(layer.id) ?? [];
      const colours = layerColours(scene, layer);
      if (builders.collisionAreas?.colours.key !== colours.key) builders.collisionAreas = undefined;
      for (const kind of PLANE_KINDS.filter((kind) => opacities[kind] > 0)) {
        const series = (builders[kind] ??= new PlaneBuilder(kind, builders.lattice, colours));
        const tiles = kind === 'collisionAreas' && style.onlySpriteAreas ? EMPTY_GRID : layer.tiles;
        const plane = series.build({ grid: tiles, sprites: own, art, playback });
        if (!isPlaneEmpty(plane))
          shown.push({ plane, series, opacity: opacities[kind], parallax: flat ? 1 : layer.parallax });
      }
    }
    this.layers = kept;
    return shown;
  }
}
