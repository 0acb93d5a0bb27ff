// Which new frame each old one has become. The surest evidence is used first, and each step leaves less to the next.
import { memo } from '../../core/memo';
import { drawingOf } from './likeness';
import { Pairing, type Basis, type Pair, type SeenFrame } from './pairing';
import { pairSimilar } from './pairSimilar';
import { BLANK_PRINT } from './prints';

type KeyOf = (frame: SeenFrame) => string | undefined;

interface Group {
  readonly old: number[];
  readonly now: number[];
}

/** The frames that have no pair yet, by key. */
function groupsBy(pairing: Pairing, keyOf: KeyOf): Group[] {
  const groups = new Map<string, Group>();
  function add(side: keyof Group, index: number, frame: SeenFrame | undefined): void {
    const key = frame && keyOf(frame);
    if (key !== undefined) memo(groups, `${frame?.kind} ${key}`, () => ({ old: [], now: [] }))[side].push(index);
  }
  for (const old of pairing.waiting()) add('old', old, pairing.before[old]);
  for (const now of pairing.free()) add('now', now, pairing.after[now]);
  return [...groups.values()];
}

function pairGroups(pairing: Pairing, basis: Basis, groups: readonly Group[]): void {
  for (const { old, now } of groups) {
    for (const [place, index] of old.entries()) {
      const to = now[place];
      if (pairing.canPair(index, to)) pairing.pair(index, to, basis);
    }
  }
}

/** Frames whose key is theirs alone are paired at once, and then tell where the others belong. */
function pairEqual(pairing: Pairing, basis: Basis, keyOfPrint: (print: string) => string | undefined): void {
  const { before, after } = pairing;
  const keys = new Map<string, string | undefined>();
  const keyOf = (frame: SeenFrame | undefined): string | undefined =>
    frame && memo(keys, frame.print, () => keyOfPrint(frame.print));
  const isEqual = (old: number, now: number): boolean =>
    keyOf(before[old]) !== undefined && keyOf(before[old]) === keyOf(after[now]);
  const withTag: KeyOf = (frame) => frame.tag && keyOf(frame) && `${keyOf(frame)} ${frame.tag.name}`;
  for (const key of [keyOf, withTag]) {
    pairGroups(
      pairing,
      basis,
      groupsBy(pairing, key).filter(({ old, now }) => old.length === 1 && now.length === 1),
    );
  }
  if (!pairing.hasMoves) pairing.pairInPlace(basis, isEqual);
  // Among copies of one picture, any choice shows the same.
  const areCopies = (frames: readonly SeenFrame[], indexes: readonly number[]): boolean =>
    new Set(indexes.map((index) => frames[index]?.print)).size === 1;
  const isOnePicture = ({ old, now }: Group): boolean => areCopies(before, old) && areCopies(after, now);
  // Frames that differ only in colour have one drawing, so nothing but their neighbours tells them apart.
  const lookalikes = new Set(
    groupsBy(pairing, keyOf).flatMap((group) => (group.now.length === 0 || isOnePicture(group) ? [] : group.old)),
  );
  pairing.spread(basis, (old, now) => !lookalikes.has(old) && isEqual(old, now));
  if (basis === 'identical') pairing.pairInPlace(basis, isEqual);
  else pairing.spread('neighbours', isEqual);
  for (const key of [withTag, keyOf]) {
    pairGroups(pairing, basis, groupsBy(pairing, key).filter(isOnePicture));
  }
}

/** A run of redrawn frames between two known ones, where there is just as much room between those as there was. */
function pairGaps(pairing: Pairing): void {
  const { before, after, pairs } = pairing;
  let [last, lastTo] = [-1, -1];
  for (let next = 0; next <= before.length; next++) {
    const to = next === before.length ? after.length : pairs[next]?.to;
    if (to === undefined) continue;
    for (let old = last + 1; to - lastTo === next - last && old < next; old++) {
      if (pairing.canPair(old, old - last + lastTo)) pairing.pair(old, old - last + lastTo, 'neighbours');
    }
    [last, lastTo] = [next, to];
  }
}

/** A redrawn frame goes where at least two of its neighbours, and most of them, say. */
function pairByVote(pairing: Pairing): void {
  for (const old of pairing.waiting()) {
    const votes = pairing
      .neighbours(old)
      .filter((other) => pairing.pairs[other])
      .map((other) => pairing.companions(other).find(([companion]) => companion === old)?.[1]);
    const now = votes.find((vote) => votes.filter((same) => same === vote).length > Math.max(1, votes.length / 2));
    if (pairing.canPair(old, now)) pairing.pair(old, now, 'neighbours');
  }
}

/** The frames for which the known frame before or after them has moved. */
function framesAmongMoves(pairing: Pairing): Set<number> {
  const { pairs } = pairing;
  const found = new Set<number>();
  for (const order of [[...pairs.keys()], [...pairs.keys()].reverse()]) {
    let hasMoved = false;
    for (const old of order) {
      if (pairs[old]) hasMoved = !pairing.stays(old);
      else if (hasMoved) found.add(old);
    }
  }
  return found;
}

/** What is left was painted over where it stands, or was a copy that has been removed. */
function pairLeftovers(pairing: Pairing, isScrambled: boolean): void {
  const { before, after, hasMoves } = pairing;
  const amongMoves = framesAmongMoves(pairing);
  const places = new Map(after.map(({ kind, print }, now) => [`${kind} ${print}`, now]));
  const twinOf = (old: number): number | undefined => places.get(`${before[old]?.kind} ${before[old]?.print}`);
  pairing.pairInPlace(
    'place',
    (old) =>
      !hasMoves ||
      (!isScrambled && !amongMoves.has(old) && twinOf(old) === undefined) ||
      pairing.neighbours(old).some((other) => pairing.stays(other)),
  );
  for (const old of pairing.waiting()) {
    const twin = twinOf(old);
    if (twin !== undefined) pairing.pair(old, twin, 'twin');
  }
}

/** A blank frame can be in use, as an unseen wall is. It makes way for a frame that moves into its cell. */
function pairBlanks(pairing: Pairing, hasOwnData: (frame: SeenFrame) => boolean): void {
  const { before, after } = pairing;
  const ousted: [number, SeenFrame][] = [];
  for (const [old, frame] of before.entries()) {
    if (frame.print !== BLANK_PRINT) continue;
    const own = pairing.ownCell(old);
    if (own !== undefined && !pairing.isTaken(own)) pairing.pair(old, own, 'blank');
    else if (pairing.hasMoves) ousted.push([old, frame]);
  }
  const spare = new Map<string, number[]>();
  after.forEach(
    ({ kind, print }, now) => print === BLANK_PRINT && !pairing.isTaken(now) && memo(spare, kind, () => []).push(now),
  );
  // Those without data of their own are all alike, and can share a cell.
  const shared = new Map<string, number>();
  for (const [old, frame] of before.entries()) {
    const to = pairing.pairs[old]?.to ?? -1;
    if (after[to]?.print === BLANK_PRINT && !hasOwnData(frame)) shared.set(frame.kind, to);
  }
  for (const [old, frame] of ousted.sort(([, a], [, b]) => Number(hasOwnData(b)) - Number(hasOwnData(a)))) {
    const isPlain = !hasOwnData(frame);
    const to = spare.get(frame.kind)?.pop() ?? (isPlain ? shared.get(frame.kind) : undefined);
    if (to === undefined) continue;
    pairing.pair(old, to, 'blank');
    if (isPlain) shared.set(frame.kind, to);
  }
}

/** For each old frame, the new one that it has become; undefined where that cannot be told. */
export function matchFrames(
  before: readonly SeenFrame[],
  after: readonly SeenFrame[],
  hasOwnData: (frame: SeenFrame) => boolean = () => false,
): (Pair | undefined)[] {
  const pairing = new Pairing(before, after);
  pairEqual(pairing, 'identical', (print) => print);
  pairEqual(pairing, 'recoloured', drawingOf);
  pairSimilar(pairing);
  pairGroups(
    pairing,
    'neighbours',
    groupsBy(pairing, ({ tag }) => tag && `${tag.index} of ${tag.length} in ${tag.name}`),
  );

  const isScrambled = pairing.hasMoves && pairing.isScrambled();
  if (pairing.hasMoves && !isScrambled) {
    pairGaps(pairing);
    pairByVote(pairing);
  }
  pairLeftovers(pairing, isScrambled);
  pairBlanks(pairing, hasOwnData);
  return pairing.pairs;
}
