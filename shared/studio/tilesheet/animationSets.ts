// Many animations from one question: a character's, or those of a block of tiles.
import { ContentError } from '#shared/core/diagnostics';
import { union, type Point, type Rect, type Size } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import type { FrameArt } from '#shared/drawing/art';
import { framesOfTiles, guessRepeat, type BlockRepeat } from '#shared/editing/animation/blocks';
import { guessNaming, namedCells, type NamingPlan } from '#shared/editing/animation/naming';
import type { FrameSource } from '#shared/editing/tilesheet/animations';
import { cellsOf, allCells, countCells } from '#shared/editing/tilesheet/frameSelection';
import type { Form } from '../prompts';
import { blankTest, severalOrAllFrames, showAnimations, sourceFor, stemFor } from './newAnimations';
import type { SheetEditor } from './sheetEditor';

interface SetRequest {
  readonly block: Rect;
  readonly isBlank: (cell: Point) => boolean;
  readonly artOf: (cell: Point) => FrameArt;
}

export const NAMING_FORM: Form<SetRequest & { initial: NamingPlan }, NamingPlan> = { id: 'gts.nameAnimations' };

export interface BlockAnswer extends BlockRepeat {
  readonly name: string;
}

export const BLOCK_FORM: Form<SetRequest & { cells: readonly Point[]; grid: Size; initial: BlockAnswer }, BlockAnswer> =
  { id: 'gts.animateBlock' };

/** More than this is a whole tileset selected by mistake. */
const MOST_ANIMATED_TILES = 1024;
export const MOST_COPIES = 64;

function artOfCells({ document }: SheetEditor, { tilesheet, regionName }: FrameSource): (cell: Point) => FrameArt {
  return ({ x, y }) => document.content.art.frame({ tilesheet, regionName, xTile: x, yTile: y });
}

/** Of the selected frames if there are several, and otherwise of the whole region. */
export async function nameAnimations(editor: SheetEditor): Promise<void> {
  const { region } = editor;
  if (!region) return;
  const block = severalOrAllFrames(editor, region).reduce(union);
  const source = await sourceFor(editor, [block]);
  if (!source) return;
  const isBlank = await blankTest(editor, region, [block]);
  const initial = guessNaming(stemFor(source), block);
  const plan = await editor.studio.prompts.ask(NAMING_FORM, {
    block,
    isBlank,
    initial,
    artOf: artOfCells(editor, source),
  });
  if (plan) await showAnimations(editor, source, namedCells(plan, block, isBlank), plan.character.trim() || undefined);
}

export async function animateBlock(editor: SheetEditor): Promise<void> {
  const { region, blocks } = editor;
  if (!region) return;
  if (countCells(blocks) > MOST_ANIMATED_TILES) {
    const message = `${countOf(countCells(blocks), 'tile')} are too many to animate at once.`;
    throw new ContentError({
      code: 'too-large',
      message,
      remedy: `Select up to ${countOf(MOST_ANIMATED_TILES, 'tile')}.`,
    });
  }
  const source = await sourceFor(editor, blocks);
  if (!source) return;
  const [block, cells, grid] = [blocks.reduce(union), [...cellsOf(blocks)], allCells(region)];
  // The copies lie to the right or below.
  const reach = [
    { ...block, width: grid.width - block.x },
    { ...block, height: grid.height - block.y },
  ];
  const isBlank = await blankTest(editor, region, reach);
  const { step, count } = guessRepeat(cells, block, grid, isBlank);
  const initial = { step, count: Math.min(count, MOST_COPIES), name: stemFor(source) };
  const answer = await editor.studio.prompts.ask(BLOCK_FORM, {
    block,
    cells,
    grid,
    isBlank,
    initial,
    artOf: artOfCells(editor, source),
  });
  if (!answer) return;
  const named = framesOfTiles(cells, answer, isBlank).map((frames) => {
    const { x, y } = frames[0] ?? block;
    return { key: `${answer.name}-${x - block.x}-${y - block.y}`, cells: frames };
  });
  await showAnimations(editor, source, named, answer.name);
}
