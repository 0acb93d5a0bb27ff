// The merge of a set's sprites. One without an Id is known by what stayed the same about it.
import { ORIGIN, samePoint, type Point } from '../core/geometry';
import { groupBy } from '../core/groupBy';
import { isBlank } from '../core/text';
import { ZERO_GUID } from '../formats/common';
import type { Sprite } from '../formats/gspr/model';
import { mergeLists, mergeMatches, type ListRules } from './lists';
import { matchItems, type KeyOf, type Match } from './matching';
import { inside, recordMerger, winnerAt, type Merger, type Merging } from './values';

const hasId = ({ id }: Sprite): boolean => id !== ZERO_GUID;
const layerOf = ({ sceneId, sceneLayerId }: Sprite): string => JSON.stringify([sceneId, sceneLayerId]);

function keyWithout(...left: readonly (keyof Sprite)[]): KeyOf<Sprite> {
  return (sprite) =>
    JSON.stringify(
      Object.entries(sprite)
        .filter(([name, value]) => value !== undefined && !left.includes(name as keyof Sprite))
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
}

const wholeKey = keyWithout();

const SPRITE: ListRules<Sprite> = {
  label: ({ nickname, position }) =>
    isBlank(nickname) ? `sprite at ${position.x}, ${position.y}` : `sprite "${nickname}"`,
  keys: [
    (sprite, index) => (hasId(sprite) ? sprite.id : wholeKey(sprite, index)),
    ({ sceneId, nickname }) => (isBlank(nickname) ? undefined : JSON.stringify([sceneId, nickname])),
    keyWithout('id', 'sceneId', 'sceneLayerId'),
    keyWithout('id', 'position'),
    (sprite) => layerOf(sprite) + JSON.stringify([sprite.position.x, sprite.position.y]),
  ],
  areDistinct: (old, now) => hasId(old) && hasId(now) && old.id !== now.id,
  item: recordMerger(),
};

/** The layers whose sprites one side moved all alike, by whole cells, as a resize does. */
function shiftsOn(matches: readonly Match<Sprite>[], side: 1 | 2): Map<string, Point> {
  const moves = matches.flatMap(({ sides: { 0: old, [side]: now } }) =>
    old && now ? { layer: layerOf(old), x: now.position.x - old.position.x, y: now.position.y - old.position.y } : [],
  );
  const shifts = new Map<string, Point>();
  for (const [layer, [first, ...others]] of groupBy(moves, (move) => move.layer)) {
    const shift = { x: Math.round(first?.x ?? 0), y: Math.round(first?.y ?? 0) };
    const isShifted = (move: Point): boolean => Math.hypot(move.x - shift.x, move.y - shift.y) < 1e-6;
    if (first && others.length > 0 && !samePoint(shift, ORIGIN) && [first, ...others].every(isShifted))
      shifts.set(layer, shift);
  }
  return shifts;
}

/** This file cannot tell a resize from a move of every sprite, so a new sprite on such a layer is a conflict. */
function withShiftsOffered(matches: readonly Match<Sprite>[], at: Merging): Match<Sprite>[] {
  const shifts = { 1: shiftsOn(matches, 1), 2: shiftsOn(matches, 2) };
  return matches.map((match) => {
    const [old, own, other] = match.sides;
    const [added, adder, mover] = own ? ([own, 1, 2] as const) : ([other, 2, 1] as const);
    const shift =
      added && !old && !(own && other) && !shifts[adder].has(layerOf(added)) && shifts[mover].get(layerOf(added));
    if (!shift) return match;
    const place = inside(
      inside(at, SPRITE.label(added)),
      `position, since all others on its layer moved by ${shift.x}, ${shift.y}`,
    );
    if (winnerAt(place) !== mover) return match;
    const moved = {
      ...added,
      position: { ...added.position, x: added.position.x + shift.x, y: added.position.y + shift.y },
    };
    return { ...match, sides: [undefined, own && moved, other && moved] };
  });
}

export const mergeSprites: Merger<readonly Sprite[]> = (sides, at) =>
  mergeLists(sides, at, (lists) =>
    mergeMatches(withShiftsOffered(matchItems(lists, SPRITE), at), SPRITE, at).map(({ item }) => item),
  );
