// The engine's checks that compare many files. They run once, over all that the checked files have brought in.
import type { Found } from '../content/dependencies';
import type { Finder, FolderContent } from '../content/finder';
import type { Diagnostic } from '../core/diagnostics';
import { baseFolderOf, locationKey, type Location } from '../core/location';
import { oncePerValue } from '../core/memo';
import { foldCase, isBlank } from '../core/text';
import { FORMATS, isFormat, type Definitions, type FormatId } from '../formats/document';
import { sharedNicknames } from './engine/sharedNicknames';
import { successorLoops } from './engine/successorLoops';

/** Lists may be shared between files, and may overlap. */
export interface Surrounding {
  readonly animations: readonly (readonly Found<'gani'>[])[];
  readonly spriteSets: readonly (readonly Found<'gspr'>[])[];
}

const listOf = oncePerValue((content: FolderContent<FormatId>) => [...content.members.values()].flat());

/** Whether an animation of the file is followed by one of another file. */
export function leadsElsewhere({ members }: Definitions<'gani'>): boolean {
  const keys = new Set(members.map(({ key }) => foldCase(key)));
  return members.some(({ nextCycleKey }) => !isBlank(nextCycleKey) && !keys.has(foldCase(nextCycleKey)));
}

/** The members of a file, and those of its folder that they must be compared with. */
export async function surroundingOf(
  finder: Finder,
  definitions: Definitions,
  location: Location,
): Promise<Surrounding> {
  async function lists<F extends 'gani' | 'gspr'>(
    { format, members }: Definitions<F>,
    withFolder: boolean,
  ): Promise<Found<F>[][]> {
    const near = withFolder ? [listOf(await finder.contentOf(format, baseFolderOf(location))) as Found<F>[]] : [];
    return [...near, members.map((member) => ({ member, location }))];
  }
  return {
    animations: isFormat(definitions, 'gani') ? await lists(definitions, leadsElsewhere(definitions)) : [],
    spriteSets: isFormat(definitions, 'gspr') ? await lists(definitions, true) : [],
  };
}

function distinctMembers<F extends FormatId>(format: F, lists: readonly (readonly Found<F>[])[]): Found<F>[] {
  const keyOf = ({ member, location }: Found<F>): string =>
    `${locationKey(location)}\0${FORMATS[format].identity(member)}`;
  return [...new Map([...new Set(lists)].flat().map((found) => [keyOf(found), found])).values()];
}

/** Only those that lie in the `checked` files. */
export function problemsBetweenFiles(all: readonly Surrounding[], checked: readonly Location[]): Diagnostic[] {
  const keys = new Set(checked.map(locationKey));
  return [
    ...successorLoops(
      distinctMembers(
        'gani',
        all.flatMap(({ animations }) => animations),
      ),
    ),
    ...sharedNicknames(
      distinctMembers(
        'gspr',
        all.flatMap(({ spriteSets }) => spriteSets),
      ),
    ),
  ].filter(({ location }) => location && keys.has(locationKey(location)));
}
