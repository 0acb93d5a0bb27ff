// What a check is given and gives back. The editors, Problems, `validate` and `export state` run the same ones.
import type { Dependencies, Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import type { Sections, Sidecar } from '../content/sidecar';
import type { Diagnostic } from '../core/diagnostics';
import type { Location } from '../core/location';
import type { FormatId, Members } from '../formats/document';
import type { Sprite } from '../formats/gspr/model';
import { visitEach } from '../formats/references/visitor';

/** A member as a fix leaves it. It keeps its identity. */
export interface MemberChange {
  readonly location: Location;
  readonly member: Members[FormatId];
  /** All of its sidecar data, where that changes too. */
  readonly sections?: Sections;
}

export interface Fix {
  /** What it does, as an order without a full stop: "Add the source". */
  readonly title: string;
  /** Called only when the fix is made, and while the members that it changes are as the check saw them. */
  changes(): readonly MemberChange[];
}

/** Without a `location` and a `member`, it lies in the member or scene that was checked. */
export interface Problem extends Omit<Diagnostic, 'fix'> {
  /** Only where there is one obvious remedy. */
  readonly fix?: Fix;
  /** The sprites that it is about. Their sprite sets show it too. */
  readonly sprites?: readonly Sprite[];
}

/** One member. It may be a draft that breaks any rule. */
export interface CheckedMember<F extends FormatId> extends Found<F> {
  /** Its sidecar data. Read it with `itemsOf`. */
  readonly sections: Sections | undefined;
  /** That of its whole file. */
  readonly sidecar: Sidecar;
  readonly dependencies: Dependencies;
  /** For other files. An editor checks again when a path in its `consulted` changes. */
  readonly finder: Finder;
  /** The sidecar data of a member of any file, unsaved edits included. */
  sectionsOf(location: Location, identity: string): Promise<Sections | undefined>;
}

/** A valid scene with its sprites. `dependencies` has all that either needs. */
export interface CheckedLevel extends CheckedMember<'gscn'> {
  readonly sprites: readonly Sprite[];
  /** The sets that hold `sprites`, whole: they may have sprites of other scenes too. */
  readonly spriteSets: readonly Found<'gspr'>[];
}

type Verdict = readonly Problem[] | Promise<readonly Problem[]>;

export type MemberChecks = { readonly [F in FormatId]?: (checked: CheckedMember<F>) => Verdict };

/** Has a function for each format that it looks at. An error in a scene must be one for which the viewer refuses it. */
export interface Check extends MemberChecks {
  readonly level?: (checked: CheckedLevel) => Verdict;
}

/** As plain data, which holds on to no content. */
export function diagnosticOfProblem({ fix, sprites, ...diagnostic }: Problem): Diagnostic {
  return fix ? { ...diagnostic, fix: fix.title } : diagnostic;
}

/** The changes that pass each sprite of a level's sets through `update`. */
export function spriteChanges(
  { spriteSets }: Pick<CheckedLevel, 'spriteSets'>,
  update: (sprite: Sprite) => Sprite,
): MemberChange[] {
  return spriteSets.flatMap(({ location, member }) => {
    const sprites = visitEach(member.sprites, update);
    return sprites === member.sprites ? [] : [{ location, member: { ...member, sprites } }];
  });
}
