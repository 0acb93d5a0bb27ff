// A platformer level. Only its kinds of ground are laid out here, and rules draw all of its art.
import type { Dependencies } from '#shared/content/dependencies';
import type { SceneAndSidecar } from '#shared/content/derived/derivation';
import { redoDerivedLayers } from '#shared/content/derived/updateDerived';
import { NO_PROJECT_DATA, projectFileIn, withProjectItem, type ProjectData } from '#shared/content/projectFile';
import { withItems } from '#shared/content/sections';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { framesOf } from '#shared/editing/frameBlock';
import { GROUND_SECTION, tileOfKind, withKindProfiles, withProfilesNoted } from '#shared/editing/rules/ground';
import { RULE_SETS_SECTION, type Kind, type Rule, type RuleResult, type RuleSet } from '#shared/editing/rules/model';
import { NOTHING } from '#shared/editing/rules/pattern';
import { RULE_SECTIONS, withDrawnLayers, withTouchLayer } from '#shared/editing/rules/setup';
import { withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import { layerOf, sceneOf } from '../scenes/compose';
import { frameOf, ROOT } from '../sheet';

const MAP = `
  ............................................
  ............................................
  ............................................
  ............................................
  ..................................H#########
  ..................................H#########
  .....................#####........H#########
  ......................###....###..H..#######
  ..............####................H...######
  ..................................H.....####
  #######H..........................H......###
  #######H...###....................H.....####
  #####..H...................#################
  ####...H..................##################
  ###....H.......######.....##################
  ###....H.....#########~~~~##################
  ######################~~~~##################
  #######################~~~##################
  ############################################
  ############################################`
  .trim()
  .split(/\s+/);

const KINDS: Readonly<Record<string, Kind>> = {
  '#': { id: 'rock', name: 'rock', colour: '#c9793b', collision: 'Blocking' },
  H: { id: 'ladder', name: 'ladder', colour: '#e8c547', collision: 'Trigger' },
  '~': { id: 'water', name: 'water', colour: '#3d8bff', collision: 'Trigger' },
};

type Draft = Omit<Rule, 'seed'>;

function tile(column: number, row: number, weight?: number): RuleResult {
  return { tiles: [{ frame: frameOf('cliffs', 'default', column, row) }], weight };
}

/** Three frames wide, standing on the middle of its foot. */
function stamp(top: number, height: number): RuleResult {
  const block = { tilesheet: 'cliffs', regionName: 'default', cells: { x: 7, y: top, width: 3, height } };
  return { tiles: framesOf(block).map((frame) => ({ frame, x: frame.xTile - 8, y: frame.yTile - top - height + 1 })) };
}

/** The most particular first. */
function rockRules(): Draft[] {
  const heights = [
    [3, ['0,-1', '0,1']],
    [0, ['0,-1']],
    [2, ['0,1']],
    [1, []],
  ] as const;
  const widths = [
    [2, ['-1,0', '1,0']],
    [0, ['-1,0']],
    [1, []],
  ] as const;
  const edges = heights.flatMap(([row, ends]) =>
    widths.map(([column, sides]): Draft => ({
      pattern: { '0,0': 'rock', ...Object.fromEntries([...ends, ...sides].map((place) => [place, '!rock'])) },
      results: [tile(column, row), ...(column === 1 && row < 2 ? [tile(row === 0 ? 3 : 6, 0)] : [])],
      flipsX: column === 0 || undefined,
    })),
  );
  const around = ['0,0', '0,-2', '0,-1', '-1,-1', '1,-1', '-1,0', '1,0', '-1,1', '0,1', '1,1'];
  const deep = {
    pattern: Object.fromEntries(around.map((place) => [place, 'rock'])),
    results: [tile(4, 0, 8), tile(5, 0)],
  };
  return [deep, ...edges];
}

function ruleSet(): RuleSet {
  const onRock = { '0,0': NOTHING, '0,1': 'rock' };
  const layers: Record<string, Draft[]> = {
    sky: [{ pattern: {}, results: [tile(5, 3)] }],
    plants: [
      {
        pattern: { ...onRock, '-1,1': 'rock', '1,1': 'rock', '0,-2': NOTHING },
        results: [stamp(0, 3)],
        chance: 0.7,
        every: { x: 4, y: 1 },
      },
      { pattern: onRock, results: [tile(3, 2, 3), tile(4, 2, 3), tile(5, 2), tile(6, 2)], chance: 0.6 },
      {
        pattern: { '0,-1': 'rock', '0,0': NOTHING },
        results: [tile(3, 3), tile(4, 3)],
        noise: { size: 3, share: 0.6 },
      },
      {
        pattern: Object.fromEntries(
          ['0,0', '-2,0', '2,0', '0,-1', '-2,3', '0,3', '2,3'].map((place) => [place, NOTHING]),
        ),
        results: [stamp(3, 1)],
        chance: 0.3,
        every: { x: 5, y: 2, start: { x: 2, y: 1 }, staggers: 'rows' },
      },
    ],
    land: [
      { pattern: { '0,-1': '!ladder', '0,0': 'ladder' }, results: [tile(3, 1)] },
      { pattern: { '0,0': 'ladder' }, results: [tile(4, 1)] },
      { pattern: { '0,-1': NOTHING, '0,0': 'water' }, results: [tile(5, 1)] },
      { pattern: { '0,0': 'water' }, results: [tile(6, 1)] },
      ...rockRules(),
    ],
  };
  let seed = 0;
  return {
    name: 'cliffs',
    kinds: Object.values(KINDS),
    layers: Object.entries(layers).map(([name, rules]) => ({
      name,
      rules: rules.map((rule) => ({ seed: ++seed, ...rule })),
    })),
    sources: [{ kind: 'gts', name: 'cliffs', path: 'cliffs.gts' }],
  };
}

export function withCliffRules(data: ProjectData): ProjectData {
  return withProjectItem(data, RULE_SETS_SECTION, 'cliffs', ruleSet());
}

export function cliffsScene(art: Dependencies): SceneAndSidecar {
  const grid = { columns: MAP[0]?.length, rows: MAP.length, tileWidth: 16, tileHeight: 16 };
  const item = { layerId: 'kinds', ruleSet: 'cliffs' };
  const layer = layerOf({ ...grid, id: item.layerId }, (x, y) => {
    const kind = KINDS[MAP[y]?.[x] ?? ''];
    return kind && tileOfKind(item, kind);
  });
  const ground = { item, layer, set: ruleSet() };
  const painted = {
    scene: withKindProfiles(sceneOf('cliffs', [layer]), ground),
    sidecar: withItems(NO_SIDECAR, 'cliffs', GROUND_SECTION, [withProfilesNoted(ground)]),
  };
  const dependencies = { ...art, project: { location: projectFileIn(ROOT), data: withCliffRules(NO_PROJECT_DATA) } };
  const input = { ...withTouchLayer(withDrawnLayers(painted, layer, ground.set.layers), layer), dependencies };
  return withWallLayersFor({ ...input, scene: redoDerivedLayers(RULE_SECTIONS, input) }, ['touches']);
}
