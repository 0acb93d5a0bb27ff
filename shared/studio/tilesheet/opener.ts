import type { Found } from '#shared/content/dependencies';
import type { Sidecar } from '#shared/content/sidecar';
import type { Size } from '#shared/core/geometry';
import { assetTypeOf, baseFolderOf, extensionsOf, nameOf, sameLocation, type Location } from '#shared/core/location';
import { resolvePath } from '#shared/core/paths';
import { uniqueName } from '#shared/core/text';
import { sheetOfPicture, withKeyColour } from '#shared/editing/tilesheet/regions';
import { formatOf } from '#shared/formats/document';
import { imageAt, imageLocation, type Tilesheet } from '#shared/formats/gts/model';
import { sidecarRemembering } from '#shared/remap/remembering';
import { chooseAsset } from '../documents/chooseAsset';
import { createDefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import { openLocation, revealPlace } from '../documents/opening';
import { showDocument } from '../documents/workspace';
import type { Opener } from '../extension';
import { startFolderOf } from '../project/locate';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { gridsIn } from './analysis';
import { SheetEditor } from './sheetEditor';

/** Those of the project, and those beside the picture, which may lie outside it. */
async function sheetsInReach(studio: Studio, picture: Location): Promise<Found<'gts'>[]> {
  const folder = baseFolderOf(picture);
  const files = await studio.library.reader.listFolder(folder).catch(() => []);
  const entries = picture.entry ? await studio.library.reader.listArchive(picture.path) : [];
  const places: Location[] = [
    ...entries.map(({ type, name }) => ({ path: picture.path, entry: { type, name } })),
    ...files.map(({ name }) => ({ path: resolvePath(folder, name) })),
  ];
  const beside: Found<'gts'>[] = [];
  for (const location of places.filter((place) => formatOf(place) === 'gts')) {
    const definitions = await studio.library.load('gts', location).catch(() => undefined);
    beside.push(...(definitions?.members.map((member) => ({ member, location })) ?? []));
  }
  return [...beside, ...(await studio.catalogue.load()).gts];
}

/** A larger picture would keep the user waiting. Its frames are remembered with the first edit. */
const MOST_PIXELS_AT_ONCE = 2048 * 2048;

async function firstSidecar(
  { host }: Studio,
  sheet: Tilesheet,
  picture: Location,
  size: Size,
): Promise<Sidecar | undefined> {
  if (picture.entry || size.width * size.height > MOST_PIXELS_AT_ONCE) return undefined;
  return sidecarRemembering(sheet, await host.loadPixels(host.reader, picture), await host.reader.read(picture));
}

async function proposeSheet(studio: Studio, picture: Location, others: readonly Found<'gts'>[]): Promise<void> {
  const { grids, background, size } = await gridsIn(studio, picture);
  const sheet = withKeyColour(sheetOfPicture(picture, size, grids[0]), background?.isKey ? background : undefined);
  // The engine knows a tilesheet by its name alone.
  const name = uniqueName(
    sheet.name,
    others.map(({ member }) => member.name),
  );
  const sidecar = await firstSidecar(studio, { ...sheet, name }, picture, size);
  const document = createDefinitionDocument(studio, 'gts', [{ ...sheet, name }], {
    sidecar,
    folder: baseFolderOf(picture),
    scratch: true,
  });
  showDocument(document);
  const editor = document.editor;
  if (editor instanceof SheetEditor)
    editor.view.setState({ proposal: { grids, background, regionName: editor.region?.name ?? '' } });
}

async function openPicture(studio: Studio, picture: Location): Promise<void> {
  const usesIt = ({ image }: Tilesheet): boolean => sameLocation(imageLocation(image), picture);
  for (const tab of studio.workspace.state.recent) {
    if (!isDefinitionDocument(tab, 'gts') || tab.location) continue;
    if (usesIt(tab.member)) return showDocument(tab);
    const member = tab.value.definitions.members.find(usesIt);
    if (member) return revealPlace(tab, { member: member.name });
  }
  const sheets = await sheetsInReach(studio, picture);
  const user = sheets.find(({ member }) => usesIt(member));
  if (!user) return proposeSheet(studio, picture, sheets);
  await openLocation(studio, user.location, { member: user.member.name });
  studio.prompts.notify({
    message: `${nameOf(picture)} is the picture of ${nameOf(user.location)}.`,
    actions: [
      { label: 'Make Another Tilesheet', run: () => studio.tasks.run(() => proposeSheet(studio, picture, sheets)) },
    ],
  });
}

export const PICTURE_OPENER: Opener = {
  extensions: () => extensionsOf('Image'),
  accepts: (location) => assetTypeOf(location) === 'Image',
  open: openPicture,
};

export async function createSheet(studio: Studio, folder: string | undefined): Promise<void> {
  const picture = await withPasswords(studio, () =>
    chooseAsset(studio, 'Image', 'Choose the picture for the new tilesheet', folder),
  );
  if (picture) await openLocation(studio, picture);
}

/** A sheet without regions gets its grid proposed; otherwise nothing moves. */
export async function choosePicture(editor: SheetEditor): Promise<void> {
  const { document } = editor;
  const folder = editor.state.pictureAt ? baseFolderOf(editor.state.pictureAt) : startFolderOf(document);
  const picture = await withPasswords(editor.studio, () =>
    chooseAsset(editor.studio, 'Image', `Choose the picture of "${editor.sheet.name}"`, folder),
  );
  if (!picture) return;
  const found =
    editor.sheet.regions.length === 0
      ? await withPasswords(editor.studio, () => gridsIn(editor.studio, picture))
      : undefined;
  document.editMember('Choose picture', (old) => {
    const sheet = { ...old, image: { ...imageAt(picture), extra: old.image.extra } };
    if (!found) return sheet;
    const { regions } = sheetOfPicture(picture, found.size, found.grids[0]);
    return withKeyColour({ ...sheet, regions }, found.background?.isKey ? found.background : old.mask);
  });
  if (!found) return;
  editor.selectRegions([0]);
  editor.view.setState({ proposal: { ...found, regionName: editor.region?.name ?? '' } });
}
