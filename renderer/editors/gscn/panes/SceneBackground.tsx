import type { ReactNode } from 'react';
import { useEditorValue } from '#renderer/studio/hooks';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { ColourField } from '#renderer/ui/fields/ColourField';
import { BACKGROUND_SECTION, backgroundIn } from '#shared/content/sceneBackground';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';

const FIRST_COLOUR = '#000000';

/** The colour behind all layers. */
export function SceneBackground({ editor }: { editor: SceneEditor }): ReactNode {
  const colour = useEditorValue(editor, () => backgroundIn(editor.document.sections));
  const change = (to: string | undefined): void =>
    editor.document.editItem('Change Background', BACKGROUND_SECTION, '', to);
  return (
    <div className="scene-background">
      <Checkbox
        label="Scene background"
        checked={colour !== undefined}
        onChange={(isOn) => change(isOn ? FIRST_COLOUR : undefined)}
      />
      {colour !== undefined && <ColourField label="Background colour" value={colour} onCommit={change} />}
    </div>
  );
}
