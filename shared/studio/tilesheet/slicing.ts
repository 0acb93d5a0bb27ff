// Finding grids and sprites in the picture, and what becomes of the proposal.

import { intersection } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { removeEach } from '#shared/editing/lists';
import { withGrid } from '#shared/editing/tilesheet/grid';
import { addRegion, addSprites, withKeyColour } from '#shared/editing/tilesheet/regions';
import { gridsIn, spritesIn } from './analysis';
import type { SheetEditor } from './sheetEditor';

/** The index of the region that the proposal is about, or -1. */
export function proposedIndex({ sheet, state }: SheetEditor): number {
  return sheet.regions.findIndex(({ name }) => name === state.proposal?.regionName);
}

/** For the active region, or for a new one over the whole picture if the sheet has none. */
export async function detectGrid(editor: SheetEditor): Promise<void> {
  const { document, region, sheet, state } = editor;
  if (!state.pictureAt) return;
  const { memberIndex } = document;
  const area = (region && intersection(region.area, editor.limits)) ?? editor.limits;
  const { grids, background } = await gridsIn(editor.studio, state.pictureAt, { area, key: sheet.mask });
  const index = editor.sheet.regions.findIndex(({ name }) => name === region?.name);
  // The user has gone on to something else meanwhile.
  if (document.memberIndex !== memberIndex || document.inGesture || (region && index < 0)) return;
  editor.inOneStep(() => {
    if (!region) document.editMember('Add region', (old) => addRegion(old, area));
    editor.selectRegions([region ? index : editor.sheet.regions.length - 1]);
    if (background?.isKey) document.editMember('Set colour key', (old) => withKeyColour(old, background));
    editor.editRegions('Detect grid', (old) => withGrid({ ...old, area }, grids[0]));
  });
  const before = region && { region, mask: sheet.mask };
  editor.view.setState({ proposal: { grids, background, before, regionName: editor.region?.name ?? '' } });
}

export function acceptProposal(editor: SheetEditor): void {
  editor.view.setState({ proposal: undefined });
}

export function cancelProposal(editor: SheetEditor): void {
  const before = editor.state.proposal?.before;
  if (!before) return;
  const { area, tileSize, tilePadding, regionMargin } = before.region;
  editor.inOneStep(() => {
    editor.document.editMember('Restore colour key', (sheet) => ({ ...sheet, mask: before.mask }));
    editor.editRegions('Restore grid', (old) => ({ ...old, area, tileSize, tilePadding, regionMargin }), [
      proposedIndex(editor),
    ]);
  });
  acceptProposal(editor);
}

/** Looks in the active region, or in the whole picture. The sprites replace a grid that was only proposed. */
export async function findSprites(editor: SheetEditor): Promise<void> {
  const { document, region, sheet, state } = editor;
  if (!state.pictureAt) return;
  const { memberIndex } = document;
  const area = region && intersection(region.area, editor.limits);
  const boxes = await spritesIn(editor.studio, state.pictureAt, { area, key: sheet.mask });
  if (document.memberIndex !== memberIndex || document.inGesture) return;
  const searched = area ?? editor.limits;
  if (boxes.every(({ width, height }) => width === searched.width && height === searched.height)) {
    const where = region ? `the region "${region.name}"` : 'the picture';
    const message = `No separate sprites were found in ${where}. They need transparency or the colour key between them.`;
    return void editor.studio.prompts.notify({ severity: 'warning', message });
  }
  const replaced = editor.state.proposal?.before ? -1 : proposedIndex(editor);
  const kept = { ...editor.sheet, regions: removeEach(editor.sheet.regions, [replaced]) };
  const result = addSprites(kept, boxes);
  const added = result.regions.length - kept.regions.length;
  editor.inOneStep(() => {
    document.editMember('Find sprites', () => result);
    if (added > 0) editor.selectRegions([kept.regions.length]);
  });
  editor.view.setState({ proposal: undefined, tool: 'regions' });
  editor.studio.prompts.notify({
    message:
      added > 0 ? `Made a region for each of ${countOf(added, 'sprite')}.` : 'Every sprite has its region already.',
  });
}
