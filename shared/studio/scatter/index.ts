// The scatter brush sprinkles the tiles in hand.
import { centreOf, type Point } from '#shared/core/geometry';
import { groundItemsOf, groundOf, kindOfTile, type Ground } from '#shared/editing/rules/ground';
import { paintedKinds, type Kind } from '#shared/editing/rules/model';
import { lineCells, systemOf } from '#shared/editing/scene/cellSpace';
import { applyInk } from '#shared/editing/scene/ink';
import { frontToBack } from '#shared/editing/scene/layers';
import { discAround, scatterInk, type Scattering } from '#shared/editing/scene/scatter';
import { pictureKey } from '#shared/editing/scene/tiles';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { unionOf } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import type { TileState } from '#shared/grid/tileState';
import { usedStates } from '#shared/grid/usage';
import type { Extension } from '../extension';
import type { Attachment, SceneTool } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';

/** `first`: cells that look like the one where the stroke began. A kind is named by its ground layer and its ID. */
export type OnlyOn = 'anything' | 'empty' | 'first' | `kind ${string}`;

interface ScatterSettings {
  readonly size: number;
  readonly density: number;
  readonly spacing: number;
  readonly onlyOn: OnlyOn;
  /** By `pictureKey`. A tile that is not listed counts as often as the stamp has it. */
  readonly weights: ReadonlyMap<string, number>;
}

export class ScatterBrush implements Attachment {
  settings: ScatterSettings = { size: 5, density: 0.2, spacing: 0, onlyOn: 'anything', weights: new Map() };

  constructor(private readonly editor: SceneEditor) {}

  get tiles(): Scattering['tiles'] {
    const { stamp } = this.editor;
    const uses = stamp ? usedStates(stamp.tiles) : [];
    return uses.map(({ state, count }) => ({ state, weight: this.settings.weights.get(pictureKey(state)) ?? count }));
  }

  /** Those that `onlyOn` can name. */
  get kinds(): { readonly value: OnlyOn; readonly ground: Ground; readonly kind: Kind }[] {
    const input = this.editor.derivationInput;
    return [...groundItemsOf(input).keys()].flatMap((id) => {
      const ground = groundOf(input, id);
      return ground
        ? paintedKinds(ground.set).map((kind) => ({ value: `kind ${id}|${kind.id}` as const, ground, kind }))
        : [];
    });
  }

  dispose(): void {}

  set(change: Partial<ScatterSettings>): void {
    this.settings = { ...this.settings, ...change };
    this.editor.refresh();
  }

  /** For a stroke on the active layer that begins at `start`. */
  allowing(layer: Layer, start: Point): Scattering['isAllowed'] {
    const { onlyOn } = this.settings;
    if (onlyOn === 'empty') return (x, y) => !tileAt(layer.tiles, x, y)?.frame;
    if (onlyOn === 'first') {
      const { scene } = this.editor;
      const order = frontToBack(scene).flatMap((index) => scene.layers[index] ?? []);
      const shown = order.slice(order.indexOf(layer)).filter(({ visible }) => visible);
      function pictureAt(x: number, y: number): string {
        for (const other of shown) {
          const key = pictureKey(tileUnder(layer, other, x, y));
          if (key !== '') return key;
        }
        return '';
      }
      const first = pictureAt(start.x, start.y);
      return (x, y) => pictureAt(x, y) === first;
    }
    const named = this.kinds.find(({ value }) => value === onlyOn);
    return named && ((x, y) => kindOfTile(named.ground, tileUnder(layer, named.ground.layer, x, y)) === named.kind);
  }
}

/** The tile of `other` at the middle of a cell of `layer`. */
function tileUnder(layer: Layer, other: Layer, column: number, row: number): TileState | undefined {
  const { x, y } = projectionOf(other).cellAt(centreOf(projectionOf(layer).box(column, row)));
  return tileAt(other.tiles, x, y);
}

export const SCATTER: SceneTool = {
  id: 'scatter',
  title: 'Scatter',
  icon: 'SprayCan',
  keys: ['J'],
  role: 'paint',
  takesOnlyTiles: true,
  hint: 'Sprinkles the picked tiles · Ctrl: erase them',
  press(editor, { layer, cell: start, ctrl: erases }) {
    const brush = editor.attachment(ScatterBrush);
    const { tiles, settings } = brush;
    if (tiles.length === 0) return undefined;
    // Other tiles get other cells, so that a second scattering does not cover the first.
    const seed = [...tiles.map(({ state }) => pictureKey(state)).join()].reduce(
      (sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0,
      0,
    );
    const ink = scatterInk({ ...settings, tiles, seed, isAllowed: brush.allowing(layer, start) });
    let [draft, last] = [layer, start];
    return {
      move({ cells, cell }) {
        const path = cells.flatMap((next, index) => lineCells(systemOf(layer), cells[index - 1] ?? last, next));
        const covered = unionOf(path.map((middle) => discAround(middle, settings.size)));
        const spareTiles = editor.spareTileCount - (draft.tiles.count - layer.tiles.count);
        draft = applyInk(draft, ink, covered, {
          start,
          erases,
          spareTiles,
          selection: editor.selected,
          wraps: editor.state.isGameView,
        });
        last = cell;
        return { scene: editor.sceneWith(draft), cells: discAround(cell, settings.size) };
      },
      release: () => editor.editLayer(erases ? 'Erase Scattered Tiles' : 'Scatter Tiles', () => draft),
    };
  },
};

export const SCATTER_EXTENSION: Extension = { scene: { tools: [SCATTER], Attachment: ScatterBrush } };
