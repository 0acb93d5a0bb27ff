import { ContentError } from '#shared/core/diagnostics';
import { baseFolderOf } from '#shared/core/location';
import { countOf, uniqueName } from '#shared/core/text';
import { animationOf, stripsOf, type FrameSource } from '#shared/editing/tilesheet/animations';
import { allCells, cellsOf, countCells, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { DEFAULT_REGION } from '#shared/formats/common';
import { slotOf } from '#shared/formats/gts/slicing';
import { UNTITLED, createDefinitionDocument } from '../documents/definitionDocument';
import { showDocument } from '../documents/workspace';
import { save } from '../storage/saving';
import { opaqueInsets } from './collision';
import type { SheetEditor } from './sheetEditor';

/** More than this is a whole tileset selected by mistake. */
const MOST_FRAMES = 10_000;

/** An animation names the file of its tilesheet, so a sheet that has none is saved first. */
async function sourceFor(editor: SheetEditor, blocks: Blocks): Promise<FrameSource | undefined> {
  const { document } = editor;
  if (countCells(blocks) > MOST_FRAMES) {
    const message = `${countOf(countCells(blocks), 'frame')} are too many to animate at once.`;
    throw new ContentError({ code: 'too-large', message, remedy: `Select up to ${countOf(MOST_FRAMES, 'frame')}.` });
  }
  if (!document.location && !(await save(document))) return undefined;
  const { location } = document;
  return location && editor.region && { tilesheet: editor.sheet.name, regionName: editor.region.name, location };
}

export async function newAnimation(editor: SheetEditor): Promise<void> {
  const { blocks } = editor;
  const source = await sourceFor(editor, blocks);
  if (!source) return;
  const animation = animationOf(UNTITLED, source, [...cellsOf(blocks)]);
  showDocument(createDefinitionDocument(editor.studio, 'gani', [animation], { folder: baseFolderOf(source.location) }));
}

/** Of the selected frames if there are several, and otherwise of the whole region. All go into one file. */
export async function newAnimationPer(editor: SheetEditor, by: 'row' | 'column'): Promise<void> {
  const { region, state } = editor;
  if (!region) return;
  const blocks = countCells(editor.blocks) > 1 ? editor.blocks : [allCells(region)];
  const source = await sourceFor(editor, blocks);
  if (!source) return;
  const inked = state.picture && (await opaqueInsets(editor.studio, state.picture, region, blocks));
  const stem = region.name === DEFAULT_REGION ? source.tilesheet : `${source.tilesheet}-${region.name}`;
  const taken = (await editor.studio.catalogue.load()).gani.map(({ member }) => member.key);
  const [first, ...others] = stripsOf(cellsOf(blocks), by, ({ x, y }) => inked?.has(slotOf(x, y)) === false).map(
    ([number, cells]) => animationOf(uniqueName(`${stem}-${by}-${number}`, taken), source, cells),
  );
  if (!first)
    return void editor.studio.prompts.notify({
      message: 'These frames are all blank, so there is nothing to animate.',
    });
  showDocument(
    createDefinitionDocument(editor.studio, 'gani', [first, ...others], { folder: baseFolderOf(source.location) }),
  );
}
