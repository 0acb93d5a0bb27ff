import { contains } from '#shared/core/geometry';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { projectionOf } from '#shared/grid/projections';
import { maskOfCell } from '#shared/grid/selectionMask';
import type { Place } from '../documents/editors';
import { showPane } from '../view/layouts';
import type { SceneEditor } from './sceneEditor';

/** A cell is made at least this many CSS pixels high, so that it can be found. */
const VISIBLE_CELL = 16;

export function revealInScene(editor: SceneEditor, { path = [], cell }: Place): void {
  if (editor.attachments.some((attachment) => attachment.reveal?.({ path, cell }))) return;
  const { document, viewport } = editor;
  const [property, index] = path;
  if (property === 'CollisionGroups' || property === 'CollisionProfiles') return showPane(document, 'collision');
  const layer = property === 'Layers' && typeof index === 'number' ? editor.scene.layers[index] : undefined;
  if (layer) editor.chooseLayer(Number(index));
  if (!layer || !cell || !contains(cellsOf(layer), cell)) return showPane(document, 'properties');

  editor.select(maskOfCell(cell));
  editor.set({ isGameView: false });
  showPane(document, 'preview');
  showPane(document, 'tile');
  const { x, y, width, height } = projectionOf(layer).box(cell.x, cell.y);
  const zoom = Math.max(viewport.view.zoom, Math.min(1, VISIBLE_CELL / height));
  viewport.setCamera({ ...viewport.camera, zoom });
  viewport.centreOn({ x: x + width / 2, y: y + height / 2 });
}
