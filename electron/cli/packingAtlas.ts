// The work of the `atlas` command.
import { createLoader } from '#shared/content/loader';
import { refusal } from '#shared/content/plans/plan';
import { planRewrites } from '#shared/content/plans/rewrites';
import type { Project } from '#shared/content/project/project';
import { readProject } from '#shared/content/project/referenceIndex';
import { findProjectFile } from '#shared/content/projectFile';
import { readSidecar } from '#shared/content/sidecar';
import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { folderOf, stemOf } from '#shared/core/paths';
import { notFound, type ContentReader, type PathItem } from '#shared/core/reader';
import { compareNames, countOf, listNames } from '#shared/core/text';
import { atlasLinksIn, describeAtlas } from '#shared/importers/atlas/link';
import { isLoosePicture } from '#shared/importers/atlas/looseFiles';
import { describeVerdict, type AtlasContent } from '#shared/importers/atlas/sequences';
import { checkAtlas, loadLoosePictures, planNewAtlas, type AtlasOptions } from '#shared/importers/atlas/update';
import { rememberingLinked, usesIn } from '#shared/remap/linkOptions';
import { remappingRewrites } from '#shared/remap/planRemap';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';
import type { AtlasCommandOptions } from './commands/atlas';
import type { CommandContext } from './context';
import { withForce } from './output';

async function sourcesAt(reader: ContentReader, paths: readonly string[]): Promise<PathItem[]> {
  const sources: PathItem[] = [];
  for (const path of [...new Set(paths)].sort(compareNames)) {
    const stat = await reader.stat({ path });
    if (!stat) throw notFound({ path });
    if (stat.kind === 'file' && !isLoosePicture(path))
      throw refusal('bad-picture', 'This is no picture.', 'Give PNG, GIF, JPEG, BMP or WebP files, or folders.', {
        path,
      });
    sources.push({ path, kind: stat.kind });
  }
  return sources;
}

/** A name that matches nothing is refused, so that a slip of the hand is not passed over. */
function decisionsOf({
  frames = [],
  items = [],
}: AtlasCommandOptions): (content: AtlasContent) => Map<string, boolean> {
  return ({ sequences }) =>
    new Map(
      [...frames, ...items].flatMap((name) => {
        const named = sequences.filter((one) => one.name === name);
        const remedy =
          sequences.length > 0
            ? `Choose from ${listNames(sequences.map((one) => one.name))}.`
            : 'Leave the option out.';
        if (named.length === 0) throw refusal('unknown-choice', `No numbered pictures are named "${name}".`, remedy);
        return named.map(({ id }) => [id, frames.includes(name)] as const);
      }),
    );
}

export async function packAtlas(
  context: CommandContext,
  paths: readonly string[],
  options: AtlasCommandOptions,
): Promise<void> {
  const store = await context.store();
  const location = { path: context.path(options.output) };
  const { path } = location;
  const sources = await sourcesAt(store, paths);
  const sections = sectionsOf(BUILT_IN_EXTENSIONS);
  const projectFile = await findProjectFile(store, folderOf(path));
  let reading: Promise<Project> | undefined;
  const project = (): Promise<Project> =>
    (reading ??= readProject(store, folderOf((projectFile ?? location).path), sections));
  const packing: AtlasOptions = {
    force: true,
    sections,
    decide: decisionsOf(options),
    remembering: rememberingLinked,
    ...usesIn(project),
    decodeOther: async (bytes) => (await import('#electron/node/renderScene')).decodeWithSkia(bytes),
  };

  const exists = (await store.stat(location)) !== undefined;
  const links = exists ? [...atlasLinksIn((await readSidecar(store, location)).sidecar)] : [];
  const [linked] = links.find(([name]) => name === options.name) ?? links[0] ?? [];
  const updated =
    linked === undefined ? undefined : (await checkAtlas(store, path, linked, { ...packing, sources })).update;
  if (exists && !updated && !options.force)
    throw refusal(
      'exists',
      'This file was made in another way, so replacing it could lose work.',
      'Nothing was written. Choose another output, or add --force.',
      location,
    );
  const update =
    updated ??
    (await planNewAtlas(
      store,
      path,
      options.name?.trim() ?? stemOf(path),
      await loadLoosePictures(store, sources, packing.decodeOther),
      packing,
    ));

  let changes = update.changes;
  if (update.remapping.moves.length > 0) {
    const isOwn = (file: Location): boolean => file.path === path || file.path === update.animations.path;
    const rewrites = remappingRewrites(await project(), update.remapping).filter((one) => !isOwn(one.location));
    const users = await planRewrites(await project(), createLoader(store), 'Follow the renumbered pictures', rewrites);
    const [skipped] = users.warnings;
    if (skipped && !options.force && !options.dryRun)
      throw new ContentError({
        ...skipped,
        remedy: 'Nothing was written, since frames have moved. Mend that, or add --force.',
      });
    context.report(users.warnings);
    changes = [...changes, ...users.changes];
  }
  if (!options.dryRun && changes.length > 0) await withForce(options.force, changes, (agreed) => store.apply(agreed));

  const { link, size, notes, content } = update;
  const keys = new Map(link.sequences.map(({ id, animationKey }) => [id, animationKey]));
  const files = changes.map((change) => context.shown(change.location.path));
  context.report(notes.map((message) => ({ severity: 'note', code: 'atlas', message, location })));
  if (options.json) {
    const sequences = content.sequences.map(({ id, name, pieces }) => ({
      name,
      pictures: pieces.length,
      animation: keys.get(id) ?? null,
    }));
    return context.printJson({
      version: 1,
      dryRun: options.dryRun === true,
      ...size,
      regions: link.pieces.map(({ regionName }) => regionName),
      sequences,
      files,
    });
  }
  await context.print(`${context.shown(path)}: ${describeAtlas(link, size)}`);
  for (const sequence of content.sequences) {
    const key = keys.get(sequence.id);
    await context.print(
      `${sequence.name}: ${describeVerdict(sequence)}; ${key === undefined ? 'separate items' : `the animation "${key}"`}`,
    );
  }
  await context.print(`${options.dryRun ? 'Would change' : 'Changed'} ${countOf(files.length, 'file')}`);
}
