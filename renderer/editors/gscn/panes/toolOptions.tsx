import type { ReactNode } from 'react';
import { allProfiles } from '#shared/formats/gscn/collision';
import { RANDOM, TURN_COMMANDS } from '#shared/studio/scene/commands/brushCommands';
import { chosenProfileOf } from '#shared/studio/scene/inkKinds';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { useEditorValue, useSceneState } from '#renderer/studio/hooks';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Select } from '#renderer/ui/controls/Select';
import { CommandButton } from '../../common/frame/CommandButton';

export function ReplaceOptions({ editor }: { editor: SceneEditor }): ReactNode {
  const checked = useSceneState(editor, (state) => state.replacesInAllLayers);
  const inProject = useSceneState(editor, (state) => state.replacesInProject);
  return (
    <>
      <Checkbox
        label="All layers"
        checked={checked || inProject}
        disabled={inProject}
        onChange={(all) => editor.set({ replacesInAllLayers: all })}
      />
      <Checkbox
        label="Whole project"
        checked={inProject}
        onChange={(whole) => editor.set({ replacesInProject: whole })}
      />
    </>
  );
}

export function TileOptions({ editor }: { editor: SceneEditor }): ReactNode {
  return [RANDOM, ...TURN_COMMANDS].map((command) => (
    <CommandButton key={command.id} command={command} context={editor} />
  ));
}

export function CollisionOptions({ editor }: { editor: SceneEditor }): ReactNode {
  const type = useSceneState(editor, (state) => state.collisionType);
  const scene = useEditorValue(editor, () => editor.scene);
  const profile = useEditorValue(editor, () => chosenProfileOf(editor));
  const profiles = allProfiles(scene).map(({ name }) => ({ value: name, label: name }));
  return (
    <>
      <SegmentedControl
        label="Collision to paint"
        value={type}
        options={(['Blocking', 'Trigger'] as const).map((value) => ({ value, label: value }))}
        onChange={(collisionType) => editor.set({ collisionType })}
      />
      <Select
        label="Profile to paint"
        value={profile ?? ''}
        options={[{ value: '', label: "Layer's profile" }, ...profiles]}
        onChange={(name) => editor.set({ collisionProfile: name || undefined })}
      />
    </>
  );
}
