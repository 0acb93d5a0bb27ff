import { printCompact, quote } from '../../core/json/print';
import { jsonObject, type JsonNode } from '../../core/json/tree';
import { unknownPropertiesOf } from '../../core/stored';
import { CHUNK_SIDE, chunkBands, forEachTile, identityAt, type TileEntry, type TileGrid } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileIdentity, type TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { ZERO_GUID } from '../common';
import { ValuePlace } from '../schema/place';
import { byRow } from './strays';
import { HEAD_NAME, TILE_HEAD, TILE_STATE } from './tileSchema';

const PIECE_BYTES = 1 << 20;
const CANONICAL_GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
/** The depth of `Tiles` in an envelope. */
const MARGIN = ' '.repeat(10);

const encoder = new TextEncoder();
const BEFORE_Y = encoder.encode(',"Y":');

const DEFAULTS = new Map(
  Array.from(TILE_STATE.write(DEFAULT_TILE, new ValuePlace({})).properties, ([name, node]) => [
    name,
    printCompact(node),
  ]),
);

function headOf(
  { x, y, id = ZERO_GUID, nickname }: Omit<TileEntry, 'state'>,
  place: ValuePlace,
): ReadonlyMap<string, JsonNode> {
  return TILE_HEAD.write({ x, y, id, nickname }, place).properties;
}

function stateOf(state: TileState, place: ValuePlace): ReadonlyMap<string, JsonNode> {
  const clash = unknownPropertiesOf(state).find(([name]) => HEAD_NAME.test(name));
  if (clash) place.fail(undefined, 'unwritable', `A tile has a second ${clash[0]}.`, 'Paint the tile again.');
  return TILE_STATE.write(state, place).properties;
}

/** Every tile in full and in row order, for a tree. */
export function tileNodes(grid: TileGrid, place: ValuePlace): JsonNode[] {
  const entries: TileEntry[] = [];
  forEachTile(grid, (x, y, state) => entries.push({ x, y, state, ...identityAt(grid, x, y) }));
  const states = new Map<TileState, ReadonlyMap<string, JsonNode>>();
  return [...entries, ...grid.strays].sort(byRow).map((entry, index) => {
    const state = states.get(entry.state) ?? stateOf(entry.state, place.into(index));
    states.set(entry.state, state);
    return jsonObject([...headOf(entry, place.into(index)), ...state]);
  });
}

/** Collects bytes into pieces, which are handed over and never written to again. */
class Output {
  readonly full: Uint8Array[] = [];
  private buffer = new Uint8Array();
  private at = 0;
  private nextSize = 1 << 12;

  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** For a few bytes, where a loop beats a call. */
  few(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    const { buffer, at } = this;
    for (let index = 0; index < bytes.length; index++) buffer[at + index] = bytes[index] ?? 0;
    this.at += bytes.length;
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.at += encoder.encodeInto(text, this.buffer.subarray(this.at)).written;
  }

  whole(value: number): void {
    if (value < 0 || value > 99_999) return this.text(String(value));
    const digits = value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : value < 10_000 ? 4 : 5;
    this.reserve(digits);
    for (let index = digits - 1, rest = value; index >= 0; index--, rest = (rest / 10) | 0) {
      this.buffer[this.at + index] = 0x30 + (rest % 10);
    }
    this.at += digits;
  }

  flush(): void {
    if (this.at > 0) this.full.push(this.buffer.subarray(0, this.at));
  }

  private reserve(length: number): void {
    if (this.at + length <= this.buffer.length) return;
    this.flush();
    this.buffer = new Uint8Array(Math.max(length, this.nextSize));
    this.nextSize = Math.min(PIECE_BYTES, 4 * this.nextSize);
    this.at = 0;
  }
}

/** Writes one `Tiles` list: a tile a line, in row order, without the properties that have their default. */
export class TileWriter {
  private readonly tails = new Map<TileState, Uint8Array>();
  private readonly strays: readonly TileEntry[];

  /** Checks everything, so that writing cannot fail half-way. */
  constructor(
    private readonly grid: TileGrid,
    place: ValuePlace,
    private readonly lineEnd: string,
  ) {
    this.strays = grid.strays.toSorted(byRow);
    const tile = place.into(0);
    for (const { state } of [...usedStates(grid), ...grid.strays]) {
      if (this.tails.has(state)) continue;
      const written = Array.from(stateOf(state, tile), ([name, node]) => [name, printCompact(node)] as const);
      const kept = written.filter(([name, text]) => DEFAULTS.get(name) !== text);
      this.tails.set(state, encoder.encode(`${kept.map(([name, text]) => `,${quote(name)}:${text}`).join('')}}`));
    }
    for (const stray of grid.strays) headOf(stray, tile);
    for (const { id } of grid.identities.values()) {
      if (id !== undefined && !CANONICAL_GUID.test(id)) headOf({ x: 0, y: 0, id }, tile);
    }
    place.spend('entries', grid.count + grid.strays.length);
    place.spend('chunks', grid.chunks.size);
    place.spend('states', this.tails.size);
    place.spend('strays', grid.strays.length);
    place.spend('layers', 1);
  }

  *pieces(): Generator<Uint8Array> {
    const { grid, strays, lineEnd } = this;
    const output = new Output();
    const tails = grid.palette.map((state) => this.tails.get(state));
    const between = encoder.encode(`,${lineEnd}${MARGIN}  {"X":`);
    let opening = encoder.encode(`[${lineEnd}${MARGIN}  {"X":`);
    let nextStray = 0;

    function write(x: number, y: number, identity: TileIdentity | undefined, tail: Uint8Array | undefined): void {
      if (!tail) return;
      output.few(opening);
      opening = between;
      output.whole(x);
      output.few(BEFORE_Y);
      output.whole(y);
      if (identity?.id !== undefined && identity.id !== ZERO_GUID) output.text(`,"Id":"${identity.id.toLowerCase()}"`);
      if (identity?.nickname !== undefined) output.text(`,"Nickname":${quote(identity.nickname)}`);
      output.bytes(tail);
    }

    // Strays take their place in the row order too, so that the text is the same whether or not they still stray.
    const writeStraysBefore = (x: number, y: number): void => {
      for (let stray; (stray = strays[nextStray]) && (stray.y - y || stray.x - x) < 0; nextStray++) {
        write(stray.x, stray.y, stray, this.tails.get(stray.state));
      }
    };

    function writeRun(left: number, y: number, cells: Uint32Array, start: number): void {
      for (let column = 0; column < CHUNK_SIDE; column++) {
        const value = cells[start + column];
        if (!value) continue;
        const x = left + column;
        if (nextStray < strays.length) writeStraysBefore(x, y);
        write(x, y, grid.identities.size > 0 ? identityAt(grid, x, y) : undefined, tails[value - 1]);
      }
    }

    for (const band of chunkBands(grid)) {
      for (let row = 0; row < CHUNK_SIDE; row++) {
        for (const { x, cells } of band.chunks) writeRun(x, band.y + row, cells, row * CHUNK_SIDE);
        yield* output.full.splice(0);
      }
    }
    writeStraysBefore(Infinity, Infinity);
    output.text(opening === between ? `${lineEnd}${MARGIN}]` : '[]');
    output.flush();
    yield* output.full;
  }
}
