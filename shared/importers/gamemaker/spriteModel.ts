import { ContentError } from '../../core/diagnostics';
import type { Edges, Point, Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { SourceRecord } from '../common/sourceRecord';

/** The tilesheet's sidecar section that keeps a sprite's origin, which the formats have no place for. */
export const ORIGIN_SECTION = 'gamemaker';

const SPINE = 2;

export interface NineSlice extends Edges {
  /** For the left, top, right and bottom edges, and the centre. */
  readonly tileModes: readonly number[];
}

export interface GameSprite extends Size {
  readonly name: string;
  /** Of its .yy file. */
  readonly path: string;
  /** GUIDs, which name the pictures. */
  readonly frames: readonly string[];
  /** How many ticks each frame lasts. */
  readonly ticks: readonly number[];
  /** Ticks for each second, or for each game frame. */
  readonly speed: number;
  readonly isPerGameFrame: boolean;
  readonly origin: Point;
  /** From the picture's sides to the collision box. */
  readonly insets: Edges;
  readonly collisionKind: number;
  readonly nineSlice?: NineSlice;
  readonly messageCount: number;
}

export function insetsIn(sprite: SourceRecord, { width, height }: Size): Edges {
  const side = (name: string, fallback: number): number => sprite.whole(`bbox_${name}`, fallback, -(2 ** 24), 2 ** 24);
  const [left, top] = [side('left', 0), side('top', 0)];
  // The stored right and bottom are the last pixels inside.
  const [right, bottom] = [Math.max(left, side('right', width - 1) + 1), Math.max(top, side('bottom', height - 1) + 1)];
  return { left, top, right: width - right, bottom: height - bottom };
}

export function keyframesIn(sprite: SourceRecord): SourceRecord[] {
  return sprite.child('sequence')?.list('tracks')[0]?.child('keyframes')?.list('Keyframes') ?? [];
}

function nineSliceIn(sprite: SourceRecord): NineSlice | undefined {
  const slice = sprite.child('nineSlice');
  if (!slice?.flag('enabled')) return undefined;
  const side = (name: string): number => slice.whole(name, 0, 0);
  const tileModes = slice.numbers('tileMode');
  return { left: side('left'), top: side('top'), right: side('right'), bottom: side('bottom'), tileModes };
}

export function refuseUnlessBitmap(sprite: SourceRecord): void {
  const type = sprite.whole('type', 0);
  if (type === 0) return;
  throw new ContentError({
    code: type === SPINE ? 'spine-sprite' : 'vector-sprite',
    message:
      type === SPINE
        ? 'It is a Spine sprite, which has a skeleton and no frames.'
        : 'It is a vector sprite, which has no frames of pixels.',
    remedy: 'Export its animation as pictures, and make an ordinary sprite of those.',
    location: { path: sprite.file },
  });
}

export function readSprite(sprite: SourceRecord): GameSprite {
  refuseUnlessBitmap(sprite);
  const side = (name: string): number => sprite.whole(name, undefined, 1, LIMITS.imageSide);
  const size = { width: side('width'), height: side('height') };
  const frames = sprite.list('frames').map((frame) => frame.text('name'));
  if (frames.length === 0) {
    const [message, remedy] = ['It has no frames.', 'Draw or import a picture for it in GameMaker.'];
    throw new ContentError({ code: 'empty-sprite', message, remedy, location: { path: sprite.file } });
  }
  const sequence = sprite.requiredChild('sequence');
  const lengths = new Map(
    keyframesIn(sprite).map((keyframe) => {
      const frame = keyframe.child('Channels')?.child('0')?.child('Id')?.text('name');
      return [frame, keyframe.number('Length', 1)];
    }),
  );
  return {
    ...size,
    name: sprite.text('name'),
    path: sprite.file,
    frames,
    ticks: frames.map((frame) => Math.max(0, lengths.get(frame) ?? 1) || 1),
    speed: sequence.number('playbackSpeed', 0),
    isPerGameFrame: sequence.whole('playbackSpeedType', 0) === 1,
    origin: { x: sequence.number('xorigin', 0), y: sequence.number('yorigin', 0) },
    insets: insetsIn(sprite, size),
    collisionKind: sprite.whole('collisionKind', 1),
    nineSlice: nineSliceIn(sprite),
    messageCount: sequence.child('events')?.items('Keyframes').length ?? 0,
  };
}
