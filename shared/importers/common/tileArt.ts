import { edgesBetween, NO_EDGES, ORIGIN, sameEdges, type Edges, type Rect, type Size } from '../../core/geometry';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { frameKey, type FrameRef } from '../../formats/common';
import { EMPTY_ANIMATION, type Animation } from '../../formats/gani/model';
import { projectionOf } from '../../grid/projections';
import { DEFAULT_TILE, type TileState, type Transform } from '../../grid/tileState';
import { swapsAxes, turnEdges } from '../../grid/transforms';
import { stretched, tinted, turned, WHITE, type Rgba } from '../../pictures/paint';
import type { Pixels } from '../../pictures/pixels';
import { tileOffsetRect } from '../../runtime/placement';
import { EXACT_FIT, fitOf, insetsOf, type ArtPiece, type CellFit, type StoredFrame } from './pieces';
import type { PlanBuilder } from './planBuilder';
import { SheetPacker } from './sheetPacker';
import { timedFrames } from './timing';

/** A piece, and what it plays in its place if it is animated. */
export interface AnimatedPiece {
  readonly piece: ArtPiece;
  readonly animation?: {
    readonly key: string;
    /** At least one. A step of no time stops the animation. */
    readonly steps: readonly { readonly piece: ArtPiece; readonly seconds: number }[];
  };
}

export interface TileStyle {
  readonly transform: Transform;
  /** Multiplies each channel, so its alpha is the opacity. */
  readonly tint: Rgba;
}

export const PLAIN_STYLE: TileStyle = { transform: 'Identity', tint: WHITE };

/** The fields that a tile and a sprite share. */
export type TileArtFields = Pick<
  TileState,
  | 'frame'
  | 'animationKey'
  | 'startAnimation'
  | 'collisionType'
  | 'collisionTypeByFrame'
  | 'adjustCollisionArea'
  | 'adjustCollisionAreaByFrame'
>;

const isWhite = (tint: Rgba): boolean => tint.every((channel) => channel === 255);
const sameInsets = (a?: Edges, b?: Edges): boolean => (a && b ? sameEdges(a, b) : a === b);
const inverse = (turn: Transform): Transform =>
  turn === 'Rotate90' ? 'Rotate270' : turn === 'Rotate270' ? 'Rotate90' : turn;

function turnedSize({ width, height }: Size, transform: Transform): Size {
  return swapsAxes(transform) ? { width: height, height: width } : { width, height };
}

export function repeatingAnimation(key: string, steps: readonly { frame: FrameRef; seconds: number }[]): Animation {
  const timed = timedFrames(
    steps.map(({ frame }) => frame),
    steps.map(({ seconds }) => seconds),
  );
  return { ...EMPTY_ANIMATION, ...timed, key, cycleType: 'Repeating' };
}

/**
 * Turns pieces into tiles and sprites. A tileset's own frame is used wherever the engine would draw it alike; any
 * other look is baked into a tilesheet of its own, so that the tileset's files do not depend on one map.
 */
export class TileArt {
  private readonly packer: SheetPacker;
  private readonly derived = new Map<ArtPiece, Map<string, unknown>>();
  private readonly animations = new Map<string, Animation>();

  constructor(
    private readonly plan: PlanBuilder,
    private readonly name: string,
  ) {
    this.packer = new SheetPacker(plan, name);
  }

  /** A tile that covers `rect`, which is measured from the top left of a cell box of size `cell`. */
  tile(figure: AnimatedPiece, cell: Size, rect: Rect, { transform, tint }: TileStyle): TileState {
    // In a cell that is not square, the engine's quarter turn would change the tile's place in the draw order.
    if (swapsAxes(transform) && cell.width !== cell.height && figure.piece.pixels) {
      return this.tile(this.turn(figure, transform), cell, rect, { transform: 'Identity', tint });
    }
    const grid = {
      coordinateSystemType: 'Orthogonal',
      tileWidth: cell.width,
      tileHeight: cell.height,
      originPx: ORIGIN,
    } as const;
    const body = tileOffsetRect(projectionOf(grid), transform, NO_EDGES);
    const fit = fitOf(turnEdges(inverse(transform), edgesBetween(body, rect)));
    const size = turnedSize(rect, transform);
    const look = this.look(figure, size, fit.padding, (piece) => {
      const { stored } = piece;
      const fits = stored && sameEdges(stored.overhang, fit.overhang) && sameEdges(stored.padding, fit.padding);
      const stretches = size.width !== piece.width || size.height !== piece.height;
      if (fits && isWhite(tint) && (!stretches || sameEdges(fit.padding, NO_EDGES))) return stored;
      return this.bake(piece, size, fit, tint);
    });
    return { ...DEFAULT_TILE, ...look, transform };
  }

  /** For a sprite that is drawn at `size`. Sprites cannot be flipped, so the transform is baked too. */
  sprite(figure: AnimatedPiece, size: Size, { transform, tint }: TileStyle): TileArtFields {
    return this.look(this.turn(figure, transform), size, NO_EDGES, (piece) => {
      const { stored } = piece;
      return stored && isWhite(tint) && sameEdges(stored.padding, NO_EDGES)
        ? stored
        : this.bake(piece, piece, EXACT_FIT, tint);
    });
  }

  /** The figure with each of its pieces drawn anew by `draw`, which `recipe` names. Nothing is stored until it is used. */
  redraw(
    { piece, animation }: AnimatedPiece,
    recipe: string,
    sizeOf: (piece: ArtPiece) => Size & Pick<ArtPiece, 'collision'>,
    draw: (pixels: Pixels) => Pixels,
  ): AnimatedPiece {
    const change = (one: ArtPiece): ArtPiece =>
      this.remember(one, recipe, () => {
        const { pixels } = one;
        if (!pixels) this.cannotBake();
        return pixels ? { ...sizeOf(one), pixels: () => draw(pixels()) } : one;
      });
    const steps = animation?.steps.map((step) => ({ ...step, piece: change(step.piece) })) ?? [];
    return { piece: change(piece), animation: animation && { ...animation, steps } };
  }

  turn(figure: AnimatedPiece, transform: Transform): AnimatedPiece {
    if (transform === 'Identity') return figure;
    const sizeOf = (piece: ArtPiece): Size & Pick<ArtPiece, 'collision'> => {
      const size = turnedSize(piece, transform);
      const insets = insetsOf(piece, piece, NO_EDGES);
      if (!insets) return size;
      const { left: x, top: y, right, bottom } = turnEdges(transform, insets);
      return { ...size, collision: { x, y, width: size.width - x - right, height: size.height - y - bottom } };
    };
    return this.redraw(figure, transform, sizeOf, (pixels) => turned(pixels, transform));
  }

  /** Adds what was baked to the plan. */
  finish(): void {
    this.packer.finish();
    if (this.animations.size > 0) this.plan.add('gani', [...this.animations.values()], this.name);
  }

  private look(
    { piece, animation }: AnimatedPiece,
    size: Size,
    padding: Edges,
    frameOf: (piece: ArtPiece) => StoredFrame,
  ): TileArtFields {
    const steps = (animation?.steps ?? [{ piece, seconds: 0 }]).map((step) => ({
      ...step,
      shown: frameOf(step.piece),
    }));
    const insets = insetsOf(piece, size, padding);
    // An animated tile keeps its own box, whatever boxes its frames have.
    const followsFrame = insets !== undefined && steps.every(({ shown }) => sameInsets(shown.insets, insets));
    const own = followsFrame ? undefined : insets;
    let animationKey = animation?.key;
    if (animation && steps.some((step) => step.shown !== step.piece.stored)) {
      const frames = steps.map(({ shown, seconds }) => ({ frame: shown.ref, seconds }));
      const signature = [animation.key, ...frames.map(({ frame }) => frameKey(frame))].join('\n');
      const create = (): Animation =>
        repeatingAnimation(this.plan.claim('gani', `${this.name}-${animation.key}`), frames);
      animationKey = memo(this.animations, signature, create).key;
    }
    return {
      frame: steps[0]?.shown.ref,
      animationKey,
      startAnimation: animation !== undefined,
      collisionTypeByFrame: followsFrame,
      adjustCollisionAreaByFrame: followsFrame,
      collisionType: own ? 'Blocking' : 'None',
      adjustCollisionArea: own ?? NO_EDGES,
    };
  }

  private bake(piece: ArtPiece, size: Size, fit: CellFit, tint: Rgba): StoredFrame {
    return this.remember(piece, JSON.stringify([size.width, size.height, fit, tint]), () => {
      const { pixels, stored } = piece;
      if (!pixels) {
        if (!stored) throw new Error('A piece has neither pixels nor a frame.');
        this.cannotBake();
        return stored;
      }
      const draw = (): Pixels => tinted(stretched(pixels(), size), tint);
      const frame = this.packer.add(size, draw, fit, insetsOf(piece, size, fit.padding));
      this.plan.report.note(
        'baked',
        (count) =>
          `Opacity, tint, offsets or turns that the formats cannot express are baked into ${countOf(count, 'frame')} of "${this.name}".`,
      );
      return frame;
    });
  }

  private cannotBake(): void {
    this.plan.report.loss(
      'not-png',
      (count) =>
        `The opacity, tint, offset or turn of ${countOf(count, 'tile')} is lost, because only PNG pictures are redrawn.`,
      { remedy: 'Save the pictures as PNG and import again.' },
    );
  }

  private remember<T>(piece: ArtPiece, recipe: string, make: () => T): T {
    const known = this.derived.get(piece) ?? new Map<string, unknown>();
    this.derived.set(piece, known);
    return memo(known, recipe, make) as T;
  }
}
