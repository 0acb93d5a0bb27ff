// The engine cannot flip a frame of an animation, so mirrored frames are drawn into the picture.
import type { FileChange } from '#shared/content/changeSet';
import type { Found, FoundTilesheet } from '#shared/content/dependencies';
import { namesTakenIn } from '#shared/content/namesTaken';
import { unsavedNote } from '#shared/content/plans/documents';
import { bytesOf } from '#shared/content/plans/encoding';
import { refusal, type DocumentChange, type Plan } from '#shared/content/plans/plan';
import { withoutSources, withSource } from '#shared/content/sources';
import { isWithin } from '#shared/content/walk';
import { claimFileName } from '#shared/core/claimFileName';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { folderOf, resolvePath } from '#shared/core/paths';
import { countOf, listNames, uniqueName } from '#shared/core/text';
import { copiedAnimations, mirroredKey } from '#shared/editing/animation/copies';
import { mirrorFrames, type Mirrored } from '#shared/editing/tilesheet/mirroring';
import { frameKey } from '#shared/formats/common';
import { identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import type { Animation } from '#shared/formats/gani/model';
import { EMPTY_TILESHEET, imageAt, type Region } from '#shared/formats/gts/model';
import type { FrameRef } from '#shared/grid/tileState';
import { decodePng, encodePng } from '#shared/pictures/png';
import { isPng } from '#shared/pictures/pngChunks';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { applyToProject } from '../project/applying';
import { planLoader } from '../project/openContent';
import { documentAt, isUntitled, placeOfDocument } from '../project/places';
import { reviewPlan } from '../project/reviewing';
import type { Studio } from '../studio';
import type { AnimationEditor } from './animationEditor';
import { describePicture } from './descriptions';
import { loadArtOf } from './successor';

/** The mirrored frames of one tilesheet, and how they get into the project. */
interface Baked {
  readonly home: Found<'gts'>;
  readonly frames: Mirrored['frames'];
  readonly changes: readonly FileChange[];
  /** For a sheet that takes the frames itself. */
  readonly added?: readonly Region[];
}

/** A picture that is packed, lossy or made from a linked source would lose the frames, or its quality. */
async function canTakeFrames(
  studio: Studio,
  { member, location }: Found<'gts'>,
  picture: Location,
  bytes: Uint8Array,
): Promise<boolean> {
  const sections = (await studio.library.loadSidecar(location)).sidecar.get(member.name) ?? {};
  const isLinked = studio.sections.some(({ name, staysWithOriginal }) => staysWithOriginal && name in sections);
  const root = studio.folder.path;
  return !isLinked && !picture.entry && isPng(bytes) && (root === undefined || isWithin(root, picture.path));
}

async function bake(
  document: DefinitionDocument,
  sheet: FoundTilesheet & { picture: Location },
  frames: readonly FrameRef[],
  takenFiles: Set<string>,
): Promise<Baked> {
  const { studio } = document;
  const { reader } = studio.host;
  const { member, picture } = sheet;
  const version = (await reader.stat(picture))?.version;
  const bytes = await reader.read(picture);
  const pixels = isPng(bytes) ? decodePng(bytes) : await studio.host.loadPixels(reader, picture);
  const isInPlace = await canTakeFrames(studio, sheet, picture, bytes);
  const mirrored = mirrorFrames(member, pixels, frames, isInPlace ? pixels : undefined);
  const png = [encodePng(mirrored.pixels)];
  if (isInPlace)
    return {
      home: sheet,
      frames: mirrored.frames,
      added: mirrored.regions,
      changes: [{ kind: 'write', location: picture, bytes: png, expected: version }],
    };

  const folder = folderOf(sheet.location.path);
  for (const taken of await namesTakenIn(reader, folder)) takenFiles.add(taken);
  const name = uniqueName(
    `${member.name}-mirrored`,
    (await studio.catalogue.load()).gts.map((one) => one.member.name),
  );
  const place = (extension: string): Location => ({
    path: resolvePath(folder, claimFileName(name, extension, takenFiles)),
  });
  const [image, location] = [place('.png'), place('.gts')];
  const own = {
    ...EMPTY_TILESHEET,
    name,
    image: imageAt(image),
    regions: mirrored.regions,
    mask: member.mask,
    premultiplyAlpha: member.premultiplyAlpha,
  };
  const changes: FileChange[] = [
    { kind: 'write', location: image, bytes: png, expected: null },
    { kind: 'write', location, bytes: bytesOf({ format: 'gts', members: [own] }, location), expected: null },
  ];
  return { home: { member: own, location }, frames: mirrored.frames, changes };
}

/** By the name of the tilesheet that the frames come from. */
async function bakeAll(
  document: DefinitionDocument<'gani'>,
  originals: readonly Animation[],
): Promise<Map<string, Baked>> {
  const bySheet = new Map<string, { sheet: FoundTilesheet & { picture: Location }; frames: FrameRef[] }>();
  for (const member of originals) {
    const art = await loadArtOf(document.studio, { member, location: document.location });
    for (const frame of member.frames) {
      const sheet = art.dependencies.tilesheets.get(frame.tilesheet);
      if (!sheet?.picture || !art.frame(frame).picture)
        throw refusal(
          'not-found',
          `"${member.key}" shows ${describePicture(frame)}, whose picture is missing.`,
          'Mend that frame first.',
          document.location,
        );
      const { picture } = sheet;
      const own = memo(bySheet, frame.tilesheet, () => ({ sheet: { ...sheet, picture }, frames: [] }));
      if (!sameLocation(own.sheet.location, sheet.location))
        throw refusal(
          'ambiguous',
          `These animations use two tilesheets named "${frame.tilesheet}".`,
          'Mirror them one by one.',
          document.location,
        );
      own.frames.push(frame);
    }
  }
  if (new Set(Array.from(bySheet.values(), ({ sheet }) => locationKey(sheet.picture))).size < bySheet.size)
    throw refusal(
      'ambiguous',
      'These animations use two tilesheets of one picture.',
      'Mirror the frames of one tilesheet at a time.',
      document.location,
    );
  const baked = new Map<string, Baked>();
  const takenFiles = new Set<string>();
  for (const [name, { sheet, frames }] of bySheet) baked.set(name, await bake(document, sheet, frames, takenFiles));
  return baked;
}

async function planMirroring(document: DefinitionDocument<'gani'>, originals: readonly Animation[]): Promise<Plan> {
  const { studio } = document;
  const place = placeOfDocument(document);
  const baked = await bakeAll(document, originals);
  const taken = [
    ...(await studio.catalogue.load()).gani.map(({ member }) => member.key),
    ...identitiesOf(document.committed.definitions),
  ];
  const copies = copiedAnimations(originals, taken, mirroredKey, (frame) => {
    const own = baked.get(frame.tilesheet);
    return { ...frame, ...own?.frames.get(frameKey(frame)), tilesheet: own?.home.member.name ?? frame.tilesheet };
  }).map((copy) =>
    [...baked.values()]
      .filter(({ home }) => copy.frames.some(({ tilesheet }) => tilesheet === home.member.name))
      .reduce(
        (sourced, { home }) => withSource('gani', sourced, 'gts', home.member.name, home.location),
        withoutSources(copy),
      ),
  );

  const title = `Mirror ${originals.length === 1 ? `"${originals[0]?.key}"` : countOf(originals.length, 'animation')}`;
  const grown = [...baked.values()].filter(({ added }) => added);
  const loader = planLoader(studio);
  const documents: DocumentChange[] = [];
  const changes = [...baked.values()].flatMap((one) => one.changes);
  async function rewrite<F extends FormatId>(
    format: F,
    location: Location,
    change: (members: readonly Members[F][]) => Members[F][],
  ): Promise<void> {
    const expected = isUntitled(location) ? null : ((await loader.reader.stat(location))?.version ?? null);
    const before = await loader.load(format, location);
    const after = { ...before, members: change(before.members) };
    documents.push({ from: location, to: location, before, after, file: 'written' });
    changes.push({ kind: 'write', location, bytes: bytesOf(after, location), expected });
  }
  for (const location of new Map(grown.map(({ home }) => [locationKey(home.location), home.location])).values()) {
    await rewrite('gts', location, (sheets) =>
      sheets.map((sheet) => {
        const own = grown.find(({ home }) => home.member.name === sheet.name && sameLocation(home.location, location));
        return own?.added ? { ...sheet, regions: [...sheet.regions, ...own.added] } : sheet;
      }),
    );
  }
  await rewrite('gani', place, (members) => [...members, ...copies]);
  const steps = changes.map(({ location }) => ({
    location,
    description: location === place ? `Add ${listNames(copies.map(({ key }) => key))}` : 'Add the mirrored frames',
  }));
  const unsaved = documents.filter(({ from }) => !isUntitled(from) && documentAt(studio, from)?.isDirty);
  return { title, steps, warnings: unsaved.map(({ from }) => unsavedNote(from)), changes, documents, moves: [] };
}

/** One step of the project, since it changes pictures, tilesheets and this file. The changes are shown first. */
export async function mirrorChosen(editor: AnimationEditor): Promise<void> {
  const { studio, document } = editor;
  document.commit();
  const originals = editor.chosen.filter(({ frames }) => frames.length > 0);
  const first = document.value.definitions.members.length;
  const plan = await reviewPlan(studio, () => planMirroring(document, originals), 'Mirror');
  if (!plan) return;
  await applyToProject(studio, plan);
  if (document.value.definitions.members.length > first) editor.choose(originals.map((_, index) => first + index));
}
