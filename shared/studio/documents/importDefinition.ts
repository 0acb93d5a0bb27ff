// Import definition. As in the engine's own editors, a name that is taken gets a number and no reference is rewritten.
import { bestMatches } from '#shared/content/names';
import { rewriteSidecar } from '#shared/content/rewrite';
import { withoutOriginalsOnly } from '#shared/content/sections';
import type { Content } from '#shared/content/sidecar';
import { ContentError } from '#shared/core/diagnostics';
import { nameOf } from '#shared/core/location';
import { isBlank } from '#shared/core/text';
import { FORMATS, identitiesOf, type Definitions } from '#shared/formats/document';
import { startFolderOf } from '../project/locate';
import { readContent } from '../storage/definitionStorage';
import { withPasswords } from '../storage/passwords';
import { chooseAsset } from './chooseAsset';
import type { DefinitionDocument } from './definitionDocument';

/** Asks for a file of the same format, and for which of its members to take. */
async function chooseMembers(document: DefinitionDocument): Promise<Content | undefined> {
  const { studio, format, kind } = document;
  const location = await chooseAsset(studio, FORMATS[format].assetType, 'Import definition', startFolderOf(document));
  if (!location) return undefined;
  if (!kind.opens(location)) {
    const message = `Only a .${format} file can be imported into this one.`;
    throw new ContentError({ code: 'wrong-format', message, location });
  }
  const { definitions, sidecar } = (await withPasswords(studio, () => readContent(studio, format, location))).value;
  const names = identitiesOf(definitions);
  if (names.length === 0) throw new ContentError({ code: 'no-members', message: 'It holds no definitions.', location });
  const title = `Import from ${nameOf(location)}`;
  const chosen = names.length === 1 ? names : await studio.prompts.chooseSeveral({ title, label: 'Import', names });
  const members = definitions.members.filter((_, index) => chosen?.includes(names[index] ?? ''));
  if (members.length === 0) return undefined;
  // The members' own paths are absolute, but those in a sidecar start from its folder.
  const { sections } = studio;
  const copied = withoutOriginalsOnly(sidecar, sections);
  const scope = { sections, from: location, to: document.location };
  return { definitions: { ...definitions, members }, sidecar: rewriteSidecar(copied, format, {}, scope) };
}

/** A sentence for each name that was changed, and for each chain that no longer leads where it did. */
function describeClashes(before: Definitions, imported: Definitions, after: Definitions): string[] {
  const [old, wanted] = [identitiesOf(before), identitiesOf(imported)];
  const given = identitiesOf(after).slice(old.length);
  const renamed = wanted.flatMap((name, index) =>
    name === given[index] ? [] : `"${name}" was taken, so it is "${given[index]}" here.`,
  );
  const chains = after.members.flatMap((member, index) => {
    const next = 'frames' in member ? member.nextCycleKey : undefined;
    if (!('frames' in member) || isBlank(next)) return [];
    const [meant] = bestMatches('gani', next, wanted, String);
    const [reached] = bestMatches('gani', next, old, String);
    if (index < old.length) {
      return meant !== undefined && reached === undefined
        ? `"${member.key}" now leads to the imported "${meant}".`
        : [];
    }
    if (reached === undefined) return [];
    const instead = meant === undefined ? 'the one in its own file' : `"${given[wanted.indexOf(meant)]}"`;
    return `"${member.key}" now leads to this file’s "${reached}", and not to ${instead}.`;
  });
  return [...renamed, ...chains];
}

export async function importDefinition(document: DefinitionDocument): Promise<void> {
  const chosen = await chooseMembers(document);
  if (!chosen) return;
  const before = document.value.definitions;
  document.appendMembers('Import definition', chosen);
  const clashes = describeClashes(before, chosen.definitions, document.value.definitions);
  if (clashes.length > 0)
    await document.studio.prompts.askChoice({
      title: 'Some names were taken',
      message: clashes.join('\n'),
      choices: [{ id: 'close', label: 'Close', variant: 'primary' }],
    });
}
