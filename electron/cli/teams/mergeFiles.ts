// The work of `gondwana-studio merge`.
import { derivedLayersOf } from '#shared/content/derived/derivation';
import { deriveScene, type DerivedScene } from '#shared/content/derived/deriveScene';
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { resolveWith } from '#shared/content/resolve';
import { readSidecar } from '#shared/content/sidecar';
import type { Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import { formatOf, type Definitions } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import { mergeFavouring, type Merged } from '#shared/merge/referees';
import { describeSummary, summarise } from '#shared/merge/summary';
import { eachSide, type Three } from '#shared/merge/values';
import type { CommandContext } from '../context';
import { mergeableKindOf, readVersion, SECTIONS } from './fileKinds';

/**
 * Git has not yet brought the tilesheets and sidecars up to date, so those in the folder are trusted only if they
 * give both sides' derived layers as they are. Otherwise those layers stay merged by their cells.
 */
async function withLayersDerived(
  reader: ContentReader,
  location: Location,
  sides: Three<Definitions<'gscn'>>,
  { merged, conflicts }: Merged<Definitions<'gscn'>>,
): Promise<Merged<Definitions<'gscn'>>> {
  const { sidecar } = await readSidecar(reader, location);
  const finder = new Finder(createLoader(reader));
  const derive = (scene: Scene): Promise<DerivedScene> =>
    deriveScene(SECTIONS, { scene, sidecar }, (one) => resolveWith(finder, 'gscn', one, location), false);
  async function isExplained(definitions: Definitions<'gscn'>, id: string): Promise<boolean> {
    const scene = definitions.members.find((one) => one.id === id);
    return scene !== undefined && (await derive(scene)).outcomes.every((one) => one.isKnown && one.changedCells === 0);
  }

  const members = [...merged.members];
  const settled = new Set<string>();
  for (const [index, scene] of merged.members.entries()) {
    const derived = derivedLayersOf(SECTIONS, { scene, sidecar });
    if (derived.length === 0 || !(await isExplained(sides[1], scene.id)) || !(await isExplained(sides[2], scene.id)))
      continue;
    members[index] = (await derive(scene)).scene;
    for (const { derivation, item } of derived.filter((one) => !one.derivation.isPainted))
      settled.add([`scene "${scene.id}"`, `layer "${derivation.layerIdOf(item)}"`].join());
  }
  return {
    merged: { ...merged, members },
    conflicts: conflicts.filter(({ path, cell }) => !cell || !settled.has(path.join())),
  };
}

/** The result takes the place of ours, and keeps ours wherever the sides conflict. */
export async function mergeFiles(context: CommandContext, paths: Three<string>, location: Location): Promise<void> {
  const store = await context.store();
  const kind = mergeableKindOf(location);
  const target = { path: paths[1] };
  const version = (await store.stat(target))?.version;
  const sides = await Promise.all(eachSide(paths, (path) => readVersion(kind, store, { path }, location)));

  let result = mergeFavouring('ours', (referee) => kind.merge(sides, referee));
  if (formatOf(location) === 'gscn')
    result = await withLayersDerived(
      store,
      location,
      sides as Three<Definitions<'gscn'>>,
      result as Merged<Definitions<'gscn'>>,
    );
  await store.write(target, kind.encode(result.merged, location), version);

  const remedy = 'The file has your version there, and all else merged.';
  context.report(
    summarise(result.conflicts).map((summary) => ({
      severity: 'error',
      code: 'merge-conflict',
      message: `Both sides changed ${describeSummary(summary)}.`,
      remedy,
      location,
    })),
  );
  context.failed = result.conflicts.length > 0;
}
