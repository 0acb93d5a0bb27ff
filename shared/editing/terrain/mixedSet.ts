// Terrains that share tiles. A tile has a colour at each corner or side: the number of a terrain from 1, or 0 for none.
import { memo } from '../../core/memo';
import { known } from '../../core/stored';
import { frameKey } from '../../formats/common';
import { DEFAULT_TILE, TRANSFORMS, type TileState } from '../../grid/tileState';
import { frameOfTile, fullMask, meantMask, type Terrain, type TerrainTile } from './model';
import { variantsOf, type TerrainSheet, type Variants } from './pieces';
import { COMPASS } from './shape';
import { preferredPieces, shownMask, transformsOf, type Piece } from './turning';

/** For each bit of a mask; 0 also where the set has no such place. */
export type Colours = readonly number[];

/** Tiles that have the same colours. */
export interface Pattern {
  readonly colours: Colours;
  /** The terrains that show in them, even if at no corner or side, as in the lone piece of a road. */
  readonly present: ReadonlySet<number>;
  /** Absent for the empty cell. */
  readonly variants?: Variants;
}

export const EMPTY_PATTERN: Pattern = { colours: new Array<number>(8).fill(0), present: new Set() };

/** The cost of a colour in place of one that no chain of tiles leads to. */
const UNREACHABLE = 12;

export class MixedSet {
  readonly members: readonly Terrain[];
  /** The bits of a mask that hold a colour, by index. */
  readonly places: readonly number[];
  readonly patterns: readonly Pattern[];
  /** Whether some tile has a place of no terrain, so that the set can end against empty cells. */
  readonly meetsNothing: boolean;
  private readonly byTile = new Map<string, Pattern>();
  private readonly meetings = new Map<number, Set<number>>();
  private readonly distances = new Map<number, Map<number, number>>();

  constructor({ tilesheet, terrains }: TerrainSheet, name: string) {
    this.members = terrains.filter(({ set }) => set === name);
    const used = this.members.reduce((bits, { kind, hex }) => bits | fullMask(kind, hex), 0);
    this.places = [...COMPASS.keys()].filter((bit) => (used >> bit) & 1);
    const listings = new Map<string, { member: Terrain; tile: TerrainTile }[]>();
    for (const member of this.members) {
      for (const tile of member.tiles)
        memo(listings, frameKey(frameOfTile(tilesheet, tile)), () => []).push({ member, tile });
    }
    const groups = new Map<string, { pattern: Pattern; member: Terrain; pieces: Piece[] }>();
    for (const [frame, listed] of listings) {
      const [first] = listed;
      if (!first) continue;
      const allowed = transformsOf(first.member);
      for (const transform of TRANSFORMS) {
        const pattern = this.patternOf(listed, { ...DEFAULT_TILE, transform });
        this.byTile.set(`${transform} ${frame}`, pattern);
        if (!allowed.includes(transform)) continue;
        const { pieces } = memo(groups, patternKey(pattern), () => ({ pattern, member: first.member, pieces: [] }));
        pieces.push(transform === 'Identity' ? first.tile : { ...first.tile, transform });
      }
    }
    const drawn = [...groups.values()].map(({ pattern, member, pieces }) => ({
      ...pattern,
      variants: variantsOf(0, preferredPieces(member, pieces)),
    }));
    for (const { colours } of drawn) {
      const shown = new Set(this.places.map((bit) => colours[bit] ?? 0));
      for (const colour of shown) for (const other of shown) memo(this.meetings, colour, () => new Set()).add(other);
    }
    this.meetsNothing = this.meetings.has(0);
    this.patterns = this.meetsNothing ? [...drawn, EMPTY_PATTERN] : drawn;
  }

  colourOf(name: string | undefined): number {
    return this.members.findIndex((member) => member.name === name) + 1;
  }

  /** Undefined for a tile that is not of the set. */
  patternIn(state: TileState | undefined): Pattern | undefined {
    return state?.frame && this.byTile.get(`${known(state.transform, 'Identity')} ${frameKey(state.frame)}`);
  }

  /** The tiles that show one colour and nothing else. */
  wholeOf(colour: number): Pattern | undefined {
    if (colour === 0) return this.patterns.find(({ present }) => present.size === 0) ?? EMPTY_PATTERN;
    return this.patterns.find((pattern) => this.isWhole(pattern, colour));
  }

  isWhole({ colours, present }: Pattern, colour: number): boolean {
    return present.has(colour) && present.size === 1 && this.places.every((bit) => colours[bit] === colour);
  }

  /** How many tiles it takes to get from one colour to another. */
  distance(from: number, to: number): number {
    const reached = memo(this.distances, from, () => {
      const steps = new Map([[from, 0]]);
      for (const [colour, count] of steps) {
        for (const next of this.meetings.get(colour) ?? []) if (!steps.has(next)) steps.set(next, count + 1);
      }
      return steps;
    });
    return Math.min(UNREACHABLE, reached.get(to) ?? UNREACHABLE);
  }

  /** A place that no terrain marks shows what they lie on, if that is in the set. */
  private patternOf(listed: readonly { member: Terrain; tile: TerrainTile }[], state: TileState): Pattern {
    const marks = listed.map(({ member, tile }) => ({
      colour: this.members.indexOf(member) + 1,
      kind: member.kind,
      ground: this.colourOf(member.liesOn),
      mask: member.kind === 'plain' ? 255 : shownMask(member, meantMask(member, tile.mask), state),
    }));
    const ground = marks.find((mark) => mark.ground > 0)?.ground ?? 0;
    const colours = COMPASS.map((_, bit) =>
      this.places.includes(bit) ? (marks.find(({ mask }) => (mask >> bit) & 1)?.colour ?? ground) : 0,
    );
    const lone = marks.flatMap(({ kind, colour }) => (kind === 'corner' ? [] : colour));
    return { colours, present: new Set([...colours, ...lone].filter((colour) => colour > 0)) };
  }
}

export function patternKey({ colours, present }: Pattern): string {
  return `${colours.join()} ${[...present].sort().join()}`;
}
