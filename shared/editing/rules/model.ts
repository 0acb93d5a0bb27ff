// A rule set, as the `ruleSets` section of the project file holds it: kinds of ground, and the rules that draw them.
import { z } from 'zod';
import type { Dependencies } from '../../content/dependencies';
import type { ProjectSection } from '../../content/projectFile';
import { itemsOf } from '../../content/sections';
import { ORIGIN, type Point } from '../../core/geometry';
import { listOf } from '../../core/boundedList';
import { known } from '../../core/stored';
import {
  changed,
  visitAnimationKey,
  visitEach,
  visitFrame,
  type Spot,
  type Visitor,
} from '../../formats/references/visitor';
import { TRANSFORMS, type FrameRef, type TileState, type Transform } from '../../grid/tileState';
import { tileOfFrame } from '../scene/tiles';
import type { Pattern } from './pattern';

/** How far a pattern reaches from its middle, which makes it 7×7 at most. */
export const PATTERN_REACH = 3;
/** How many cells a tile may lie from the cell where its rule fires. A rule's offset may add as many again. */
export const MAX_SHIFT = 16;
export const MAX_KINDS = 256;
export const MAX_RULE_LAYERS = 64;
export const MAX_RULES = 1024;
export const MAX_RESULTS = 256;
export const MAX_KIND_FRAMES = 4096;
export const MAX_PERIOD = 256;

export interface Kind {
  /** What patterns call it. It is also the collision profile that marks its cells, so a rename leaves it alone. */
  readonly id: string;
  readonly name: string;
  /** `#rrggbb`. */
  readonly colour: string;
  readonly collision?: 'Blocking' | 'Trigger';
  /** Set for a kind that is not painted: it lies wherever an ordinary layer shows one of these. */
  readonly frames?: readonly FrameRef[];
}

export interface RuleTile {
  readonly frame: FrameRef;
  readonly animationKey?: string;
  readonly transform?: Transform;
  /** In cells from where the rule fires. */
  readonly x?: number;
  readonly y?: number;
}

/** One variant of what a rule draws: a tile, or a stamp of several. */
export interface RuleResult {
  readonly tiles: readonly RuleTile[];
  /** 1 if absent. */
  readonly weight?: number;
  /** Nothing would show through it, so it ends the rules for its cell even where its rule continues. */
  readonly isOpaque?: boolean;
}

export interface Period extends Point {
  /** The first column and row. */
  readonly start?: Point;
  /** Every second of these is moved along by one cell, like bricks. */
  readonly staggers?: 'rows' | 'columns';
}

export interface Rule {
  /** Its own share of all that is random, so that reordering rules moves nothing. */
  readonly seed: number;
  readonly pattern: Pattern;
  /** Without any, it keeps its cells empty. */
  readonly results: readonly RuleResult[];
  readonly isOff?: boolean;
  /** A scene can go without a group. */
  readonly group?: string;
  /** From 0 to 1. */
  readonly chance?: number;
  /** It fires only in patches about `size` cells across, which cover about `share` of the layer. */
  readonly noise?: { readonly size: number; readonly share: number; readonly seed?: number };
  readonly flipsX?: boolean;
  readonly flipsY?: boolean;
  readonly every?: Period;
  readonly offset?: Point;
  /** What lies outside the layer: a kind, `NOTHING` or `NO_MATCH`. If absent, the ground goes on as it is at the edge. */
  readonly beyond?: string;
  /** Later rules may fire in the same cell, and draw under it. */
  readonly continues?: boolean;
}

/** The rules of one layer of art. In each cell the first that fits wins. */
export interface RuleLayer {
  readonly name: string;
  readonly rules: readonly Rule[];
}

/** Where a tilesheet or an animation of the rules is defined, from the project file's folder. */
export interface ArtSource {
  readonly kind: 'gts' | 'gani';
  readonly name: string;
  readonly path: string;
}

/** Scenes know it by its key in the section, so a rename only changes `name`. */
export interface RuleSet {
  readonly name: string;
  readonly kinds: readonly Kind[];
  /** From back to front. */
  readonly layers: readonly RuleLayer[];
  readonly sources?: readonly ArtSource[];
  /** A digest of the rest as it was imported, by which a later import knows whether it has been edited. */
  readonly imported?: string;
}

const shift = z.int().min(-MAX_SHIFT).max(MAX_SHIFT);
const share = z.number().min(0).max(1);
const flag = z.boolean().optional();
const period = z.int().min(1).max(MAX_PERIOD);
const frameSchema = z.object({ tilesheet: z.string(), regionName: z.string(), xTile: z.int(), yTile: z.int() });

const tileSchema = z.object({
  frame: frameSchema,
  animationKey: z.string().optional(),
  transform: z.enum(TRANSFORMS).optional(),
  x: shift.optional(),
  y: shift.optional(),
});

const resultSchema = z.object({
  tiles: listOf(tileSchema, (2 * MAX_SHIFT + 1) ** 2),
  weight: z.number().min(0).optional(),
  isOpaque: flag,
});

const ruleSchema = z.object({
  seed: z.int(),
  pattern: z.record(z.string().regex(/^-?[0-3],-?[0-3]$/), z.string()),
  results: listOf(resultSchema, MAX_RESULTS),
  isOff: flag,
  group: z.string().optional(),
  chance: share.optional(),
  noise: z.object({ size: z.number().min(1), share, seed: z.int().optional() }).optional(),
  flipsX: flag,
  flipsY: flag,
  every: z
    .object({
      x: period,
      y: period,
      start: z.object({ x: z.int(), y: z.int() }).optional(),
      staggers: z.enum(['rows', 'columns']).optional(),
    })
    .optional(),
  offset: z.object({ x: shift, y: shift }).optional(),
  beyond: z.string().optional(),
  continues: flag,
});

const kindSchema = z.object({
  id: z.string().regex(/^[^!|*?]+$/),
  name: z.string(),
  colour: z.string().regex(/^#[\da-f]{6}$/i),
  collision: z.enum(['Blocking', 'Trigger']).optional(),
  frames: listOf(frameSchema, MAX_KIND_FRAMES).optional(),
});

const ruleSetSchema = z.object({
  name: z.string(),
  kinds: listOf(kindSchema, MAX_KINDS),
  layers: listOf(z.object({ name: z.string(), rules: listOf(ruleSchema, MAX_RULES) }), MAX_RULE_LAYERS),
  sources: listOf(
    z.object({ kind: z.enum(['gts', 'gani']), name: z.string(), path: z.string() }),
    MAX_RULES,
  ).optional(),
});

export function visitRuleSet(set: RuleSet, visitor: Visitor, spot: Spot): RuleSet {
  const visitRuleTile = (tile: RuleTile): RuleTile =>
    changed(tile, {
      frame: visitFrame(visitor, tile.frame, spot),
      animationKey: visitAnimationKey(visitor, tile.animationKey, spot),
    });
  const visitRule = (rule: Rule): Rule =>
    changed(rule, {
      results: visitEach(rule.results, (result) => changed(result, { tiles: visitEach(result.tiles, visitRuleTile) })),
    });
  return changed(set, {
    kinds: visitEach(set.kinds, (kind) =>
      changed(kind, { frames: kind.frames && visitEach(kind.frames, (frame) => visitFrame(visitor, frame, spot)) }),
    ),
    layers: visitEach(set.layers, (layer) => changed(layer, { rules: visitEach(layer.rules, visitRule) })),
  });
}

export const RULE_SETS_SECTION: ProjectSection<RuleSet> = {
  name: 'ruleSets',
  noun: 'rule set',
  format: 'project',
  schema: ruleSetSchema,
  mergeKey: 'property',
  isReadByDerivations: true,
  visit(set, at) {
    const visitSource = (source: ArtSource): ArtSource =>
      changed(source, {
        name: at.visitor.name({ kind: source.kind, name: source.name, isSource: false, ...at.mention }).name,
        path: at.mentionPath(source.path),
      });
    return changed(visitRuleSet(set, at.visitor, at.use), {
      sources: set.sources && visitEach(set.sources, visitSource),
    });
  },
};

export function ruleSetsOf({ project }: Dependencies): Map<string, RuleSet> {
  return itemsOf(RULE_SETS_SECTION, project?.data);
}

export function fitsLimits(set: RuleSet): boolean {
  return ruleSetSchema.safeParse(set).success;
}

export function paintedKinds({ kinds }: RuleSet): Kind[] {
  return kinds.filter(({ frames }) => !frames);
}

export function stateOfRuleTile({ frame, animationKey, transform = 'Identity' }: RuleTile): TileState {
  return {
    ...tileOfFrame(frame),
    transform,
    ...(animationKey !== undefined && { animationKey, startAnimation: true }),
  };
}

/** Undefined for a tile without a picture. */
export function ruleTileOf(state: TileState | undefined, { x, y }: Point = ORIGIN): RuleTile | undefined {
  const frame = state?.frame && tileOfFrame(state.frame).frame;
  if (!state || !frame) return undefined;
  const { animationKey } = state;
  const transform = known(state.transform, 'Identity');
  return {
    frame,
    ...(animationKey !== undefined && { animationKey }),
    ...(transform !== 'Identity' && { transform }),
    ...(x !== 0 && { x }),
    ...(y !== 0 && { y }),
  };
}
