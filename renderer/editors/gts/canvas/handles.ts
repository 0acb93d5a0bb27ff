import type Konva from 'konva';
import { Rect as KonvaRect } from 'konva/lib/shapes/Rect';
import type { Point, Size } from '#shared/core/geometry';
import { inSteps, resizeBox, type Grip } from '#shared/editing/tilesheet/boxes';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { heldBox, tileStep, type HeldBox } from '#shared/studio/tilesheet/tools';

/** In CSS pixels. */
const SIDE = 8;
const ROOM_FOR_MIDDLE_HANDLE = 28;

const GRIPS: readonly (Grip & { readonly cursor: string })[] = [
  { x: 0, y: -1, cursor: 'ns-resize' },
  { x: 0, y: 1, cursor: 'ns-resize' },
  { x: -1, y: 0, cursor: 'ew-resize' },
  { x: 1, y: 0, cursor: 'ew-resize' },
  { x: -1, y: -1, cursor: 'nwse-resize' },
  { x: 1, y: -1, cursor: 'nesw-resize' },
  { x: -1, y: 1, cursor: 'nesw-resize' },
  { x: 1, y: 1, cursor: 'nwse-resize' },
];

/** Eight handles that follow the held box and resize it. Returns the clean-up. */
export function addHandles(editor: SheetEditor, group: Konva.Group): () => void {
  const { document, viewport } = editor;
  const container = group.getStage()?.container();
  let drag: { node: Konva.Rect; held: HeldBox; from: Point; step?: Size } | undefined;

  const pointer = (): Point => viewport.screenToWorld(group.getStage()?.getPointerPosition() ?? { x: 0, y: 0 });

  function showCursor(cursor: string): void {
    if (container) container.style.cursor = cursor;
  }

  function end(finish: 'commit' | 'cancel'): void {
    const node = drag?.node;
    if (!node) return;
    drag = undefined;
    node.stopDrag();
    document[finish]();
    showCursor('');
    place();
  }

  const handles = GRIPS.map((grip) => {
    const node = new KonvaRect({
      width: SIDE,
      height: SIDE,
      offsetX: SIDE / 2,
      offsetY: SIDE / 2,
      fill: '#ffffff',
      stroke: '#14161a',
      strokeWidth: 1,
      hitStrokeWidth: 4,
      draggable: true,
      dragDistance: 1,
    });
    node.on('mouseenter', () => drag ?? showCursor(grip.cursor));
    node.on('mouseleave', () => drag ?? showCursor(''));
    let pressedAt: Point | undefined;
    node.on('mousedown touchstart', () => (pressedAt = pointer()));
    node.on('dragstart', () => {
      const held = heldBox(editor);
      if (!held || !pressedAt) return node.stopDrag();
      drag = { node, held, from: pressedAt, step: tileStep(editor) };
      document.begin();
    });
    node.on('dragmove', ({ evt }) => {
      // Undo, for one, ends the gesture from outside.
      if (!drag || !document.inGesture) return end('cancel');
      const { held, from } = drag;
      const to = pointer();
      const by = inSteps({ x: to.x - from.x, y: to.y - from.y }, evt.shiftKey ? drag.step : undefined);
      held.set(resizeBox(held.box, grip, by, held.limits));
      place();
    });
    node.on('dragend', () => end('commit'));
    group.add(node);
    return { node, grip };
  });

  function place(): void {
    const box = heldBox(editor)?.box;
    const { zoom } = viewport.view;
    for (const { node, grip } of handles) {
      const sideLength = box ? (grip.x === 0 ? box.width : grip.y === 0 ? box.height : Infinity) * zoom : 0;
      node.visible(sideLength >= ROOM_FOR_MIDDLE_HANDLE || drag?.node === node);
      if (!box) continue;
      node.position({ x: box.x + (box.width * (grip.x + 1)) / 2, y: box.y + (box.height * (grip.y + 1)) / 2 });
      node.scale({ x: 1 / zoom, y: 1 / zoom });
    }
    viewport.invalidateOverlay();
  }

  const listeners = new AbortController();
  const { signal } = listeners;
  const root = container?.parentElement;
  root?.addEventListener('blur', () => end('cancel'), { signal });
  root?.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || !drag) return;
      event.preventDefault();
      end('cancel');
    },
    { signal },
  );
  const subscriptions = [document.store.subscribe(place), editor.view.subscribe(place), viewport.subscribe(place)];
  place();
  return () => {
    end('cancel');
    showCursor('');
    listeners.abort();
    subscriptions.forEach((unsubscribe) => unsubscribe());
  };
}
