// A mask as a shape on its tile, for the marks on a sheet and for the pieces that are missing.

import type { ReactNode } from 'react';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import type { Point, Rect } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { meantMask, type Terrain, type TerrainKind } from '#shared/editing/terrain/model';
import {
  COMPASS,
  pointBySide,
  pointOnTile,
  sidesOf,
  type TileShape,
  type TileSide,
} from '#shared/editing/terrain/shape';
import { missingMasks } from '#shared/editing/terrain/turning';

export const KIND_NAMES: Readonly<Record<TerrainKind, string>> = {
  corner: 'Corner',
  edge: 'Edge',
  blob: 'Blob',
  plain: 'Plain',
};
export const BIT_NAMES = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** How far in from a tile's edge the areas of its corners and sides reach. */
export const MARGIN = 0.34;

function polygonPath(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
}

function outlinePath(box: Rect, shape: TileShape, inward = 0): string {
  return polygonPath(sidesOf(shape).map((side) => pointBySide(box, side, 0, inward)));
}

function hexBitPath(box: Rect, terrain: Terrain, bit: number, margin: number, gap: number): string {
  const sides = sidesOf(terrain);
  const [outer, inner] = [gap * 2, Math.min(1, (margin - gap) * 2)];
  const index = sides.findIndex((side) => 1 << (terrain.kind === 'corner' ? side.fromBit : side.bit) === bit);
  const [side, before] = [sides[index], sides.at(index - 1)];
  if (!side || !before) return outlinePath(box, terrain, 0.7 + gap);
  const rim: [TileSide, number][] =
    terrain.kind === 'corner'
      ? [
          [before, 1 - margin],
          [side, 0],
          [side, margin],
        ]
      : [
          [side, 0.2],
          [side, 0.8],
        ];
  const at = (inward: number): Point[] => rim.map(([along, part]) => pointBySide(box, along, part, inward));
  return polygonPath([...at(outer), ...at(inner).reverse()]);
}

/** SVG path data for a part of a tile, given from 0 to 1 eastwards and southwards. */
function partPath(
  box: Rect,
  diamond: boolean,
  [west, east]: readonly number[],
  [north, south]: readonly number[],
): string {
  const corners = [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
  ];
  return polygonPath(corners.map(([across = 0, down = 0]) => pointOnTile(box, diamond, across, down)));
}

/** Of one corner or side, or with 0 of the middle. */
export function bitPath(box: Rect, terrain: Terrain, bit: number, margin = MARGIN, gap = 0): string {
  if (terrain.hex) return hexBitPath(box, terrain, bit, margin, gap);
  const { x, y } = COMPASS[Math.log2(bit)] ?? { x: 0, y: 0 };
  const edges = [0, margin, 1 - margin, 1];
  const span = (way: number): number[] => [(edges[way + 1] ?? 0) + gap, (edges[way + 2] ?? 1) - gap];
  return partPath(box, terrain.diamond ?? false, span(x), span(y));
}

export function maskPath(box: Rect, terrain: Terrain, mask: number, margin = MARGIN, gap = 0): string {
  const bits = COMPASS.map((_, index) => 1 << index).filter((bit) => meantMask(terrain, mask) & bit);
  return [...bits, ...(terrain.kind === 'corner' ? [] : [0])]
    .map((bit) => bitPath(box, terrain, bit, margin, gap))
    .join('');
}

function PieceIcon({ terrain, mask }: { terrain: Terrain; mask: number }): ReactNode {
  const box = { x: 0.5, y: 0.5, width: 18, height: 18 };
  const name = BIT_NAMES.filter((_, bit) => (mask >> bit) & 1).join(', ') || 'on its own';
  return (
    <svg className="terrain-piece" viewBox="0 0 19 19" role="img" aria-label={name}>
      <title>{name}</title>
      <path d={maskPath(box, terrain, mask, terrain.kind === 'corner' ? 0.5 : MARGIN)} />
      <path d={outlinePath(box, terrain)} />
    </svg>
  );
}

export function MissingPieces({ terrain }: { terrain: Terrain }): ReactNode {
  const missing = missingMasks(terrain);
  return (
    <div className="terrain-missing">
      <p>
        <SeverityIcon severity={missing.length > 0 ? 'warning' : 'success'} />
        {missing.length > 0 ? `${countOf(missing.length, 'piece')} missing, with stand-ins:` : 'No piece is missing.'}
      </p>
      {missing.length > 0 && (
        <div role="group" aria-label="Missing pieces">
          {missing.map((mask) => (
            <PieceIcon key={mask} {...{ terrain, mask }} />
          ))}
        </div>
      )}
    </div>
  );
}
