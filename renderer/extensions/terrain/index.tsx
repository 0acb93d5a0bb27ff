import './terrain.css';
import type { ReactNode } from 'react';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { MAKE_TERRAIN, TERRAIN_FORM, TERRAIN_INK } from '#shared/studio/terrain';
import { shelfOf } from '#shared/studio/terrain/terrainShelf';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { useEditorValue } from '#renderer/studio/hooks';
import { formView, type ExtensionViews } from '#renderer/studio/views';
import { Select } from '#renderer/ui/controls/Select';
import { TerrainDialog } from './TerrainDialog';
import { TerrainsPane } from './TerrainsPane';

function TerrainChoice({ editor }: { editor: SceneEditor }): ReactNode {
  const shelf = shelfOf(editor);
  const items = useEditorValue(editor, () => shelf.items);
  const current = useEditorValue(editor, () => shelf.current);
  const options = items.map((value) => ({ value, label: value.terrain.name }));
  return (
    current && (
      <Select label="Terrain to paint" value={current} options={options} onChange={(item) => shelf.choose(item)} />
    )
  );
}

function MakeButton({ editor }: { editor: SceneEditor }): ReactNode {
  return (
    <span className="terrain-make">
      <CommandButton command={MAKE_TERRAIN} context={editor} caption />
    </span>
  );
}

export const TERRAIN_VIEWS: ExtensionViews = {
  scene: {
    panes: { terrains: TerrainsPane },
    inkOptions: { [TERRAIN_INK.id]: TerrainChoice },
    PaletteButton: MakeButton,
  },
  forms: [formView(TERRAIN_FORM, TerrainDialog)],
};
