// Learn from Example, in the editor: finds or paints the ground under the selection, and adds the rules.
import { ORIGIN } from '#shared/core/geometry';
import { oncePerValue } from '#shared/core/memo';
import { countOf, uniqueName } from '#shared/core/text';
import { newKind, newRuleSet, nextRuleSeed, updateRules } from '#shared/editing/rules/edits';
import { groundItemsOf, kindInk, kindOfTile, type Ground } from '#shared/editing/rules/ground';
import { guessGround, learnRules, type Lesson } from '#shared/editing/rules/learning';
import { paintedKinds, type Kind, type RuleSet } from '#shared/editing/rules/model';
import { conditionsOf } from '#shared/editing/rules/pattern';
import { addGround, withTouchLayer } from '#shared/editing/rules/setup';
import { lineFor } from '#shared/editing/rules/surroundings';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { applyInk } from '#shared/editing/scene/ink';
import { updateLayer } from '#shared/editing/scene/layers';
import { cellsWhere, statesIn } from '#shared/editing/scene/scan';
import { sameLattice } from '#shared/editing/walls/wallFunction';
import type { Layer } from '#shared/formats/gscn/model';
import { clipMask, combineMasks, EMPTY_MASK, type SelectionMask } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import type { TileState } from '#shared/grid/tileState';
import type { SceneEditor } from '../scene/sceneEditor';
import { changeRuleSets, showingRules } from './changing';
import { boardOf } from './ruleBoard';

/** A kind that no rule asks for yet, so that nothing else changes its look. */
function freeKind(set: RuleSet, name: string, inHand?: Kind): [RuleSet, Kind] {
  const asked = set.layers.flatMap(({ rules }) =>
    rules.flatMap(({ pattern }) => conditionsOf(pattern).flatMap(({ kinds }) => kinds)),
  );
  if (inHand && !inHand.frames && !asked.includes(inHand.id)) return [set, inHand];
  const kind = newKind(
    set.kinds,
    uniqueName(
      name,
      set.kinds.map((other) => other.name),
    ),
  );
  return [{ ...set, kinds: [...set.kinds, kind] }, kind];
}

/** Where the example fills its selection, what is not its ground is a kind too. Or its rules would flood the layer. */
function withGuessedGround(
  editor: SceneEditor,
  ground: Ground,
  { tiles }: Layer,
  cells: SelectionMask,
  inHand?: Kind,
): Ground {
  const guessed = guessGround(tiles, cells, editor.art.dependencies);
  const isFull = cellsWhere(tiles, cells, (state) => !state?.frame).count === 0;
  const parts = [
    ['ground', guessed, inHand],
    ['floor', isFull ? combineMasks(cells, 'subtract', guessed) : EMPTY_MASK, undefined],
  ] as const;
  return parts.reduce((result, [name, part, wanted]) => {
    if (part.count === 0) return result;
    const [set, kind] = freeKind(result.set, name, wanted);
    const layer = applyInk(result.layer, kindInk(result, kind), part, {
      start: ORIGIN,
      spareTiles: editor.spareTileCount,
    });
    return { ...result, set, layer };
  }, ground);
}

function kindsUnder(ground: Ground, cells: SelectionMask): Kind[] {
  return statesIn(ground.layer.tiles, clipMask(cells, cellsOf(ground.layer))).states.flatMap(
    (state) => kindOfTile(ground, state) ?? [],
  );
}

function lessonOf(ground: Ground, { tiles }: Layer, cells: SelectionMask): Lesson {
  const { layer, set } = ground;
  const kindIn = oncePerValue((state: TileState) => kindOfTile(ground, state)?.id);
  function kindAt(x: number, y: number): string | undefined {
    const state = tileAt(
      layer.tiles,
      lineFor(x, layer.columns, layer.wrapHorizontally),
      lineFor(y, layer.rows, layer.wrapVertically),
    );
    return state && kindIn(state);
  }
  return learnRules({ tiles, cells, kindAt, kinds: paintedKinds(set).map(({ id }) => id) }, nextRuleSeed(set));
}

export async function learnFromSelection(editor: SceneEditor): Promise<void> {
  const board = boardOf(editor);
  let learnt: { lesson: Lesson; ground: string; kind: Kind | undefined } | undefined;
  await changeRuleSets(editor, 'Learn from Example', (sets) => {
    const { layer: example, selected: cells, derivationInput: input } = editor;
    if (!example || !cells) return undefined;
    const own = board.ground && sameLattice(board.ground.layer, example) ? board.ground : undefined;
    const key = own?.item.ruleSet ?? uniqueName(editor.scene.id || 'rules', sets.keys());
    const known = sets.get(key) ?? { ...newRuleSet(key), kinds: [] };
    const content = own ? { ...input, layerId: own.layer.id } : addGround(input, example, key, known);
    const index = content.scene.layers.findIndex(({ id }) => id === content.layerId);
    const [item, layer] = [groundItemsOf(content).get(content.layerId), content.scene.layers[index]];
    const name = (own && board.rules?.name) ?? known.layers[0]?.name;
    if (!item || !layer || name === undefined) return undefined;
    const bare = { item, layer, set: known };
    const ground =
      kindsUnder(bare, cells).length > 0 ? bare : withGuessedGround(editor, bare, example, cells, own && board.kind);
    const lesson = lessonOf(ground, example, cells);
    const set = updateRules(ground.set, name, (rules) => [...lesson.rules, ...rules]);
    learnt = {
      lesson,
      ground: layer.id,
      kind: kindsUnder(ground, cells).sort((a, b) => set.kinds.indexOf(a) - set.kinds.indexOf(b))[0],
    };
    const painted = { ...content, scene: updateLayer(content.scene, index, () => ground.layer) };
    const shown = showingRules(painted, { ...ground, set }, name);
    return { key, set, inScene: () => (own ? shown : withTouchLayer(shown, layer)) };
  });
  if (!learnt) return;
  const { lesson, ground, kind } = learnt;
  editor.select(undefined);
  board.choose({ ground, rule: undefined, isEditing: false });
  if (kind) board.takeUp(kind.id);
  const varying =
    lesson.varyingCells > 0
      ? ` Nothing tells ${countOf(lesson.varyingCells, 'cell')} apart, so those get variants by chance.`
      : '';
  editor.studio.prompts.notify({
    severity: 'success',
    message: `Learnt ${countOf(lesson.rules.length, 'rule')}.${varying} Paint anywhere to use them.`,
  });
}
