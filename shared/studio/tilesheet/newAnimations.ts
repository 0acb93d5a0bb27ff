import { ContentError } from '#shared/core/diagnostics';
import type { Point } from '#shared/core/geometry';
import { baseFolderOf } from '#shared/core/location';
import { countOf, uniqueName } from '#shared/core/text';
import type { NamedCells } from '#shared/editing/animation/naming';
import { animationOf, stripsOf, type FrameSource } from '#shared/editing/tilesheet/animations';
import { allCells, cellsOf, countCells, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { DEFAULT_REGION } from '#shared/formats/common';
import type { Region } from '#shared/formats/gts/model';
import { slotOf } from '#shared/formats/gts/slicing';
import { createDefinitionDocument, UNTITLED } from '../documents/definitionDocument';
import { showDocument } from '../documents/workspace';
import { save } from '../storage/saving';
import { opaqueInsets } from './collision';
import type { SheetEditor } from './sheetEditor';

/** More than this is a whole tileset selected by mistake. */
const MOST_FRAMES = 10_000;

/** An animation names the file of its tilesheet, so a sheet that has none is saved first. */
export async function sourceFor(editor: SheetEditor, blocks: Blocks): Promise<FrameSource | undefined> {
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
  const { region } = editor;
  if (!region) return;
  const blocks = severalOrAllFrames(editor, region);
  const source = await sourceFor(editor, blocks);
  if (!source) return;
  const strips = stripsOf(cellsOf(blocks), by, await blankTest(editor, region, blocks));
  await showAnimations(
    editor,
    source,
    strips.map(([number, cells]) => ({ key: `${stemFor(source)}-${by}-${number}`, cells })),
  );
}

export function severalOrAllFrames({ blocks }: SheetEditor, region: Region): Blocks {
  return countCells(blocks) > 1 ? blocks : [allCells(region)];
}

export function stemFor({ tilesheet, regionName }: FrameSource): string {
  return regionName === DEFAULT_REGION ? tilesheet : `${tilesheet}-${regionName}`;
}

/** Without a picture, no frame is known to be blank. */
export async function blankTest(
  { studio, state }: SheetEditor,
  region: Region,
  blocks: Blocks,
): Promise<(cell: Point) => boolean> {
  const inked = state.picture && (await opaqueInsets(studio, state.picture, region, blocks));
  return ({ x, y }) => inked?.has(slotOf(x, y)) === false;
}

/** As one new file. A key that the project has already gets a number. */
export async function showAnimations(
  { studio }: SheetEditor,
  source: FrameSource,
  named: readonly NamedCells[],
  fileStem?: string,
): Promise<void> {
  const taken = (await studio.catalogue.load()).gani.map(({ member }) => member.key);
  const [first, ...others] = named.map(({ key: wanted, cells }) => {
    const key = uniqueName(wanted, taken);
    taken.push(key);
    return animationOf(key, source, cells);
  });
  if (!first)
    return void studio.prompts.notify({ message: 'These frames are all blank, so there is nothing to animate.' });
  showDocument(
    createDefinitionDocument(studio, 'gani', [first, ...others], { folder: baseFolderOf(source.location), fileStem }),
  );
}
