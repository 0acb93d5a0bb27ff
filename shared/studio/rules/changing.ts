// A rule set lives in the project file. A change of it, and all that follows in the scene, is one step.
import type { DerivationInput, SceneAndSidecar } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { itemsOf, withItem } from '#shared/content/sections';
import { ContentError } from '#shared/core/diagnostics';
import { folderOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { updateAt } from '#shared/editing/lists';
import { updateRules, withSourcesOfRules } from '#shared/editing/rules/edits';
import { GROUND_SECTION, type Ground, type GroundItem } from '#shared/editing/rules/ground';
import {
  fitsLimits,
  MAX_KINDS,
  MAX_RESULTS,
  MAX_RULE_LAYERS,
  MAX_RULES,
  MAX_SHIFT,
  RULE_SETS_SECTION,
  type Rule,
  type RuleSet,
} from '#shared/editing/rules/model';
import { withDrawnLayers, withNewLayersDrawn } from '#shared/editing/rules/setup';
import { changed } from '#shared/formats/references/visitor';
import { openProjectFile } from '../documents/projectFiles';
import type { SceneEditor } from '../scene/sceneEditor';
import type { Studio } from '../studio';
import { boardOf } from './ruleBoard';

/** Gives the scene's part of a change. `input` has the changed rule set already. */
export type SceneChange = (input: DerivationInput) => SceneAndSidecar;

/** The scene after a change, with its derived layers following, and any new ones filled. */
function completed({ sections }: Studio, before: DerivationInput, after: DerivationInput): SceneAndSidecar {
  return updateDerivedLayers(sections, before, withNewLayersDrawn(before, after));
}

function putInScene(editor: SceneEditor, label: string, before: DerivationInput, change: SceneChange): void {
  const { document, derivationInput: input, studio } = editor;
  const { scene, sidecar } = completed(studio, before, { ...input, ...change(input) });
  editor.editScene(label, scene);
  document.editSidecar(label, () => sidecar);
}

export function changeScene(editor: SceneEditor, label: string, change: SceneChange): void {
  editor.document.begin();
  putInScene(editor, label, editor.derivationInput, change);
  editor.document.commit();
}

export interface RuleSetChange {
  /** Its key in the project file. */
  readonly key: string;
  /** Undefined for none. */
  readonly set: RuleSet | undefined;
  readonly inScene?: SceneChange;
}

/** `plan` is asked once the project file is open, and given its rule sets. It may decline. */
export function changeRuleSets(
  editor: SceneEditor,
  label: string,
  plan: (sets: ReadonlyMap<string, RuleSet>) => RuleSetChange | undefined,
): Promise<void> {
  const { document, studio } = editor;
  const { dragSerial } = boardOf(editor);
  return document.prepareEdit(async () => {
    const file = await openProjectFile(document);
    if (document.inGesture) await document.afterGesture();
    const { location } = file;
    const change = plan(itemsOf(RULE_SETS_SECTION, file.committed));
    if (!change || !location) return;
    const set = change.set && withSourcesOfRules(change.set, folderOf(location.path), document.content.locate);
    if (set && !fitsLimits(set)) {
      const message = `A rule set holds ${MAX_KINDS} kinds and ${MAX_RULE_LAYERS} layers of ${countOf(MAX_RULES, 'rule')} at most. A rule has up to ${MAX_RESULTS} variants, whose tiles lie within ${MAX_SHIFT} cells of it.`;
      throw new ContentError({ code: 'too-large', message, remedy: 'Use less at once.', location });
    }
    const [before, serial] = [editor.derivationInput, dragSerial ?? studio.history.nextSerial()];
    file.editItem(label, RULE_SETS_SECTION, change.key, set, { from: document, serial });
    document.begin({ serial });
    document.content.takeProjectFile({ location, data: file.committed });
    putInScene(editor, label, before, change.inScene ?? ((input) => input));
    document.commit();
  });
}

/** Changes the rule set in hand. */
export function changeRuleSet(
  editor: SceneEditor,
  label: string,
  update: (set: RuleSet) => RuleSet | undefined,
  inScene?: (input: DerivationInput, ground: Ground) => SceneAndSidecar,
): Promise<void> {
  return changeRuleSets(editor, label, (sets) => {
    const { ground } = boardOf(editor);
    const old = ground && sets.get(ground.item.ruleSet);
    if (!old) return undefined;
    const set = update(old);
    return {
      key: ground.item.ruleSet,
      set,
      inScene: inScene && ((input) => inScene(input, { ...ground, set: set ?? old })),
    };
  });
}

export function withGroundItem(
  content: SceneAndSidecar,
  item: GroundItem,
  change: Partial<GroundItem>,
): SceneAndSidecar {
  const { scene, sidecar } = content;
  return { scene, sidecar: withItem(sidecar, scene.id, GROUND_SECTION, item.layerId, changed(item, change)) };
}

/** So that what was changed shows: with the layers that it needs, and in place of any imported tiles. */
export function showingRules(content: SceneAndSidecar, { item, layer, set }: Ground, name: string): SceneAndSidecar {
  const rules = set.layers.filter((other) => other.name === name);
  return withDrawnLayers(withGroundItem(content, item, { kept: undefined }), layer, rules);
}

/** Changes the rules of the layer in hand. */
export async function changeRules(
  editor: SceneEditor,
  label: string,
  update: (rules: readonly Rule[], set: RuleSet) => readonly Rule[],
): Promise<void> {
  const name = boardOf(editor).rules?.name;
  if (name === undefined) return;
  boardOf(editor).choose({ rules: name });
  await changeRuleSet(
    editor,
    label,
    (set) => updateRules(set, name, (rules) => update(rules, set)),
    (input, ground) => showingRules(input, ground, name),
  );
}

export function changeRule(
  editor: SceneEditor,
  label: string,
  index: number,
  update: (rule: Rule) => Rule,
): Promise<void> {
  return changeRules(editor, label, (rules) => updateAt(rules, index, update));
}
