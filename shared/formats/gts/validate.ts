import type { Edges } from '../../core/geometry';
import { foldCase, isBlank } from '../../core/text';
import { COLLISION_TYPES } from '../common';
import { uniqueNames, type Report } from '../validation/report';
import { imageLocation, type FrameOverride, type ImageRef, type Region, type Tilesheet } from './model';
import { regionGrid, slicingError, slotOf, type FrameSlot } from './slicing';

const leastOf = ({ left, top, right, bottom }: Edges): number => Math.min(left, top, right, bottom);

export function checkTilesheet(report: Report, sheet: Tilesheet): void {
  report.filled('Name', sheet.name, 'Name the tilesheet: it cannot be saved without a name.');
  checkImage(report.at('Image'), sheet.image);
  const checkUnique = uniqueNames('region', foldCase);
  sheet.regions.forEach((region, index) => {
    const inner = report.at('Regions', index);
    inner.filled('Name', region.name, 'Name the region.');
    checkUnique(inner.at('Name'), region.name);
    checkRegion(inner, region);
  });
}

function checkImage(report: Report, image: ImageRef): void {
  if (imageLocation(image)) return;
  if (!isBlank(image.filePath)) {
    const remedy = 'Keep FilePath alone, or AssetsFilePath with AssetEntryName.';
    report.error('ambiguous-image', 'The picture is given both as a file and as an archive entry.', remedy);
  } else if (!isBlank(image.assetEntryName)) {
    const message = 'The picture is an entry name alone, which works only while the tilesheet is inside an archive.';
    report.error('incomplete-image', message, 'Choose the picture, or pack the two together.');
  } else if (!isBlank(image.assetsFilePath)) {
    report.error('incomplete-image', 'The picture names an archive but no entry of it.', 'Choose the entry.');
  } else report.error('no-image', 'The tilesheet has no picture.', 'Choose one.');
}

function checkRegion(report: Report, region: Region): void {
  const { area, tileSize, tilePadding: padding, regionMargin: margin } = region;
  const sizes = Object.entries({ Area: area, TileSize: tileSize }).filter(
    ([, size]) => Math.min(size.width, size.height) <= 0,
  );
  for (const [name, { width, height }] of sizes) report.range(name, `${width} × ${height}`, false, 'at least 1 × 1');
  if (sizes.length > 0) return;

  report.range('Area', `at ${area.x}, ${area.y}`, area.x >= 0 && area.y >= 0, 'start at 0, 0 or beyond');
  report.range('TilePadding', 'negative', leastOf(padding) >= 0, '0 or more on every side');
  if (leastOf({ ...margin, right: margin.right + padding.right, bottom: margin.bottom + padding.bottom }) < 0) {
    const message = 'A margin can be negative only on the right or bottom, and by no more than the padding there.';
    report.at('RegionMargin').error('out-of-range', message, 'Make the margin larger.');
  }
  report.range('Overhang', 'negative', leastOf(region.overhang) >= 0, '0 or more on every side');
  const { columns, rows } = regionGrid(region);
  if (columns === 0 && !slicingError(region)) {
    const message = `No whole tile of ${tileSize.width} × ${tileSize.height} px fits in the region, with its padding and margins.`;
    report.at('TileSize').error('no-frames', message, 'Make the area larger or the tiles smaller.');
  }
  checkCollision(report, region, region);

  const cells = new Set<FrameSlot>();
  region.frames.forEach((frame, index) => {
    const inner = report.at('Frames', index);
    const { xTile, yTile } = frame;
    const slot = slotOf(xTile, yTile);
    if (cells.has(slot))
      inner.error('duplicate-cell', `The frame ${xTile}, ${yTile} has two overrides.`, 'Remove one.');
    cells.add(slot);
    if (columns > 0 && (xTile < 0 || yTile < 0 || xTile >= columns || yTile >= rows)) {
      const message = `The override for the frame ${xTile}, ${yTile} lies outside the region's ${columns} × ${rows} frames.`;
      inner.error('outside-grid', message, 'Remove it, or make the region larger.');
    }
    checkCollision(inner, frame, region);
  });
}

function checkCollision(report: Report, own: Region | FrameOverride, { tileSize }: Region): void {
  const insets = own.collisionAdjust;
  if (insets && (insets.left + insets.right > tileSize.width || insets.top + insets.bottom > tileSize.height)) {
    const message = `The collision insets take away more than the whole tile of ${tileSize.width} × ${tileSize.height} px.`;
    report.at('CollisionAdjust').error('insets-too-large', message, 'Make them smaller.');
  }
  report.known('CollisionType', own.collisionType, COLLISION_TYPES);
}
