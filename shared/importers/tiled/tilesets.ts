import { folderOf, resolvePath } from '../../core/paths';
import type { Transform } from '../../grid/tileState';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { AnimatedPiece } from '../common/tileArt';
import type { CustomTypes } from './customTypes';
import { tiledFields } from './document';
import type { MapGrid } from './grid';
import { addTileset, type TiledTileset } from './tileset';

export const ID_BITS = 0x0fffffff;

/** By the top three bits of a global ID: horizontal, vertical and diagonal flip. The diagonal one is done first. */
const FLIPS: readonly Transform[] = [
  'Identity',
  'FlipDiagonal',
  'FlipVertical',
  'Rotate270',
  'FlipHorizontal',
  'Rotate90',
  'Rotate180',
  'FlipAntiDiagonal',
];

/** A tileset's place among the global IDs of one file. It is absent if it was left out. */
export interface GidRange {
  readonly firstId: number;
  readonly tileset?: TiledTileset;
}

export interface FoundTile {
  readonly tileset: TiledTileset;
  readonly id: number;
  readonly figure: AnimatedPiece;
  readonly transform: Transform;
  /** Clockwise after the transform. On a hexagonal map two bits turn a tile by 60 and 120 degrees. */
  readonly degrees: number;
}

/** The tilesets of a map and of its templates. Each is converted once for a grid, however many maps name it. */
export class MapTilesets {
  constructor(
    private readonly plan: PlanBuilder,
    private readonly grid: MapGrid,
    private readonly types: CustomTypes,
  ) {}

  /** Highest first. */
  async rangesOf(references: readonly SourceRecord[]): Promise<GidRange[]> {
    const ranges: GidRange[] = [];
    for (const reference of references) {
      ranges.unshift({ firstId: reference.whole('firstgid', 1, 0), tileset: await this.load(reference) });
    }
    return ranges.sort((a, b) => b.firstId - a.firstId);
  }

  find(ranges: readonly GidRange[], gid: number): FoundTile | undefined {
    const { firstId = 0, tileset } = ranges.find((range) => range.firstId <= (gid & ID_BITS)) ?? {};
    const id = (gid & ID_BITS) - firstId;
    const figure = tileset?.figure(id);
    if (!tileset || !figure) return undefined;
    const isHex = this.grid.orientation === 'hexagonal';
    const degrees = isHex ? ((gid >>> 29) & 1) * 60 + ((gid >>> 28) & 1) * 120 : 0;
    // Half a turn is both flips.
    const flips = isHex ? ((gid >>> 29) & 6) ^ (degrees === 180 ? 6 : 0) : gid >>> 29;
    return { tileset, id, figure, transform: FLIPS[flips] ?? 'Identity', degrees: degrees % 180 };
  }

  private load(reference: SourceRecord): Promise<TiledTileset | undefined> {
    const { plan, grid, types } = this;
    const source = reference.text('source', '');
    const folder = folderOf(reference.file);
    if (source === '') {
      const name = reference.text('name', '');
      // Maps of one folder often embed the same tileset.
      const key = [
        folder,
        gridPart(grid),
        JSON.stringify(
          reference
            .names()
            .filter((one) => one !== 'firstgid')
            .map((one) => [one, reference.raw(one)]),
        ),
      ].join('\0');
      const origin = { path: reference.file, part: `${name} ${reference.text('image', '')} ${gridPart(grid)}` };
      return plan.once(
        origin,
        () => plan.report.attempt(`The tileset "${name}"`, () => addTileset(plan, reference.apart(), grid, types)),
        key,
      );
    }
    return plan.once({ path: resolvePath(folder, source), part: gridPart(grid) }, () =>
      plan.report.attempt(`The tileset ${source}`, async () => {
        const fields = tiledFields(await plan.files.read(source, reference.file));
        if (fields.text('type', 'tileset') !== 'tileset') fields.fail('The file is not a Tiled tileset.');
        return addTileset(plan, fields, grid, types);
      }),
    );
  }
}

/** All of a grid that a tileset's tilesheets depend on. */
export function gridPart(grid: MapGrid | undefined): string {
  return grid
    ? `${grid.orientation} ${grid.cell.width}x${grid.cell.height} ${Object.values(grid.box).join()}`
    : 'no grid';
}
