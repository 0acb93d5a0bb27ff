// One rule of LDtk as one of ours.
import { ContentError } from '../../core/diagnostics';
import { clamp, ORIGIN, samePoint, type Point } from '../../core/geometry';
import { oncePerValue } from '../../core/memo';
import { MAX_PERIOD, MAX_RESULTS, MAX_SHIFT, PATTERN_REACH, ruleTileOf, type Period, type Rule, type RuleResult } from '../../editing/rules/model';
import { ANY_GROUND, NO_MATCH, NOTHING, patternOf, type Pattern } from '../../editing/rules/pattern';
import type { ArtPiece } from '../common/pieces';
import { SourceRecord } from '../common/sourceRecord';
import { appearanceOf, type LayerInstance, type ProjectImport } from './layers';
import type { LdtkTileset } from './tilesets';


/** In a pattern: any value. Values from 1000 up stand for a group of values. */
const ANYTHING = 1_000_001;
const GROUP_STEP = 1000;
const STAGGERS: Readonly<Record<string, Period['staggers']>> = { Horizontal: 'rows', Vertical: 'columns' };

/** What the rules of one layer are read with. */
export interface RuleContext {
  readonly from: ProjectImport;
  readonly layer: LayerInstance;
  readonly tileset: LdtkTileset;
  readonly tilesetFields: SourceRecord;
  /** The IDs of the kinds for an IntGrid value, and for a group of values. */
  kindOf(value: number): string;
  kindsOfGroup(uid: number): string[];
}

function tooLarge(rule: SourceRecord, message: string): never {
  throw new ContentError({ code: 'too-large', message, location: { path: rule.file } });
}

function patternFrom(rule: SourceRecord, context: RuleContext): Pattern {
  const size = rule.whole('size', undefined, 1, 99);
  const conditions = rule.numbers('pattern').flatMap((wanted, index) => {
    if (wanted === 0) return [];
    const [x, y, value] = [(index % size) - (size >> 1), Math.floor(index / size) - (size >> 1), Math.abs(wanted)];
    if (Math.max(Math.abs(x), Math.abs(y)) > PATTERN_REACH) tooLarge(rule, 'Its pattern is larger than 7×7.');
    const ofGroup = (): string[] => context.kindsOfGroup(Math.floor(value / GROUP_STEP) - 1);
    const kinds = value === ANYTHING ? [ANY_GROUND] : value >= GROUP_STEP ? ofGroup() : [context.kindOf(value)];
    return { x, y, kinds, isNot: wanted < 0 };
  });
  return patternOf(conditions);
}

/** A random offset becomes a few variants: its ends and its middle. */
function pixelOffsets(rule: SourceRecord): Point[] {
  const [xs = [], ys = []] = ['X', 'Y'].map((axis) => {
    const [least, most] = [rule.whole(`tileRandom${axis}Min`, 0), rule.whole(`tileRandom${axis}Max`, 0)];
    return [...new Set([least, Math.round((least + most) / 2), most])].map((by) => by + rule.whole(`tile${axis}Offset`, 0));
  });
  return ys.flatMap((y) => xs.map((x) => ({ x, y })));
}

/** Each variant as the numbers of its tiles. Before LDtk 1.5 a rule had one list. */
function variantsOf(rule: SourceRecord): (readonly number[])[] {
  if (!rule.has('tileRectsIds')) {
    const ids = rule.numbers('tileIds');
    return rule.text('tileMode', '') === 'Stamp' ? [ids] : ids.map((id) => [id]);
  }
  return rule.items('tileRectsIds').map((ids) => new SourceRecord({ tileRectsIds: ids }, rule.file).numbers('tileRectsIds'));
}

const isOpaquePiece = oncePerValue(({ pixels }: ArtPiece) => pixels?.().data.every((value, at) => at % 4 !== 3 || value === 255) ?? false);

function resultsFrom(rule: SourceRecord, { from, layer, tileset, tilesetFields }: RuleContext): RuleResult[] {
  const { side, definition } = layer;
  const size = { width: tileset.tileSize, height: tileset.tileSize };
  const [padding, pitch] = [tilesetFields.whole('padding', 0), tileset.tileSize + tilesetFields.whole('spacing', 0)];
  const across = Math.max(1, tilesetFields.whole('__cWid', 0) || Math.ceil((tilesetFields.whole('pxWid', 0) - 2 * padding) / pitch));
  const alpha = rule.number('alpha', 1, 0);
  const isStamp = rule.text('tileMode', '') === 'Stamp';

  /** In pixels from the rule's cell. A stamp hangs from its pivot. */
  function placesOf(lines: readonly number[], axis: 'X' | 'Y'): number[] {
    const [first, last] = [lines.reduce((a, b) => Math.min(a, b)), lines.reduce((a, b) => Math.max(a, b))];
    const pivot = rule.number(`pivot${axis}`, 0) * (last - first) - (definition?.number(`tilePivot${axis}`, 0) ?? 0);
    return lines.map((line) => (isStamp ? Math.trunc((line - first - pivot) * side) : 0));
  }

  function resultOf(ids: readonly number[], offset: Point): RuleResult {
    const [columns, rows] = [ids.map((id) => id % across), ids.map((id) => Math.floor(id / across))];
    const [xs, ys] = [placesOf(columns, 'X'), placesOf(rows, 'Y')];
    const pieces = ids.map((_, at) => tileset.piece({ x: padding + (columns[at] ?? 0) * pitch, y: padding + (rows[at] ?? 0) * pitch, ...size }));
    const tiles = pieces.flatMap((piece, at) => {
      const corner = { x: (xs[at] ?? 0) + offset.x, y: (ys[at] ?? 0) + offset.y };
      const cell = { x: Math.round(corner.x / side) + 0, y: Math.round(corner.y / side) + 0 };
      if (Math.max(Math.abs(cell.x), Math.abs(cell.y)) > MAX_SHIFT) tooLarge(rule, `Its tiles lie more than ${MAX_SHIFT} cells away.`);
      const inCell = { x: corner.x - cell.x * side, y: corner.y - cell.y * side, ...size };
      const state = piece && from.art.tile({ piece }, { width: side, height: side }, inCell, appearanceOf(0, alpha * layer.opacity));
      return ruleTileOf(state, cell) ?? [];
    });
    // LDtk draws nothing under an opaque tile that stays in its place.
    const hides = !rule.flag('breakOnMatch') && alpha >= 1 && offsets.every((one) => samePoint(one, ORIGIN));
    return { tiles, ...(hides && pieces.some((piece) => piece && isOpaquePiece(piece)) && { isOpaque: true }) };
  }

  const offsets = pixelOffsets(rule);
  const variants = variantsOf(rule).filter(({ length }) => length > 0);
  if (variants.length > MAX_RESULTS || variants.some(({ length }) => length > MAX_RESULTS * 4)) tooLarge(rule, 'It has too many tiles.');
  const used = offsets.slice(0, Math.max(1, Math.floor(MAX_RESULTS / variants.length)));
  return variants.flatMap((ids) => used.map((offset) => resultOf(ids, offset)));
}

function periodFrom(rule: SourceRecord): Period | undefined {
  const [x, y] = [rule.whole('xModulo', 1, 1, MAX_PERIOD), rule.whole('yModulo', 1, 1, MAX_PERIOD)];
  const staggers = STAGGERS[rule.choice('checker', ['None', 'Horizontal', 'Vertical'])];
  // LDtk ignores the start along the lines that it staggers.
  const start = { x: staggers === 'rows' ? 0 : rule.whole('xOffset', 0), y: staggers === 'columns' ? 0 : rule.whole('yOffset', 0) };
  return x * y > 1 ? { x, y, start: samePoint(start, ORIGIN) ? undefined : start, staggers } : undefined;
}

/** Undefined for a rule without tiles, which LDtk passes over. */
export function ruleFrom(rule: SourceRecord, group: string, context: RuleContext): Rule | undefined {
  const pattern = patternFrom(rule, context);
  const results = resultsFrom(rule, context);
  if (results.length === 0) return undefined;
  const chance = clamp(rule.number('chance', 1), 0, 1);
  const outside = rule.has('outOfBoundsValue') ? rule.whole('outOfBoundsValue') : undefined;
  const noiseSize = clamp(Math.round(1 / Math.max(0.001, rule.number('perlinScale', 0.2))), 1, 1000);
  return {
    seed: rule.whole('uid'),
    group,
    pattern,
    results,
    isOff: !rule.flag('active', true) || undefined,
    chance: chance < 1 ? chance : undefined,
    noise: rule.flag('perlinActive') ? { size: noiseSize, share: 0.5, seed: Math.trunc(rule.number('perlinSeed', 0)) } : undefined,
    flipsX: rule.flag('flipX') || undefined,
    flipsY: rule.flag('flipY') || undefined,
    every: periodFrom(rule),
    beyond: outside === undefined ? NO_MATCH : outside === 0 ? NOTHING : context.kindOf(outside),
    continues: !rule.flag('breakOnMatch') || undefined,
  };
}
