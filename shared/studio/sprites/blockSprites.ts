// A sprite shows one frame. So a block of frames gets a region of its own in its tilesheet, whose one frame it is.
import { refusal } from '#shared/content/plans/plan';
import type { Rect } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { sameCaseless } from '#shared/core/text';
import { blockRect, type FrameBlock } from '#shared/editing/frameBlock';
import { updateMember } from '#shared/editing/members';
import { appendRegions } from '#shared/editing/tilesheet/regions';
import type { Entity } from '#shared/entities/entity';
import { identitiesOf } from '#shared/formats/document';
import { EMPTY_REGION, type Region, type Tilesheet } from '#shared/formats/gts/model';
import { frameRect, hasFrame } from '#shared/formats/gts/slicing';
import { isDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { addCompanion } from '../documents/workspace';
import { documentAt } from '../project/places';
import type { SpriteBoard } from './spriteBoard';

function regionOfBlock({ regions }: Tilesheet, { regionName }: FrameBlock): Region | undefined {
  return regions.find(({ name }) => sameCaseless(name, regionName));
}

/** The picture's pixels of the frames in hand, if those are several. */
export function chosenBlockArea({ host }: SpriteBoard): Rect | undefined {
  const { chosenBlock: block, art } = host;
  const sheet = block && art.dependencies.tilesheets.get(block.tilesheet)?.member;
  const region = sheet && regionOfBlock(sheet, block);
  return region && blockRect(region, block.cells);
}

/** At the size of the block in hand, with its bottom left frame in the sprite's cell. */
export function withBlockSize(board: SpriteBoard, sprite: Entity): Entity {
  const area = chosenBlockArea(board);
  return area ? { ...sprite, horizAlign: 'Left', renderSize: { width: area.width, height: area.height } } : sprite;
}

/** The tilesheet's new region is part of the same step, and is saved with the scene. */
export function placeBlockSprite(board: SpriteBoard, sprite: Entity, block: FrameBlock): Promise<void> {
  const { studio, host } = board;
  return host.document.prepareEdit(async () => {
    const location = host.locate('gts', block.tilesheet);
    const document = location && (documentAt(studio, location) ?? (await loadDocument(studio, location)));
    if (!isDefinitionDocument(document, 'gts')) return;
    const index = identitiesOf(document.value.definitions).indexOf(block.tilesheet);
    const sheet = document.value.definitions.members[index];
    const source = sheet && regionOfBlock(sheet, block);
    if (!source) return;
    const area = blockRect(source, block.cells);
    const { width, height } = block.cells;
    if (area.width !== width * source.tileSize.width || area.height !== height * source.tileSize.height) {
      const message = `The frames of "${source.name}" have gaps between them, which would show in one sprite.`;
      throw refusal('frames-apart', message, 'Paint them as tiles, or choose one frame.', location);
    }
    const isBlock = (region: Region): boolean => hasFrame(region, 0, 0) && sameValue(frameRect(region, 0, 0), area);
    const extended = sheet.regions.some(isBlock)
      ? sheet
      : appendRegions(sheet, [
          { ...EMPTY_REGION, name: 'sprite', area, tileSize: { width: area.width, height: area.height } },
        ]);
    const frame = {
      tilesheet: block.tilesheet,
      regionName: extended.regions.find(isBlock)?.name ?? '',
      xTile: 0,
      yTile: 0,
    };
    const options = board.stepOptions();
    if (extended !== sheet) {
      addCompanion(host.document, document);
      document.edit('Place Sprite', (content) => updateMember(content, index, () => extended), options);
    }
    board.add('Place Sprite', [{ ...sprite, frame }], options);
  });
}
