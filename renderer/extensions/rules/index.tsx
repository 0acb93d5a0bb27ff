import { lazy, Suspense, type ReactNode } from 'react';
import { useEditorValue } from '#renderer/studio/hooks';
import type { ExtensionViews } from '#renderer/studio/views';
import { Select } from '#renderer/ui/controls/Select';
import { paintedKinds } from '#shared/editing/rules/model';
import { boardOf, GROUND_INK } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { GroundMarks } from './groundMarks';

const LoadedPane = lazy(async () => ({ default: (await import('./RulesPane')).RulesPane }));

function Pane({ editor }: { editor: SceneEditor }): ReactNode {
  return (
    <Suspense>
      <LoadedPane editor={editor} />
    </Suspense>
  );
}

function KindChoice({ editor }: { editor: SceneEditor }): ReactNode {
  const board = boardOf(editor);
  const set = useEditorValue(editor, () => board.ground?.set);
  const id = useEditorValue(editor, () => board.kind?.id);
  const options = set && paintedKinds(set).map((kind) => ({ value: kind.id, label: kind.name }));
  return (
    options && <Select label="Kind to paint" value={id} options={options} onChange={(kind) => board.takeUp(kind)} />
  );
}

export const RULES_VIEWS: ExtensionViews = {
  scene: {
    panes: { rules: Pane },
    inkOptions: { [GROUND_INK.id]: KindChoice },
    canvasLayer: (editor) => new GroundMarks(editor),
  },
};
