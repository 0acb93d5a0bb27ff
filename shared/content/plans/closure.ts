import { locationKey, type Location } from '../../core/location';
import { formatOf, type Definitions, type FormatId, type Members } from '../../formats/document';
import type { Finder } from '../finder';
import { resolveWith } from '../resolve';
import { withMendedPaths, withRecoveredSources } from '../sources';
import { withSuccessorSources } from '../successors';

export interface Loaded {
  readonly from: Location;
  /** With its sources recovered and its paths mended; absent for what is no definition. */
  readonly definitions?: Definitions;
}

/** Loads some files and, if `deep`, all that they need by an editor's rules. Those asked for come first. */
export async function loadClosure(finder: Finder, files: readonly Location[], deep: boolean): Promise<Loaded[]> {
  const wanted = new Map(files.map((file) => [locationKey(file), file]));

  async function complete<F extends FormatId>(definitions: Definitions<F>, from: Location): Promise<Definitions<F>> {
    const { format } = definitions;
    const members: Members[F][] = [];
    for (const member of definitions.members) {
      const found = await resolveWith(finder, format, member, from);
      const sourced = withRecoveredSources(format, withMendedPaths(format, member, found), found);
      members.push('layers' in sourced ? (withSuccessorSources(sourced, found) as Members[F]) : sourced);
      const named = [...found.tilesheets.values(), ...found.animations.values(), ...(found.scenes?.values() ?? [])];
      for (const file of deep ? [...named.map(({ location }) => location), ...(found.files?.values() ?? [])] : []) {
        if (file && !wanted.has(locationKey(file))) wanted.set(locationKey(file), file);
      }
    }
    return { ...definitions, members };
  }

  const loaded: Loaded[] = [];
  for (const from of wanted.values()) {
    const format = formatOf(from);
    loaded.push({ from, definitions: format && (await complete(await finder.load(format, from), from)) });
  }
  return loaded;
}
