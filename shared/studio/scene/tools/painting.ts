// What the painting tools share.

import type { Point } from '#shared/core/geometry';
import { clearPiece } from '#shared/editing/pieces/capturing';
import { cellOver, cellsOver, type LevelContent } from '#shared/editing/pieces/piece';
import { targetIndex, withLayersFor } from '#shared/editing/pieces/placing';
import { withProfiles } from '#shared/editing/scene/collisionSettings';
import { applyInk, type Ink } from '#shared/editing/scene/ink';
import { stampInk } from '#shared/editing/scene/inks';
import { updateLayer } from '#shared/editing/scene/layers';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { combineMasks, maskHas, maskOfRect, unionOf, type SelectionMask } from '#shared/grid/selectionMask';
import type { Preview, SceneDrag, ScenePointer } from '../contributions';
import { TILES } from '../inkKinds';
import { editLevel, layerForPiece, levelOf, selectedThrough } from '../levels';
import type { SceneEditor } from '../sceneEditor';

/** A larger area is only outlined until the button is released. */
const MOST_PREVIEWED = 1_100_000;

/** All that a gesture has covered. */
export interface Covered {
  readonly cells: SelectionMask; /** Where a pattern starts. */
  readonly start: Point;
}

/** The ink in hand, for one gesture. */
export class Pen {
  private constructor(
    readonly editor: SceneEditor,
    readonly ink: Ink,
    readonly erases: boolean,
    private readonly use: 'brush' | 'area',
  ) {}

  /** Undefined while there is nothing to paint with. */
  static take(editor: SceneEditor, use: 'brush' | 'area', erases: boolean): Pen | undefined {
    const ink = editor.state.inkKind.ink(editor, erases ? 'erase' : use);
    return ink && new Pen(editor, ink, erases, use);
  }

  /** Whether it erases through several layers, or paints a piece. */
  get reachesSeveralLayers(): boolean {
    const { state, hasSeveralLayers } = this.editor;
    if (state.inkKind !== TILES) return false;
    return this.erases ? hasSeveralLayers : state.brush.piece !== undefined;
  }

  /** What a brush covers as it passes through some cells. */
  dabs(layer: Layer, path: readonly Point[], start: Point): SelectionMask {
    const { dab, trace }: Partial<Ink> = this.erases ? {} : this.ink;
    const cells = trace?.(layer, path) ?? path;
    const size = this.editor.state.brushSize;
    const back = (size - 1) >> 1;
    if (!dab)
      return unionOf(cells.map(({ x, y }) => maskOfRect({ x: x - back, y: y - back, width: size, height: size })));
    const masks: SelectionMask[] = [];
    for (const cell of cells) {
      const last = masks.at(-1);
      if (!last || !maskHas(last, cell.x, cell.y)) masks.push(dab(layer, cell, start));
    }
    return unionOf(masks);
  }

  /** `layer` is the active one, or what this gesture has made of it so far. */
  apply(layer: Layer, cells: SelectionMask, start: Point): Layer {
    if (this.reachesSeveralLayers) return layer;
    const { editor, ink, erases } = this;
    const spareTiles = editor.spareTileCount - (layer.tiles.count - (editor.layer?.tiles.count ?? 0));
    return applyInk(layer, ink, cells, {
      start,
      erases,
      spareTiles,
      selection: editor.selected,
      wraps: editor.state.isGameView,
    });
  }

  /** The scene with what this gesture has made of the active layer. */
  sceneWith(layer: Layer): Scene {
    const { editor, ink } = this;
    const scene = editor.sceneWith(layer);
    return (editor.layer && ink.withOtherLayers?.(scene, editor.layer, layer)) ?? scene;
  }

  /** What to draw while the gesture lasts. */
  preview(layer: Layer, covered: Covered): Pick<Preview, 'scene' | 'entities'> {
    if (!this.reachesSeveralLayers) return { scene: this.sceneWith(layer) };
    const { scene, entities } = this.throughLayers(layer, covered);
    return { scene, entities };
  }

  /** `verb` names the step, unless it erases. */
  commit(verb: string, layer: Layer, covered?: Covered): void {
    const { editor } = this;
    const label = `${this.erases ? 'Erase' : verb} ${this.ink.name}`;
    if (covered && this.reachesSeveralLayers) editLevel(editor, label, this.throughLayers(layer, covered));
    else editor.editScene(label, this.sceneWith(layer));
    if (editor.state.isRandom) editor.set({ seed: editor.state.seed + 1 });
  }

  /** A piece is repeated as a pattern of tiles. Only the brush places its entities. */
  private throughLayers(active: Layer, covered: Covered): LevelContent {
    const { editor } = this;
    const level = levelOf(editor);
    const { piece } = editor.state.brush;
    const cells = combineMasks(covered.cells, 'intersect', editor.reachOn(active));
    if (cells.count === 0) return level;
    if (this.erases || !piece) return clearPiece(level, selectedThrough(editor, active, cells));
    const model = layerForPiece(editor, piece, active);
    let scene = withProfiles(
      withLayersFor(
        level.scene,
        piece.layers.map(({ id }) => id),
        model,
      ),
      piece.profiles,
    );
    let spareTiles = editor.spareTileCount;
    for (const { id, stamp } of piece.layers) {
      scene = updateLayer(scene, targetIndex(scene, id, model), (layer) => {
        const ink = stampInk(stamp, this.use === 'brush' ? 'middle' : 'corner');
        const painted = applyInk(layer, ink, cellsOver(active, cells, layer), {
          start: cellOver(active, covered.start, layer),
          spareTiles,
        });
        spareTiles -= painted.tiles.count - layer.tiles.count;
        return painted;
      });
    }
    return { ...level, scene };
  }
}

type Shape = Covered & Pick<Preview, 'note' | 'holdsWithin'>;

/** A drag that is drawn anew whenever its shape is another object. */
export function shapeDrag(pen: Pen, verb: string, shapeAt: (pointer: ScenePointer) => Shape): SceneDrag {
  let last: { shape: Shape; painted: Layer | undefined } | undefined;
  return {
    move(pointer) {
      const shape = shapeAt(pointer);
      const { cells, start } = shape;
      if (last?.shape !== shape) {
        last = { shape, painted: cells.count > MOST_PREVIEWED ? undefined : pen.apply(pointer.layer, cells, start) };
      }
      return { ...shape, ...(last.painted && pen.preview(last.painted, shape)) };
    },
    release({ layer }) {
      if (last) pen.commit(verb, last.painted ?? pen.apply(layer, last.shape.cells, last.shape.start), last.shape);
    },
  };
}
