// The engine's validators, and what it finds only on loading wherever no other file is needed to tell.

import type { Diagnostic } from '../core/diagnostics';
import { excerpt } from '../core/json/tree';
import type { Location } from '../core/location';
import { oncePerValue } from '../core/memo';
import { foldCase, isBlank } from '../core/text';
import { FORMATS, identitiesOf, type Definitions, type FormatId, type Members } from './document';
import { checkAnimation } from './gani/validate';
import { checkScene } from './gscn/validate';
import { checkSoundSet } from './gsnd/validate';
import { checkSpriteSet } from './gspr/validate';
import { checkTilesheet } from './gts/validate';
import { IDENTITY_NAMES } from './memberCodec';
import { Report } from './validation/report';

const CHECKS: { readonly [F in FormatId]: (report: Report, member: Members[F]) => void } = {
  gts: checkTilesheet,
  gani: checkAnimation,
  gscn: checkScene,
  gspr: checkSpriteSet,
  gsnd: checkSoundSet,
};

const checkMember = oncePerValue((member: Members[FormatId], format: FormatId) => {
  const report = new Report(FORMATS[format].identity(member as never));
  CHECKS[format](report, member as never);
  return report.diagnostics;
});

export function validateMember<F extends FormatId>(format: F, member: Members[F]): readonly Diagnostic[] {
  return checkMember(member, format);
}

/** Every member, and the rules between their identities. */
export function validateDefinitions(definitions: Definitions, location?: Location): Diagnostic[] {
  const { format, members } = definitions;
  const found = [...checkIdentities(definitions), ...members.flatMap((member) => validateMember(format, member))];
  return location ? found.map((diagnostic) => ({ ...diagnostic, location })) : found;
}

function checkIdentities(definitions: Definitions): Diagnostic[] {
  const { format, members } = definitions;
  const { noun } = FORMATS[format];
  const name = IDENTITY_NAMES[format];
  const diagnostics: Diagnostic[] = [];
  const exact = new Set<string>();
  const folded = new Map<string, string>();
  for (const identity of identitiesOf(definitions)) {
    const report = new Report(identity, diagnostics, [name]);
    const similar = folded.get(foldCase(identity));
    if (isBlank(identity)) {
      // Tilesheets and animations report their own. A sole member of another format takes the name of its file.
      if (members.length > 1 && format !== 'gts' && format !== 'gani') {
        report.error('blank-value', `${name} is blank.`, `Give the ${noun} one: it cannot be saved without.`);
      }
    } else if (exact.has(identity)) {
      report.error('duplicate-identity', `Two ${noun}s have the ${name} ${excerpt(identity)}.`, 'Rename one of them.');
    } else if (format === 'gani' && similar !== undefined) {
      const message = `The keys ${excerpt(similar)} and ${excerpt(identity)} differ only in letter case, so today's engine refuses the file.`;
      report.add('warning', 'keys-differ-in-case', message, 'Rename one of them.');
    }
    exact.add(identity);
    folded.set(foldCase(identity), identity);
  }
  return diagnostics;
}
