import { contains, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { overridesAnything } from '#shared/editing/tilesheet/collision';
import { countCells } from '#shared/editing/tilesheet/frameSelection';
import { wholeOf } from '#shared/editing/tilesheet/regions';
import { findOverride, frameCollision } from '#shared/formats/gts/slicing';
import { colourAt, hexOf } from '#shared/pictures/grid/colour';
import type { Pixels } from '#shared/pictures/pixels';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { frameHit } from '#shared/studio/tilesheet/tools';

function describePixel({ state: { picture } }: SheetEditor, pixel: Point, stored: Pixels | undefined): string[] {
  const source = stored ?? picture;
  if (!picture || !source || !contains(wholeOf(source), pixel)) return [];
  const colour = stored
    ? colourAt(stored, pixel)
    : colourAt(picture.read({ ...pixel, width: 1, height: 1 }), { x: 0, y: 0 });
  if (colour.alpha === 0) return ['transparent'];
  return [colour.alpha < 255 ? `${hexOf(colour)} alpha ${colour.alpha}` : hexOf(colour)];
}

function describeFrame(editor: SheetEditor, pixel: Point): string[] {
  const hit = frameHit(editor, pixel);
  if (!hit) return [];
  const { region, cell } = hit;
  const own = findOverride(region, cell.x, cell.y);
  const { type } = frameCollision(region, cell.x, cell.y);
  const collision = own && overridesAnything(own) ? [`${type} (override)`] : type === 'None' ? [] : [type];
  return [`${region.name} ${cell.x}, ${cell.y}`, ...collision];
}

/** The status line. With `stored`, colours are those before the colour key. */
export function readout(editor: SheetEditor, world: Point | undefined, stored?: Pixels): string {
  const { picture } = editor.state;
  const pixel = world && { x: Math.floor(world.x), y: Math.floor(world.y) };
  const selected = countCells(editor.blocks);
  const parts =
    pixel && contains(editor.bounds, pixel)
      ? [`pixel ${pixel.x}, ${pixel.y}`, ...describePixel(editor, pixel, stored), ...describeFrame(editor, pixel)]
      : [
          picture ? `${picture.width}×${picture.height} px` : 'no picture',
          countOf(editor.sheet.regions.length, 'region'),
        ];
  return [...parts, ...(selected > 0 ? [`${countOf(selected, 'frame')} selected`] : [])].join(' · ');
}
