import type { Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import type { TileState, Transform } from '../../grid/tileState';
import { LayerStack } from '../common/layerStack';
import type { ArtPiece } from '../common/pieces';
import type { PlanBuilder } from '../common/planBuilder';
import type { LayerSettings, SceneName } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { TileArt, TileStyle } from '../common/tileArt';
import type { LdtkProject } from './project';
import type { ImportedRuleSet } from './ruleSets';
import { whyMissing, type LdtkTileset, type NoTileset } from './tilesets';

/** What the levels of one project share. */
export interface ProjectImport {
  readonly plan: PlanBuilder;
  readonly project: LdtkProject;
  readonly art: TileArt;
  readonly tilesets: ReadonlyMap<number, LdtkTileset | NoTileset>;
  readonly layers: ReadonlyMap<number, SourceRecord>;
  readonly entities: ReadonlyMap<number, SourceRecord>;
  readonly backgrounds: Map<string, ArtPiece>;
  /** By the name of their IntGrid. */
  readonly ruleSets: Map<string, ImportedRuleSet>;
  /** Of every level, imported or not, by `keyOfLevel`. */
  readonly scenes: ReadonlyMap<string, SceneName>;
}

export interface LayerInstance {
  readonly fields: SourceRecord;
  readonly definition?: SourceRecord;
  readonly name: string;
  readonly cells: Size;
  readonly side: number;
  readonly opacity: number;
  readonly settings: LayerSettings;
}

const FLIPS: readonly Transform[] = ['Identity', 'FlipHorizontal', 'FlipVertical', 'Rotate180'];

export function appearanceOf(flips: number, opacity: number): TileStyle {
  return { transform: FLIPS[flips] ?? 'Identity', tint: [255, 255, 255, 255 * Math.min(1, opacity)] };
}

export function layerOf({ plan, layers }: ProjectImport, fields: SourceRecord): LayerInstance {
  const name = fields.text('__identifier');
  const definition = layers.get(fields.whole('layerDefUid', -1));
  const count = (which: string): number => fields.whole(which, undefined, 1, LIMITS.layerSide);
  const cells = { width: count('__cWid'), height: count('__cHei') };
  const side = fields.whole('__gridSize', undefined, 1, LIMITS.imageSide);
  // LDtk's factor is how much slower than the level a layer moves.
  const [across = 0, down = 0] = ['parallaxFactorX', 'parallaxFactorY'].map((which) =>
    definition?.number(which, 0, -1000, 1000),
  );
  if (across !== 0 || down !== 0) {
    const scaling = definition?.flag('parallaxScaling', true) ? ', is not scaled by it,' : '';
    plan.report.loss(
      'parallax',
      `The layer "${name}" takes its horizontal parallax for both axes${scaling} and lines up when the top left of the view is at 0, 0.`,
    );
  }
  const settings = {
    columns: cells.width,
    rows: cells.height,
    tileWidth: side,
    tileHeight: side,
    visible: fields.flag('visible', true),
    parallax: Math.fround(1 - across),
    originPx: { x: 0 - fields.whole('__pxTotalOffsetX', 0), y: 0 - fields.whole('__pxTotalOffsetY', 0) },
  };
  return { fields, definition, name, cells, side, settings, opacity: fields.number('__opacity', 1, 0) };
}

/** Undefined for a layer that has no tiles. */
export function stackOf({ plan, art, tilesets }: ProjectImport, layer: LayerInstance): LayerStack | undefined {
  const { fields, definition, name, side } = layer;
  const [painted, ruled] = [fields.list('gridTiles'), fields.list('autoLayerTiles')];
  if (painted.length + ruled.length === 0) return undefined;
  
  const tileset = tilesets.get(fields.whole('__tilesetDefUid', fields.whole('overrideTilesetUid', -1)));
  const source = typeof tileset === 'object' ? tileset : undefined;
  const size = { width: source?.tileSize ?? side, height: source?.tileSize ?? side };
  const cell = { width: side, height: side };
  // A painted tile of another size than its cell is aligned by the layer's pivot. A flip mirrors it within the cell.
  const pivotOf = (which: string): number => (painted.length > 0 ? (definition?.number(which, 0, 0, 1) ?? 0) : 0);
  const pivot = { x: pivotOf('tilePivotX'), y: pivotOf('tilePivotY') };
  const aligned = (share: number, flip: number): number => (side - size.width) * (flip ? 1 - share : share);
  const stack = new LayerStack(layer.cells, cell);
  const states = new Map<string, TileState>();
  let lost = 0;
  for (const tile of [...painted, ...ruled]) {
    const [px, src] = [tile.pair('px'), tile.pair('src')];
    const piece = source?.piece({ x: Math.round(src.x), y: Math.round(src.y), ...size });
    if (!piece) {
      lost++;
      continue;
    }
    const at = stack.cellNear(px);
    const [flips, alpha] = [tile.whole('f', 0, 0, 3), tile.number('a', 1, 0)];
    const rect = {
      x: Math.round(px.x + aligned(pivot.x, flips & 1)),
      y: Math.round(px.y + aligned(pivot.y, flips & 2)),
      ...size,
    };
    const inCell = { ...rect, x: rect.x - at.x * side, y: rect.y - at.y * side };
    const key = [src.x, src.y, inCell.x, inCell.y, flips, alpha].join();
    stack.add(
      at,
      rect,
      memo(states, key, () => art.tile({ piece }, cell, inCell, appearanceOf(flips, alpha * layer.opacity))),
    );
  }
  plan.report.loss(
    'missing-tile',
    (count) => `The layer "${name}" loses ${countOf(count, 'tile')} ${whyMissing(tileset)}.`,
    { count: lost },
  );
  return stack;
}



