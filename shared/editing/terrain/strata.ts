import { oncePerValue } from '../../core/memo';
import type { TileState } from '../../grid/tileState';
import type { Terrain } from './model';
import { basesOf, Pieces, type TerrainSheet, type Variants } from './pieces';

/** A terrain with those under, on and beside it. */
export interface Stratum {
  readonly pieces: Pieces;
  base?: Stratum;
  readonly above: Stratum[];
  /** Those that draw back where its edges come. */
  rivals: readonly Stratum[];
}

export const strataOf = oncePerValue((sheet: TerrainSheet): ReadonlyMap<Terrain, Stratum> => {
  const strata = new Map<Terrain, Stratum>(
    sheet.terrains.map((terrain) => [terrain, { pieces: new Pieces(sheet, terrain), above: [], rivals: [] }]),
  );
  for (const [terrain, stratum] of strata) {
    const [base] = basesOf(sheet.terrains, terrain);
    stratum.base = base && strata.get(base);
    stratum.base?.above.push(stratum);
  }
  const onNothing = [...strata.values()].filter(({ base, pieces }) => !base && pieces.terrain.givesWay);
  for (const stratum of strata.values()) {
    const level = stratum.base?.above ?? (onNothing.includes(stratum) ? onNothing : []);
    stratum.rivals = level.filter((other) => other !== stratum);
  }
  return strata;
});

/** What is left where a terrain is erased; undefined for an empty cell. */
export function groundOf({ pieces, base }: Stratum): Variants | undefined {
  if (base) return base.pieces.variantsFor(base.pieces.full);
  return pieces.terrain.kind === 'corner' ? pieces.variantsFor(0) : undefined;
}

/** The uppermost terrain that a tile shows. */
export function uppermost(sheet: TerrainSheet, state: TileState | undefined): Pieces | undefined {
  const shows = ({ pieces }: Stratum): boolean => pieces.maskOf(state) !== undefined || pieces.isExtra(state);
  return [...strataOf(sheet).values()].find((stratum) => shows(stratum) && !stratum.above.some(shows))?.pieces;
}
