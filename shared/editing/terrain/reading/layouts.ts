// The arrangements in which sets are commonly drawn.

import { CORNERS, masksOf, type TerrainKind } from '../model';

export interface Layout {
  readonly title: string;
  readonly kind: TerrainKind;
  readonly columns: number;
  /** Row by row; undefined for a frame that is no piece. */
  readonly masks: readonly (number | undefined)[];
}

function drawn(title: string, kind: TerrainKind, ...rows: string[]): Layout {
  const masks = rows.flatMap((row) => row.split(' ')).map((mask) => (mask === '-' ? undefined : Number(mask)));
  return { title, kind, columns: masks.length / rows.length, masks };
}

function ascending(kind: TerrainKind, columns: number): Layout {
  const all = masksOf(kind);
  const masks = Array.from({ length: Math.ceil(all.length / columns) * columns }, (_, index) => all[index]);
  return {
    title: `${kind === 'blob' ? 'Blob' : kind === 'edge' ? 'Edges' : 'Corners'} in order`,
    kind,
    columns,
    masks,
  };
}

const PATCH = drawn('Patch', 'corner', '8 40 32', `10 ${CORNERS} 160`, '2 130 128');

/** The likelier of two with one size comes first. */
const LAYOUTS: readonly Layout[] = [
  drawn('Wang corners', 'corner', '32 10 168 40', '136 42 170 162', '2 130 138 160', '0 8 34 128'),
  drawn('Wang edges', 'edge', '16 20 84 80', '17 21 85 81', '1 5 69 65', '0 4 68 64'),
  drawn('Box and strips', 'edge', '20 84 80 16', '21 85 81 17', '5 69 65 1', '4 68 64 0'),
  PATCH,
  drawn('Patch and inner corners', 'corner', '8 40 32 162 138', '10 170 160 168 42', '2 130 128 - -'),
  drawn('Patch and inner corners', 'corner', '162 138 8 40 32', '168 42 10 170 160', '- - 2 130 128'),
  drawn(
    'Godot blob',
    'blob',
    '16 20 84 80 213 92 116 87 28 125 124 112',
    '17 21 85 81 29 127 253 113 31 119 - 245',
    '1 5 69 65 23 223 247 209 95 255 221 241',
    '0 4 68 64 117 71 197 93 7 199 215 193',
  ),
  ...[8, 7, 47].map((columns) => ascending('blob', columns)),
  ...[4, 8, 16].flatMap((columns) => [ascending('corner', columns), ascending('edge', columns)]),
];

export function layoutsFor(columns: number, rows: number): Layout[] {
  return LAYOUTS.filter((layout) => layout.columns === columns && layout.masks.length === columns * rows);
}
