import { ContentError } from '../../core/diagnostics';
import { joinBytes } from '../../core/json/encoding';
import { moveCursor, type Cursor } from '../../core/json/lexer';
import { parseJson } from '../../core/json/parser';
import { HeadScanner, X_NAME, type Extent } from './headScanner';
import { TextIndex, TextBudget } from './textIndex';

interface Piece<T> extends Extent {
  readonly value: T;
}

type Pieces<T> = TextIndex<Piece<T>>;

const CLOSING = new TextEncoder().encode('0}');

function remember<T>(pieces: Pieces<T>, bytes: Uint8Array, create: () => T): void {
  pieces.add(bytes, () => {
    const cursor = { bytes, at: 0, line: 0, lineStart: 0 };
    moveCursor(cursor, bytes.length);
    return { value: create(), length: bytes.length, lines: cursor.line, lineStart: cursor.lineStart };
  });
}

/** Whether the `"X":` that ends this text is the tile's own, and not part of a value, a name or a comment. */
function endsAtOwnX(lead: Uint8Array): boolean {
  try {
    const { root } = parseJson(joinBytes([lead, CLOSING]));
    return root.kind === 'object' && [...root.properties.keys()].at(-1) === 'X';
  } catch (error) {
    if (error instanceof ContentError) return false;
    throw error;
  }
}

/**
 * Knows tiles by their bytes. Usually a head comes first, and the tail after it tells what the tile is. A tool that
 * sorts names puts `X` and `Y` further on; then the lead before them and the tail tell it together.
 */
export class TileTexts<T> {
  /** Holds the head of the tile that was passed or scanned last. */
  readonly scanner = new HeadScanner();
  private readonly budget = new TextBudget();
  private readonly tails: Pieces<T> = new TextIndex(this.budget);
  private readonly leads: Pieces<Pieces<T>> = new TextIndex(this.budget);

  /** Moves the cursor past a known tile and its comma, if one is there. */
  pass(cursor: Cursor): T | undefined {
    const { scanner } = this;
    scanner.resume(cursor);
    const found = (scanner.head() ? this.passPiece(this.tails, cursor) : undefined) ?? this.passWithLead(cursor);
    if (found === undefined || !scanner.symbol(0x2c)) return undefined;
    cursor.at = scanner.at;
    cursor.line = scanner.line;
    cursor.lineStart = scanner.lineStart;
    return found;
  }

  /** Whether a tile starts with all of its head: a tail that held a part of it would be wrong for another tile. */
  scanHead(tile: Uint8Array, headProperties: number): boolean {
    this.scanner.start(tile, 0, tile.length);
    return this.scanner.head() && this.scanner.properties === headProperties;
  }

  /** To follow a `scanHead` that succeeded. */
  learnTail(tile: Uint8Array, value: T): void {
    remember(this.tails, tile.subarray(this.scanner.at), () => value);
  }

  /** For a tile that has nothing of its own but one `X` and one `Y`. */
  learnAroundCell(tile: Uint8Array, value: T): void {
    const { scanner, leads, budget } = this;
    if (!budget.has(tile.length)) return;
    const view = new DataView(tile.buffer, tile.byteOffset, tile.length);
    // Only one place is tried, so that a tile full of false ones is not parsed again for each.
    const name = tile.findLastIndex((_, at) => X_NAME.every((byte, step) => tile[at + step] === byte));
    const lead = tile.subarray(0, name + X_NAME.length);
    scanner.start(tile, lead.length, tile.length);
    if (name < 0 || !scanner.cell()) return;
    if (!leads.find(tile, view, 0, tile.length) && endsAtOwnX(lead)) remember(leads, lead, () => new TextIndex(budget));
    const known = leads.find(tile, view, 0, tile.length);
    if (known?.length === lead.length) remember(known.value, tile.subarray(scanner.at), () => value);
  }

  private passWithLead(cursor: Cursor): T | undefined {
    const { scanner } = this;
    scanner.resume(cursor);
    scanner.space();
    const tails = this.passPiece(this.leads, cursor);
    return tails && scanner.cell() ? this.passPiece(tails, cursor) : undefined;
  }

  private passPiece<V>(pieces: Pieces<V>, { bytes, view, end }: Cursor): V | undefined {
    const piece = pieces.find(bytes, view, this.scanner.at, end);
    if (piece) this.scanner.skip(piece);
    return piece?.value;
  }
}
