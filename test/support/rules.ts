// Small rule sets and scenes for the tests of rules.
import { NO_DEPENDENCIES, type Dependencies } from '#shared/content/dependencies';
import type { DerivationInput } from '#shared/content/derived/derivation';
import { redoDerivedLayers } from '#shared/content/derived/updateDerived';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { tileOfKind } from '#shared/editing/rules/ground';
import type { Kind, Rule, RuleSet } from '#shared/editing/rules/model';
import { addGround, RULE_SECTIONS } from '#shared/editing/rules/setup';
import { updateLayer } from '#shared/editing/scene/layers';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID, tileAt } from '#shared/grid/tileGrid';

export const ruleFrame = (xTile: number, yTile = 0) => ({ tilesheet: 'land', regionName: 'default', xTile, yTile });
export const drawing = (...columns: number[]) => columns.map((column) => ({ tiles: [{ frame: ruleFrame(column) }] }));

export const KINDS: Kind[] = [
  { id: 'wall', name: 'wall', colour: '#aa5500', collision: 'Blocking' },
  { id: 'water', name: 'water', colour: '#0055aa' },
];

export function ruleSetOf(rules: Omit<Rule, 'seed'>[], kinds = KINDS): RuleSet {
  return { name: 'set', kinds, layers: [{ name: 'art', rules: rules.map((rule, seed) => ({ seed, ...rule })) }] };
}

export function dependenciesWith(set: RuleSet): Dependencies {
  return {
    ...NO_DEPENDENCIES,
    project: { location: { path: '/game/gondwana-studio.json' }, data: { ruleSets: { set } } },
  };
}

/** The layers are `hand`, `kinds`, and then those that rules draw. `kindAt` gives an index into the set's kinds. */
export function ruledScene(
  set: RuleSet,
  settings: Partial<Layer>,
  kindAt: (x: number, y: number) => number,
): DerivationInput {
  const hand = { ...EMPTY_LAYER, id: 'hand', tileWidth: 16, tileHeight: 16, ...settings };
  const { scene, sidecar } = addGround(
    { scene: { ...EMPTY_SCENE, id: 'level', layers: [hand] }, sidecar: NO_SIDECAR },
    hand,
    'set',
    set,
  );
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const values = set.kinds.map((kind) => editor.intern(tileOfKind({ layerId: 'kinds', ruleSet: 'set' }, kind)));
    for (let y = 0; y < hand.rows; y++) editor.fillRun(0, y, hand.columns, (x) => values[kindAt(x, y)] ?? 0);
  });
  const input = {
    scene: updateLayer(scene, 1, (layer) => ({ ...layer, tiles })),
    sidecar,
    dependencies: dependenciesWith(set),
  };
  return { ...input, scene: redoDerivedLayers(RULE_SECTIONS, input) };
}

/** From a map in which `#` is the first kind and `~` the second. */
export function sceneOfMap(set: RuleSet, map: string[], settings: Partial<Layer> = {}): DerivationInput {
  return ruledScene(set, { columns: map[0].length, rows: map.length, ...settings }, (x, y) => '#~'.indexOf(map[y][x]));
}

/** The column of each cell's frame as one digit, or a dot. */
export function picturesOn({ tiles, columns, rows }: Layer): string[] {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => tileAt(tiles, x, y)?.frame?.xTile.toString(36) ?? '.').join(''),
  );
}
