// Copies of a set of animations that show other frames.
import { foldCase, isBlank, uniqueName } from '../../core/text';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import type { Tilesheet } from '../../formats/gts/model';
import { findRegion } from '../../formats/gts/slicing';

/** An animation that follows another of the set follows its copy. `keyOf` need not give free keys. */
export function copiedAnimations(
  originals: readonly Animation[],
  taken: readonly string[],
  keyOf: (key: string) => string,
  frameOf: (frame: AnimationFrame) => AnimationFrame,
): Animation[] {
  const used = [...taken];
  const keys = new Map<string, string>();
  for (const { key } of originals) {
    const free = uniqueName(keyOf(key), used);
    used.push(free);
    keys.set(foldCase(key), free);
  }
  return originals.map((animation) => {
    const next = keys.get(foldCase(animation.nextCycleKey ?? ''));
    const key = keys.get(foldCase(animation.key)) ?? animation.key;
    return { ...animation, key, frames: animation.frames.map(frameOf), ...(next && { nextCycleKey: next }) };
  });
}

const OPPOSITES: Readonly<Record<string, string>> = { left: 'right', right: 'left', east: 'west', west: 'east' };
/** As a word of its own, or a capitalised part of one, so that "bright" and "beast" stay. */
const SIDE = /(?<![A-Za-z])(?:left|right|east|west|LEFT|RIGHT|EAST|WEST)(?![a-z])|(?:Left|Right|East|West)(?![a-z])/g;

/** `hero.walk.left` for `hero.walk.right`. */
export function mirroredKey(key: string): string {
  const swapped = key.replace(SIDE, (side) => {
    const other = OPPOSITES[side.toLowerCase()] ?? side;
    if (side === side.toUpperCase()) return other.toUpperCase();
    return side === side.toLowerCase() ? other : other.charAt(0).toUpperCase() + other.slice(1);
  });
  return swapped === key ? `${key}.mirrored` : swapped;
}

/** Gives each key the new sheet's name, in place of the old one's or of the first word that all keys share. */
export function keysOnSheet(keys: readonly string[], oldSheet: string, newSheet: string): (key: string) => string {
  const word = /^[\p{L}\p{N}]+(?=[^\p{L}\p{N}])/u.exec(keys[0] ?? '')?.[0];
  const leads = (start: string | undefined): boolean =>
    start !== undefined &&
    keys.every((key) => key.startsWith(start) && !/^[\p{L}\p{N}]/u.test(key.slice(start.length)));
  const start = [oldSheet, keys.length > 1 ? word : undefined].find(leads);
  return (key) => (start === undefined ? `${newSheet}.${key}` : newSheet + key.slice(start.length));
}

/** The frame in the same column and row of the region of that name, or of the sheet's first region. */
export function frameOnSheet(sheet: Tilesheet, frame: AnimationFrame): AnimationFrame {
  const region = findRegion(sheet, frame.regionName) ?? sheet.regions[0];
  return { ...frame, tilesheet: sheet.name, regionName: region?.name ?? frame.regionName };
}

export interface KeyChange {
  /** Empty to put `replacement` in front of each key. */
  readonly find: string;
  readonly replacement: string;
}

export function changedKey(key: string, { find, replacement }: KeyChange): string {
  return find === '' ? replacement + key : key.split(find).join(replacement);
}

/** Why these keys of a file cannot be changed so, if they cannot. */
export function keyChangeProblem(
  keys: readonly string[],
  all: readonly string[],
  change: KeyChange,
): string | undefined {
  const owners = new Map(all.map((key) => [foldCase(key), key]));
  for (const key of keys) {
    const name = changedKey(key, change);
    if (name === key) continue;
    if (isBlank(name) || name !== name.trim()) return `"${key}" would be blank, or start or end with a space.`;
    if ((owners.get(foldCase(name)) ?? key) !== key) return `The name "${name}" is taken.`;
    owners.set(foldCase(name), key);
  }
  return undefined;
}
