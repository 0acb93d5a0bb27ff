// Small pictures of patterns and results.
import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { classes } from '#renderer/ui/classes';
import { union, type Point } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import { drawFrame } from '#shared/drawing/drawFrame';
import type { RuleResult, RuleSet } from '#shared/editing/rules/model';
import { conditionAt, reachOfPattern, type Condition, type Pattern } from '#shared/editing/rules/pattern';
import { TURN_MATRICES } from '#shared/grid/transforms';
import { kindNamed } from './wording';

const THUMBNAIL = 32;

/** In row order. */
export function cellsOfPattern(reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, index) => ({
    x: (index % side) - reach,
    y: Math.floor(index / side) - reach,
  }));
}

export function patternStyle(reach: number): CSSProperties {
  return { gridTemplate: `repeat(${2 * reach + 1}, 1fr) / repeat(${2 * reach + 1}, 1fr)` };
}

/** "Is" fills the cell with the kind's colour, and "is not" is a cross in it. */
export function ConditionMark({ condition, set }: { condition: Condition | undefined; set: RuleSet }): ReactNode {
  if (!condition) return null;
  const colours = condition.kinds.map((id) => kindNamed(set, id).colour);
  const stripes = colours.map(
    (colour, at) => `${colour} ${(100 * at) / colours.length}% ${(100 * (at + 1)) / colours.length}%`,
  );
  const background = `linear-gradient(135deg, ${stripes.join()})`;
  return (
    <span className={classes('rules-mark', condition.isNot && 'rules-mark-not')}>
      <span style={{ background }} />
      {condition.isNot && <X aria-hidden />}
    </span>
  );
}

export function PatternThumbnail({ pattern, set }: { pattern: Pattern; set: RuleSet }): ReactNode {
  const reach = Math.max(1, reachOfPattern(pattern));
  return (
    <span className="rules-pattern rules-pattern-small" style={patternStyle(reach)} aria-hidden>
      {cellsOfPattern(reach).map((cell, index) => (
        <span key={index} className="rules-cell">
          <ConditionMark condition={conditionAt(pattern, cell)} set={set} />
        </span>
      ))}
    </span>
  );
}

export function ResultThumbnail({ result, art }: { result: RuleResult | undefined; art: Art }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(THUMBNAIL * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.reset();
    if (!context || !result?.tiles.length) return;
    const cells = result.tiles.map(({ x = 0, y = 0 }) => ({ x, y, width: 1, height: 1 })).reduce(union);
    const cell = side / Math.max(cells.width, cells.height);
    for (const { frame, transform = 'Identity', x = 0, y = 0 } of result.tiles) {
      const shown = art.frame(frame);
      const middle = [x - cells.x + 0.5 - cells.width / 2, y - cells.y + 0.5 - cells.height / 2] as const;
      context.setTransform(...TURN_MATRICES[transform], side / 2 + middle[0] * cell, side / 2 + middle[1] * cell);
      const scale = cell / Math.max(shown.source.width, shown.source.height);
      const [width, height] = [shown.source.width * scale, shown.source.height * scale];
      drawFrame(context, shown, { x: -width / 2, y: -height / 2, width, height });
    }
  }, [result, art, side]);
  return <canvas ref={canvas} className="rules-result checkerboard" width={side} height={side} aria-hidden />;
}
