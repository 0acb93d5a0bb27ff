import type { Point } from '#shared/core/geometry';
import { projectionOf } from '#shared/grid/projections';
import type { LayerGeometry } from '#shared/grid/projections/geometry';
import { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { SceneInput } from '#shared/studio/scene/sceneInput';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { TOOLS } from '#shared/studio/tilesheet/tools';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import { WorldEditor } from '#shared/studio/world/worldEditor';
import { WorldPointer } from '#shared/studio/world/worldPointer';

export type Cell = readonly [x: number, y: number];
export type Held = Partial<Pick<ZoomPointer, 'button' | 'shift' | 'ctrl' | 'alt'>>;

export function pointerAt(world: Point, held: Held = {}): ZoomPointer {
  return { world, screen: world, trail: [world], button: 'left', shift: false, ctrl: false, alt: false, ...held };
}

const inputs = new WeakMap<SceneEditor, SceneInput>();

/** What the canvas of a scene editor sends its pointer events to. */
export function inputOf(editor: SceneEditor) {
  if (!inputs.has(editor)) {
    inputs.set(editor, new SceneInput(editor));
    editor.changed.subscribe(inputs.get(editor)!.onChange);
  }
  return inputs.get(editor)!;
}

/** Presses at the first world point, moves through the others and lets go. One point is a click. */
export function dragPoints(
  editor: SceneEditor | SheetEditor | SpriteSetEditor | WorldEditor,
  points: readonly Point[],
  held?: Held,
) {
  const [first, ...others] = points.map((point) => pointerAt(point, held));
  const last = others.at(-1) ?? first;
  if (editor instanceof SceneEditor) {
    const input = inputOf(editor);
    input.onPointerDown(first);
    others.forEach(input.onPointerMove);
    input.onPointerUp(last);
  } else if (editor instanceof SheetEditor) {
    const drag = TOOLS[editor.state.tool]?.press(editor, first);
    for (const pointer of others) drag?.(pointer);
    editor.document.commit();
  } else {
    const input = editor instanceof WorldEditor ? new WorldPointer(editor) : editor.pointer;
    input.press(first);
    for (const pointer of others) input.move(pointer);
    input.release(last);
  }
}

export function middleOfCell(layer: LayerGeometry, [x, y]: Cell) {
  const corners = projectionOf(layer).polygon(x, y);
  const mean = (axis: 'x' | 'y') => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return { x: mean('x'), y: mean('y') };
}
