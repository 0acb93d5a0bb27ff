import { listPlaces, looseFirst, type Finder } from '../../content/finder';
import { loadClosure } from '../../content/plans/closure';
import { refusal } from '../../content/plans/plan';
import { locationKey, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { foldCase, isBlank } from '../../core/text';
import { FORMATS, identitiesOf, type FormatId, type Members } from '../../formats/document';

export interface StateMember {
  readonly format: FormatId;
  readonly identity: string;
  readonly member: Members[FormatId];
  readonly location: Location;
}

/** The members of some documents and of all that they need, each name once, since a game has one registry. */
export async function stateContent(finder: Finder, documents: readonly Location[]): Promise<StateMember[]> {
  const namesakes = new Map<string, StateMember[]>();
  for (const { from: location, definitions } of await loadClosure(finder, documents, true)) {
    if (!definitions) continue;
    const { format, members } = definitions;
    const identities = identitiesOf(definitions);
    members.forEach((member, index) => {
      const identity = identities[index] ?? '';
      const name = isBlank(identity) ? locationKey(location) : format === 'gani' ? foldCase(identity) : identity;
      memo(namesakes, `${format}:${name}`, () => []).push({ format, identity, member, location });
    });
  }
  return [...namesakes.values()].flatMap((all) => {
    // As in the viewer, a packed copy gives way to the loose file.
    const best = looseFirst(all, ({ location }) => location);
    const [first] = best;
    if (!first || best.length === 1 || first.format === 'gspr' || first.format === 'gsnd') return best;
    const message = `A state can hold only one ${FORMATS[first.format].noun} "${first.identity}", but there are several: ${listPlaces(best)}.`;
    throw refusal('ambiguous', message, 'Rename all but one, or export less.');
  });
}
