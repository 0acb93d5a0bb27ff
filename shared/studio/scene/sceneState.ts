import type { Size } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import type { Art } from '#shared/drawing/art';
import { blockOf, framesOf, type FrameBlock } from '#shared/editing/frameBlock';
import type { LevelPiece } from '#shared/editing/pieces/piece';
import { stampOfRows, type Stamp } from '#shared/editing/scene/stamp';
import { tileOfAnimation, tileOfFrame } from '#shared/editing/scene/tiles';
import type { Animation } from '#shared/formats/gani/model';
import { visitTile } from '#shared/formats/references/visitMembers';
import { changed, spotAt, visitEach, visitFrame, visitPart, type Visitor } from '#shared/formats/references/visitor';
import type { MaskOperation } from '#shared/grid/selectionMask';
import type { FrameRef } from '#shared/grid/tileState';
import { visitHeldAnimation } from '../project/heldReferences';
import type { InkKind, SceneTool } from './contributions';
import { visitPiece } from './pieceInHand';

/** The tiles in hand. `stamp` wins where there is one, and the others then only mark the palettes. */
export interface Brush {
  readonly block?: FrameBlock;
  readonly animation?: Animation;
  readonly stamp?: Stamp;
  /** Several layers with their entities. `stamp` then shows them as one. */
  readonly piece?: LevelPiece;
  /** The stamp's frames were collected in the palette. */
  readonly isCollected?: boolean;
  /** Present where the stamp was pasted. Tiles that were cut get their nicknames and Ids back where they are first put down. */
  readonly isCut?: boolean;
}

export const MAX_BRUSH_SIZE = 32;

export interface SceneState {
  readonly tool: SceneTool;
  /** The painting tool to go back to. */
  readonly paintTool: SceneTool;
  readonly inkKind: InkKind;
  readonly brush: Brush;
  readonly brushSize: number;
  readonly isRandom: boolean;
  /** Changes with each stroke, so that random tiles are as previewed and yet differ next time. */
  readonly seed: number;
  readonly collisionType: 'Blocking' | 'Trigger';
  readonly collisionProfile?: string;
  readonly selectionMode: MaskOperation | 'replace';
  readonly replacesInAllLayers: boolean;
  readonly replacesInProject: boolean;
  readonly showsGrid: boolean;
  readonly showsCollision: boolean;
  readonly showsFog: boolean;
  readonly dimsOthers: boolean;
  readonly isPlaying: boolean;
  readonly isGameView: boolean;
  /** A new object asks the layer list to start renaming the active layer. */
  readonly renameRequest?: object;
}

export function initialState(tool: SceneTool, inkKind: InkKind): SceneState {
  return {
    tool,
    paintTool: tool,
    inkKind,
    brush: {},
    brushSize: 1,
    isRandom: false,
    seed: 0,
    collisionType: 'Blocking',
    selectionMode: 'replace',
    replacesInAllLayers: false,
    replacesInProject: false,
    showsGrid: true,
    showsCollision: false,
    showsFog: true,
    dimsOthers: false,
    isPlaying: false,
    isGameView: false,
  };
}

/** For a brush that has no stamp of its own. */
export function stampOf({ block, animation }: Brush, art: Art): Stamp | undefined {
  if (animation) return stampOfRows([[tileOfAnimation(art.animation(animation.key) ?? animation)]]);
  return block && stampOfFrames(framesOf(block), block.cells);
}

function stampOfFrames(frames: readonly FrameRef[], { width, height }: Size): Stamp {
  const tiles = frames.map(tileOfFrame);
  return stampOfRows(Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width)));
}

export function visitStamp(visitor: Visitor, sceneId: string, stamp: Stamp): Stamp {
  return changed(stamp, {
    tiles: visitor.tiles(stamp.tiles, [], (state, spot) => visitTile(visitor, sceneId, state, spot)),
  });
}

/** Frames that no longer lie side by side stay in hand as a stamp. */
function visitBlock(visitor: Visitor, block: FrameBlock, isPainted: boolean): Brush {
  const frames = framesOf(block);
  const moved = visitEach(frames, (frame) => visitFrame(visitor, frame, spotAt()));
  const [corner] = moved;
  if (moved === frames || !corner) return { block };
  const shifted = { ...blockOf(corner), cells: { ...block.cells, x: corner.xTile, y: corner.yTile } };
  if (sameValue(framesOf(shifted), moved)) return { block: shifted };
  return { block: undefined, ...(isPainted && { stamp: stampOfFrames(moved, block.cells) }) };
}

/** Passes all that is in hand through a visitor. The same state if nothing changes. */
export function visitSceneState(visitor: Visitor, sceneId: string, state: SceneState): SceneState {
  const { brush, collisionProfile: profile } = state;
  const { block, animation, stamp } = brush;

  return changed(state, {
    collisionProfile: profile && (visitPart(visitor, 'profile', sceneId, profile, spotAt()) || undefined),
    brush: changed(brush, {
      animation: animation && visitHeldAnimation(visitor, animation),
      stamp: stamp && visitStamp(visitor, sceneId, stamp),
      piece: brush.piece && visitPiece(visitor, brush.piece),
      ...(block && visitBlock(visitor, block, !(stamp ?? animation))),
    }),
  });
}
