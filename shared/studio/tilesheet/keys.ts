// The keys that act on the sheet itself while it has the focus.

import { ORIGIN, cellSpan, type Point } from '#shared/core/geometry';
import { allowedMove, moveBox, nearestIn, resizeBox } from '#shared/editing/tilesheet/boxes';
import { allCells } from '#shared/editing/tilesheet/frameSelection';
import { frameRect, hasFrame } from '#shared/formats/gts/slicing';
import { runCommand } from '../commands/command';
import type { KeyPress } from '../commands/keys';
import { ARROW_STEPS } from '../view/pointer';
import { COMMANDS } from './commands';
import type { SheetEditor } from './sheetEditor';
import { heldBox, moveRegions } from './tools';

const LARGE_STEP = 8;

type SheetKey = Pick<KeyPress, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

function stepSelection(editor: SheetEditor, step: Point, extend: boolean): void {
  const index = Math.max(0, editor.regionIndex);
  const region = editor.sheet.regions[index];
  if (!region || !hasFrame(region, 0, 0)) return;
  const old = editor.selection.get();
  const cursor = old.cursor
    ? nearestIn(allCells(region), { x: old.cursor.x + step.x, y: old.cursor.y + step.y })
    : ORIGIN;
  const anchor = (extend && old.anchor) || cursor;
  editor.selection.set({ regions: [index], blocks: [cellSpan(anchor, cursor)], anchor, cursor });
  editor.viewport.reveal(frameRect(region, cursor.x, cursor.y));
}

function pressArrow(editor: SheetEditor, step: Point, { shiftKey, ctrlKey, metaKey }: SheetKey): void {
  const held = heldBox(editor);
  const by = shiftKey ? { x: step.x * LARGE_STEP, y: step.y * LARGE_STEP } : step;
  if (held && (ctrlKey || metaKey)) held.set(resizeBox(held.box, { x: 1, y: 1 }, by, held.limits));
  else if (editor.state.tool === 'regions') moveRegions(editor, editor.sheet, by);
  else if (held) held.set(moveBox(held.box, allowedMove(held.box, by, held.limits)));
  else stepSelection(editor, step, shiftKey);
}

/** Returns whether the sheet had a use for the key. */
export function pressKey(editor: SheetEditor, press: SheetKey): boolean {
  const step = ARROW_STEPS[press.key];
  if (editor.document.inGesture || press.altKey || (!step && press.key !== 'Delete' && press.key !== 'Backspace'))
    return false;
  if (step) pressArrow(editor, step, press);
  else runCommand(editor.state.tool === 'regions' ? COMMANDS.removeRegion : COMMANDS.reset, editor);
  return true;
}
