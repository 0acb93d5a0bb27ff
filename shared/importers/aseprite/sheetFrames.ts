// Tags and slices count the sprite's frames, but an export may skip, select or split those. Only the names of the
// exported pictures tell which is which.
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import type { ImportReport } from '../common/report';
import type { Artwork, Tag } from './artwork';

/** One frame, as the pictures that make it up, lowest first. */
export interface ListedFrame<Picture> {
  readonly name: string;
  readonly layers: readonly { readonly layer?: string; readonly picture: Picture }[];
}

const LONGEST_NAME = 500;
/** Aseprite's own name for a layer's picture: `hero (hat) 3.aseprite`. */
const LAYER_IN_NAME = /\(([^()]+)\)(?=(?: #.*| \d+)?\.ase(?:prite)?$)/;

/** The longest of these words that stands by itself in a name. */
function wordIn(name: string, words: readonly string[]): string | undefined {
  const isLetter = (at: number): boolean => /\p{L}/u.test(name.charAt(at));
  const stands = (word: string): boolean => {
    const at = name.lastIndexOf(word);
    return word !== '' && at >= 0 && !isLetter(at - 1) && !isLetter(at + word.length);
  };
  return words.filter(stands).sort((a, b) => b.length - a.length)[0];
}

/** Undefined unless the names differ only in one number. */
function numbersOf(names: readonly string[]): number[] | undefined {
  const parts = names.map((name) => /^(|.*\D)(\d+)(\D*)$/s.exec(name.slice(-LONGEST_NAME)));
  const isSeries = parts.every((one) => one && one[1] === parts[0]?.[1] && one[3] === parts[0]?.[3]);
  return isSeries ? parts.map((one) => Number(one?.[2])) : undefined;
}

/** Puts the layers of each frame together. A tool may have sorted the keys of a hash as text, with 10 before 2. */
export function listFrames<Picture>(
  pictures: readonly (readonly [name: string, picture: Picture])[],
  layerNames: readonly string[],
  isHash: boolean,
): ListedFrame<Picture>[] {
  const split = pictures.map(([name, picture]) => {
    const layer = LAYER_IN_NAME.exec(name)?.[1] ?? wordIn(name, layerNames);
    const at = layer === undefined ? 0 : name.lastIndexOf(layer);
    return { layer, picture, name: name.slice(0, at) + name.slice(at + (layer?.length ?? 0)) };
  });
  const byName = new Map<string, typeof split>();
  for (const one of split) memo(byName, one.name, () => []).push(one);
  const isSplit =
    split.every(({ layer }) => layer !== undefined) &&
    new Set(split.map(({ layer }) => layer)).size > 1 &&
    (byName.size < split.length || pictures.every(([name]) => LAYER_IN_NAME.test(name))) &&
    [...byName.values()].every((layers) => new Set(layers.map(({ layer }) => layer)).size === layers.length);
  const height = ({ layer = '' }: { layer?: string }): number => layerNames.indexOf(layer);
  const frames: ListedFrame<Picture>[] = isSplit
    ? Array.from(byName, ([name, layers]) => ({ name, layers: layers.sort((a, b) => height(a) - height(b)) }))
    : pictures.map(([name, picture]) => ({ name, layers: [{ picture }] }));
  const numbers = isHash || isSplit ? numbersOf(frames.map(({ name }) => name)) : undefined;
  return numbers
    ? [...frames.entries()].sort(([a], [b]) => (numbers[a] ?? 0) - (numbers[b] ?? 0)).map(([, frame]) => frame)
    : frames;
}

/** The number in the sprite of each listed frame. Undefined where it is its place in the list. */
function spriteNumbers(names: readonly string[], tags: readonly Tag[], title: string): number[] | undefined {
  const last = tags.reduce((most, { to }) => Math.max(most, to), -1);
  const numbers = numbersOf(names);
  const [first = 0] = numbers ?? [];
  const isAscending = numbers?.every((number, place) => place === 0 || number > (numbers[place - 1] ?? 0));
  const isUnbroken = !numbers || numbers.at(-1) === first + numbers.length - 1;
  if (numbers && isAscending && first <= last && (!isUnbroken || (first > 0 && names.length <= last))) {
    const countsFromOne = first > 0 && numbers.at(-1) === last + 1;
    return numbers.map((number) => number - Number(countsFromOne));
  }
  if (names.length > last) return undefined;
  // An export of one tag numbers its frames afresh.
  const fitting = tags.filter(({ from, to }) => to - from + 1 === names.length);
  const named = wordIn(
    `${title} ${names[0]}`,
    fitting.map(({ name }) => name),
  );
  const tag = fitting.find(({ name }) => name === named) ?? (tags.length === 1 ? fitting[0] : undefined);
  return tag && names.map((_, place) => tag.from + place);
}

/** Where each tag was exported by itself, the names say which frames are whose. */
function tagsByName(names: readonly string[], tags: readonly Tag[]): Tag[] | undefined {
  const byName = new Map(tags.map((tag) => [tag.name, tag]));
  const words = [...byName.keys()];
  const owners = names.map((name) => byName.get(wordIn(name.slice(-LONGEST_NAME), words) ?? ''));
  const areInPlace = owners.every((tag, place) => !tag || (place >= tag.from && place <= tag.to));
  if (areInPlace || new Set(owners).size < 2 || owners.includes(undefined)) return undefined;
  return tags.map((tag) => ({ ...tag, from: Math.max(0, owners.indexOf(tag)), to: owners.lastIndexOf(tag) }));
}

/** The tags and slices, counting places in the list. `title` is the name of the export. */
export function countedInList(
  names: readonly string[],
  title: string,
  { tags, slices }: Pick<Artwork, 'tags' | 'slices'>,
  report: ImportReport,
): Pick<Artwork, 'tags' | 'slices'> {
  const named = tagsByName(names, tags);
  const numbers = named ? undefined : spriteNumbers(names, tags, title);
  if (!numbers) return { tags: named ?? tags, slices };
  const placeOf = (frame: number): number => {
    const place = numbers.findIndex((number) => number >= frame);
    return place < 0 ? numbers.length : place;
  };
  return {
    tags: tags.map((tag) => {
      const [from, to] = [placeOf(tag.from), placeOf(tag.to + 1) - 1];
      const count = from <= to ? tag.to - tag.from - (to - from) : 0;
      report.loss('frames-skipped', (all) => `The export lacks ${countOf(all, 'frame')} of the tag "${tag.name}".`, {
        count,
      });
      return { ...tag, from, to };
    }),
    slices: slices.map((slice) => ({
      ...slice,
      keys: slice.keys.map((key) => ({ ...key, frame: placeOf(key.frame) })),
    })),
  };
}
