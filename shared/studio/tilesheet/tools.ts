// What the pointer does on the sheet. A tool answers a press with the drag that follows it.

import { cellSpan, contains, grow, union, type Point, type Rect, type Size } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { frameUnder } from '#shared/editing/frameBlock';
import { allowedMove, inSteps, moveBox, nearestIn } from '#shared/editing/tilesheet/boxes';
import { allCells, countCells, hasCell, withBlock, withoutBlock } from '#shared/editing/tilesheet/frameSelection';
import { addRegion, updateRegions, withArea } from '#shared/editing/tilesheet/regions';
import type { Region, Tilesheet } from '#shared/formats/gts/model';
import { frameAt, pitchOf } from '#shared/formats/gts/slicing';
import type { ZoomPointer } from '../view/pointer';
import { leadBox, setLeadBox } from './collision';
import type { SheetEditor } from './sheetEditor';

/** Called as the pointer moves. A gesture that it begins is ended for it. */
export type SheetDrag = (pointer: ZoomPointer) => void;

export interface SheetTool {
  press(editor: SheetEditor, pointer: ZoomPointer): SheetDrag | undefined;
  cursor(editor: SheetEditor, pointer: ZoomPointer): string;
}

/** CSS pixels that a click may wander. */
const SLACK = 3;

/** A drag that edits: it starts once the pointer has really moved, and is one gesture. */
function editingDrag({ document }: SheetEditor, start: ZoomPointer, drag: SheetDrag): SheetDrag {
  let hasBegun = false;
  return (pointer) => {
    if (!hasBegun && Math.hypot(pointer.screen.x - start.screen.x, pointer.screen.y - start.screen.y) > SLACK) {
      hasBegun = true;
      document.begin();
    }
    // Undo, for one, ends the gesture from outside.
    if (hasBegun && document.inGesture) drag(pointer);
  };
}

function offset(from: ZoomPointer, to: ZoomPointer): Point {
  return { x: to.world.x - from.world.x, y: to.world.y - from.world.y };
}

/** With Shift, a region of several frames moves and grows by whole tiles. */
export function tileStep({ region, state }: SheetEditor): Size | undefined {
  return state.tool === 'regions' && region && countCells([allCells(region)]) > 1 ? pitchOf(region) : undefined;
}

function boxBetween(limits: Rect, from: ZoomPointer, to: ZoomPointer): Rect {
  return cellSpan(nearestIn(limits, from.world), nearestIn(limits, to.world));
}

/** The smallest region wins, and of equal ones the active one. */
export function frameHit(
  editor: SheetEditor,
  world: Point,
): { region: Region; index: number; cell: Point } | undefined {
  const { regions } = editor.sheet;
  const hit = frameUnder(editor.region ? [editor.region, ...regions] : regions, world);
  return hit && { ...hit, index: regions.indexOf(hit.region) };
}

/** The index of the smallest region at a point, or -1. Of equal ones the active one wins. */
export function regionHit({ sheet, regionIndex }: SheetEditor, world: Point): number {
  let [best, least] = [-1, Infinity];
  sheet.regions.forEach(({ area }, index) => {
    const size = area.width * area.height - (index === regionIndex ? 0.5 : 0);
    if (size < least && contains(area, world)) [best, least] = [index, size];
  });
  return best;
}

/** A right click outside the selection selects what it is on, so that the menu is about that. */
export function aimMenu(editor: SheetEditor, world: Point): void {
  const hit = frameHit(editor, world);
  if (editor.state.tool === 'regions') {
    const index = regionHit(editor, world);
    if (index >= 0 && !editor.regionIndexes.includes(index)) editor.selectRegions([index]);
  } else if (hit && (hit.index !== editor.regionIndex || !hasCell(editor.blocks, hit.cell))) {
    editor.selectFrame(hit.index, hit.cell);
  }
}

const frames: SheetTool = {
  cursor: () => 'default',
  press(editor, start) {
    const hit = frameHit(editor, start.world);
    if (!hit) return void (start.ctrl || start.shift || editor.selectRegions(editor.regionIndexes));
    const old = hit.index === editor.regionIndex ? editor.selection.get() : undefined;
    const anchor = (start.shift && old?.anchor) || hit.cell;
    const kept = start.ctrl && old ? editor.blocks : [];
    const change = !start.shift && hasCell(kept, hit.cell) ? withoutBlock : withBlock;
    const drag: SheetDrag = ({ world }) => {
      const cursor = nearestIn(allCells(hit.region), frameAt(hit.region, world));
      const next = { regions: [hit.index], blocks: change(kept, cellSpan(anchor, cursor)), anchor, cursor };
      if (!sameValue(next, editor.selection.get())) editor.selection.set(next);
    };
    drag(start);
    return drag;
  },
};

/** Moves the selected regions of `from` together, as far as the picture lets them go. */
export function moveRegions(editor: SheetEditor, from: Tilesheet, wanted: Point): void {
  const areas = editor.regionIndexes.flatMap((index) => from.regions[index]?.area ?? []);
  if (areas.length === 0) return;
  const by = allowedMove(areas.reduce(union), wanted, editor.limits);
  editor.document.editMember('Move region', () =>
    updateRegions(from, editor.regionIndexes, (region) => ({ ...region, area: moveBox(region.area, by) })),
  );
}

/** A region that fills the picture cannot move, so a drag on it draws a new one, as Alt does anywhere. */
function movesRegion(editor: SheetEditor, { world, alt }: ZoomPointer): boolean {
  const area = editor.sheet.regions[regionHit(editor, world)]?.area;
  return !alt && area !== undefined && (area.width < editor.limits.width || area.height < editor.limits.height);
}

const regions: SheetTool = {
  cursor: (editor, pointer) => (movesRegion(editor, pointer) ? 'move' : 'crosshair'),
  press(editor, start) {
    const { sheet, regionIndexes: selected } = editor;
    const index = regionHit(editor, start.world);
    const others = selected.filter((other) => other !== index);
    const tileSize = (sheet.regions[index] ?? editor.region)?.tileSize;
    if (start.ctrl || start.shift) {
      if (index >= 0) editor.selectRegions(selected.includes(index) ? others : [...others, index]);
      return undefined;
    }
    const isMove = movesRegion(editor, start);
    editor.selectRegions(index < 0 ? [] : isMove && selected.includes(index) ? [...others, index] : [index]);
    if (isMove)
      return editingDrag(editor, start, (pointer) =>
        moveRegions(editor, sheet, inSteps(offset(start, pointer), pointer.shift ? tileStep(editor) : undefined)),
      );
    return editingDrag(editor, start, (pointer) => {
      editor.document.editMember('Add region', () =>
        addRegion(sheet, boxBetween(editor.limits, start, pointer), tileSize),
      );
      editor.selectRegions([sheet.regions.length]);
    });
  },
};

function movesBox(editor: SheetEditor, { world, alt }: ZoomPointer): boolean {
  const lead = leadBox(editor);
  return !alt && lead !== undefined && contains(lead.box, world) && !sameValue(lead.box, lead.frame);
}

const collision: SheetTool = {
  cursor: (editor, pointer) =>
    movesBox(editor, pointer) ? 'move' : frameHit(editor, pointer.world) ? 'crosshair' : 'default',
  press(editor, start) {
    const isMove = movesBox(editor, start);
    const hit = frameHit(editor, start.world);
    if (start.ctrl || start.shift || (!hit && !isMove)) return frames.press(editor, start);
    if (hit && !isMove) {
      const isSelected = hit.index === editor.regionIndex && hasCell(editor.blocks, hit.cell);
      if (isSelected) editor.selection.set({ anchor: hit.cell, cursor: hit.cell });
      else editor.selectFrame(hit.index, hit.cell);
    }
    const lead = leadBox(editor);
    if (!lead) return undefined;
    const { frame, box } = lead;
    return editingDrag(editor, start, (pointer) =>
      setLeadBox(
        editor,
        frame,
        isMove ? moveBox(box, allowedMove(box, offset(start, pointer), frame)) : boxBetween(frame, start, pointer),
      ),
    );
  },
};

export const TOOLS = { frames, regions, collision };

/** A rectangle that the handles and the arrow keys change. */
export interface HeldBox {
  readonly box: Rect;
  readonly limits: Rect;
  set(box: Rect): void;
}

export function heldBox(editor: SheetEditor): HeldBox | undefined {
  const { region, regionIndexes, state } = editor;
  if (state.tool === 'regions' && region && regionIndexes.length === 1) {
    return {
      box: region.area,
      limits: editor.limits,
      set: (area) => editor.editRegions('Resize region', () => withArea(region, area)),
    };
  }
  const lead = state.tool === 'collision' ? leadBox(editor) : undefined;
  if (!lead?.exists) return undefined;
  // The engine allows a box that is larger than its frame.
  const { width, height } = lead.frame;
  const limits = grow(lead.frame, { left: width, top: height, right: width, bottom: height });
  return { box: lead.box, limits, set: (box) => setLeadBox(editor, lead.frame, box) };
}
