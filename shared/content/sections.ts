// The typed parts of a sidecar. A section that nothing describes is never looked into.
import { z } from 'zod';
import { memo, oncePerValue } from '../core/memo';
import { isAbsolutePath, relativePath, resolvePath } from '../core/paths';
import type { FormatId } from '../formats/document';
import { changed, visitEach, type Spot, type Visitor } from '../formats/references/visitor';
import type { Derivation } from './derived/derivation';
import { withSection, type Sections, type Sidecar } from './sidecar';

/** What a section's `visit` is given for one item. */
export interface ItemVisit {
  readonly visitor: Visitor;
  /** The identity of the member that the item belongs to. */
  readonly owner: string;
  /** For what the item needs. */
  readonly use: Spot;
  /** For what the item only remembers. It follows a rename, but keeps nothing in use. */
  readonly mention: Spot;
  /** Visits a path that is stored relative to the sidecar's folder. */
  path(relative: string): string;
  /** As `path`, for a file that the project file only remembers. It follows a move, but is not kept in use. */
  mentionPath(relative: string): string;
  /** Visits a sprite's Id, which a copy changes. Without a `scene`, it is a sprite of the member itself. */
  readonly spriteId: (id: string, scene?: string) => string;
  /** Visits the scene in which a sprite is said to stand. */
  readonly sceneOfSprite: (id: string, scene: string) => string;
  /** Visits the key of a sound, whose sound set has this stored path. */
  readonly soundKey: (key: string, relative: string) => string;
}

export type SectionHome = FormatId | 'project';

/** A section holds items. One that does not fit the schema is kept as it is, and otherwise ignored. */
export interface SidecarSection<Item = unknown> {
  /** Its property in the file. */
  readonly name: string;
  /** What one item is called, in a sentence. */
  readonly noun: string;
  /** The format whose members have it, or `project` for a section of the project file. */
  readonly format: SectionHome;
  readonly schema: z.ZodType<Item>;
  /**
   * What tells items apart. A function makes the section a list, `property` makes it an object with an item under
   * each property, and `whole` makes it one item.
   */
  readonly mergeKey: { of(item: Item): string }['of'] | 'property' | 'whole';
  /** Set where two members must not share it, so that a copy of the member goes without. */
  readonly staysWithOriginal?: boolean;
  /** Set for the studio's own bookkeeping, which the list of a rename leaves out. */
  readonly isUnlisted?: boolean;
  /** Set where each item belongs to the sprite whose Id is its merge key. */
  readonly isKeyedBySprite?: boolean;
  /** Set where each item makes a layer of its scene a derived one. */
  readonly derivation?: Derivation<Item>;
  /** Passes each name, frame and path through the visitor. Gives the same item if none changes, and undefined to drop it. */
  visit(item: Item, at: ItemVisit): Item | undefined;
}

export interface SectionEntry {
  readonly key: string;
  readonly value: unknown;
  readonly isReadable: boolean;
}

const verdictsOf = oncePerValue((_: z.ZodType) => new WeakMap<object, boolean>());

export function entriesIn<Item>({ schema, mergeKey }: SidecarSection<Item>, stored: unknown): SectionEntry[] {
  function fits(value: unknown): value is Item {
    const check = (): boolean => schema.safeParse(value).success;
    return typeof value === 'object' && value !== null ? memo(verdictsOf(schema), value, check) : check();
  }
  if (mergeKey === 'whole') return stored === undefined ? [] : [{ key: '', value: stored, isReadable: fits(stored) }];
  if (mergeKey === 'property') {
    const isObject = typeof stored === 'object' && stored !== null && !Array.isArray(stored);
    return Object.entries(isObject ? stored : {}).map(([key, value]) => ({ key, value, isReadable: fits(value) }));
  }
  return (Array.isArray(stored) ? stored : []).map((value: unknown) =>
    fits(value)
      ? { key: mergeKey(value), value, isReadable: true }
      : { key: JSON.stringify(value), value, isReadable: false },
  );
}

/** Undefined once the section holds nothing. */
export function storedForm(
  { mergeKey }: SidecarSection,
  entries: readonly Omit<SectionEntry, 'isReadable'>[],
): unknown {
  if (entries.length === 0) return undefined;
  if (mergeKey === 'whole') return entries[0]?.value;
  if (mergeKey === 'property') return Object.fromEntries(entries.map(({ key, value }) => [key, value]));
  return entries.map(({ value }) => value);
}

/** The items that can be read, by their merge keys. They keep any properties that the schema does not know. */
export function itemsOf<Item>(section: SidecarSection<Item>, sections: Sections | undefined): Map<string, Item> {
  const readable = entriesIn(section, sections?.[section.name]).filter(({ isReadable }) => isReadable);
  return new Map(readable.map(({ key, value }) => [key, value as Item]));
}

/** Replaces the item under `key` where it stands, adds one at the end, or with `undefined` removes it. */
export function withItem<Item>(
  sidecar: Sidecar,
  identity: string,
  section: SidecarSection<Item>,
  key: string,
  item: Item | undefined,
): Sidecar {
  const entries = entriesIn(section, sidecar.get(identity)?.[section.name]);
  const index = entries.findIndex((entry) => entry.key === key);
  const added = item === undefined ? [] : [{ key, value: item, isReadable: true }];
  const changed = index < 0 ? [...entries, ...added] : entries.toSpliced(index, 1, ...added);
  return withSection(sidecar, identity, section.name, storedForm(section, changed));
}

/** Replaces all the items of a list that can be read. */
export function withItems<Item>(
  sidecar: Sidecar,
  identity: string,
  section: SidecarSection<Item>,
  items: readonly Item[],
): Sidecar {
  const unreadable = entriesIn(section, sidecar.get(identity)?.[section.name]).filter(({ isReadable }) => !isReadable);
  return withSection(
    sidecar,
    identity,
    section.name,
    storedForm(section, [...entriesIn(section, items), ...unreadable]),
  );
}

/** What becomes of the things that only sidecars and the project file name. */
export interface TargetChanges {
  /** The scene to which a sprite has gone, or else `scene`. */
  readonly sceneOfSprite?: (id: string, scene: string) => string;
  /** A sound's new key. `file` is the absolute path of its sound set. */
  readonly soundKey?: (key: string, file: string) => string;
}

/** The known sections of one document's sidecar, and the folders that its paths start from before and after. */
export interface SidecarScope extends TargetChanges {
  readonly format: SectionHome;
  readonly sections: readonly SidecarSection[];
  readonly from: string;
  readonly to: string;
  readonly spriteId?: (id: string, scene: string | undefined, holder: string) => string;
}

/** Passes the references of every known section through a member's visitor. The same sidecar if none changes. */
export function visitSidecar(sidecar: Sidecar, scope: SidecarScope, visitorOf: (owner: string) => Visitor): Sidecar {
  let result = sidecar;
  const sceneOfSprite = (id: string, scene: string): string => scope.sceneOfSprite?.(id, scene) ?? scene;
  const soundKey = (key: string, relative: string): string =>
    scope.soundKey?.(key, resolvePath(scope.from, relative)) ?? key;
  for (const [owner, sections] of sidecar) {
    const visitor = visitorOf(owner);
    const spriteId = (id: string, scene?: string): string => scope.spriteId?.(id, scene, owner) ?? id;
    for (const section of scope.sections.filter(({ format }) => format === scope.format)) {
      const entries = entriesIn(section, sections[section.name]);
      const visited = visitEach(entries, (entry) => {
        const use: Spot = { path: [section.name, entry.key].filter(Boolean), count: 1, item: section.noun };
        const path = (relative: string): string => visitRelativePath(visitor, relative, scope, use);
        const mention = { ...use, isMention: true };
        const mentionPath = (relative: string): string => visitRelativePath(visitor, relative, scope, mention);
        const at = { visitor, owner, use, mention, path, mentionPath, spriteId, sceneOfSprite, soundKey };
        const value = entry.isReadable ? section.visit(entry.value, at) : entry.value;
        return value === undefined ? undefined : changed(entry, { value });
      });
      if (visited !== entries)
        result = withSection(result, owner, section.name, storedForm(section, withoutNewTwins(section, visited)));
    }
  }
  return result;
}

/** Two frames can become one. An item whose key changes then gives way to the one that has that key. */
function withoutNewTwins({ mergeKey }: SidecarSection, entries: readonly SectionEntry[]): readonly SectionEntry[] {
  if (typeof mergeKey !== 'function') return entries;
  const keys = entries.map(({ key, value, isReadable }) => (isReadable ? mergeKey(value) : key));
  const taken = new Set(keys.filter((key, index) => key === entries[index]?.key));
  return entries.filter(({ key }, index) => {
    const now = keys[index] ?? key;
    return now === key || (!taken.has(now) && taken.add(now));
  });
}

function visitRelativePath(visitor: Visitor, relative: string, { from, to }: SidecarScope, spot: Spot): string {
  const old = resolvePath(from, relative);
  const moved = visitor.file({
    location: { path: old },
    path: spot.path,
    item: spot.item,
    ...(spot.isMention && { isMention: true }),
  });
  // A path cannot name an entry of an archive.
  const path = moved.entry ? old : moved.path;
  if (from !== to) return relativePath(to, path);
  // The paths of an untitled document are absolute, and stay so until it has a place.
  return path === old ? relative : isAbsolutePath(relative) ? path : relativePath(to, path);
}

/** For the copy of some members. */
export function withoutOriginalsOnly(sidecar: Sidecar, sections: readonly SidecarSection[]): Sidecar {
  let result = sidecar;
  for (const [identity, own] of sidecar) {
    for (const { name, staysWithOriginal } of sections) {
      if (staysWithOriginal && name in own) result = withSection(result, identity, name, undefined);
    }
  }
  return result;
}

/** For the copy of a part of a sprite set: without the items of the sprites that are left behind. */
export function withItemsOfSprites(
  sidecar: Sidecar,
  sections: readonly SidecarSection[],
  ids: ReadonlySet<string>,
): Sidecar {
  let result = sidecar;
  for (const [identity, own] of sidecar) {
    for (const section of sections.filter(({ name, isKeyedBySprite }) => isKeyedBySprite && name in own)) {
      const kept = entriesIn(section, own[section.name]).filter(({ key, isReadable }) => !isReadable || ids.has(key));
      result = withSection(result, identity, section.name, storedForm(section, kept));
    }
  }
  return result;
}
