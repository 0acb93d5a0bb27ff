import { BACKGROUND_SECTION } from '../../content/sceneBackground';
import { ORIGIN } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { stemOf } from '../../core/paths';
import { chooseCollisionLayers } from '../common/collisionLayers';
import { plainValue } from '../common/importedTypes';
import { UniqueNames } from '../common/names';
import { PlanBuilder } from '../common/planBuilder';
import { claimScene, SceneBuilder, type LayerSettings, type SceneName } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { isJsonWith, jsonFields } from '../common/sourceText';
import { TileArt } from '../common/tileArt';
import { LDTK } from '../kinds';
import type { Importer, ImportOptions } from '../plan';
import { addEntity, addEntityTypes } from './entities';
import { addEnums, defaultValuesOf, valuesOf } from './fields';
import { layerOf, stackOf, type LayerInstance, type ProjectImport } from './layers';
import { isIntGrid, LevelRules } from './levelRules';
import { definitionsOf, keyOfLevel, readLdtkProject, type LdtkProject, type Level } from './project';
import { addBackground } from './sprites';
import { addTilesets } from './tilesets';
import { LDTK_ONLY } from './unused';
import { addWorlds } from './world';

export const ldtkImporter: Importer = {
  ...LDTK,
  whyEmpty: 'The project has no level or tileset to import.',
  isWhole: ({ bytes }) => isJsonWith(bytes, ['defs']),
  recognises: (bytes) => isJsonWith(bytes, ['jsonVersion', 'layerInstances', 'appAuthor']),
  async choices(source) {
    const project = await readLdtkProject(source);
    const items = (project.only ? [project.only] : project.levels).map(({ id, name, world }) => ({
      id,
      name,
      kind: 'level',
      folder: world,
    }));
    return { items, collisionLayers: project.defs.list('layers').map((layer) => layer.text('identifier')) };
  },

  async convert(plan, options) {
    const project = await readLdtkProject(plan.source);
    await plan.from({ path: project.fields.file }, () => addLdtkProject(plan, project, options));
  },
};

async function addLdtkProject(plan: PlanBuilder, project: LdtkProject, options: ImportOptions): Promise<void> {
  const levels = (project.only ? [project.only] : project.levels).filter(
    ({ id }) => options.only?.includes(id) ?? true,
  );
  // Levels that are imported one by one into one folder must not replace each other's baked frames.
  const stem = levels[0] && levels.length < project.levels.length ? sceneName(levels[0]) : stemOf(project.fields.file);
  const scenes = new Map<string, SceneName>();
  for (const level of [...project.levels, ...levels])
    memo(scenes, keyOfLevel(level), () => claimScene(plan, sceneName(level)));
  const from: ProjectImport = {
    plan,
    project,
    scenes,
    art: new TileArt(plan, `${stem}-baked`),
    tilesets: await addTilesets(plan, definitionsOf(project, 'tilesets')),
    layers: definitionsOf(project, 'layers'),
    entities: definitionsOf(project, 'entities'),
    backgrounds: new Map(), ruleSets: new Map(),
  };
  addEnums(from);
  await plan.report.attempt('What the project says of its entities', () => addEntityTypes(from));
  plan.types.enter({ holder: 'scene' }, defaultValuesOf(from, project.defs.list('levelFields')));
  const nicknames = new UniqueNames();
  for (const level of levels)
    await plan.report.attempt(`The level "${level.id}"`, () => addLevel(from, level, nicknames, options));
  from.art.finish();
  addWorlds(from);
  // The levels that are not chosen would count as unread.
  plan.report.expectRead(
    project.fields,
    levels.length < project.levels.length ? new RegExp(`^(?:worlds|levels)$|${LDTK_ONLY.source}`) : LDTK_ONLY,
  );
}

function sceneName({ name, world }: Level): string {
  return world === undefined ? name : `${world}-${name}`;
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
  const fields =
    external === ''
      ? level.fields
      : jsonFields(await plan.files.read(external, project.fields.file)).inPlaceOf(level.fields);
  if (fields.file !== project.fields.file) plan.report.expectRead(fields, LDTK_ONLY);
  const whole = wholeLevel(project, fields);
  const instances = fields.list('layerInstances');
  const values = valuesOf(from, fields, project.defs.list('levelFields'), {
    side: whole.tileWidth ?? 1,
    originPx: ORIGIN,
  });
  const depth = fields.whole('worldDepth', 0);
  const colour = fields.text('__bgColor', '').toLowerCase();
  const blocking = chooseCollisionLayers(
    plan,
    instances.map((instance) => ({ name: instance.text('__identifier', '') })),
    options,
  );

  const scene = new SceneBuilder(
    plan,
    from.scenes.get(keyOfLevel(level)) ?? claimScene(plan, sceneName(level)),
    nicknames,
  );
  await plan.report.attempt(`The picture of "${level.id}"`, () => addBackground(from, scene, fields, whole));
  const rules = new LevelRules(from, scene, fields, blocking);
 // LDtk lists the top layer first.
  for (const instance of instances.toReversed()) {
    const name = instance.text('__identifier', '');
    await plan.report.attempt(`The layer "${name}" of "${level.id}"`, () =>
      addLayer(from, scene, rules, layerOf(from, instance), blocking.has(name)),
    );
  }
  scene.finish(whole, { ...rules.finish(),
    values: depth === 0 ? values : [plainValue('worldDepth', depth), ...values],
    background: BACKGROUND_SECTION.schema.safeParse(colour).data,
  });
}

function addLayer(from: ProjectImport, scene: SceneBuilder, rules: LevelRules, layer: LayerInstance, blocks: boolean): void {
  const { report } = from.plan;
  const { fields, name, settings } = layer;
  const stack = stackOf(from, layer);
  const isGrid = isIntGrid(layer);
  const stacked = stack ? scene.addStack(name, { ...settings, blocks: blocks && !isGrid }, stack) : [];
  // Tiles that were made to block are no longer what the rules would draw.
  const isDrawn = (isGrid || !blocks) && rules.addDrawnLayers(layer, stacked);
  if (!isDrawn) report.loss('rules', `The tiles of "${name}" are kept, but not the rules that placed them.`, { count: fields.items('autoLayerTiles').length });
  if (isGrid) rules.addGroundLayer(layer, isDrawn || stack !== undefined);
  if (stack || isDrawn || isGrid) return;
  const target = scene.addLayer(name, settings);
  const boxes = fields.list('entityInstances').flatMap((entity) => {
    try {
      return addEntity(from, scene, target, entity, layer.opacity);
    } catch (error) {
      return report.leaveOut(`An entity of "${name}"`, error) ?? [];
    }
  });
  if (blocks) scene.addWalls(target, boxes);
}
