// Finding what has gone missing. One answer mends every user of the lost file, and not only the one that asked.
import type { Found, NamedFormat } from '#shared/content/dependencies';
import { bestMatches, type NameUse } from '#shared/content/names';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import type { Definition, Project } from '#shared/content/project/project';
import type { MemberSummary } from '#shared/content/project/summary';
import { rewriteContent, type Rewrite } from '#shared/content/rewrite';
import { canListSource, findSource, withSource, type AuthoredSource } from '#shared/content/sources';
import { ContentError } from '#shared/core/diagnostics';
import { baseFolderOf, sameLocation, type Location } from '#shared/core/location';
import { formatOf, FORMATS, identitiesOf, type Definitions } from '#shared/formats/document';
import { imageAt, imageLocation } from '#shared/formats/gts/model';
import { chooseAsset } from '../documents/chooseAsset';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { spriteDocumentsOf } from '../documents/spriteSets';
import { addCompanion } from '../documents/workspace';
import { withPasswords } from '../storage/passwords';
import { applyToProject } from './applying';
import { planLoader } from './openContent';
import { documentAt, placeOfDocument, shortPlace } from './places';
import { reviewPlan } from './reviewing';

/** Up to this many other files are changed as companions, and saved with the document. More are changed on disk. */
const MOST_COMPANIONS = 20;

/** Where a file dialog for this document should start. */
export function startFolderOf({ studio, location }: StudioDocument): string | undefined {
  return location ? baseFolderOf(location) : studio.folder.path;
}

async function updateUsers(
  document: DefinitionDocument,
  project: Project,
  label: string,
  rewrites: readonly PlannedRewrite[],
): Promise<void> {
  const { studio } = document;
  if (rewrites.length > MOST_COMPANIONS) {
    const plan = await reviewPlan(studio, () => planRewrites(project, planLoader(studio), label, rewrites), 'Mend All');
    return plan && applyToProject(studio, plan);
  }
  const users: [StudioDocument, Rewrite][] = [];
  for (const { location, rewrite } of rewrites) {
    users.push([documentAt(studio, location) ?? (await loadDocument(studio, location)), rewrite]);
  }
  const options = { from: document, serial: studio.history.nextSerial() };
  const strangers = users.flatMap(([user]) =>
    user === document || spriteDocumentsOf(document).some((one) => one === user) ? [] : user.name,
  );
  for (const [user, rewrite] of users) {
    if (!isDefinitionDocument(user)) continue;
    if (user !== document) addCompanion(document, user);
    user.edit(
      label,
      (content) => rewriteContent(content, rewrite, { sections: studio.sections, from: user.location }),
      options,
    );
  }
  if (strangers.length === 0) return;
  const list = new Intl.ListFormat('en-GB').format(strangers);
  studio.prompts.notify({ message: `That mends ${list}, which will be saved with ${document.name}.` });
}

/** The members of a document, of its sprite sets and of the animations that they play. */
function usersAround(project: Project, document: DefinitionDocument): Definition[] {
  const users = [document, ...spriteDocumentsOf(document)].flatMap((each) => {
    const summary = project.documentAt(placeOfDocument(each));
    return summary?.members.map((member) => ({ document: summary, member })) ?? [];
  });
  const known = new Set(users.map(({ member }) => member));
  for (const user of users) {
    for (const { kind, name } of user.member.uses) {
      const played = kind === 'gani' ? project.meaning(user, kind, name).definition : undefined;
      if (played && !known.has(played.member)) users.push(played);
      if (played) known.add(played.member);
    }
  }
  return users;
}

/** By member: the names that are to get the new source. `found` are the names that the located file defines. */
function namesToRedirect(
  project: Project,
  document: DefinitionDocument,
  { kind, name }: Pick<NameUse, 'kind' | 'name'>,
  found: readonly string[],
): Map<MemberSummary, string[]> {
  const deadSources = (user: Definition): AuthoredSource[] =>
    user.member.sources.filter(
      (source) => source.kind === kind && project.meaning(user, kind, source.selector).by !== 'source',
    );
  const around = usersAround(project, document);
  const lost = around.flatMap((user) => findSource(deadSources(user), kind, name)?.location ?? []);
  const mended = new Map<MemberSummary, string[]>();
  for (const user of project.members()) {
    const sharing = deadSources(user).filter(({ location }) => lost.some((one) => sameLocation(one, location)));
    const names = sharing
      .map(({ selector }) => selector)
      .filter((one) => bestMatches(kind, one, found, String).length > 0);
    if (names.length > 0) mended.set(user.member, names);
  }
  const needs = ({ member }: Definition): boolean =>
    member.uses.some((use) => !use.item && use.kind === kind && use.name === name);
  const lacking = around.filter(
    (user) =>
      canListSource(user.document.format, kind) && needs(user) && project.meaning(user, kind, name).by === 'project',
  );
  // The active member may only be changing its source, or need one for an animation's successor.
  const active = project.definitionAt(placeOfDocument(document), document.identity);
  const isAsking =
    active && (findSource(active.member.sources, kind, name) ?? (lacking.length === 0 && mended.size === 0));
  for (const { member } of isAsking ? [...lacking, active] : lacking)
    mended.set(member, [...(mended.get(member) ?? []), name]);
  return mended;
}

/** Asks for the file that defines something which the active member or its sprites use, and records it as the source. */
export async function locateDefinition(document: DefinitionDocument, kind: NamedFormat, name: string): Promise<void> {
  const { studio } = document;
  const { noun, assetType } = FORMATS[kind];
  const location = await chooseAsset(studio, assetType, `Locate the ${noun} "${name}"`, startFolderOf(document));
  if (!location) return;
  const load = (): Promise<Definitions> => studio.library.load(kind, location);
  const found = formatOf(location) === kind ? identitiesOf(await withPasswords(studio, load)) : [];
  if (bestMatches(kind, name, found, String).length === 0) {
    const remedy = found.length > 0 ? `It has ${found.map((other) => `"${other}"`).join(', ')}.` : undefined;
    throw new ContentError({
      code: 'missing-member',
      message: `There is no ${noun} "${name}" in it.`,
      remedy,
      location,
    });
  }

  await document.prepareEdit(async () => {
    const project = await studio.index.around(placeOfDocument(document), { trustsWatching: true });
    const mended = namesToRedirect(project, document, { kind, name }, found);
    const rewrites = [...project.content.documents.values()].flatMap(
      ({ location: holder, members }): PlannedRewrite[] => {
        const own = new Map(members.map((member) => [member.identity, mended.get(member) ?? []]));
        if ([...own.values()].every((names) => names.length === 0)) return [];
        const rewrite: Rewrite = {
          member: (format, member) =>
            (own.get(FORMATS[format].identity(member)) ?? []).reduce(
              (result, one) => withSource(format, result, kind, one, location),
              member,
            ),
        };
        return [{ location: holder, rewrite, descriptions: [`Take it from ${shortPlace(studio, location)}`] }];
      },
    );
    await updateUsers(document, project, `Locate ${name}`, rewrites);
  });
}

/** Points everything that names a lost picture or sound at the file that has been found. */
export function redirectLostFile(
  document: DefinitionDocument,
  label: string,
  lost: Location,
  found: Location,
): Promise<void> {
  const { studio } = document;
  return document.prepareEdit(async () => {
    const project = await studio.index.around(placeOfDocument(document), { trustsWatching: true });
    const rewrite = { file: (location: Location): Location => (sameLocation(location, lost) ? found : location) };
    const descriptions = [`Take it from ${shortPlace(studio, found)}`];
    const rewrites = [...project.content.documents.values()]
      .filter(({ members }) => members.some(({ files }) => files.some(({ location }) => sameLocation(location, lost))))
      .map(({ location }) => ({ location, rewrite, descriptions }));
    await updateUsers(document, project, label, rewrites);
  });
}

/** Asks for a tilesheet's picture. From another editor, the tilesheet is changed as a companion and saved with it. */
export async function locatePicture(document: DefinitionDocument, { member, location }: Found<'gts'>): Promise<void> {
  const { studio } = document;
  const picture = await chooseAsset(studio, 'Image', `Locate the picture of "${member.name}"`, startFolderOf(document));
  if (!picture) return;
  const lost = imageLocation(member.image);
  if (lost) return redirectLostFile(document, 'Locate picture', lost, picture);
  const rewrite: Rewrite = {
    member: (_, sheet) =>
      'image' in sheet && sheet.name === member.name
        ? { ...sheet, image: { ...imageAt(picture), extra: sheet.image.extra } }
        : sheet,
  };
  const at = document.format === 'gts' ? placeOfDocument(document) : location;
  await updateUsers(document, await studio.index.around(at), 'Locate picture', [
    { location: at, rewrite, descriptions: [] },
  ]);
}
