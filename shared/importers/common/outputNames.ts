// An output is known by what it was made from, so it keeps its name at every import and takes no other's.
import { memo } from '../../core/memo';
import { foldCase } from '../../core/text';
import type { FormatId } from '../../formats/document';
import { digest } from '../../core/digest';
import { UniqueNames } from './names';

/** What outputs are made from: a file, or a part of one such as a tileset at one cell size. */
export interface Origin {
  readonly path: string;
  readonly part?: string;
}

/** The identities of one format, the files of the output folder, or what entities' Ids are made from. */
export type NameSpace = FormatId | 'file' | 'seed';

export interface Claim {
  readonly origin: Origin;
  readonly space: NameSpace;
  /** What tells it from the origin's other outputs. */
  readonly slot: string;
  readonly name: string;
  /** An earlier import gave it this name. */
  readonly isRemembered: boolean;
}

/** What the output folder says about names. */
export interface FolderNames {
  remembered(origin: Origin, slot: string): string | undefined;
  /** Whether the origin may try this name. */
  allows(origin: Origin, space: NameSpace, name: string): boolean;
}

const EMPTY_FOLDER: FolderNames = { remembered: () => undefined, allows: () => true };

export function originKey({ path, part = '' }: Origin): string {
  return `${path}\0${part}`;
}

export function nameKey(space: NameSpace, name: string): string {
  return `${space}:${foldCase(name)}`;
}

/** Hands out the names of one plan. They differ in more than letter case. */
export class OutputNames {
  /** By `nameKey`. */
  readonly claims = new Map<string, Claim>();
  /** Claims that took a name which the folder remembers for a later one. */
  readonly intruders: Claim[] = [];
  private readonly sharers = new Map<string, Origin[]>();
  private readonly slots = new UniqueNames();
  /** The first number that is not in use after each name, so that thousands of equal names stay quick. */
  private readonly numbers = new Map<string, number>();
  /** By origin, its first claim that did not get the name that it wanted. */
  private readonly renamed = new Map<string, { name: string; wanted: string }>();

  constructor(private readonly folder: FolderNames = EMPTY_FOLDER) {}

  /** `nth` spells the first choice, the second and so on. */
  claim(origin: Origin, space: NameSpace, wanted: string, nth: (number: number) => string): string {
    const own = this.slotOf(origin, space, wanted);
    const prefix = digest(originKey(origin));
    const slot = this.slots.claim(prefix + own, '').slice(prefix.length);
    const remembered = this.folder.remembered(origin, slot);
    const holder = remembered === undefined ? undefined : this.claims.get(nameKey(space, remembered));
    if (holder && !holder.isRemembered) this.intruders.push(holder);
    const isRemembered = remembered !== undefined && !holder;
    const name = isRemembered ? remembered : this.freeName(origin, space, nth);
    this.claims.set(nameKey(space, name), { origin, space, slot, name, isRemembered });
    if (space !== 'file' && space !== 'seed' && name !== wanted)
      memo(this.renamed, originKey(origin), () => ({ name, wanted }));
    return name;
  }

  /** Whether an earlier import of the origin made this. */
  wasClaimed(origin: Origin, space: NameSpace, wanted: string): boolean {
    return this.folder.remembered(origin, this.slotOf(origin, space, wanted)) !== undefined;
  }

  /** Makes the outputs of `origin` those of another too. */
  share(origin: Origin, other: Origin): void {
    if (originKey(origin) !== originKey(other)) memo(this.sharers, originKey(origin), () => []).push(other);
  }

  originsOf({ origin }: Claim): Origin[] {
    return [origin, ...(this.sharers.get(originKey(origin)) ?? [])];
  }

  /** Names such as `town-baked` follow that of their scene. Their slots do not. */
  private slotOf(origin: Origin, space: NameSpace, wanted: string): string {
    const first = this.renamed.get(originKey(origin));
    return `${space}:${first && wanted.startsWith(first.name) ? first.wanted + wanted.slice(first.name.length) : wanted}`;
  }

  private freeName(origin: Origin, space: NameSpace, nth: (number: number) => string): string {
    const key = nameKey(space, nth(1));
    const isUsed = (number: number): boolean => this.claims.has(nameKey(space, nth(number)));
    let number = this.numbers.get(key) ?? 1;
    while (isUsed(number)) number++;
    this.numbers.set(key, number);
    while (isUsed(number) || !this.folder.allows(origin, space, nth(number))) number++;
    return nth(number);
  }
}
