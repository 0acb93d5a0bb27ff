// What the painting tools share.

import type { Point } from '#shared/core/geometry';
import { applyInk, type Ink } from '#shared/editing/scene/ink';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { maskHas, maskOfRect, unionOf, type SelectionMask } from '#shared/grid/selectionMask';
import type { Preview, SceneDrag, ScenePointer } from '../contributions';
import type { SceneEditor } from '../sceneEditor';

/** A larger area is only outlined until the button is released. */
const MOST_PREVIEWED = 1_100_000;

/** The ink in hand, for one gesture. */
export class Pen {
  private constructor(
    readonly editor: SceneEditor,
    readonly ink: Ink,
    readonly erases: boolean,
  ) {}

  /** Undefined while there is nothing to paint with. */
  static take(editor: SceneEditor, use: 'brush' | 'area', erases: boolean): Pen | undefined {
    const ink = editor.state.inkKind.ink(editor, erases ? 'erase' : use);
    return ink && new Pen(editor, ink, erases);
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

  /** `verb` names the step, unless it erases. */
  commit(verb: string, layer: Layer): void {
    const { editor } = this;
    editor.editScene(`${this.erases ? 'Erase' : verb} ${this.ink.name}`, this.sceneWith(layer));
    if (editor.state.isRandom) editor.set({ seed: editor.state.seed + 1 });
  }
}

interface Shape extends Pick<Preview, 'note' | 'holdsWithin'> {
  readonly cells: SelectionMask;
  /** Where a pattern starts. */
  readonly start: Point;
}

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
      return { ...shape, scene: last.painted && pen.sceneWith(last.painted) };
    },
    release({ layer }) {
      if (last) pen.commit(verb, last.painted ?? pen.apply(layer, last.shape.cells, last.shape.start));
    },
  };
}
