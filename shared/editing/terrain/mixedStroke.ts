// Painting in a set whose terrains share tiles. The painted corners and sides are fixed. Each cell around them takes
// the tile that changes its other places least, and where one does change, the cells that share it follow. A
// place changes only towards the painted colour, so no two cells undo each other's choice.
import type { Point } from '../../core/geometry';
import { memo } from '../../core/memo';
import { combineMasks, forEachCellOf, maskHas, type SelectionMask } from '../../grid/selectionMask';
import { cellKey } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { cellsWhere } from '../scene/scan';
import { EMPTY_PATTERN, patternKey, type MixedSet, type Pattern } from './mixedSet';
import { normalMask, type Terrain } from './model';
import { Neighbourhood, type Way } from './neighbourhood';
import type { PieceWriter } from './pieceWriter';
import { COMPASS } from './shape';

/** What it costs to miss a painted place, and to change another away from the painted colour. */
const [PAINTED, BACKWARDS] = [1e6, 1e4];
/** What it costs for a cell to lose the road that it has. */
const LOST = 100;
/** In a set that lacks whole tiles, a cell may find nothing that settles it. */
const MOST_VISITS = 8;
/** How many cells a change may travel. */
const MOST_SPREAD = 12;

/** A cell that shares a place with the one being fitted, and the index of that place in its own mask. */
interface Sharer extends Point {
  readonly bit: number;
}

export class MixedStroke {
  private readonly near: Neighbourhood;
  /** For each of our places, the ways to the cells that share it. */
  private readonly sharing: readonly (readonly { way: Way; bit: number }[])[];
  private readonly colour: number;
  private readonly ground: number;
  /** Set where edges lie in the painted cells, as those of roads and blob sets do, and not around them. */
  private readonly staysWithin: boolean;
  private readonly patterns = new Map<number, Pattern | undefined>();
  private readonly choices = new Map<string, Pattern | undefined>();
  private readonly visits = new Map<number, number>();

  constructor(
    private readonly writer: PieceWriter,
    private readonly set: MixedSet,
    terrain: Terrain,
    private readonly cells: SelectionMask,
    private readonly erases: boolean,
  ) {
    const { kind, hex, tiles } = terrain;
    this.near = new Neighbourhood(writer.stroke.layer, terrain);
    const hasCorners = set.members.some((member) => member.kind === 'corner');
    const isCorner = (bit: number): boolean => (hex ? hasCorners : bit % 2 === 1);
    this.sharing = COMPASS.map((_, place) =>
      this.near.ways.flatMap((way) => {
        if (!isCorner(place)) return way.bit === place ? { way, bit: (place + 4) % 8 } : [];
        return way.corners.flatMap(([ours, theirs]) => (ours === 1 << place ? { way, bit: Math.log2(theirs) } : []));
      }),
    );
    this.colour = set.colourOf(terrain.name);
    this.ground = set.colourOf(terrain.liesOn);
    this.staysWithin =
      kind === 'edge' || (kind === 'blob' && tiles.every(({ mask }) => normalMask(kind, mask, hex) === mask));
  }

  run(): void {
    const { writer, set, cells, colour, erases } = this;
    const isWhole = (state: TileState | undefined): boolean =>
      set.isWhole(set.patternIn(state) ?? EMPTY_PATTERN, colour);
    const inside = this.staysWithin ? this.near.within(cells) : cells;
    const { tiles } = writer.stroke.layer;
    const shows = (state: TileState | undefined): boolean => set.patternIn(state)?.present.has(colour) === true;
    // With no edge to end on, the set simply stops where it is erased.
    if (erases && this.ground === 0 && !set.meetsNothing)
      return writer.fill(cellsWhere(tiles, cells, shows), undefined);
    const whole = set.wholeOf(erases ? this.ground : colour);
    let unfitted = combineMasks(this.near.around(cells), 'subtract', inside);
    if (whole)
      writer.fill(
        cellsWhere(tiles, inside, (state) => isWhole(state) === erases),
        whole.variants,
      );
    if (erases || !whole) {
      const isLeft = (state: TileState | undefined): boolean => !whole || (!isWhole(state) && shows(state));
      unfitted = combineMasks(unfitted, 'add', cellsWhere(tiles, inside, isLeft));
    }
    const queue: [x: number, y: number, spread: number][] = [];
    forEachCellOf(writer.allowed(unfitted), (x, y) => queue.push([x, y, 0]));
    const { selection } = writer.stroke;
    for (const [x, y, spread] of queue) {
      const upset = this.fit(x, y).filter((cell) => !selection || maskHas(selection, cell.x, cell.y));
      if (spread < MOST_SPREAD) for (const cell of upset) queue.push([cell.x, cell.y, spread + 1]);
    }
  }

  /** Gives a cell its tile, and returns the cells that no longer agree with it. */
  private fit(x: number, y: number): Point[] {
    const { set } = this;
    const visits = this.visits.get(cellKey(x, y)) ?? 0;
    if (visits >= MOST_VISITS) return [];
    const own = this.patternAt(x, y);
    const isGiven = maskHas(this.cells, x, y);
    const blank = set.meetsNothing ? 0 : this.ground;
    // With no edge to end on, the set stops where it was painted.
    if (!own && (this.erases || (!isGiven && (this.staysWithin || (blank === 0 && !set.meetsNothing))))) return [];
    const places = set.places.map((bit) => ({ bit, sharers: this.sharersOf(x, y, bit) }));
    const wishes = places.map(({ bit, sharers }): Wish => {
      const known = sharers.filter((one) => this.patternAt(one.x, one.y));
      const fitted = known.filter((one) => this.visits.has(cellKey(one.x, one.y))).map((one) => this.colourAt(one));
      const before = own?.colours[bit] ?? (known[0] ? this.colourAt(known[0]) : blank);
      const painted = this.paintedColour({ x, y, bit }, sharers, before);
      const latest = fitted.reduce((best, one) => (this.rankOf(one) < this.rankOf(best) ? one : best), before);
      return { bit, colour: painted ?? latest, isPainted: painted !== undefined };
    });
    const chosen = this.choose(wishes, this.presentAfter(own, isGiven));
    this.visits.set(cellKey(x, y), visits + 1);
    if (!chosen || (!own && chosen.present.size === 0)) return [];
    if (!own || patternKey(own) !== patternKey(chosen)) this.writer.put(x, y, chosen.variants);
    return places.flatMap(({ bit, sharers }, index) => {
      const [wish, colour] = [wishes[index], chosen.colours[bit]];
      if (!wish || wish.isPainted || colour === wish.colour) return [];
      return sharers.filter((one) => (this.patternAt(one.x, one.y) ? this.colourAt(one) !== colour : set.meetsNothing));
    });
  }

  /** Lower for a colour that is nearer to the one being laid. Among equals, the ground comes first. */
  private rankOf(colour: number): number {
    const steps = this.set.distance(this.erases ? this.ground : this.colour, colour);
    return steps * (this.set.members.length + 2) + (colour === this.ground ? 0 : colour + 1);
  }

  /** A place that has to change had better not make the painted area larger. */
  private costOf({ colour, isPainted }: Wish, offered: number): number {
    if (offered === colour) return 0;
    const penalty = isPainted ? PAINTED : this.rankOf(offered) > this.rankOf(colour) ? BACKWARDS : 0;
    return penalty + this.set.distance(colour, offered) ** 2 + (offered === this.colour ? 1.5 : 0);
  }

  /** The colour that the stroke gives to a place, if it touches it. */
  private paintedColour(place: Sharer, sharers: readonly Sharer[], before: number): number | undefined {
    const isGiven = ({ x, y }: Point): boolean => maskHas(this.cells, x, y);
    const all = [place, ...sharers];
    if (!all.some(isGiven)) return undefined;
    if (this.erases) return before === this.colour ? this.ground : undefined;
    const isIn = (cell: Point): boolean =>
      isGiven(cell) || this.patternAt(cell.x, cell.y)?.present.has(this.colour) === true;
    return !this.staysWithin || (sharers.length > 0 && all.every(isIn)) ? this.colour : undefined;
  }

  /** Where edges lie in the cells, the terrains that a cell should show. Elsewhere its places say so. */
  private presentAfter(own: Pattern | undefined, isGiven: boolean): number[] {
    if (!this.staysWithin) return [];
    const others = [...(own?.present ?? [])].filter((colour) => !isGiven || colour !== this.colour);
    return isGiven && !this.erases ? [this.colour] : others;
  }

  private choose(wishes: readonly Wish[], present: readonly number[]): Pattern | undefined {
    const key = `${wishes.map(({ colour, isPainted }) => `${colour}${isPainted ? '!' : ''}`).join()} ${present.join()}`;
    return memo(this.choices, key, () => {
      const costs = this.set.patterns.map((pattern) => {
        const lacking = present.filter((colour) => !pattern.present.has(colour)).length;
        const base = lacking * LOST + pattern.present.size / 100;
        return wishes.reduce((sum, wish) => sum + this.costOf(wish, pattern.colours[wish.bit] ?? 0), base);
      });
      return this.set.patterns[costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost), Infinity))];
    });
  }

  private sharersOf(x: number, y: number, place: number): Sharer[] {
    return (this.sharing[place] ?? []).flatMap(({ way, bit }) => {
      const cell = this.near.neighbour(x, y, way);
      return cell ? { x: cell.x, y: cell.y, bit } : [];
    });
  }

  private colourAt({ x, y, bit }: Sharer): number {
    return this.patternAt(x, y)?.colours[bit] ?? 0;
  }

  private patternAt(x: number, y: number): Pattern | undefined {
    const { editor } = this.writer;
    const value = editor.getValue(x, y);
    return memo(this.patterns, value, () => this.set.patternIn(editor.stateOf(value)));
  }
}

interface Wish {
  readonly bit: number;
  readonly colour: number;
  readonly isPainted: boolean;
}
