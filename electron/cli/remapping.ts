// The work of the `remap` command.
import type { ContentStore } from '#electron/node/contentStore';
import { FrameNotes } from '#electron/node/frameNotes';
import type { DefinitionLoader } from '#shared/content/dependencies';
import { createLoader } from '#shared/content/loader';
import { refusal } from '#shared/content/plans/plan';
import type { Project } from '#shared/content/project/project';
import { readProject } from '#shared/content/project/referenceIndex';
import { findProjectFile } from '#shared/content/projectFile';
import { resolveMember } from '#shared/content/resolve';
import { readSidecar } from '#shared/content/sidecar';
import { ContentError, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { describeLocation, sameLocation, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { regionGrid } from '#shared/formats/gts/slicing';
import type { OwnFrame } from '#shared/formats/references/visitor';
import { decodePicture } from '#shared/pictures/decodePicture';
import type { Pixels } from '#shared/pictures/pixels';
import { judgePicture } from '#shared/remap/comparePicture';
import { usedAmong } from '#shared/remap/frameUses';
import { lookAtSheet, lookSincePicture, type LookingPorts, type SheetToLookAt } from '#shared/remap/looking';
import { canRemember, memoryIn, MOST_REMEMBERED_FRAMES } from '#shared/remap/memory';
import { planRemap, remappingOf, unmoved, type SheetRemap } from '#shared/remap/planRemap';
import { describeMoved, describeOwnFrame, needsRemap } from '#shared/remap/rearrangement';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';
import type { RemapOptions } from './commands/remap';
import type { CommandContext } from './context';
import { diagnosticJson } from './diagnosticJson';
import { withForce } from './output';

function portsOf(context: CommandContext, store: ContentStore): LookingPorts {
  const notes = new FrameNotes(context.io.env);
  return {
    reader: store,
    readNote: (key) => notes.read(key),
    // What the command learns goes into the sidecar.
    writeNote: () => Promise.resolve(),
    async judge({ location, bytes }, question) {
      const decodeOther = async (): Promise<Pixels> =>
        (await import('#electron/node/renderScene')).decodeWithSkia(bytes);
      const pixels = await decodePicture(bytes, decodeOther).catch((error: unknown) => {
        throw new ContentError(diagnosticOf(error, location));
      });
      return judgePicture(pixels, question);
    },
  };
}

async function sheetsIn(loader: DefinitionLoader, location: Location): Promise<SheetToLookAt[]> {
  const { members } = await loader.load('gts', location);
  const { sidecar, notices } = await readSidecar(loader.reader, location);
  if (notices[0]) throw new ContentError(notices[0]);
  const sheets: SheetToLookAt[] = [];
  for (const member of members) {
    const picture = (await resolveMember(loader, 'gts', member, location)).tilesheets.get(member.name)?.picture;
    if (!picture)
      throw refusal(
        'missing-picture',
        `The picture of "${member.name}" cannot be found.`,
        'Locate it in the studio.',
        location,
      );
    if (!canRemember(member)) {
      const message = `"${member.name}" has more than ${MOST_REMEMBERED_FRAMES.toLocaleString('en')} frames.`;
      throw refusal('too-large', message, 'Split it into smaller tilesheets.', location);
    }
    sheets.push({ member, location, picture, shared: memoryIn(sidecar.get(member.name)) });
  }
  return sheets;
}

async function remapsOf(
  context: CommandContext,
  ports: LookingPorts,
  sheets: readonly SheetToLookAt[],
  { from }: RemapOptions,
): Promise<SheetRemap[]> {
  const [first] = sheets;
  if (from !== undefined && first && sheets.some(({ picture }) => !sameLocation(picture, first.picture))) {
    throw refusal(
      'several-pictures',
      'Its tilesheets have different pictures, and --from gives one.',
      'Move the one that changed to a file of its own.',
      first.location,
    );
  }
  const remaps: SheetRemap[] = [];
  for (const sheet of sheets) {
    const look = await (from === undefined
      ? lookAtSheet(ports, sheet)
      : lookSincePicture(ports, sheet, { path: context.path(from) }));
    if (!look.wasKnown && look.memory) {
      const remedy = 'Give the picture as it was with --from. To start remembering, give the present one.';
      throw refusal(
        'nothing-remembered',
        `Nothing is remembered of the frames of "${sheet.member.name}".`,
        remedy,
        sheet.location,
      );
    }
    remaps.push({ sheet, rearrangement: look.rearrangement ?? unmoved(sheet.member, look.memory) });
  }
  return remaps;
}

function frameJson({ regionName, xTile, yTile }: OwnFrame): object {
  return { region: regionName, x: xTile, y: yTile };
}

function sheetJson({ sheet, rearrangement: { moves, lost, redrawn, regions } }: SheetRemap): object {
  return {
    name: sheet.member.name,
    moves: moves.map(({ from, to, basis }) => ({ from: frameJson(from), to: frameJson(to), by: basis })),
    lost: lost.map(frameJson),
    redrawn: redrawn.map(frameJson),
    refitted: regions.flatMap((region, index) =>
      sameValue(region, sheet.member.regions[index])
        ? []
        : { region: region.name, area: region.area, ...regionGrid(region) },
    ),
  };
}

/** What was matched by less than its pixels is said aloud. */
function guessesOf(project: Project, remap: SheetRemap): Diagnostic[] {
  const { moves, redrawn } = remap.rearrangement;
  const { location, name } = remappingOf(remap);
  const places = new Map(
    moves
      .filter(({ basis }) => basis === 'neighbours')
      .map(({ from, to }) => [from, `to be ${describeOwnFrame(to)}, by its neighbours`]),
  );
  return usedAmong(
    project,
    { location, name },
    needsRemap(remap.rearrangement) ? [...places.keys(), ...redrawn] : [],
  ).map(({ frame }) => ({
    severity: 'note',
    code: 'frame-redrawn',
    message: `The frame ${describeOwnFrame(frame)} of "${name}" cannot be told by its pixels. It is taken ${places.get(frame) ?? 'to be redrawn where it stood'}.`,
    location,
  }));
}

function likenessesOf(project: Project, remap: SheetRemap): Diagnostic[] {
  const { location, name } = remappingOf(remap);
  const alike = remap.rearrangement.moves.filter(({ basis }) => basis === 'recoloured' || basis === 'retouched');
  const { length } = usedAmong(
    project,
    { location, name },
    alike.map(({ from }) => from),
  );
  const message = `Likeness, not identical pixels, placed ${countOf(length, 'frame')} of "${name}" in use.`;
  return length > 0
    ? [{ severity: 'note', code: 'frames-alike', message, remedy: '--json lists them.', location }]
    : [];
}

export async function remap(context: CommandContext, location: Location, options: RemapOptions): Promise<void> {
  const store = await context.store();
  const loader = createLoader(store);
  const remaps = await remapsOf(context, portsOf(context, store), await sheetsIn(loader, location), options);
  const folder = folderOf(location.path);
  const root =
    options.project === undefined
      ? folderOf(((await findProjectFile(store, folder)) ?? location).path)
      : context.path(options.project);
  const project = await readProject(store, root, sectionsOf(BUILT_IN_EXTENSIONS));
  const plan = await planRemap(project, loader, remaps);
  const hasMoves = remaps.some(({ rearrangement }) => needsRemap(rearrangement));
  const diagnostics = [
    ...plan.warnings,
    ...remaps.flatMap((one) => [...guessesOf(project, one), ...likenessesOf(project, one)]),
  ];

  const skipped = plan.warnings.find(({ code }) => code !== 'frame-lost');
  if (hasMoves && skipped && !options.force && !options.dryRun) {
    throw new ContentError({
      ...skipped,
      remedy: 'Nothing was written, since a later remap would not reach it. Mend that, or add --force.',
    });
  }
  if (!options.dryRun && plan.changes.length > 0)
    await withForce(options.force, plan.changes, (agreed) => store.apply(agreed));

  const files = [...new Set(plan.changes.map((change) => context.shown(change.location.path)))];
  if (options.json) {
    const listed = diagnostics.map((one) => diagnosticJson(context.worded(one)));
    return context.printJson({
      version: 1,
      dryRun: options.dryRun === true,
      project: context.shown(root),
      tilesheets: remaps.map(sheetJson),
      files,
      diagnostics: listed,
    });
  }
  for (const { sheet, rearrangement } of remaps)
    await context.print(`"${sheet.member.name}": ${describeMoved(rearrangement)} moved`);
  for (const { location: at, description } of files.length > 0 ? plan.steps : []) {
    await context.print(`${describeLocation({ ...at, path: context.shown(at.path) })}: ${description}`);
  }
  context.report(diagnostics);
  await context.print(`${options.dryRun ? 'Would change' : 'Changed'} ${countOf(files.length, 'file')} in ${root}`);
}
