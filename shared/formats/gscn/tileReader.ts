import type { Cursor } from '../../core/json/lexer';
import { parseJson, type ItemSink } from '../../core/json/parser';
import { printCompact } from '../../core/json/print';
import type { JsonNode, JsonObject, Position } from '../../core/json/tree';
import { EMPTY_GRID, cellKey, isAddressable, type TileGrid } from '../../grid/tileGrid';
import { tileKey, type TileIdentity, type TileState } from '../../grid/tileState';
import { ZERO_GUID } from '../common';
import type { ValuePlace } from '../schema/place';
import { isSerialNumber, warnOfNull } from '../schema/record';
import { TileCells } from './tileCells';
import { HEAD_NAME, TILE_HEAD, TILE_STATE } from './tileSchema';
import { TileTexts } from './tileTexts';

/**
 * Beyond this many, states are only counted until the file has ended. Decoding one costs several times the time and
 * memory of counting it, and would make the refusal of too many slow.
 */
const STATES_DECODED_AT_ONCE = 20_000;

/** A state that waits to be decoded, and where its first tile begins. */
interface StateText extends Position {
  readonly text: string;
  readonly place: ValuePlace;
}

/** A state that has been met, with its number in the layer that used it last. */
interface KnownState {
  state: TileState | StateText;
  user?: TileReader;
  value: number;
}

/** What the layers of one document share while it is read. */
export class TileMemory {
  readonly states = new Map<string, KnownState>();
  readonly texts = new TileTexts<KnownState>();
}

/**
 * Builds a grid from one `Tiles` list. The first tile with some text goes through the parser and the schema. Later
 * ones that differ only in their head are known by their bytes, and cost no object at all.
 */
export class TileReader implements ItemSink {
  private readonly cells = new TileCells(() => this.place.spend('chunks', 1, this.list));
  /** In the order of their numbers, which start at 1. */
  private readonly used: KnownState[] = [];
  private readonly identities = new Map<number, TileIdentity>();
  private readonly strays: { x: number; y: number; known: KnownState; identity?: TileIdentity }[] = [];
  private index = 0;

  constructor(
    private readonly place: ValuePlace,
    private readonly list: Position,
    private readonly memory: TileMemory,
  ) {}

  skim(cursor: Cursor): number {
    const { texts } = this.memory;
    const { scanner } = texts;
    let count = 0;
    for (let known; (known = texts.pass(cursor)); count++) {
      this.put(scanner.x, scanner.y, scanner.id, scanner.nickname, known);
    }
    this.index += count;
    this.place.spend('entries', count, this.list);
    return count;
  }

  add(item: JsonNode, bytes?: Uint8Array): void {
    const place = this.place.into(this.index++);
    this.place.spend('entries', 1, this.list);
    if (item.kind === 'null') return warnOfNull(item, place);
    if (item.kind !== 'object') return place.refuse(item, TILE_HEAD.expected);
    const head = new Map<string, JsonNode>();
    const rest = new Map<string, JsonNode>();
    for (const [name, value] of item.properties) {
      if (!isSerialNumber(name, value)) (HEAD_NAME.test(name) ? head : rest).set(name, value);
    }
    const { texts } = this.memory;
    const isScanned = bytes !== undefined && texts.scanHead(bytes, head.size);
    const { x, y, id, nickname } = isScanned
      ? texts.scanner
      : TILE_HEAD.read({ kind: 'object', properties: head }, place);
    const ownId = id === ZERO_GUID ? undefined : id;
    const known = this.meet({ ...item, properties: rest }, place);
    this.put(x, y, ownId, nickname, known);
    if (isScanned) texts.learnTail(bytes, known);
    else if (bytes && ownId === undefined && nickname === undefined && !head.has('x') && !head.has('y')) {
      texts.learnAroundCell(bytes, known);
    }
  }

  /** Knows nothing of the layer's size, which may come later in the file. */
  finish(): TileGrid {
    const { cells, identities } = this;
    if (cells.count + this.strays.length === 0) return EMPTY_GRID;
    // Two texts may spell one state.
    const palette: TileState[] = [];
    const numbers = new Map<string, number>();
    const renumbered = this.used.map(stateOf).map((state) => {
      const key = tileKey(state);
      const value = numbers.get(key) ?? palette.push(state);
      numbers.set(key, value);
      return value;
    });
    const strays = this.strays.map(({ x, y, known, identity }) => ({ x, y, state: stateOf(known), ...identity }));
    return { chunks: cells.finish([0].concat(renumbered)), palette, identities, strays, count: cells.count };
  }

  private meet(node: JsonObject, place: ValuePlace): KnownState {
    const { states } = this.memory;
    const key = printCompact(node);
    let known = states.get(key);
    if (!known) {
      this.place.spend('states', 1, this.list);
      const waits = states.size >= STATES_DECODED_AT_ONCE;
      const state = waits ? { text: key, place, line: node.line, column: node.column } : TILE_STATE.read(node, place);
      known = { state, user: undefined, value: 0 };
      states.set(key, known);
    }
    return known;
  }

  private put(x: number, y: number, id: string | undefined, nickname: string | undefined, known: KnownState): void {
    let identity;
    if (nickname !== undefined) identity = id === undefined ? { nickname } : { id, nickname };
    else if (id !== undefined) identity = { id };
    const value = known.user === this ? known.value : this.used.length + 1;
    if (!isAddressable(x, y) || !this.cells.add(x, y, value)) {
      this.place.spend('strays', 1, this.list);
      this.strays.push({ x, y, known, identity });
      return;
    }
    if (known.user !== this) {
      known.user = this;
      known.value = this.used.push(known);
    }
    if (identity) this.identities.set(cellKey(x, y), identity);
  }
}

/** Every value of a tree is given one position. */
function placedAt(node: JsonNode, at: Position): JsonNode {
  if (node.kind === 'array') return { ...node, ...at, items: node.items.map((item) => placedAt(item, at)) };
  if (node.kind !== 'object') return { ...node, ...at };
  const properties = new Map(Array.from(node.properties, ([name, value]) => [name, placedAt(value, at)]));
  return { ...node, ...at, properties };
}

function stateOf(known: KnownState): TileState {
  if (!('text' in known.state)) return known.state;
  const { text, place, line, column } = known.state;
  return (known.state = TILE_STATE.read(placedAt(parseJson(text).root, { line, column }), place));
}
