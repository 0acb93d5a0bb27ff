import type { Found } from '#shared/content/dependencies';
import { namesTakenIn } from '#shared/content/namesTaken';
import { refusal } from '#shared/content/plans/plan';
import { isProjectFile } from '#shared/content/projectFile';
import { isWithin } from '#shared/content/walk';
import { claimFileName } from '#shared/core/claimFileName';
import { nameOf } from '#shared/core/location';
import { extensionOf, fileNameOf, folderOf, resolvePath, stemOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { compareNames, isBlank, uniqueName } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import { atlasLinksIn, describeAtlas, sourcesOfAtlas } from '#shared/importers/atlas/link';
import { isLoosePicture, listLooseFiles } from '#shared/importers/atlas/looseFiles';
import { isAnimation } from '#shared/importers/atlas/sequences';
import { loadLoosePictures, planNewAtlas } from '#shared/importers/atlas/update';
import { orAbsent } from '#shared/core/orAbsent';
import { GAMEMAKER, LDTK, TILED } from '#shared/importers/kinds';
import type { PathItem } from '#shared/core/reader';
import { isAnimatedGif } from '#shared/pictures/gif';
import type { Pixels } from '#shared/pictures/pixels';
import { openLocation } from '../documents/opening';
import { applyToProject } from '../project/applying';
import { decodeWithHost } from '../storage/decodeWithHost';
import type { Studio } from '../studio';
import { ATLAS_FORM } from './index';

/** All the pictures of a folder stand for the folder, so that a new one there counts too. */
async function linkedSources({ host }: Studio, items: readonly PathItem[]): Promise<readonly PathItem[]> {
  const folder = folderOf(items[0]?.path ?? '');
  if (items.length < 2 || items.some(({ path, kind }) => kind === 'folder' || folderOf(path) !== folder)) return items;
  const whole: PathItem[] = [{ path: folder, kind: 'folder' }];
  const listing = await orAbsent(() => listLooseFiles(host.reader, whole, refuseContent));
  return listing?.files.length === items.length ? whole : items;
}

/** A folder with content of ours or of another editor is a project, and no heap of pictures. */
function refuseContent(path: string): void {
  const isImported =
    extensionOf(path) !== '.json' &&
    extensionOf(path) !== '.xml' &&
    [TILED, LDTK, GAMEMAKER].some(({ extensions }) => extensions.includes(extensionOf(path)));
  if (isImported || formatOf({ path }) || isProjectFile({ path }) || extensionOf(path) === '.gaf')
    throw refusal('not-loose', 'It is a project.', 'Open it.');
}

/** Beside the pictures where they lie in the project, and else at its top. */
function outputFolder({ folder: { path: root } }: Studio, [first]: readonly PathItem[]): string | undefined {
  const beside = folderOf(first?.path ?? '');
  return root !== undefined && isWithin(root, beside) ? beside : root;
}

async function packedAlready(studio: Studio, sources: readonly PathItem[]): Promise<Found<'gts'> | undefined> {
  for (const found of (await studio.catalogue.load()).gts) {
    const link = atlasLinksIn((await studio.library.loadSidecar(found.location)).sidecar).get(found.member.name);
    if (link && sameValue(sourcesOfAtlas(link, found.location.path), sources)) return found;
  }
  return undefined;
}

/** Resolves to false if the user would rather have what `otherwise` says. */
export async function packPictures(studio: Studio, items: readonly PathItem[], otherwise?: string): Promise<boolean> {
  const { reader } = studio.host;
  const sources = (await linkedSources(studio, items))
    .map(({ path, kind }) => ({ path, kind }))
    .sort((a, b) => compareNames(a.path, b.path));
  const packed = await packedAlready(studio, sources);
  if (packed) {
    await openLocation(studio, packed.location, { member: packed.member.name });
    studio.prompts.notify({
      message: `${nameOf(packed.location)} is packed from these pictures already, and follows them.`,
    });
    return true;
  }

  const decodeOther = (bytes: Uint8Array): Promise<Pixels> => decodeWithHost(studio, bytes);
  const loaded = await studio.tasks.withProgress('Reading the pictures', () =>
    loadLoosePictures(reader, sources, decodeOther),
  );
  const { gts, gani } = await studio.catalogue.load();
  const home = outputFolder(studio, sources);
  const [{ path: first, kind } = { path: '', kind: 'file' }] = sources;
  const stem = sources.length > 1 ? fileNameOf(folderOf(first)) : kind === 'file' ? stemOf(first) : fileNameOf(first);
  const taken = gts.map(({ member }) => member.name);
  const choices = await studio.prompts.ask(ATLAS_FORM, {
    content: loaded.content,
    folder: home,
    otherwise,
    initial: {
      name: uniqueName(stem || 'pictures', taken),
      decisions: new Map(loaded.content.sequences.map((one) => [one.id, isAnimation(one)])),
    },
    nameProblem(name) {
      if (isBlank(name)) return 'The tilesheet needs a name.';
      return taken.includes(name.trim()) ? `Another tilesheet is named "${name.trim()}".` : undefined;
    },
  });
  if (!choices || choices === 'otherwise') return !choices;

  const folder =
    home ??
    (await studio.prompts.chooseFolder({ title: 'Choose the folder for the tilesheet', defaultPath: folderOf(first) }));
  if (folder === undefined) return true;
  if (home === undefined) await studio.folder.open(folder);
  const name = choices.name.trim();
  const path = resolvePath(folder, claimFileName(name, '.gts', await namesTakenIn(reader, folder)));
  const options = { decide: () => choices.decisions, takenKeys: gani.map(({ member }) => member.key) };
  const { changes, size, link } = await studio.tasks.withProgress('Packing the pictures', () =>
    planNewAtlas(reader, path, name, loaded, options),
  );
  const plan = { title: `Pack pictures into "${name}"`, steps: [], warnings: [], changes, documents: [], moves: [] };
  await applyToProject(studio, plan, { note: `${describeAtlas(link, size)}. It follows the pictures from now on.` });
  await openLocation(studio, { path });
  if (link.animationsPath) await openLocation(studio, { path: resolvePath(folder, link.animationsPath) });
  return true;
}

/** For what has been dropped or opened. False unless it is several pictures, a folder of them, or an animated GIF. */
export async function offerAtlas(studio: Studio, items: readonly PathItem[]): Promise<boolean> {
  const { reader } = studio.host;
  if (items.some(({ path }) => studio.folder.path !== undefined && isWithin(path, studio.folder.path))) return false;
  const listing = await orAbsent(() => listLooseFiles(reader, items, refuseContent));
  const [first, second] = listing?.files ?? [];
  if (!first || (!second && !isAnimatedGif(await reader.read({ path: first.path })))) return false;
  const hasFolder = items.some(({ kind }) => kind === 'folder');
  const otherwise = hasFolder ? 'Open the Folder' : second ? 'Open Each by Itself' : 'Use the First Frame Only';
  return packPictures(
    studio,
    items.filter(({ path, kind }) => kind === 'folder' || isLoosePicture(path)),
    otherwise,
  );
}
