import { checkDerivedLayers } from '#shared/content/derived/checkDerived';
import { redoDerivedLayers, updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { boxOf, ORIGIN } from '#shared/core/geometry';
import { groundOf, kindInk } from '#shared/editing/rules/ground';
import { RULE_SECTIONS } from '#shared/editing/rules/setup';
import { applyInk } from '#shared/editing/scene/ink';
import { cellNoise } from '#shared/editing/scene/inks';
import { updateLayer } from '#shared/editing/scene/layers';
import { addWallLayer, WALLS_SECTION } from '#shared/editing/walls/wallLayers';
import { EMPTY_REGION, EMPTY_TILESHEET } from '#shared/formats/gts/model';
import { maskOfRect } from '#shared/grid/selectionMask';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { drawing, KINDS, ruledScene, ruleFrame, ruleSetOf } from '#test/support/rules';
import { atMost } from './support/rows';
import { bestOf, timed } from './support/timing';

const SECTIONS = [...RULE_SECTIONS, WALLS_SECTION];

/** Of every sort, and most of them rare, so that a cell is tried against nearly all. */
function sixtyRules() {
  const rules = Array.from({ length: 59 }, (_, index) => {
    const lot = (n: number, count: number) => Math.floor(cellNoise(index, n, 7) * count);
    const reach = 1 + (index % 3);
    const place = (n: number) => `${lot(n, 2 * reach + 1) - reach},${lot(n + 9, 2 * reach + 1) - reach}`;
    const around = [0, 1, 2, 3, 4].map((n) => [place(n), ['wall', '!wall', 'water', '*'][lot(n + 20, 4)]]);
    const stamp = [{ tiles: [0, 1, 2, 3].map((n) => ({ frame: ruleFrame(n, 1), x: n % 2, y: -(n >> 1) })) }];
    return {
      pattern: { ...Object.fromEntries(around), '0,0': index % 2 ? 'wall' : '*' },
      results: index % 10 === 0 ? stamp : drawing(index, index + 60),
      flipsX: index % 2 === 0,
      ...(index % 4 === 0 && { chance: 0.4 }),
      ...(index % 7 === 0 && { noise: { size: 6, share: 0.5 } }),
      ...(index % 9 === 0 && { every: { x: 2, y: 2 } }),
    };
  });
  return ruleSetOf([...rules, { pattern: { '0,0': '*' }, results: drawing(0, 1, 2) }]);
}

async function rowsFor(side: number) {
  const ruled = ruledScene(sixtyRules(), { columns: side, rows: side }, (x, y) =>
    Math.floor(cellNoise(x >> 2, y >> 2, 1) * 2.4),
  );
  const emptied = { ...ruled, scene: updateLayer(ruled.scene, 2, (layer) => ({ ...layer, tiles: EMPTY_GRID })) };
  const { whole } = await bestOf(3, { whole: () => timed(() => redoDerivedLayers(RULE_SECTIONS, emptied)) });
  const region = { ...EMPTY_REGION, area: boxOf({ width: 2048, height: 32 }), tileSize: { width: 16, height: 16 } };
  const member = { ...EMPTY_TILESHEET, name: 'land', regions: [region] };
  const dependencies = {
    ...ruled.dependencies,
    tilesheets: new Map([['land', { member, location: { path: '/game/land.gts' } }]]),
  };
  let input = { ...ruled, dependencies, ...addWallLayer({ ...ruled, dependencies }, ruled.scene.layers[0]) };
  checkDerivedLayers(SECTIONS, input);
  let row = 35;
  function stroke() {
    const ink = kindInk(groundOf(input, 'kinds')!, KINDS[0]);
    const cells = maskOfRect({ x: 40, y: row++, width: 20, height: 1 });
    return timed(() => {
      const scene = updateLayer(input.scene, 1, (layer) =>
        applyInk(layer, ink, cells, { start: ORIGIN, spareTiles: 1e6 }),
      );
      input = { ...input, ...updateDerivedLayers(SECTIONS, input, { ...input, scene }) };
    });
  }
  const size = `${side}×${side}`;
  return [
    atMost(`Rules: derive ${size} under 60 rules`, whole, 1000),
    atMost(`Rules: a stroke with its art and walls on ${size}`, (await bestOf(20, { stroke })).stroke, 16),
  ];
}

export default async () => [...(await rowsFor(100)), ...(await rowsFor(1000))];
