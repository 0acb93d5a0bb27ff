import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { checkDerivedLayers } from '#shared/content/derived/checkDerived';
import { redoDerivedLayers, updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { ORIGIN, type Rect } from '#shared/core/geometry';
import { groundOf, kindInk } from '#shared/editing/rules/ground';
import { guessGround, learnRules } from '#shared/editing/rules/learning';
import type { Rule } from '#shared/editing/rules/model';
import { NO_MATCH, NOTHING } from '#shared/editing/rules/pattern';
import { RULE_SECTIONS } from '#shared/editing/rules/setup';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { applyInk } from '#shared/editing/scene/ink';
import { cellNoise } from '#shared/editing/scene/inks';
import { updateLayer } from '#shared/editing/scene/layers';
import { scatterInk, type Scattering } from '#shared/editing/scene/scatter';
import { stampOfRows } from '#shared/editing/scene/stamp';
import { tileOfFrame } from '#shared/editing/scene/tiles';
import { addWallLayer, WALLS_SECTION } from '#shared/editing/walls/wallLayers';
import { EMPTY_LAYER, type Layer, type Scene } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { maskOfRect } from '#shared/grid/selectionMask';
import { EMPTY_GRID, forEachTile, tileAt } from '#shared/grid/tileGrid';
import { tileKey } from '#shared/grid/tileState';
import { usedStates } from '#shared/grid/usage';
import {
  dependenciesWith,
  drawing,
  KINDS,
  picturesOn,
  ruledScene,
  ruleFrame,
  ruleSetOf,
  sceneOfMap,
} from '#test/support/rules';

const drawn = (rules: Omit<Rule, 'seed'>[], map: string[], settings?: Partial<Layer>) =>
  picturesOn(sceneOfMap(ruleSetOf(rules), map, settings).scene.layers[2]);
const WALL = { '0,0': 'wall' };

describe('a rule', () => {
  it('fires where its pattern fits, unless an earlier one did', () => {
    const rules = [
      { pattern: { ...WALL, '0,-1': '!*' }, results: drawing(1) },
      { pattern: { ...WALL, '3,0': 'water' }, results: [] },
      { pattern: { '0,0': 'wall|water' }, results: drawing(2) },
    ];
    expect(drawn(rules, ['.~...', '####~', '####.'])).toEqual(['.2...', '1.112', '2222.']);
  });

  it.each([
    [undefined, '..1.'],
    ['wall', '..1.'],
    [NOTHING, '1.1.'],
    ['water', '1.1.'],
  ])('finds %s beyond the edge', (beyond, row) => {
    expect(drawn([{ pattern: { ...WALL, '-1,0': '!wall' }, results: drawing(1), beyond }], ['#.##'])).toEqual([row]);
  });

  it('can fail beyond the edge, and looks across an edge that wraps', () => {
    const rule = { pattern: { ...WALL, '-1,0': '!water' }, results: drawing(1) };
    expect(drawn([{ ...rule, beyond: NO_MATCH }], ['##~'])).toEqual(['.1.']);
    expect(drawn([rule], ['##~'], { wrapHorizontally: true })).toEqual(['.1.']);
    expect(drawn([rule], ['##~'])).toEqual(['11.']);
  });

  it('flips its stamp and its offset with its pattern', () => {
    const results = [{ tiles: [{ frame: ruleFrame(1) }, { frame: ruleFrame(2), x: -1 }] }];
    const set = ruleSetOf([{ pattern: { ...WALL, '-1,0': '!wall' }, results, flipsX: true, offset: { x: -1, y: 0 } }]);
    const art = sceneOfMap(set, ['..###..']).scene.layers[2];
    expect(picturesOn(art)).toEqual(['21...12']);
    expect([1, 5].map((x) => tileAt(art.tiles, x, 0)?.transform)).toEqual(['Identity', 'FlipHorizontal']);
  });

  it('takes every nth cell, staggered like bricks', () => {
    const every = { x: 3, y: 1, start: { x: 1, y: 0 }, staggers: 'rows' } as const;
    expect(drawn([{ pattern: {}, results: drawing(1), every }], ['......', '......'])).toEqual(['.1..1.', '1..1..']);
  });

  it('that continues lies over the next', () => {
    const set = ruleSetOf([
      { pattern: { ...WALL, '1,0': '!wall' }, results: drawing(1), continues: true },
      { pattern: WALL, results: drawing(2) },
    ]);
    expect(sceneOfMap(set, ['##.']).scene.layers.slice(2).map(picturesOn)).toEqual([['22.'], ['.1.']]);
  });

  it('keeps to its chance and its weights, and its noise makes patches', () => {
    const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
    const cells = (rule: Partial<Rule>) =>
      drawn([{ pattern: {}, results: drawing(1), ...rule }], Array(100).fill('.'.repeat(100))).join('');
    const [one, two] = drawing(1, 2);
    const weighted = cells({ chance: 0.4, results: [{ ...one, weight: 3 }, two] });
    expect(count(weighted, /1/g) / 10_000).toBeCloseTo(0.3, 1);
    expect(count(weighted, /2/g) / 10_000).toBeCloseTo(0.1, 1);
    const patchy = cells({ noise: { size: 8, share: 0.5 } });
    expect(count(patchy, /1/g) / count(patchy, /1+/g)).toBeGreaterThan(6);
  });

  it('reads the tiles of other layers', () => {
    const kinds = [...KINDS, { id: 'tree', name: 'tree', colour: '#00aa00', frames: [ruleFrame(7)] }];
    const before = sceneOfMap(ruleSetOf([{ pattern: { '-1,0': 'tree', '0,0': '!*' }, results: drawing(1) }], kinds), [
      '....#',
    ]);
    const tiles = editGrid(EMPTY_GRID, (editor) => [1, 3].forEach((x) => editor.set(x, 0, tileOfFrame(ruleFrame(7)))));
    const scene = updateLayer(before.scene, 0, (layer) => ({ ...layer, tiles }));
    expect(picturesOn(updateDerivedLayers(RULE_SECTIONS, before, { ...before, scene }).scene.layers[2])).toEqual([
      '..1..',
    ]);
  });
});

it('updating around each edit equals deriving from scratch', () => {
  const step = (reach: number) => fc.integer({ min: -reach, max: reach });
  const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
  const condition = fc.constantFrom('wall', '!wall', 'water', '*', '!*', '!wall|water');
  const tile = fc.record({ frame: fc.nat(9).map((column) => ruleFrame(column)), x: step(2), y: step(2) });
  const rule = fc.record({
    pattern: fc.dictionary(fc.tuple(step(3), step(3)).map(String), condition, { maxKeys: 3 }),
    results: fc.array(fc.record({ tiles: fc.array(tile, { maxLength: 3 }) }), { maxLength: 2 }),
    chance: maybe(fc.constant(0.5)),
    noise: maybe(fc.constant({ size: 4, share: 0.6 })),
    flipsX: fc.boolean(),
    flipsY: fc.boolean(),
    every: maybe(
      fc.record({
        x: fc.constantFrom(1, 3),
        y: fc.constantFrom(1, 2),
        staggers: maybe(fc.constantFrom('rows', 'columns')),
      }),
    ),
    offset: maybe(fc.record({ x: step(5), y: step(5) })),
    beyond: maybe(fc.constantFrom('wall', NOTHING, NO_MATCH)),
    continues: fc.boolean(),
  });
  const sets = fc
    .array(rule, { minLength: 1, maxLength: 4 })
    .map((rules) => ruleSetOf(JSON.parse(JSON.stringify(rules))));
  const side = fc.integer({ min: 1, max: 9 });
  const stroke = fc.record({ x: fc.nat(99), y: fc.nat(39), width: side, height: side, kind: fc.nat(2) });
  const sections = [...RULE_SECTIONS, WALLS_SECTION];
  const keys = ({ layers }: Scene) =>
    layers.map(({ tiles }) => {
      const listed: string[] = [];
      forEachTile(tiles, (x, y, state) => listed.push(`${x} ${y} ${tileKey(state)}`));
      return listed.join();
    });
  const property = fc.property(
    sets,
    fc.boolean(),
    fc.array(fc.oneof(stroke, stroke, stroke, sets), { minLength: 3, maxLength: 6 }),
    (set, wraps, edits) => {
      const bare = ruledScene(set, { columns: 100, rows: 40, wrapHorizontally: wraps }, (x, y) =>
        x < 20 ? (x * y) % 3 : 2,
      );
      let input = { ...bare, ...addWallLayer(bare, bare.scene.layers[0]) };
      for (const edit of edits) {
        const paint = (layer: Layer) => {
          const ground = groundOf(input, 'kinds')!;
          const ink = kindInk(ground, KINDS[edit['kind'] % 2]);
          return applyInk(layer, ink, maskOfRect(edit as Rect), {
            start: ORIGIN,
            spareTiles: 1e6,
            erases: edit['kind'] === 2,
          });
        };
        const edited =
          'kind' in edit
            ? { ...input, scene: updateLayer(input.scene, 1, paint) }
            : { ...input, dependencies: dependenciesWith(edit) };
        input = { ...edited, ...updateDerivedLayers(sections, input, edited) };
      }
      const emptied = {
        ...input.scene,
        layers: input.scene.layers.map((layer, index) => (index > 1 ? { ...layer, tiles: EMPTY_GRID } : layer)),
      };
      expect(keys(input.scene)).toEqual(keys(redoDerivedLayers(sections, { ...input, scene: emptied })));
      expect(checkDerivedLayers(sections, input)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 18, numRuns: 25 });
});

describe('learning from an example', () => {
  const stampOfDigits = (rows: string[]) =>
    stampOfRows(
      rows.map((row) =>
        [...row].map((digit) => (digit === '.' ? undefined : tileOfFrame(ruleFrame(parseInt(digit, 36))))),
      ),
    );

  function learn(example: string[], map = example.map((row) => row.replace(/\w/g, '#'))) {
    const { tiles } = stampOfDigits(example);
    const cells = maskOfRect({ x: 0, y: 0, width: example[0].length, height: example.length });
    const kindAt = (x: number, y: number) => KINDS['#~'.indexOf(map[y]?.[x] ?? '.')]?.id;
    const { rules, varyingCells } = learnRules({ tiles, cells, kinds: ['wall', 'water'], kindAt }, 0);
    return { rules: [...rules], varyingCells, again: drawn([...rules], map) };
  }

  it('turns nine tiles into rules for a block of any size', () => {
    const { rules } = learn(['.....', '.123.', '.456.', '.789.', '.....']);
    expect(rules).toHaveLength(9);
    expect(drawn(rules, ['.......', '.#####.', '.#####.', '.#####.', '.#####.', '.......'])).toEqual([
      '.......',
      '.12223.',
      '.45556.',
      '.45556.',
      '.78889.',
      '.......',
    ]);
  });

  it.each([
    ['inner corners', ['........', '...123..', '.12a56..', '.45556..', '.78889..', '........']],
    ['a second row of depth', ['.....', '.111.', '.222.', '.333.', '.333.', '.333.', '.....']],
    ['bricks', ['........', '.121212.', '.343434.', '.121212.', '.343434.', '........']],
  ])('reproduces %s', (_, example) => {
    expect(learn(example)).toMatchObject({ again: example, varyingCells: 0 });
  });

  it('tells kinds apart, and draws beside the ground too', () => {
    const example = ['.99....', '.12334.', '.......'];
    expect(learn(example, ['.......', '.##~~#.', '.......']).varyingCells).toBe(0);
    expect(learn(example, ['.......', '.##~~#.', '.......']).again).toEqual(example);
  });

  it.each([
    [['01010', '12341', '05670', '10011'], 6],
    [['123', '456', '789'], 9],
    [['...', '.1.'], 1],
  ])('takes the piece for ground, and not its margin: %j', (example, count) => {
    const { tiles, width, height } = stampOfDigits(example);
    expect(guessGround(tiles, maskOfRect({ x: 0, y: 0, width, height }), NO_DEPENDENCIES).count).toBe(count);
  });

  it('makes variants of what nothing explains', () => {
    const noisy = (y: number) => Array.from({ length: 20 }, (_, x) => (cellNoise(x, y, 1) < 0.25 ? 2 : 1)).join('');
    const { rules } = learn(Array.from({ length: 20 }, (_, y) => noisy(y)));
    const big = drawn(rules, Array(60).fill('#'.repeat(60))).join('');
    expect(big.replace(/1/g, '').length / big.length).toBeCloseTo(0.25, 1);
  });
});

it('scattering keeps its density, weights and spacing, and adds nothing the second time', () => {
  const layer = { ...EMPTY_LAYER, columns: 100, rows: 100 };
  const tiles = [3, 1].map((weight, index) => ({ state: tileOfFrame(ruleFrame(index + 1)), weight }));
  const scatter = (on: Layer, more: Partial<Scattering>) =>
    applyInk(on, scatterInk({ tiles, density: 0.2, spacing: 0, seed: 1, ...more }), maskOfRect(cellsOf(layer)), {
      start: ORIGIN,
      spareTiles: 1e6,
    });
  const once = scatter(layer, { isAllowed: (x) => x < 50 });
  expect(
    usedStates(once.tiles)
      .map(({ count }) => Math.round(count / 250))
      .sort(),
  ).toEqual([1, 3]);
  expect(picturesOn(once).every((row) => row.endsWith('.'.repeat(50)))).toBe(true);
  const spaced = scatter(layer, { spacing: 2 });
  expect(spaced.tiles.count).toBeGreaterThan(300);
  expect(picturesOn(spaced).join(' ')).not.toMatch(/\d\.?\d/);
  expect(scatter(spaced, { spacing: 2 })).toBe(spaced);
});
