import type { DerivationInput, SceneAndSidecar } from '#shared/content/derived/derivation';
import { withItem } from '#shared/content/sections';
import { countOf, isBlank, sameCaseless, uniqueName } from '#shared/core/text';
import { DRAWN_SECTION, MAX_DEPTH, stackOfLayers } from '#shared/editing/rules/drawnLayers';
import { newRuleSet, nextRuleSeed, resultsOfStamp } from '#shared/editing/rules/edits';
import { GROUND_SECTION, type GroundItem } from '#shared/editing/rules/ground';
import { MAX_EXAMPLE_CELLS } from '#shared/editing/rules/learning';
import { MAX_RESULTS, ruleSetsOf, type RuleSet } from '#shared/editing/rules/model';
import { ANY_GROUND } from '#shared/editing/rules/pattern';
import { addDrawnLayer, addGround, takesRules, withDrawnLayers, withTouchLayer } from '#shared/editing/rules/setup';
import { frontToBack } from '#shared/editing/scene/layers';
import { statesIn } from '#shared/editing/scene/scan';
import type { Command } from '../commands/command';
import type { SceneEditor } from '../scene/sceneEditor';
import { SELECT } from '../scene/tools/selecting';
import { showPane } from '../view/layouts';
import { changeRules, changeRuleSet, changeRuleSets, changeScene, withGroundItem } from './changing';
import { boardOf } from './ruleBoard';

type SceneCommand = Command<SceneEditor>;

function hasGround(editor: SceneEditor): boolean {
  return boardOf(editor).ground !== undefined;
}

export function ruleCommand(name: string, command: Omit<SceneCommand, 'id'>): SceneCommand {
  return {
    id: `rules.${name}`,
    menu: { name: 'Tools', group: 'sprites', submenu: 'Rules' },
    enabled: hasGround,
    ...command,
  };
}

/** Undefined if the question is dismissed. */
export async function askRuleName(
  editor: SceneEditor,
  title: string,
  taken: readonly string[],
  initial?: string,
): Promise<string | undefined> {
  function validate(text: string): string | undefined {
    if (isBlank(text)) return 'Enter a name.';
    return taken.some((other) => other !== initial && sameCaseless(other, text.trim()))
      ? 'That name is taken.'
      : undefined;
  }
  return (await editor.studio.prompts.askText({ title, label: 'Name', initial, validate }))?.trim();
}

function canStart({ layer }: SceneEditor): boolean {
  return layer !== undefined && takesRules(layer);
}

/** New layers go beside the nearest that is painted by hand. */
function withNewGround(editor: SceneEditor, input: DerivationInput, key: string, set: RuleSet): SceneAndSidecar {
  const order = frontToBack(input.scene);
  const index =
    order.slice(order.indexOf(editor.layerIndex)).find((one) => !editor.isDerived(one)) ?? editor.layerIndex;
  const beside = input.scene.layers[index];
  if (!beside) return input;
  const content = addGround(input, takesRules(beside) ? beside : (editor.layer ?? beside), key, set);
  boardOf(editor).choice = { ground: content.layerId };
  const layer = content.scene.layers.find(({ id }) => id === content.layerId);
  return layer ? withTouchLayer(content, layer) : content;
}

function startPainting(editor: SceneEditor): void {
  const board = boardOf(editor);
  const index = editor.scene.layers.findIndex(({ id }) => id === board.choice.ground);
  if (index >= 0) editor.chooseLayer(index);
  if (board.kind) board.takeUp(board.kind.id);
}

export const NEW_RULE_SET = ruleCommand('new', {
  title: 'New Rule Set',
  icon: 'Plus',
  enabled: canStart,
  async run(editor) {
    await changeRuleSets(editor, 'New Rule Set', (sets) => {
      const key = uniqueName(editor.scene.id || 'rules', sets.keys());
      const set = newRuleSet(key);
      return { key, set, inScene: (input) => withNewGround(editor, input, key, set) };
    });
    startPainting(editor);
  },
});

/** Draws the ground in hand by another rule set, or gives the scene its first. */
export function applyRuleSet(editor: SceneEditor, key: string): void {
  const [set, { item }] = [ruleSetsOf(editor.art.dependencies).get(key), boardOf(editor)];
  if (!set) return;
  changeScene(editor, 'Use Rule Set', (input) => {
    const layer = input.scene.layers.find(({ id }) => id === item?.layerId);
    if (!item || !layer) return withNewGround(editor, input, key, set);
    return withDrawnLayers(withGroundItem(input, item, { ruleSet: key, kept: undefined }), layer, set.layers);
  });
  startPainting(editor);
}

export const USE_RULE_SET = ruleCommand('use', {
  title: 'Use Rule Set…',
  enabled: (editor) => canStart(editor) && ruleSetsOf(editor.art.dependencies).size > 0,
  async run(editor) {
    const items = Array.from(ruleSetsOf(editor.art.dependencies), ([value, { name }]) => ({ value, text: name }));
    const key = await editor.studio.prompts.pickFrom('Use a rule set of the project', items);
    if (key !== undefined) applyRuleSet(editor, key);
  },
});

export const RENAME_RULE_SET = ruleCommand('rename', {
  title: 'Rename Rule Set…',
  async run(editor) {
    const taken = Array.from(ruleSetsOf(editor.art.dependencies).values(), ({ name }) => name);
    const name = await askRuleName(editor, 'Rename the rule set', taken, boardOf(editor).ground?.set.name);
    if (name) await changeRuleSet(editor, 'Rename Rule Set', (set) => ({ ...set, name }));
  },
});

export const DELETE_RULE_SET = ruleCommand('delete', {
  title: 'Delete Rule Set…',
  async run(editor) {
    const choice = await editor.studio.prompts.askChoice({
      title: `Delete the rule set "${boardOf(editor).ground?.set.name}" from the project?`,
      message: 'Every scene keeps the art that it has drawn.',
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'delete', label: 'Delete', variant: 'danger' },
      ],
    });
    if (choice !== 'delete') return;
    await changeRuleSet(
      editor,
      'Delete Rule Set',
      () => undefined,
      ({ scene, sidecar }, { layer }) => ({
        scene,
        sidecar: withItem(sidecar, scene.id, GROUND_SECTION, layer.id, undefined),
      }),
    );
  },
});

export const LEARN = ruleCommand('learn', {
  title: 'Learn from Example',
  icon: 'Sparkles',
  keys: ['Shift+K'],
  enabled: canStart,
  async run(editor) {
    const { layer, selected, studio } = editor;
    const hasPictures = layer && selected && statesIn(layer.tiles, selected).states.some(({ frame }) => frame);
    if (!hasPictures || editor.isDerived(editor.layerIndex)) {
      editor.chooseTool(SELECT);
      const message =
        'On its own layer, select a piece that was painted by hand, with a margin around it. Then choose Learn from Example.';
      return void studio.prompts.notify({ message });
    }
    if (selected.count > MAX_EXAMPLE_CELLS) {
      const message = `An example has ${countOf(MAX_EXAMPLE_CELLS, 'cell')} at most. Select a smaller piece.`;
      return void studio.prompts.notify({ severity: 'warning', message });
    }
    await (await import('./learn')).learnFromSelection(editor);
  },
});

export const ADD_RULE = ruleCommand('addRule', {
  title: 'Add Rule',
  icon: 'Plus',
  enabled: (editor) => boardOf(editor).rules !== undefined,
  async run(editor) {
    const board = boardOf(editor);
    const pattern = { '0,0': board.kind?.id ?? ANY_GROUND };
    const results = editor.stamp ? resultsOfStamp(editor.stamp, 'variants').slice(0, MAX_RESULTS) : [];
    // A new rule is mostly an exception to those that are there, so it goes first.
    await changeRules(editor, 'Add Rule', (rules, set) => [{ seed: nextRuleSeed(set), pattern, results }, ...rules]);
    board.choose({ rule: 0, isEditing: true });
    showPane(editor.document, 'rules');
  },
});

export const ADD_RULE_LAYER = ruleCommand('addLayer', {
  title: 'Add Layer of Rules…',
  async run(editor) {
    const board = boardOf(editor);
    const name = await askRuleName(
      editor,
      'Add a layer of rules',
      board.ground?.set.layers.map((one) => one.name) ?? [],
    );
    if (!name) return;
    await changeRuleSet(
      editor,
      'Add Layer of Rules',
      (set) => ({ ...set, layers: [...set.layers, { name, rules: [] }] }),
      (input, { layer }) => addDrawnLayer(input, layer, name),
    );
    board.choose({ rules: name, rule: undefined, isEditing: false });
  },
});

export const DELETE_RULE_LAYER = ruleCommand('deleteLayer', {
  title: 'Delete Layer of Rules',
  enabled: (editor) => (boardOf(editor).ground?.set.layers.length ?? 0) > 1,
  async run(editor) {
    const name = boardOf(editor).rules?.name ?? '';
    await changeRuleSet(
      editor,
      'Delete Layer of Rules',
      (set) => ({ ...set, layers: set.layers.filter((other) => other.name !== name) }),
      (input, { layer }) => ({
        scene: input.scene,
        sidecar: stackOfLayers(input, layer.id, name).reduce(
          (sidecar, { layerId }) => withItem(sidecar, input.scene.id, DRAWN_SECTION, layerId, undefined),
          input.sidecar,
        ),
      }),
    );
    editor.studio.prompts.notify({
      message: `Deleted the rules of "${name}". What they drew stays, as ordinary tiles.`,
    });
  },
});

export const STACK_DEEPER = ruleCommand('stack', {
  title: 'Add Layer for Stacked Tiles',
  enabled(editor) {
    const { ground, rules } = boardOf(editor);
    return !!ground && !!rules && stackOfLayers(editor.derivationInput, ground.layer.id, rules.name).length < MAX_DEPTH;
  },
  run(editor) {
    const { ground, rules } = boardOf(editor);
    if (ground && rules) changeScene(editor, 'Add Layer', (input) => addDrawnLayer(input, ground.layer, rules.name));
  },
});

export function changeGround(
  editor: SceneEditor,
  label: string,
  change: (item: GroundItem) => Partial<GroundItem>,
): void {
  const { item } = boardOf(editor);
  if (item) changeScene(editor, label, (input) => withGroundItem(input, item, { kept: undefined, ...change(item) }));
}

export const RESEED = ruleCommand('reseed', {
  title: 'Shuffle Variants',
  icon: 'Dices',
  run: (editor) => changeGround(editor, 'Shuffle Variants', ({ seed = 0 }) => ({ seed: (seed + 1) % 2 ** 31 })),
});

export const RULE_COMMANDS: readonly SceneCommand[] = [
  LEARN,
  NEW_RULE_SET,
  USE_RULE_SET,
  RENAME_RULE_SET,
  DELETE_RULE_SET,
  ADD_RULE,
  ADD_RULE_LAYER,
  DELETE_RULE_LAYER,
  STACK_DEEPER,
  RESEED,
];
