// What is drawn above the scene for rules: the colours of the kinds, and where the chosen rule fires.
import type { CanvasLayer } from '#renderer/studio/views';
import { intersection, ORIGIN, type Rect } from '#shared/core/geometry';
import { memo } from '#shared/core/memo';
import { drawnItemsOf } from '#shared/editing/rules/drawnLayers';
import { kindOfTile, type Ground } from '#shared/editing/rules/ground';
import type { Rule, RuleLayer } from '#shared/editing/rules/model';
import { RuleRun } from '#shared/editing/rules/ruleRun';
import { takesRules } from '#shared/editing/rules/setup';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { cellKey, cellOfKey, valueAt } from '#shared/grid/tileGrid';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { frontTab, groupOf } from '#shared/studio/view/paneLayout';
import type { View } from '#shared/studio/view/viewport';

/** With more cells in view than this, only every nth is looked at. */
const MOST_CELLS = 20_000;
const OPACITY = { bare: 'b8', underArt: '24' };
const FIRING = '#ff3df0';

interface Place {
  readonly context: CanvasRenderingContext2D;
  readonly layer: Layer;
  /** Those in view. */
  readonly cells: Rect;
}

function addCells(path: Path2D, layer: Layer, { x, y, width, height }: Rect): void {
  const projection = projectionOf(layer);
  const [right, bottom] = [x + width - 1, y + height - 1];
  const corners = [
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
  ] as const;
  corners.forEach(([column, row], index) => {
    const vertex = projection.polygon(column, row)[index] ?? ORIGIN;
    if (index === 0) path.moveTo(vertex.x, vertex.y);
    else path.lineTo(vertex.x, vertex.y);
  });
  path.closePath();
}

function fillCells({ context, layer, cells }: Place, colourAt: (x: number, y: number) => string | undefined): void {
  const step = Math.ceil(Math.sqrt((cells.width * cells.height) / MOST_CELLS));
  const [right, bottom] = [cells.x + cells.width, cells.y + cells.height];
  const paths = new Map<string, Path2D>();
  for (let y = cells.y; y < bottom; y += step) {
    let run: { x: number; colour?: string } = { x: cells.x };
    for (let x = cells.x; x < right + step; x += step) {
      const colour = x < right ? colourAt(x, y) : undefined;
      if (colour === run.colour) continue;
      const block = { x: run.x, y, width: Math.min(x, right) - run.x, height: Math.min(step, bottom - y) };
      if (run.colour)
        addCells(
          memo(paths, run.colour, () => new Path2D()),
          layer,
          block,
        );
      run = { x, colour };
    }
  }
  for (const [colour, path] of paths) {
    context.fillStyle = colour;
    context.fill(path);
  }
}

export class GroundMarks implements CanvasLayer {
  private firing: { readonly key: readonly unknown[]; readonly cells: ReadonlySet<number> } | undefined;

  constructor(private readonly editor: SceneEditor) {}

  drawOverlay(context: CanvasRenderingContext2D, view: View, scene: Scene): void {
    const { editor } = this;
    const { ground, rules, rule } = boardOf(editor);
    const layer = ground && scene.layers[editor.scene.layers.indexOf(ground.layer)];
    if (!ground || !layer || !takesRules(layer)) return;
    const offset = editor.offsetOf(layer);
    const visible = { ...view.visible, x: view.visible.x - offset.x, y: view.visible.y - offset.y };
    const cells = intersection(projectionOf(layer).cellsIn(visible), cellsOf(layer));
    if (!cells) return;
    context.translate(offset.x, offset.y);
    const place = { context, layer, cells };
    const showsRule = rules && rule && isPaneInFront(editor);
    if (layer.visible && (showsRule || editor.layer === ground.layer)) this.drawKinds(place, ground, scene);
    if (showsRule) this.drawFirings(place, view, this.firingsIn(cells, scene, { ...ground, layer }, rules, rule));
  }

  /** Strong where no rule has drawn anything, and faint over art. */
  private drawKinds(place: Place, ground: Ground, scene: Scene): void {
    const { tiles } = place.layer;
    const ids = drawnItemsOf(this.editor.derivationInput).flatMap((item) =>
      item.ground === ground.layer.id ? item.layerId : [],
    );
    const art = scene.layers.filter(({ id, visible }) => visible && ids.includes(id));
    const colours = tiles.palette.map((state) => {
      const colour = kindOfTile(ground, state)?.colour;
      return colour === undefined ? undefined : { bare: colour + OPACITY.bare, underArt: colour + OPACITY.underArt };
    });
    fillCells(place, (x, y) => {
      const value = valueAt(tiles, x, y);
      const colour = value === 0 ? undefined : colours[value - 1];
      return colour && (art.some((layer) => valueAt(layer.tiles, x, y) !== 0) ? colour.underArt : colour.bare);
    });
  }

  private drawFirings(place: Place, { zoom }: View, firings: ReadonlySet<number>): void {
    const { context, layer, cells } = place;
    fillCells(place, (x, y) => (firings.has(cellKey(x, y)) ? `${FIRING}50` : undefined));
    if (cells.width * cells.height > MOST_CELLS) return;
    const outline = new Path2D();
    for (const key of firings) addCells(outline, layer, { ...cellOfKey(key), width: 1, height: 1 });
    [context.strokeStyle, context.lineWidth] = ['#00000099', 3 / zoom];
    context.stroke(outline);
    [context.strokeStyle, context.lineWidth] = [FIRING, 1.5 / zoom];
    context.stroke(outline);
  }

  private firingsIn(cells: Rect, scene: Scene, ground: Ground, rules: RuleLayer, rule: Rule): ReadonlySet<number> {
    const key = [scene, ground.item, rules, rule, JSON.stringify(cells)];
    if (!this.firing?.key.every((part, index) => part === key[index])) {
      const found = new Set<number>();
      const index = rules.rules.indexOf(rule);
      const run = new RuleRun({ ...this.editor.derivationInput, scene }, ground, rules);
      run.forEachFiring(cells, (x, y, placement) => placement.rule === index && found.add(cellKey(x, y)));
      this.firing = { key, cells: found };
    }
    return this.firing?.cells ?? new Set();
  }
}

function isPaneInFront({ document, studio }: SceneEditor): boolean {
  const group = groupOf(studio.layouts.ofEditor(document).getState(), 'rules');
  return group !== undefined && frontTab(group) === 'rules';
}
