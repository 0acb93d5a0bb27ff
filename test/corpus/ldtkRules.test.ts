import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { checkDerivedLayers } from '#shared/content/derived/checkDerived';
import { deriveScene } from '#shared/content/derived/deriveScene';
import { createLoader, loadSidecar } from '#shared/content/loader';
import { resolveMember } from '#shared/content/resolve';
import { memo } from '#shared/core/memo';
import { drawnItemsOf } from '#shared/editing/rules/drawnLayers';
import { groundOf } from '#shared/editing/rules/ground';
import type { Placement } from '#shared/editing/rules/program';
import { RuleRun } from '#shared/editing/rules/ruleRun';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { encodeToBytes } from '#shared/formats/codec';
import { frameRect } from '#shared/formats/gts/slicing';
import { regionShowing } from '#shared/runtime/storedCollision';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { sectionsOf } from '#shared/studio/extension';
import { importFrom, likeness } from '#test/shared/importers/importing';
import { corpusPath, hasCorpus } from '#test/support/corpus';

const projects = () =>
  readdirSync(corpusPath('.'), { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ldtk'));
const hasChance = (rule) => rule.chance < 1 || rule.perlinActive;
const isShaken = (rule) => ['XMin', 'XMax', 'YMin', 'YMax'].some((part) => rule[`tileRandom${part}`]);

describe.skipIf(!hasCorpus)('LDtk’s rules', () => {
  const ruled = hasCorpus
    ? projects().filter((name) => /"autoLayerTiles": \[\s*\{/.test(readFileSync(corpusPath(name), 'utf8')))
    : [];
  test.each(ruled)('of %s put the tiles that LDtk stored', { timeout: 60_000 }, async (name) => {
    const path = corpusPath(name);
    const source = JSON.parse(readFileSync(path, 'utf8'));
    const { plan, output, members, render } = await importFrom(new ContentStore(), path);
    const loader = createLoader(output);
    const sections = sectionsOf(BUILT_IN_EXTENSIONS);
    const definitions = Object.fromEntries(source.defs.layers.map((layer) => [layer.uid, layer]));
    let compared = 0;

    for (const level of source.levels) {
      const scene = members('gscn').find(({ id }) => id === level.identifier);
      const file = plan.files.find((one) => one['definitions']?.members.includes(scene))!;
      const location = { path: file.path };
      const { sidecar } = await loadSidecar(loader, location);
      const input = { scene, sidecar, dependencies: await resolveMember(loader, 'gscn', scene, location) };
      expect(checkDerivedLayers(sections, input)).toEqual([]);
      let isCertain = true;

      for (const layer of level.layerInstances.filter(({ autoLayerTiles }) => autoLayerTiles.length > 0)) {
        const theirs = definitions[layer.layerDefUid].autoRuleGroups.flatMap(({ rules }) => rules);
        const order = new Map<number, number>(theirs.map(({ uid }, index) => [uid, index]));
        const ground = groundOf(
          input,
          drawnItemsOf(input).find(({ layerId }) => layerId === layer.__identifier)!.ground,
        )!;
        const all = ground.set.layers.find((one) => one.name === layer.__identifier)!;
        const rules = all.rules.filter(({ seed }) => !hasChance(theirs[order.get(seed)!]));
        isCertain &&= rules.length === all.rules.length && rules.every(({ results }) => results.length === 1);

        // Each firing, as rule, cell and flips. Where a rule with chance came first, it may have kept later ones out.
        const stored = new Map<string, { px: number[]; src: number[] }[]>();
        const lucky = new Map<number, number>();
        for (const tile of layer.autoLayerTiles) {
          const [uid, cell] = tile.d;
          if (hasChance(theirs[order.get(uid)!]))
            lucky.set(cell, Math.min(order.get(uid)!, lucky.get(cell) ?? Infinity));
          else memo(stored, `${uid} ${cell} ${tile.f}`, () => []).push(tile);
        }
        const run = new RuleRun(input, ground, { ...all, rules });
        const side = layer.__gridSize;
        const unwanted: string[] = [];
        run.forEachFiring(cellsOf(ground.layer), (x, y, placement) => {
          const { seed, flipsX, flipsY } = rules[placement.rule];
          const flips = flipsX || !flipsY ? placement.reading : placement.reading * 2;
          const [cell, key] = [y * layer.__cWid + x, `${seed} ${y * layer.__cWid + x} ${flips}`];
          const tiles = stored.get(key);
          if (!tiles) return void ((lucky.get(cell) ?? Infinity) > order.get(seed)! && unwanted.push(key));
          stored.delete(key);
          compared += tiles.length;
          if (isShaken(theirs[order.get(seed)!])) return;
          // Some variant must be what LDtk drew. A baked frame is told only by its place; the pictures are compared below.
          const variants = run.program.rules.find(({ rule }) => rule.seed === seed)!.readings[placement.reading]
            .placements;
          const fits = ({ tiles: ours }: Placement) =>
            ours.length === tiles.length &&
            tiles.every(({ px, src }) =>
              ours.some(({ state: { frame, transform }, ...step }) => {
                const off = Math.max(Math.abs((x + step.x) * side - px[0]), Math.abs((y + step.y) * side - px[1]));
                if (transform !== ['Identity', 'FlipHorizontal', 'FlipVertical', 'Rotate180'][flips]) return false;
                if (frame!.tilesheet.endsWith('-baked')) return off <= side / 2;
                const rect = frameRect(regionShowing(input.dependencies, frame!)!, frame!.xTile, frame!.yTile);
                return off === 0 && rect.x === src[0] && rect.y === src[1];
              }),
            );
          if (!variants.some(fits)) unwanted.push(`${key} with other tiles`);
        });
        expect({ missing: [...stored.keys()], unwanted }, `${level.identifier} ${layer.__identifier}`).toEqual({
          missing: [],
          unwanted: [],
        });
      }

      if (!isCertain) continue;
      const options = { area: { x: 0, y: 0, width: level.pxWid, height: level.pxHei } };
      const imported = await render(options, scene);
      const redrawn = await deriveScene(sections, input, async () => input.dependencies, true);
      output.set(location, encodeToBytes({ format: 'gscn', members: [redrawn.scene] }, location));
      expect(likeness(await render(options, scene), imported, 1), level.identifier).toBe(1);
    }
    expect(compared).toBeGreaterThan(0);
  });
});
