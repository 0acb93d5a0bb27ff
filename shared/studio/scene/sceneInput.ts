import { ContentError, formatDiagnostic } from '#shared/core/diagnostics';
import { contains, ORIGIN, samePoint, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { describeTile } from '#shared/editing/scene/tiles';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { maskHas, maskOfCell } from '#shared/grid/selectionMask';
import { identityAt, tileAt } from '#shared/grid/tileGrid';
import { storedCell, wrappingOf } from '#shared/grid/wrapping';
import type { ZoomPointer } from '../view/pointer';
import type { Preview, SceneDrag, ScenePointer, SceneTool } from './contributions';
import { DerivedPreview } from './derivedPreview';
import type { SceneEditor } from './sceneEditor';
import { PICKER } from './tools/picker';

/** Far beyond any layer. It bounds the work that a drag off the canvas can ask for. */
const FARTHEST_CELL = 40_000;

interface Dragging {
  readonly drag: SceneDrag;
  readonly tool: SceneTool;
  readonly scene: object;
  readonly layerIndex: number;
}

function sameModifiers(a: ZoomPointer, b: ZoomPointer): boolean {
  return a.shift === b.shift && a.ctrl === b.ctrl && a.alt === b.alt;
}

/** Takes the canvas's pointer to the tools, and keeps their preview. Nothing here goes through React. */
export class SceneInput {
  /** From the layer to the wrapped copy of it that the pointer is on, in cells. */
  copy: Point = ORIGIN;
  private current: Preview | undefined;
  private pointer: ScenePointer | undefined;
  private dragging: Dragging | undefined;
  private derived: DerivedPreview | undefined;
  /** The preview is worked out when it is next drawn, so that a burst of moves or changes costs one. */
  private isStale = false;

  /** How things stood when a painting tool was last released. */
  private resting: readonly unknown[] | undefined;

  /** `followDrag` is told where in the view a drag is, or undefined once it has ended. */
  constructor(
    private readonly editor: SceneEditor,
    private readonly followDrag: (screen: Point | undefined) => void = () => {},
  ) {}

  get preview(): Preview | undefined {
    if (this.isStale) this.hover();
    return this.current;
  }

  /** The scene to draw: as the tool would leave it, with the layers that rules draw. */
  get shownScene(): Scene {
    const draft = this.preview?.scene;
    if (!draft) return this.editor.scene;
    return (this.derived ??= new DerivedPreview(this.editor)).of(draft, this.dragging !== undefined);
  }

  get cursor(): string {
    const { pointer, editor } = this;
    const tool = this.dragging?.tool ?? (pointer && this.toolFor(pointer)) ?? editor.state.tool;
    if (tool.role === 'paint' && editor.tileObstacle) return 'not-allowed';
    return this.current?.cursor ?? tool.cursor ?? 'crosshair';
  }

  /** Anything in the editor has changed. */
  readonly onChange = (): void => {
    const { dragging, editor } = this;
    const isOvertaken = dragging && (dragging.scene !== editor.scene || dragging.layerIndex !== editor.layerIndex);
    if (isOvertaken) this.onCancel();
    this.isStale = !this.dragging;
    if (!this.dragging) this.followDrag(undefined);
    editor.viewport.invalidate();
  };

  readonly onPointerDown = (raw: ZoomPointer): void => {
    const { editor } = this;
    const { role, erases } = this.toolFor(raw);
    if (role === 'paint' && !erases && !raw.ctrl && !editor.tileObstacle)
      for (const attachment of editor.attachments) attachment.beforePainting?.();
    const pointer = (this.pointer = this.locate(raw));
    if (!pointer) return;
    const tool = this.toolFor(pointer);
    if (tool.role === 'paint' && editor.tileObstacle) return;
    this.reporting(() => {
      const drag = tool.press(editor, { ...pointer, cells: [pointer.cell] });
      if (!drag) return;
      this.dragging = { drag, tool, scene: editor.scene, layerIndex: editor.layerIndex };
      this.show(drag.move({ ...pointer, cells: [pointer.cell] }));
    });
  };

  readonly onPointerMove = (raw: ZoomPointer): void => {
    const { pointer: last, dragging, editor } = this;
    const pointer = (this.pointer = this.locate(raw));
    if (!pointer) return;
    this.followDrag(dragging && raw.screen);
    const holds = this.current?.holdsWithin;
    const isSamePlace = last && pointer.cells.every((cell) => samePoint(cell, last.cell));
    const isSameResult = isSamePlace || (!dragging && holds && maskHas(holds, pointer.cell.x, pointer.cell.y));
    const tool = dragging?.tool ?? this.toolFor(pointer);
    if (last && isSameResult && sameModifiers(pointer, last) && !tool.followsPixels) {
      if (!isSamePlace) this.showStatus();
    } else if (dragging) {
      this.reporting(() => this.show(dragging.drag.move(pointer)));
    } else {
      this.isStale = true;
      if (tool.role === 'paint' || this.current?.scene) editor.viewport.invalidate();
      else editor.viewport.invalidateOverlay();
    }
  };

  readonly onPointerUp = (raw: ZoomPointer): void => {
    this.onPointerMove(raw);
    const { dragging, pointer } = this;
    this.dragging = undefined;
    if (dragging && pointer) this.reporting(() => dragging.drag.release(pointer));
    this.resting = pointer && dragging?.tool.role === 'paint' ? this.situationAt(pointer) : undefined;
    this.onChange();
  };

  readonly onCancel = (): void => {
    const { dragging } = this;
    this.dragging = undefined;
    dragging?.drag.cancel?.();
    this.onChange();
  };

  readonly onPointerLeave = (): void => {
    this.pointer = undefined;
    for (const attachment of this.editor.attachments) attachment.pointerLeft?.();
    this.onChange();
  };

  private toolFor({ button, alt }: ZoomPointer): SceneTool {
    const { tool } = this.editor.state;
    return (button === 'right' && !tool.followsPixels) || (alt && tool.role === 'paint') ? PICKER : tool;
  }

  /** Undefined while the scene has no layer. */
  locate(raw: ZoomPointer): ScenePointer | undefined {
    const { layer } = this.editor;
    if (!layer) return undefined;
    const offset = this.editor.offsetOf(layer);
    const onLayer = ({ x, y }: Point): Point => ({ x: x - offset.x, y: y - offset.y });
    const cellAt = (world: Point): Point => projectionOf(layer).cellAt(onLayer(world));
    // A drag stays on the copy that it began on.
    if (!this.dragging) this.copy = this.copyUnder(layer, cellAt(raw.world));
    const bounded = (value: number): number => Math.max(-FARTHEST_CELL, Math.min(FARTHEST_CELL, value));
    const onCopy = ({ x, y }: Point): Point => ({ x: bounded(x - this.copy.x), y: bounded(y - this.copy.y) });
    const cells = raw.trail.map((world) => onCopy(cellAt(world)));
    return { ...raw, layer, point: onLayer(raw.world), cell: onCopy(cellAt(raw.world)), cells };
  }

  private copyUnder(layer: Layer, cell: Point): Point {
    const stored = this.editor.state.isGameView && wrappingOf(layer) && storedCell(layer, cell);
    return stored ? { x: cell.x - stored.x, y: cell.y - stored.y } : ORIGIN;
  }

  private hover(): void {
    const { editor, pointer: last } = this;
    const pointer = (this.pointer = last && this.locate({ ...last, button: undefined, trail: [last.world] }));
    const hadScene = this.current?.scene !== undefined;
    this.current = pointer && this.previewAt(pointer);
    this.isStale = false;
    // Only the overlay may have been asked to redraw.
    if (this.current?.scene && !hadScene) editor.viewport.invalidate();
    this.showStatus();
  }

  private situationAt({ cell, shift, ctrl, alt }: ScenePointer): unknown[] {
    const { scene, layerIndex, state } = this.editor;
    return [cell.x, cell.y, shift, ctrl, alt, scene, layerIndex, state];
  }

  private previewAt(pointer: ScenePointer): Preview | undefined {
    const { editor } = this;
    const tool = this.toolFor(pointer);
    const plain = { cells: maskOfCell(pointer.cell) };
    if (tool.role === 'paint' && editor.tileObstacle) return plain;
    // Until something changes, the preview of a next click would only hide what this one painted.
    if (this.situationAt(pointer).every((part, index) => part === this.resting?.[index])) return plain;
    this.resting = undefined;
    try {
      return tool.hover ? tool.hover(editor, pointer) : (tool.press(editor, pointer)?.move(pointer) ?? plain);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      return { ...plain, note: formatDiagnostic(error.diagnostic), cursor: 'not-allowed' };
    }
  }

  private show(preview: Preview | undefined): void {
    const { viewport } = this.editor;
    if (preview?.scene === this.current?.scene) viewport.invalidateOverlay();
    else viewport.invalidate();
    this.current = preview;
    this.isStale = false;
    this.showStatus();
  }

  private showStatus(): void {
    const { layer, selected, art, status } = this.editor;
    const cell = this.pointer?.cell;
    const parts = [layer ? `${layer.id || 'layer'} · ${layer.columns} × ${layer.rows}` : ''];
    if (layer && cell && contains(cellsOf(layer), cell)) {
      const { x, y } = cell;
      const nickname = identityAt(layer.tiles, x, y)?.nickname;
      parts.splice(
        0,
        1,
        `cell ${x}, ${y}`,
        nickname ? `"${nickname}"` : '',
        describeTile(tileAt(layer.tiles, x, y), art),
      );
    }
    parts.push(this.current?.note ?? '', selected ? `${countOf(selected.count, 'cell')} selected` : '');
    status.setState(parts.filter(Boolean).join(' · '), true);
  }

  private reporting(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onCancel();
      this.editor.studio.tasks.report(error);
    }
  }
}
