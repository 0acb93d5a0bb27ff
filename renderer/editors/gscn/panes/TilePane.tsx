import { Eraser, SquareDashed } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStudio, useViews } from '#renderer/studio/context';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { countOf } from '#shared/core/text';
import { statesIn } from '#shared/editing/scene/scan';
import { clearTiles, setIdentity, updateTiles } from '#shared/editing/scene/selectionEdits';
import type { Layer } from '#shared/formats/gscn/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { identityAt } from '#shared/grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '#shared/grid/tileState';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { SELECT } from '#shared/studio/scene/tools/selecting';
import { useChoices } from '../../common/pickers/choices';
import { FrameThumbnail } from '../../common/previews/FrameThumbnail';
import { IDENTITY_SECTIONS, tileSections } from './tileFields';

function SelectedTiles({
  editor,
  layer,
  cells,
}: {
  editor: SceneEditor;
  layer: Layer;
  cells: SelectionMask;
}): ReactNode {
  const studio = useStudio();
  const views = useViews().scene;
  const { document, scene } = editor;
  const art = useEditorValue(editor, () => editor.art);
  const isLocked = useEditorValue(editor, () => editor.obstacle === 'locked' || editor.isDerived(editor.layerIndex));
  const choices = useChoices(document, 'gani');
  const { states, empty } = useMemo(() => statesIn(layer.tiles, cells), [layer.tiles, cells]);
  const sections = tileSections({ scene, layer, art, animations: choices.map(({ member }) => member) });
  const cell = cells.count === 1 ? cells.bounds : undefined;
  const frame = states.length === 1 ? states[0]?.frame : undefined;

  function change(label: string, update: (tile: TileState) => TileState): void {
    const chosen = choices.find(({ name }) => name === update(DEFAULT_TILE).animationKey);
    if (chosen) document.content.offer('gani', chosen.name, chosen.location);
    studio.tasks.run(() => editor.editLayer(label, (now) => updateTiles(now, cells, update, editor.spareTileCount)));
  }
  const clear = (): void => editor.editLayer(cell ? 'Clear Tile' : 'Clear Tiles', (now) => clearTiles(now, cells));
  const clearCaption = cell ? 'Clear tile' : 'Clear tiles';

  return (
    <fieldset className="scene-tiles" disabled={isLocked}>
      <Toolbar label="Selected tiles">
        {frame && <FrameThumbnail frame={art.frame(frame)} size={24} />}
        <span className="scene-tiles-title truncate">
          {cell ? `Cell ${cell.x}, ${cell.y}` : countOf(cells.count, 'cell')}
          {empty > 0 && (
            <span className="muted">{empty === cells.count ? ', empty' : `, ${empty.toLocaleString('en')} empty`}</span>
          )}
        </span>
        <Tooltip text={clearCaption}>
          <Button icon={Eraser} disabled={states.length === 0} onClick={clear}>
            {clearCaption}
          </Button>
        </Tooltip>
      </Toolbar>
      <div className="scene-fields">
        <PropertyGrid items={empty > 0 ? [...states, DEFAULT_TILE] : states} sections={sections} onChange={change} />
        {cell && (
          <PropertyGrid
            key={`${cell.x} ${cell.y}`}
            items={[identityAt(layer.tiles, cell.x, cell.y) ?? {}]}
            sections={IDENTITY_SECTIONS}
            onChange={(label, update) =>
              editor.editLayer(label, (now) =>
                setIdentity(now, cell, update(identityAt(now.tiles, cell.x, cell.y) ?? {})),
              )
            }
          />
        )}
        {views.map(({ CellProperties }, at) => CellProperties && <CellProperties key={at} editor={editor} />)}
      </div>
    </fieldset>
  );
}

export function TilePane({ editor }: { editor: SceneEditor }): ReactNode {
  const cells = useEditorValue(editor, () => editor.selected);
  // Without a selection, painting does not concern this pane.
  const scene = useEditorValue(editor, () => editor.selected && editor.scene);
  const layer = useEditorValue(editor, () => editor.selected && editor.layer);
  if (scene && layer && cells) return <SelectedTiles editor={editor} layer={layer} cells={cells} />;
  const action = (
    <Button icon={SquareDashed} onClick={() => editor.chooseTool(SELECT)}>
      Select Cells
    </Button>
  );
  return (
    <EmptyState title="No cell is selected" action={action}>
      Select one or many to edit their tiles together.
    </EmptyState>
  );
}
