import { Ellipsis, Eye, EyeOff, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { useEditorValue } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { Banner } from '#renderer/ui/feedback/Banner';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';
import { Menu } from '#renderer/ui/menus/Menu';
import type { MenuItem } from '#renderer/ui/menus/MenuItems';
import { countOf } from '#shared/core/text';
import { moveEach, removeEach, updateAt } from '#shared/editing/lists';
import { stackOfLayers } from '#shared/editing/rules/drawnLayers';
import { groupsOf, nextRuleSeed } from '#shared/editing/rules/edits';
import type { Ground } from '#shared/editing/rules/ground';
import type { RuleLayer } from '#shared/editing/rules/model';
import { changed } from '#shared/formats/references/visitor';
import { runCommand } from '#shared/studio/commands/command';
import { changeRules } from '#shared/studio/rules/changing';
import {
  ADD_RULE,
  ADD_RULE_LAYER,
  changeGround,
  DELETE_RULE_LAYER,
  DELETE_RULE_SET,
  LEARN,
  NEW_RULE_SET,
  RENAME_RULE_SET,
  RESEED,
  STACK_DEEPER,
  USE_RULE_SET,
} from '#shared/studio/rules/commands';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { PatternThumbnail, ResultThumbnail } from './pictures';
import { describeRule, remarksOn } from './wording';

interface Props {
  editor: SceneEditor;
  ground: Ground;
  rules: RuleLayer | undefined;
}

function moreItems(editor: SceneEditor, { set, item: { without = [] } }: Ground): MenuItem[] {
  const item = (command: typeof RESEED): MenuItem => commandItem(command, editor);
  const groups = groupsOf(set).map((group): MenuItem => {
    const isUsed = !without.includes(group);
    const others = isUsed ? [...without, group] : without.filter((other) => other !== group);
    const onSelect = (): void =>
      changeGround(editor, 'Choose Groups', () => ({ without: others.length > 0 ? others : undefined }));
    return { label: group, checked: isUsed, onSelect };
  });
  return [
    item(RESEED),
    ...(groups.length > 0 ? [{ label: 'Groups in This Scene', submenu: groups }] : []),
    'separator',
    ...[ADD_RULE_LAYER, STACK_DEEPER, DELETE_RULE_LAYER].map(item),
    'separator',
    ...[NEW_RULE_SET, USE_RULE_SET, RENAME_RULE_SET, DELETE_RULE_SET].map(item),
  ];
}

/** Why the scene does not show what the list says. */
function Hindrance({ editor, ground, rules }: Props): ReactNode {
  if (rules && stackOfLayers(editor.derivationInput, ground.layer.id, rules.name).length === 0) {
    return (
      <Banner actions={<Button onClick={() => runCommand(STACK_DEEPER, editor)}>Add</Button>}>
        No layer of this scene shows these rules.
      </Banner>
    );
  }
  if (!ground.item.kept) return null;
  const redraw = <Button onClick={() => changeGround(editor, 'Redraw by Rules', () => ({}))}>Redraw</Button>;
  return <Banner actions={redraw}>Imported tiles stay until you paint near them or change a rule.</Banner>;
}

export function RuleList({ editor, ground, rules: layer }: Props): ReactNode {
  const board = boardOf(editor);
  const art = useEditorValue(editor, () => editor.art);
  const { set } = ground;
  const rules = layer?.rules ?? [];
  const change = (label: string, update: Parameters<typeof changeRules>[2], then?: number): void =>
    editor.studio.tasks.run(async () => {
      await changeRules(editor, label, update);
      board.choose({ rule: then });
    });
  const remove = (indexes: number[]): void => change('Delete Rule', (old) => removeEach(old, indexes));
  const edit = (rule: number): void => board.choose({ rule, isEditing: true });

  function menu(index: number | undefined): MenuItem[] {
    const rule = rules[index ?? -1];
    if (index === undefined || !rule) return [commandItem(ADD_RULE, editor)];
    const duplicate = (): void =>
      change('Duplicate Rule', (old, whole) => old.toSpliced(index, 0, { ...rule, seed: nextRuleSeed(whole) }), index);
    return [
      { label: 'Edit', onSelect: () => edit(index) },
      { label: 'Duplicate', onSelect: duplicate },
      { label: 'Delete', onSelect: () => remove([index]) },
    ];
  }

  return (
    <>
      <Toolbar label="Rules">
        {set.layers.length > 1 ? (
          <Select
            label="Layer of rules"
            className="rules-layer"
            value={layer?.name}
            options={set.layers.map(({ name }) => ({ value: name, label: name })).reverse()}
            onChange={(name) => board.choose({ rules: name, rule: undefined })}
          />
        ) : (
          <span className="rules-layer muted truncate">{countOf(rules.length, 'rule')}</span>
        )}
        <CommandButton command={ADD_RULE} context={editor} />
        <CommandButton command={LEARN} context={editor} />
        <Menu align="end" items={() => moreItems(editor, ground)}>
          <IconButton icon={Ellipsis} label="More for rules" />
        </Menu>
      </Toolbar>
      <Hindrance {...{ editor, ground }} rules={layer} />
      <List
        label="Rules"
        items={[...rules.keys()]}
        rowHeight={40}
        getKey={String}
        getText={(index) => describeRule(rules[index], set)}
        selected={board.rule ? [String(board.choice.rule)] : []}
        onSelect={([key]) => board.choose({ rule: key === undefined ? undefined : Number(key), isEditing: false })}
        onActivate={edit}
        onDelete={remove}
        onReorder={(from, before) =>
          change('Reorder Rules', (old) => moveEach(old, from, before).list, moveEach(rules, from, before).indexes[0])
        }
        menu={menu}
        renderItem={(index) => {
          const rule = rules[index];
          return (
            rule && (
              <span className={classes('rules-row', rule.isOff && 'rules-off')} title={describeRule(rule, set)}>
                <PatternThumbnail pattern={rule.pattern} set={set} />
                <ResultThumbnail result={rule.results[0]} art={art} />
                <span className="muted truncate">{remarksOn(rule)}</span>
              </span>
            )
          );
        }}
        renderTrailing={(index) => (
          <>
            <IconButton icon={Pencil} label={`Edit rule ${index + 1}`} onClick={() => edit(index)} />
            <IconButton
              icon={rules[index]?.isOff ? EyeOff : Eye}
              label={`Turn rule ${index + 1} ${rules[index]?.isOff ? 'on' : 'off'}`}
              onClick={() =>
                change(
                  'Toggle Rule',
                  (old) => updateAt(old, index, (rule) => changed(rule, { isOff: !rule.isOff || undefined })),
                  index,
                )
              }
            />
          </>
        )}
        empty={
          <EmptyState title="No rules yet" action={<CommandButton command={ADD_RULE} context={editor} caption />}>
            Paint some ground, pick its tile in Frames, and add a rule.
          </EmptyState>
        }
      />
    </>
  );
}
