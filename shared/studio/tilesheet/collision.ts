// Collision edits, for the selected frames or for their region.

import { ContentError } from '#shared/core/diagnostics';
import { edgesBetween, intersection, shrink, type Edges, type Point, type Rect } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import type { Picture } from '#shared/drawing/art';
import { blockRect } from '#shared/editing/frameBlock';
import { moveBox } from '#shared/editing/tilesheet/boxes';
import { opaqueBox, updateOverrides, withBox, type OwnCollision } from '#shared/editing/tilesheet/collision';
import { allCells, cellsOf, hasCell, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { wholeOf } from '#shared/editing/tilesheet/regions';
import type { CollisionType } from '#shared/formats/common';
import type { Region } from '#shared/formats/gts/model';
import { findOverride, frameCollision, frameRect, slotOf, type FrameSlot } from '#shared/formats/gts/slicing';
import type { Studio } from '../studio';
import type { SheetEditor } from './sheetEditor';

/** How long reading pixels may hold up the window. */
const SLICE_MS = 12;

function editsRegion(editor: SheetEditor): boolean {
  const { tool, collisionScope } = editor.state;
  return editor.blocks.length === 0 || (tool === 'collision' && collisionScope === 'region');
}

export function editFrames(
  editor: SheetEditor,
  label: string,
  update: (own: OwnCollision, cell: Point) => OwnCollision,
): void {
  editor.editRegions(label, (region) => updateOverrides(region, cellsOf(editor.blocks), update), [editor.regionIndex]);
}

export function setCollisionType(editor: SheetEditor, collisionType: CollisionType): void {
  if (editsRegion(editor)) editor.editRegions('Set collision type', (region) => ({ ...region, collisionType }));
  else editFrames(editor, 'Set collision type', (own) => ({ ...own, collisionType }));
}

export interface CollisionBox {
  readonly frame: Rect;
  readonly box: Rect;
  /** Whether anything has been set, so that there is a box to take hold of. */
  readonly exists: boolean;
}

/** The box that the collision tool works on: the one on the frame that was clicked last. */
export function leadBox(editor: SheetEditor): CollisionBox | undefined {
  const { region, blocks } = editor;
  const { anchor } = editor.selection.get();
  const cell = anchor && hasCell(blocks, anchor) ? anchor : blocks[0];
  if (!region || !cell) return undefined;
  const frame = frameRect(region, cell.x, cell.y);
  const own = editsRegion(editor) ? undefined : findOverride(region, cell.x, cell.y);
  const box = shrink(frame, own?.collisionAdjust ?? region.collisionAdjust);
  const type = own ? frameCollision(region, cell.x, cell.y).type : region.collisionType;
  return { frame, box, exists: type !== 'None' || !sameValue(box, frame) };
}

export function setLeadBox(editor: SheetEditor, frame: Rect, box: Rect): void {
  const { region } = editor;
  const insets = edgesBetween(box, frame);
  if (editsRegion(editor))
    editor.editRegions('Set collision box', (old) => withBox(old, old, insets), [editor.regionIndex]);
  else if (region) editFrames(editor, 'Set collision box', (own) => withBox(own, region, insets));
}

/** By `slotOf`, for each frame that is not blank. It reads a row of frames at a time, and lets the window draw between. */
export async function opaqueInsets(
  studio: Studio,
  picture: Picture,
  region: Region,
  blocks: Blocks,
): Promise<Map<FrameSlot, Edges>> {
  const found = new Map<FrameSlot, Edges>();
  const rows = blocks.flatMap((block) =>
    Array.from({ length: block.height }, (_, row) => ({ ...block, y: block.y + row, height: 1 })),
  );
  // Equal insets are one object, which keeps a huge sheet's history and backups small.
  const distinct = new Map<string, Edges>();
  const shared = (insets: Edges): Edges => {
    const key = Object.values(insets).join();
    if (!distinct.has(key)) distinct.set(key, insets);
    return distinct.get(key) ?? insets;
  };
  const abort = new AbortController();
  const progress = studio.prompts.progress({ title: 'Reading the frames', onCancel: () => abort.abort() });
  try {
    let pause = Date.now() + SLICE_MS;
    for (const [index, row] of rows.entries()) {
      const strip = intersection(blockRect(region, row), wholeOf(picture));
      if (!strip) continue;
      const pixels = picture.read(strip);
      for (const { x, y } of cellsOf([row])) {
        const frame = moveBox(frameRect(region, x, y), { x: -strip.x, y: -strip.y });
        const part = intersection(frame, wholeOf(pixels));
        const box = part && opaqueBox(pixels, part);
        if (box) found.set(slotOf(x, y), shared(edgesBetween(box, frame)));
      }
      if (Date.now() < pause) continue;
      progress.update(index / rows.length);
      await studio.tasks.pause();
      if (abort.signal.aborted) throw new ContentError({ code: 'cancelled', message: 'Cancelled.' });
      pause = Date.now() + SLICE_MS;
    }
  } finally {
    progress.done();
  }
  return found;
}

function enclosing(a: Edges, b: Edges): Edges {
  const least = (side: keyof Edges): number => Math.min(a[side], b[side]);
  return { left: least('left'), top: least('top'), right: least('right'), bottom: least('bottom') };
}

/** Each selected frame gets a box of its own; a region gets one that holds the art of all its frames. */
export async function fitToOpaque(editor: SheetEditor): Promise<void> {
  const { sheet, blocks, regionIndex, state } = editor;
  const isForRegions = editsRegion(editor);
  const fitted = new Map<Region, Region>();
  for (const index of isForRegions ? editor.regionIndexes : [regionIndex]) {
    const region = sheet.regions[index];
    if (!region || !state.picture) continue;
    const insets = await opaqueInsets(editor.studio, state.picture, region, isForRegions ? [allCells(region)] : blocks);
    if (insets.size === 0) continue;
    const fitFrame = (own: OwnCollision, { x, y }: Point): OwnCollision => {
      const found = insets.get(slotOf(x, y));
      return found ? withBox(own, region, found) : own;
    };
    fitted.set(
      region,
      isForRegions
        ? withBox(region, region, [...insets.values()].reduce(enclosing))
        : updateOverrides(region, cellsOf(blocks), fitFrame),
    );
  }
  if (fitted.size === 0)
    return void editor.studio.prompts.notify({ message: 'There are no opaque pixels there to fit a box to.' });
  // A region that was edited meanwhile is another object, and is left alone.
  editor.document.editMember('Fit to opaque pixels', (now) => ({
    ...now,
    regions: now.regions.map((region) => fitted.get(region) ?? region),
  }));
}
