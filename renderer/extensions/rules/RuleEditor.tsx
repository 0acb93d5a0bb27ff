import { ArrowLeft, ChevronDown, ChevronUp, X } from 'lucide-react';
import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import { useEditorValue } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { NumberField } from '#renderer/ui/fields/NumberField';
import type { PropertyChange } from '#renderer/ui/properties/properties';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { ORIGIN, samePoint, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { removeEach, updateAt } from '#shared/editing/lists';
import { resultsOfStamp } from '#shared/editing/rules/edits';
import type { Ground } from '#shared/editing/rules/ground';
import { PATTERN_REACH, type Rule, type RuleLayer, type RuleResult } from '#shared/editing/rules/model';
import {
  ANY_GROUND,
  conditionAt,
  nextCondition,
  reachOfPattern,
  withCondition,
  withKindToggled,
  type Condition,
} from '#shared/editing/rules/pattern';
import { RuleRun } from '#shared/editing/rules/ruleRun';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { changeRule } from '#shared/studio/rules/changing';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { KindChip } from './Kinds';
import { cellsOfPattern, ConditionMark, patternStyle, ResultThumbnail } from './pictures';
import { ruleFields } from './ruleFields';
import { ANY_KIND, describeCondition, describePlace, kindNamed } from './wording';

/** On a larger layer, counting would slow every stroke. */
const MOST_COUNTED_CELLS = 256 * 256;

interface Props {
  editor: SceneEditor;
  ground: Ground;
  rules: RuleLayer;
  rule: Rule;
}

type Part = Props & { change: PropertyChange<Rule> };

function PatternGrid({ editor, ground: { set }, rule: { pattern }, change }: Part): ReactNode {
  const [wanted, setReach] = useState(1);
  const [chosen, choose] = useState(boardOf(editor).kind?.id);
  const kind = kindNamed(set, set.kinds.find(({ id }) => id === chosen)?.id ?? ANY_GROUND);
  const least = reachOfPattern(pattern);
  const reach = Math.max(wanted, least);
  const setCell = (cell: Point, next: (old: Condition | undefined) => Condition | undefined): void =>
    change('Change Pattern', (rule) => ({
      ...rule,
      pattern: withCondition(rule.pattern, cell, next(conditionAt(rule.pattern, cell))),
    }));
  const onClick = (cell: Point, { shiftKey }: MouseEvent): void =>
    setCell(cell, (old) => (shiftKey ? withKindToggled : nextCondition)(old, kind.id));
  const sizes = [1, 2, PATTERN_REACH].map((value) => ({
    value,
    label: `${2 * value + 1}×${2 * value + 1}`,
    disabled: value < least,
  }));
  return (
    <>
      <div className="rules-kinds" role="group" aria-label="Kind to ask for">
        {[...set.kinds, ANY_KIND].map((one) => (
          <KindChip key={one.id} kind={one} isChosen={one.id === kind.id} onClick={() => choose(one.id)} />
        ))}
      </div>
      <div className="rules-when">
        <div className="rules-pattern" role="group" aria-label="Pattern" style={patternStyle(reach)}>
          {cellsOfPattern(reach).map((cell) => {
            const condition = conditionAt(pattern, cell);
            const text = `${describePlace(cell)}: ${describeCondition(condition, set)}`;
            return (
              <button
                key={`${cell.x},${cell.y}`}
                type="button"
                className={classes('rules-cell', samePoint(cell, ORIGIN) && 'rules-middle')}
                aria-label={text}
                title={text}
                onClick={(event) => onClick(cell, event)}
                onContextMenu={(event) => (event.preventDefault(), setCell(cell, () => undefined))}
              >
                <ConditionMark condition={condition} set={set} />
              </button>
            );
          })}
        </div>
        <div>
          <Select label="Pattern size" value={reach} options={sizes} onChange={setReach} />
          <p className="muted">Click a cell for is, is not, or any.</p>
        </div>
      </div>
    </>
  );
}

function Results({ editor, rule: { results }, change }: Part): ReactNode {
  const art = useEditorValue(editor, () => editor.art);
  const stamp = useEditorValue(editor, () => editor.stamp);
  const picked = stamp ? resultsOfStamp(stamp, 'variants') : [];
  const update = (label: string, next: (old: readonly RuleResult[]) => readonly RuleResult[]): void =>
    change(label, (rule) => ({ ...rule, results: next(rule.results) }));
  const add = (added: readonly RuleResult[]): void => update('Add Tiles to Rule', (old) => [...old, ...added]);
  return (
    <div className="rules-results" role="group" aria-label="Tiles to draw">
      {results.map((result, index) => (
        <div key={index} className="rules-variant">
          <ResultThumbnail result={result} art={art} />
          <IconButton
            icon={X}
            label={`Remove variant ${index + 1}`}
            onClick={() => update('Remove Variant', (old) => removeEach(old, [index]))}
          />
          {results.length > 1 && (
            <NumberField
              label={`Weight of variant ${index + 1}`}
              {...{ min: 0, max: 1_000_000, step: 1 }}
              value={result.weight ?? 1}
              onCommit={(weight) => update('Set Weight', (old) => updateAt(old, index, (one) => ({ ...one, weight })))}
            />
          )}
        </div>
      ))}
      <div className="rules-add">
        {picked.length === 0 && <p className="muted">Pick tiles in Frames to add them here.</p>}
        {picked.length > 0 && (
          <Button onClick={() => add(picked)}>
            {picked.length > 1 ? `Add ${picked.length} Variants` : 'Add Picked Tile'}
          </Button>
        )}
        {stamp && picked.length > 0 && stamp.tiles.count > 1 && (
          <Button onClick={() => add(resultsOfStamp(stamp, 'stamp'))}>Add as Stamp</Button>
        )}
      </div>
    </div>
  );
}

export function RuleEditor(props: Props): ReactNode {
  const { editor, ground, rules, rule } = props;
  const board = boardOf(editor);
  const index = rules.rules.indexOf(rule);
  const change: PropertyChange<Rule> = (label, update) =>
    editor.studio.tasks.run(() => changeRule(editor, label, index, update));
  const count = useMemo(() => {
    if (ground.layer.columns * ground.layer.rows > MOST_COUNTED_CELLS) return undefined;
    let found = 0;
    new RuleRun(editor.derivationInput, ground, rules).forEachFiring(
      cellsOf(ground.layer),
      (_x, _y, placement) => (found += Number(placement.rule === index)),
    );
    return found;
  }, [editor, ground, rules, index]);
  return (
    <>
      <Toolbar label="Rule">
        <IconButton icon={ArrowLeft} label="Back to the rules" onClick={() => board.choose({ isEditing: false })} />
        <span className="rules-layer truncate" role="status">
          {count === undefined
            ? `Rule ${index + 1}`
            : count === 0
              ? 'Fires nowhere'
              : `Fires in ${countOf(count, 'cell')}`}
        </span>
        <IconButton
          icon={ChevronUp}
          label="Previous rule"
          disabled={index === 0}
          onClick={() => board.choose({ rule: index - 1 })}
        />
        <IconButton
          icon={ChevronDown}
          label="Next rule"
          disabled={index === rules.rules.length - 1}
          onClick={() => board.choose({ rule: index + 1 })}
        />
      </Toolbar>
      <div className="rules-editor">
        <PatternGrid {...props} change={change} />
        <Results {...props} change={change} />
        <PropertyGrid items={[rule]} sections={ruleFields(ground.set)} onChange={change} />
      </div>
    </>
  );
}
