import { excerpt } from '../../core/json/tree';
import { LIMITS } from '../../core/limits';
import { foldCase, isBlank } from '../../core/text';
import { wrappingError } from '../../grid/wrapping';
import { uniqueNames, type Report } from '../validation/report';
import { checkSources } from '../validation/sharedRules';
import { BUILT_IN_GROUPS, BUILT_IN_PROFILES, MAX_COLLISION_GROUPS } from './collision';
import { COORDINATE_SYSTEMS, type Layer, type Scene } from './model';
import { checkTiles, unknownProfile } from './validateTiles';

export function checkScene(report: Report, scene: Scene): void {
  checkCollisionSettings(report, scene);
  checkSources(report, 'tilesheetSources', scene.tilesheetSources);
  checkSources(report, 'animationSources', scene.animationSources);
  const profiles = new Set([...BUILT_IN_PROFILES, ...scene.collisionProfiles].map(({ name }) => foldCase(name)));
  const checkUnique = uniqueNames('layer ID');
  scene.layers.forEach((layer, index) => {
    const inner = report.at('Layers', index);
    checkUnique(inner.at('ID'), layer.id);
    checkLayer(inner, layer, profiles);
    checkTiles(inner.at('Tiles'), layer, profiles);
  });
}

function checkCollisionSettings(report: Report, { collisionGroups, collisionProfiles }: Scene): void {
  const checkGroupName = uniqueNames('collision group', foldCase);
  collisionGroups.forEach((name, index) => {
    const inner = report.at('CollisionGroups', index);
    if (isBlank(name)) inner.error('blank-value', 'A collision group has no name.', 'Name or remove it.');
    checkGroupName(inner, name);
  });
  const groups = new Set([...BUILT_IN_GROUPS, ...collisionGroups].filter((name) => !isBlank(name)).map(foldCase));
  if (groups.size > MAX_COLLISION_GROUPS) {
    const message = `The scene has ${groups.size} collision groups with the built-in ones, and the engine has room for ${MAX_COLLISION_GROUPS}.`;
    report.at('CollisionGroups').error('too-many-groups', message, `Remove ${groups.size - MAX_COLLISION_GROUPS}.`);
  }

  function checkGroup(inner: Report, name: string): void {
    if (groups.has(foldCase(name))) return;
    inner.error(
      'unknown-group',
      `There is no collision group ${excerpt(name)}.`,
      'Add it to the scene, or choose another.',
    );
  }
  const checkProfileName = uniqueNames('collision profile', foldCase);
  collisionProfiles.forEach(({ name, collisionGroup, collidesWith }, index) => {
    const inner = report.at('CollisionProfiles', index);
    inner.filled('Name', name, 'Name the profile.');
    checkProfileName(inner.at('Name'), name);
    if (inner.filled('CollisionGroup', collisionGroup, 'Choose a group.'))
      checkGroup(inner.at('CollisionGroup'), collisionGroup);
    collidesWith.forEach((group, position) => checkGroup(inner.at('CollidesWith', position), group));
  });
}

function checkLayer(report: Report, layer: Layer, profiles: ReadonlySet<string>): void {
  const before = report.diagnostics.length;
  report.known('CoordinateSystemType', layer.coordinateSystemType, COORDINATE_SYSTEMS);
  for (const [name, cells] of Object.entries({ Columns: layer.columns, Rows: layer.rows })) {
    report.range(name, cells, cells >= 0 && cells <= LIMITS.layerSide, `from 0 to ${LIMITS.layerSide}`);
  }
  report.range('TileWidth', layer.tileWidth, layer.tileWidth > 0, '1 or more');
  report.range('TileHeight', layer.tileHeight, layer.tileHeight > 0, '1 or more');
  if (report.diagnostics.length === before) checkWrapping(report, layer);
  report.range('Parallax', layer.parallax, Number.isFinite(Math.fround(layer.parallax)), 'a finite number');
  const profile = layer.defaultTileCollisionProfile;
  if (
    report.filled('DefaultTileCollisionProfile', profile, 'Choose a profile, such as World.') &&
    !profiles.has(foldCase(profile))
  ) {
    unknownProfile(report.at('DefaultTileCollisionProfile'), profile);
  }
}

function checkWrapping(report: Report, layer: Layer): void {
  const fault = wrappingError(layer);
  if (!fault) return;
  const alongColumns = fault === 'columns' || (fault === 'size' && layer.wrapHorizontally);
  const inner = report.at(alongColumns ? 'WrapHorizontally' : 'WrapVertically');
  if (fault === 'size') {
    inner.error(
      'cannot-wrap',
      'The layer is too small to wrap.',
      'Give it cells of 2 × 2 px or more, or turn wrapping off.',
    );
    return;
  }
  const count = layer[fault];
  const fitting = [1, 2, 3]
    .map((more) => count + more)
    .find((cells) => wrappingError({ ...layer, [fault]: cells }) !== fault);
  const message = `With ${count} ${fault} of this tile size the layer's copies would not meet, and the engine fails on drawing it.`;
  inner.error(
    'cannot-wrap',
    message,
    `${fitting ? `Use ${fitting} ${fault}` : 'Change its size'}, or turn wrapping off.`,
  );
}
