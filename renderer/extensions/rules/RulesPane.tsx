import { Blocks } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { useEditorValue } from '#renderer/studio/hooks';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { EditGestureContext, type EditGesture } from '#renderer/ui/fields/fields';
import { ruleSetsOf } from '#shared/editing/rules/model';
import { takesRules } from '#shared/editing/rules/setup';
import { LEARN, NEW_RULE_SET, USE_RULE_SET } from '#shared/studio/rules/commands';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { Kinds } from './Kinds';
import { RuleEditor } from './RuleEditor';
import { RuleList } from './RuleList';
import './rules.css';

interface Props {
  editor: SceneEditor;
}

function Start({ editor }: Props): ReactNode {
  const dependencies = useEditorValue(editor, () => editor.art.dependencies);
  const missing = useEditorValue(editor, () => boardOf(editor).item?.ruleSet);
  const isPossible = useEditorValue(editor, () => !editor.layer || takesRules(editor.layer));
  if (!isPossible) {
    return (
      <EmptyState icon={Blocks} title="Rules need a grid of rows and columns">
        Choose a square, oblique or rhombic layer.
      </EmptyState>
    );
  }
  const action = (
    <div className="rules-start">
      <CommandButton command={LEARN} context={editor} caption variant="primary" />
      <CommandButton command={NEW_RULE_SET} context={editor} caption />
      {ruleSetsOf(dependencies).size > 0 && <CommandButton command={USE_RULE_SET} context={editor} caption />}
    </div>
  );
  return (
    <EmptyState
      icon={Blocks}
      title={missing === undefined ? 'Let rules draw the art' : `The rule set "${missing}" is missing`}
      action={action}
    >
      Paint plain kinds of ground, such as wall and water, and rules choose the tiles. They can learn from a piece that
      you select.
    </EmptyState>
  );
}

/** Kinds above, and below them the list of rules or one rule. */
export function RulesPane({ editor }: Props): ReactNode {
  const board = boardOf(editor);
  const ground = useEditorValue(editor, () => board.ground);
  const choice = useEditorValue(editor, () => board.choice);
  const gesture = useMemo((): EditGesture => {
    const end = (): void => boardOf(editor).dragNumber(false);
    return { begin: () => boardOf(editor).dragNumber(true), commit: end, cancel: end };
  }, [editor]);
  // The scene shows where the chosen rule fires only while this pane is in front.
  const layout = editor.studio.layouts.ofEditor(editor.document);
  useEffect(() => layout.subscribe(() => editor.viewport.invalidateOverlay()), [editor, layout]);
  if (!ground) return <Start editor={editor} />;
  const { rules, rule } = board;
  const isEditing = choice.isEditing && rules && rule;
  return (
    <EditGestureContext value={gesture}>
      <div className="pane rules">
        {isEditing ? (
          <RuleEditor {...{ editor, ground, rules, rule }} />
        ) : (
          <>
            <Kinds editor={editor} set={ground.set} />
            <RuleList {...{ editor, ground, rules }} />
          </>
        )}
      </div>
    </EditGestureContext>
  );
}
