import { ContentError } from '../../core/diagnostics';
import { LIMITS } from '../../core/limits';
import { stemOf } from '../../core/paths';
import { countOf } from '../../core/text';
import type { SourceRecord } from '../common/sourceRecord';
import { UniqueNames } from '../common/names';
import { PlanBuilder } from '../common/planBuilder';
import { SceneBuilder, type LayerSettings } from '../common/sceneBuilder';
import { isJsonWith, jsonFields } from '../common/sourceText';
import { TileArt } from '../common/tileArt';
import { LDTK } from '../kinds';
import type { ImportOptions, Importer } from '../plan';
import { collisionTiles, filledCells, layerOf, stackOf, type LayerInstance, type ProjectImport } from './layers';
import { definitionsOf, readLdtkProject, type Level, type LdtkProject } from './project';
import { addBackground, addEntity, reportFields } from './sprites';
import { addTilesets } from './tilesets';

export const ldtkImporter: Importer = {
  ...LDTK,
  recognises: (bytes) => isJsonWith(bytes, ['jsonVersion', 'layerInstances', 'appAuthor']),
  async choices(source) {
    const project = await readLdtkProject(source);
    const items = project.levels.map(({ id, name, world }) => ({ id, name, kind: 'level', folder: world }));
    return { items, collisionLayers: intGridsOf(project) };
  },
  async plan(source, outputFolder, options) {
    const project = await readLdtkProject(source);
    const plan = new PlanBuilder(source, outputFolder);
    checkCollisionLayer(project, options);
    const from: ProjectImport = {
      plan,
      project,
      art: new TileArt(plan, `${bakedStem(source.path, project, options)}-baked`),
      tilesets: await addTilesets(plan, definitionsOf(project, 'tilesets')),
      layers: definitionsOf(project, 'layers'),
      entities: definitionsOf(project, 'entities'),
      backgrounds: new Map(),
    };
    const nicknames = new UniqueNames();
    const levels = project.levels.filter(({ id }) => options.only?.includes(id) ?? true);
    for (const level of levels)
      await plan.report.attempt(`The level "${level.id}"`, () => addLevel(from, level, nicknames, options));
    from.art.finish();
    if (levels.length > 1)
      plan.report.loss(
        'world-layout',
        'Each level becomes a scene that starts at 0, 0; where the levels lie in their world is left out.',
      );
    const wording = (count: number): string =>
      `The formats have no place for enums: ${countOf(count, 'is', 'are')} left out.`;
    plan.report.loss('enums', wording, {
      count: project.defs.items('enums').length + project.defs.items('externalEnums').length,
    });
    return plan.finish('The project has no level or tileset to import.');
  },
};

/** Levels that are imported one by one into one folder must not replace each other's baked frames. */
function bakedStem(path: string, { levels }: LdtkProject, { only }: ImportOptions): string {
  const chosen = levels.filter(({ id }) => only?.includes(id) ?? true);
  return chosen[0] && chosen.length < levels.length ? sceneName(chosen[0]) : stemOf(path);
}

function sceneName({ name, world }: Level): string {
  return world === undefined ? name : `${world}-${name}`;
}

function intGridsOf({ defs }: LdtkProject): string[] {
  const grids = defs.list('layers').filter((layer) => layer.text('__type', layer.text('type', '')) === 'IntGrid');
  return grids.map((layer) => layer.text('identifier'));
}

function checkCollisionLayer(project: LdtkProject, { collisionLayer }: ImportOptions): void {
  if (collisionLayer === undefined || intGridsOf(project).includes(collisionLayer)) return;
  const message = `The project has no IntGrid layer "${collisionLayer}".`;
  throw new ContentError({
    code: 'unknown-choice',
    message,
    remedy: 'Choose another.',
    location: { path: project.fields.file },
  });
}

/** For a layer that is not one of LDtk's. */
function wholeLevel({ fields }: LdtkProject, level: SourceRecord): LayerSettings {
  const side = fields.whole('defaultGridSize', 16, 1, LIMITS.imageSide);
  const count = (name: string): number => Math.min(LIMITS.layerSide, Math.ceil(level.whole(name, undefined, 1) / side));
  return { tileWidth: side, tileHeight: side, columns: count('pxWid'), rows: count('pxHei') };
}

async function addLevel(
  from: ProjectImport,
  level: Level,
  nicknames: UniqueNames,
  options: ImportOptions,
): Promise<void> {
  const { plan, project } = from;
  const external = level.fields.has('layerInstances') ? '' : level.fields.text('externalRelPath', '');
  const fields = external === '' ? level.fields : jsonFields(await plan.files.read(external, project.fields.file));
  const whole = wholeLevel(project, fields);
  const instances = fields.list('layerInstances');
  reportFields(from, fields);
  plan.report.loss(
    'background',
    (count) => `A scene has no background colour, so that of ${countOf(count, 'level')} is left out.`,
  );
  const scene = new SceneBuilder(plan, plan.claim('gscn', sceneName(level)), nicknames);
  await plan.report.attempt(`The picture of "${level.id}"`, () => addBackground(from, scene, fields, whole));
  // LDtk lists the top layer first.
  for (const instance of instances.toReversed()) {
    const what = `The layer "${instance.text('__identifier', '')}" of "${level.id}"`;
    await plan.report.attempt(what, () => addLayer(from, scene, layerOf(from, instance), options));
  }
  scene.finish(whole);
}

function addLayer(
  from: ProjectImport,
  scene: SceneBuilder,
  layer: LayerInstance,
  { collisionLayer }: ImportOptions,
): void {
  const { report } = from.plan;
  const { fields, name, settings } = layer;
  const stack = stackOf(from, layer);
  const collision = name === collisionLayer ? collisionTiles(layer) : undefined;
  const values = collision ? 0 : filledCells(layer).length;
  report.loss('int-grid', (count) => `The IntGrid "${name}" loses its values, in ${countOf(count, 'cell')}.`, {
    count: values,
    remedy: 'Choose it as the collision layer to keep them as blocking cells.',
  });
  if (collision && new Set(fields.numbers('intGridCsv')).add(0).size > 2) {
    report.loss('int-grid', `Every value of the IntGrid "${name}" blocks alike.`, {
      remedy: 'Erase the cells that should not block.',
    });
  }
  if (stack) scene.addStack(name, settings, stack);
  if (collision) scene.addLayer(stack ? `${name} collision` : name, { ...settings, visible: true, tiles: collision });
  if (stack || collision) return;
  const target = scene.addLayer(name, settings);
  for (const entity of fields.list('entityInstances')) {
    try {
      addEntity(from, scene, target, entity, layer.opacity);
    } catch (error) {
      report.leaveOut(`An entity of "${name}"`, error);
    }
  }
}
