import { union, type Rect } from '../core/geometry';
import type { FrameRef } from '../formats/common';
import type { Sprite } from '../formats/gspr/model';
import type { TileGrid } from '../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../grid/tileState';
import { spriteRect, spriteZ } from '../runtime/placement';
import type { Playback, ShownState } from '../runtime/playback';
import type { Art } from './art';
import type { Graphic } from './graphic';
import type { Lattice } from './lattice';
import type { GraphicTable, PlacedSprite, Plane } from './plane';
import type { LayerColours } from './profileColours';
import { STYLISTS, type PlaneKind, type Stylist } from './stylists';

export interface PlaneContent {
  readonly grid: TileGrid;
  readonly sprites: readonly Sprite[];
  readonly art: Art;
  readonly playback?: Playback;
}

function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}

/** When still, an entry that has only an animation shows its first frame, or it could not be seen to be edited. */
function appearanceOf(entry: TileState | Sprite, { art, playback }: PlaneContent): ShownState {
  if (playback) return playback.appearanceOf(entry);
  if (entry.frame || entry.animationKey === undefined) return entry;
  return { visible: entry.visible, frame: art.animation(entry.animationKey)?.frames[0] };
}

/** For each entry, a value for each frame that it has shown. */
class Memo<Entry extends TileState | Sprite, Value> {
  private readonly known = new WeakMap<Entry, Map<FrameRef | undefined, Value | undefined>>();

  constructor(
    private readonly stylist: Stylist,
    private readonly make: (entry: Entry, shown: FrameRef | undefined) => Value | undefined,
  ) {}

  get(entry: Entry, content: PlaneContent): Value | undefined {
    if (this.stylist.concerns?.(entry) === false) return undefined;
    const { visible, frame } = appearanceOf(entry, content);
    if (!visible) return undefined;
    let values = this.known.get(entry);
    if (!values) this.known.set(entry, (values = new Map<FrameRef | undefined, Value | undefined>()));
    const value = values.get(frame);
    if (value !== undefined || values.has(frame)) return value;
    return values.set(frame, this.make(entry, frame)).get(frame);
  }
}

interface Memos {
  readonly art: Art;
  readonly tiles: Memo<TileState, Graphic>;
  readonly sprites: Memo<Sprite, PlacedSprite>;
}

/** Turns the successive values of a layer into planes that share whatever did not change. */
export class PlaneBuilder {
  private readonly stylist: Stylist;
  private memos: Memos | undefined;
  private last: { content: PlaneContent; revision: number | undefined; plane: Plane } | undefined;

  constructor(
    private readonly kind: PlaneKind,
    private readonly lattice: Lattice,
    readonly colours: LayerColours,
  ) {
    this.stylist = STYLISTS[kind](lattice.projection, colours);
  }

  /** The very same plane as last time if nothing that it draws has changed. */
  build(content: PlaneContent): Plane {
    const { grid, art, playback } = content;
    const { last } = this;
    const memos = this.memos?.art === art ? this.memos : (this.memos = this.createMemos(art));
    const isSameMoment =
      last?.content.art === art && last.content.playback === playback && last.revision === playback?.revision;
    const table =
      isSameMoment && last.content.grid.palette === grid.palette ? last.plane.table : this.buildTable(content, memos);
    const sprites =
      isSameMoment && sameItems(last.content.sprites, content.sprites)
        ? last.plane.sprites
        : this.placeSprites(content, memos);
    const isSame =
      last?.plane.table === table && last.plane.sprites === sprites && last.plane.grid.chunks === grid.chunks;
    const plane = isSame ? last.plane : { kind: this.kind, lattice: this.lattice, grid, table, sprites };
    this.last = { content, revision: playback?.revision, plane };
    return plane;
  }

  private createMemos(art: Art): Memos {
    const { stylist, lattice } = this;
    return {
      art,
      tiles: new Memo(stylist, (state, shown) => stylist.tile(state, shown, art)),
      sprites: new Memo(stylist, (sprite, shown) => {
        const graphic = stylist.sprite(sprite, shown, art);
        if (!graphic) return undefined;
        const across = lattice.isWrapped ? spriteRect(lattice.projection, sprite).x : sprite.position.x;
        return { sprite, graphic, z: spriteZ(sprite), depth: graphic.depth, across };
      }),
    };
  }

  private buildTable(content: PlaneContent, { tiles }: Memos): GraphicTable {
    const graphics = [DEFAULT_TILE, ...content.grid.palette].map((state) => tiles.get(state, content));
    const old = this.last?.plane.table;
    if (old && sameItems(old.graphics, graphics)) return old;
    return {
      graphics,
      hasDepths: graphics.some((graphic) => graphic !== undefined && graphic.depth !== 0),
      reach: graphics.reduce<Rect | undefined>(
        (all, graphic) => (all && graphic ? union(all, graphic) : (all ?? graphic)),
        undefined,
      ),
    };
  }

  private placeSprites(content: PlaneContent, { sprites }: Memos): readonly PlacedSprite[] {
    const placed = content.sprites.map((sprite) => sprites.get(sprite, content)).filter((item) => item !== undefined);
    const old = this.last?.plane.sprites;
    return old && sameItems(old, placed) ? old : placed;
  }
}
