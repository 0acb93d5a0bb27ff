import { Plus, SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commandItem } from '#renderer/editors/common/frame/CommandButton';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Menu } from '#renderer/ui/menus/Menu';
import { Popover } from '#renderer/ui/menus/Popover';
import { enumProperty, type Property } from '#renderer/ui/properties/properties';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { countOf, isBlank, sameCaseless } from '#shared/core/text';
import { updateKind } from '#shared/editing/rules/edits';
import type { Kind, RuleSet } from '#shared/editing/rules/model';
import { changed } from '#shared/formats/references/visitor';
import { COLLISION_TYPES, type CollisionType } from '#shared/grid/tileState';
import { changeRuleSet } from '#shared/studio/rules/changing';
import { deleteKind, KIND_COMMANDS } from '#shared/studio/rules/kindCommands';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';

interface Props {
  editor: SceneEditor;
  set: RuleSet;
}

function fieldsOf({ kinds }: RuleSet, own: Kind): Property<Kind>[] {
  function validate(text: string): string | undefined {
    if (isBlank(text)) return 'Enter a name.';
    return kinds.some((other) => other !== own && sameCaseless(other.name, text.trim()))
      ? 'That name is taken.'
      : undefined;
  }
  return [
    {
      kind: 'text',
      label: 'Name',
      validate,
      get: ({ name }) => name,
      set: (kind, name) => ({ ...kind, name: name.trim() }),
    },
    { kind: 'colour', label: 'Colour', get: ({ colour }) => colour, set: (kind, colour) => ({ ...kind, colour }) },
    enumProperty<Kind, CollisionType>({
      label: 'Collision',
      options: COLLISION_TYPES,
      when: ({ frames }) => !frames,
      get: ({ collision }) => collision ?? 'None',
      set: (kind, type) => changed(kind, { collision: type === 'None' ? undefined : type }),
    }),
    {
      kind: 'readonly',
      label: 'Lies on',
      when: ({ frames }) => !!frames,
      get: ({ frames = [] }) => countOf(frames.length, 'frame'),
    },
  ];
}

export function KindChip({
  kind,
  isChosen,
  onClick,
}: {
  kind: Pick<Kind, 'name' | 'colour'>;
  isChosen: boolean;
  onClick(): void;
}): ReactNode {
  return (
    <button type="button" className="rules-chip" aria-pressed={isChosen} onClick={onClick}>
      <span className="rules-swatch" style={{ background: kind.colour }} />
      <span className="truncate">{kind.name}</span>
    </button>
  );
}

/** A click on a kind takes it up to paint with. */
export function Kinds({ editor, set }: Props): ReactNode {
  const board = boardOf(editor);
  const chosen = useEditorValue(editor, () => board.kind);
  const { tasks } = editor.studio;
  return (
    <div className="rules-kinds" role="group" aria-label="Kinds of ground">
      {set.kinds.map((kind) => (
        <KindChip key={kind.id} kind={kind} isChosen={kind === chosen} onClick={() => board.takeUp(kind.id)} />
      ))}
      <span className="rules-kind-buttons">
        {chosen && (
          <Popover label="Kind" trigger={<IconButton icon={SlidersHorizontal} label={`Adjust ${chosen.name}`} />}>
            <div className="rules-kind-form">
              <PropertyGrid
                items={[chosen]}
                sections={[{ fields: fieldsOf(set, chosen) }]}
                onChange={(label, update) =>
                  tasks.run(() => changeRuleSet(editor, label, (old) => updateKind(old, chosen.id, update)))
                }
              />
              <Button icon={Trash2} variant="ghost" onClick={() => tasks.run(() => deleteKind(editor, chosen.id))}>
                Delete with Its Rules
              </Button>
            </div>
          </Popover>
        )}
        <Menu items={() => KIND_COMMANDS.map((command) => commandItem(command, editor))}>
          <IconButton icon={Plus} label="Add a kind" />
        </Menu>
      </span>
    </div>
  );
}
