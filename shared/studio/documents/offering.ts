import { resolveMember } from '#shared/content/resolve';
import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { FORMATS, formatOf, identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import { startFolderOf } from '../project/locate';
import { withPasswords } from '../storage/passwords';
import { chooseAsset } from './chooseAsset';
import type { DefinitionDocument } from './definitionDocument';

/** Asks for a file outside the project and offers its members to a document's pickers. Gives their names. */
export async function offerFromFile(document: DefinitionDocument, format: 'gts' | 'gani'): Promise<string[]> {
  const { assetType, noun } = FORMATS[format];
  const location = await chooseAsset(document.studio, assetType, `Choose the ${noun} file`, startFolderOf(document));
  if (!location) return [];
  if (formatOf(location) !== format) {
    throw new ContentError({ code: 'wrong-format', message: `This is no .${format} file.`, location });
  }
  const names = identitiesOf(
    await withPasswords(document.studio, () => document.studio.library.load(format, location)),
  );
  for (const name of names) document.content.offer(format, name, location);
  return names;
}

/** Loads what a member of another file is drawn from into a document's art, so that one painter can draw both. */
export async function offerArt<F extends FormatId>(
  document: DefinitionDocument,
  format: F,
  member: Members[F],
  location: Location | undefined,
): Promise<void> {
  const { tilesheets, animations } = await resolveMember(document.studio.library, format, member, location);
  for (const [name, found] of tilesheets) document.content.offer('gts', name, found.location);
  for (const [key, found] of animations) document.content.offer('gani', key, found.location);
}
