import type { Found } from '../../content/dependencies';
import type { Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, locationKey, nameOf, sameLocation } from '../../core/location';
import { memo } from '../../core/memo';
import { foldCase, isBlank } from '../../core/text';

interface Link {
  readonly from: Found<'gani'>;
  readonly to: Found<'gani'>;
}

/** The successor that a game would load with an animation, where it lies in another file. */
function linkOf(from: Found<'gani'>, namesakes: readonly Found<'gani'>[]): Link[] {
  const { location } = from;
  if (namesakes.some((one) => sameLocation(one.location, location))) return [];
  // An archive usually holds copies of loose files, and the two are not loaded together.
  const alike = namesakes.filter((one) => (location.entry ? one.location.path === location.path : !one.location.entry));
  const near = alike.filter((one) => baseFolderOf(one.location) === baseFolderOf(location));
  const [to, ...rivals] = near.length > 0 ? near : alike;
  return to && rivals.length === 0 ? [{ from, to }] : [];
}

type FileGraph = ReadonlyMap<string, readonly string[]>;

/** What can be reached from a node and has not been `seen`, each after all that it leads to. */
function reach(start: string, edges: FileGraph, seen: Set<string>): string[] {
  const reached: string[] = [];
  const trail: [string, Iterator<string, undefined>][] = [];
  function enter(node: string): void {
    if (!seen.has(node)) trail.push([node, (edges.get(node) ?? []).values()]);
    seen.add(node);
  }
  enter(start);
  for (let top = trail.at(-1); top; top = trail.at(-1)) {
    const next = top[1].next().value;
    if (next !== undefined) enter(next);
    else {
      reached.push(top[0]);
      trail.pop();
    }
  }
  return reached;
}

/** Gives files that lead to each other the same mark, by Kosaraju's method. */
function groupFiles(links: readonly Link[]): Map<string, string> {
  const [forward, backward] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const link of links) {
    const [from, to] = [locationKey(link.from.location), locationKey(link.to.location)];
    memo(forward, from, () => []).push(to);
    memo(backward, to, () => []).push(from);
  }
  const [ordered, grouped] = [new Set<string>(), new Set<string>()];
  const order = [...forward.keys()].flatMap((file) => reach(file, forward, ordered)).reverse();
  return new Map(order.flatMap((first) => reach(first, backward, grouped).map((file) => [file, first] as const)));
}

/** A file loads only after those that hold its successors, so files that lead to each other load in no order. */
export function successorLoops(animations: readonly Found<'gani'>[]): Diagnostic[] {
  const byKey = new Map<string, Found<'gani'>[]>();
  for (const one of animations) memo(byKey, foldCase(one.member.key), () => []).push(one);
  const links = animations.flatMap((one) => {
    const key = one.member.nextCycleKey;
    return isBlank(key) ? [] : linkOf(one, byKey.get(foldCase(key)) ?? []);
  });
  const groups = groupFiles(links);
  return links
    .filter(({ from, to }) => groups.get(locationKey(from.location)) === groups.get(locationKey(to.location)))
    .map(({ from, to }) => ({
      severity: 'error',
      code: 'loop-across-files',
      message: `The next animation, "${to.member.key}", is in ${nameOf(to.location)}, whose animations lead back to this file. Loading the files one by one throws, in any order.`,
      remedy: 'Keep these animations in one file.',
      location: from.location,
      member: from.member.key,
      path: ['NextCycleKey'],
    }));
}
