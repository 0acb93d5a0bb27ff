// The work of `gondwana-studio derive`.
import type { Dependencies } from '#shared/content/dependencies';
import { checkDerivedLayers, STALE_LAYER } from '#shared/content/derived/checkDerived';
import { deriveScene, type LayerOutcome } from '#shared/content/derived/deriveScene';
import { Finder } from '#shared/content/finder';
import { createLoader, loadSidecar } from '#shared/content/loader';
import { resolveWith } from '#shared/content/resolve';
import { ContentError, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { describeLocation, locationKey, type Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';
import { FixedContent } from '#shared/validation/fixedContent';
import { planFixes } from '#shared/validation/fixing';
import { listDefinitions } from '#shared/validation/validateLocation';
import type { CommandContext } from './context';
import { withForce } from './output';

interface Options {
  readonly check?: true;
  readonly force?: true;
}

/** Paths may overlap, as a folder and a file in it do. */
async function scenesIn(reader: ContentReader, paths: readonly string[], problems: Diagnostic[]): Promise<Location[]> {
  const found = new Map<string, Location>();
  for (const path of paths) {
    try {
      const scenes = (await listDefinitions(reader, { path }, problems)).filter((one) => formatOf(one) === 'gscn');
      for (const location of scenes) found.set(locationKey(location), location);
      if (scenes.length === 0)
        throw new ContentError({ code: 'no-scenes', message: 'There is no scene in it.', remedy: 'Check the path.' });
    } catch (error) {
      problems.push(diagnosticOf(error, { path }));
    }
  }
  return [...found.values()];
}

/** Why a layer is not up to date even now. */
function obstacleOf({ index, layerId, isKnown, sparedCells }: LayerOutcome): Diagnostic[] {
  const place = { severity: 'error', path: ['Layers', index, 'Tiles'], cell: sparedCells[0] } as const;
  if (!isKnown) {
    const message = `"${layerId}" cannot be derived while a tilesheet or an animation is missing.`;
    return [{ ...place, code: 'cannot-derive', message, remedy: 'Run validate to see which.' }];
  }
  if (sparedCells.length === 0) return [];
  const message = `"${layerId}" keeps ${countOf(sparedCells.length, 'tile')} that it would never be given.`;
  return [
    { ...place, code: 'painted-by-hand', message, remedy: 'Move what is wanted to another layer, and add --force.' },
  ];
}

/** All files change, or none. */
export async function deriveFiles(
  context: CommandContext,
  paths: readonly string[],
  { check, force }: Options,
): Promise<void> {
  const store = await context.store();
  const loader = createLoader(store);
  const sections = sectionsOf(BUILT_IN_EXTENSIONS);
  const content = new FixedContent(loader, { sections });
  const finder = new Finder(content.loader);
  const problems: Diagnostic[] = [];
  const lines: string[] = [];
  let layers = 0;

  async function deriveFile(location: Location): Promise<void> {
    const { sidecar, notices } = await loadSidecar(loader, location);
    problems.push(...notices);
    if (sidecar.size === 0) return;
    for (const member of (await finder.load('gscn', location)).members) {
      const resolve = (scene: Scene): Promise<Dependencies> => resolveWith(finder, 'gscn', scene, location);
      const result = await deriveScene(sections, { scene: member, sidecar }, resolve, force === true);
      const shortfalls = checkDerivedLayers(sections, result).filter(({ code }) => code !== STALE_LAYER);
      problems.push(
        ...[...result.outcomes.flatMap(obstacleOf), ...shortfalls].map((one) => ({
          ...one,
          location,
          member: member.id,
        })),
      );
      layers += result.outcomes.length;
      const place = describeLocation({ ...location, path: context.shown(location.path) });
      for (const { layerId, changedCells } of result.outcomes.filter((one) => one.changedCells > 0))
        lines.push(
          `${place}: "${layerId}" of "${member.id}" ${check ? 'is out of date' : 'was updated'} in ${countOf(changedCells, 'cell')}`,
        );
      const own = result.sidecar === sidecar ? undefined : result.sidecar.get(member.id);
      if (result.scene !== member || own)
        await content.take({ location, member: result.scene, sections: own }, 'Derive');
    }
  }

  for (const location of await scenesIn(
    store,
    paths.map((path) => context.path(path)),
    problems,
  ))
    await deriveFile(location).catch((error: unknown) => problems.push(diagnosticOf(error, location)));
  if (!check && content.documents.size > 0) {
    const { changes } = await planFixes(loader, { fixed: [], documents: [...content.documents.values()] });
    await withForce(force, changes, (agreed) => store.apply(agreed));
  }
  for (const line of lines) await context.print(line);
  context.report(problems);
  await context.print(
    `Checked ${countOf(layers, 'derived layer')}: ${lines.length} ${check ? 'out of date' : 'updated'}`,
  );
  context.failed = problems.length > 0 || (check === true && lines.length > 0);
}
