import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { renderScene } from '#electron/node/renderScene';
import { encodeToBytes } from '#shared/formats/codec';
import { cropPixels } from '#shared/pictures/pixels';
import { decodePng } from '#shared/pictures/png';
import { drawnPart, importFrom, likeness, tileCount } from '#test/shared/importers/importing';
import { corpusPath, hasCorpus } from '#test/support/corpus';

/** The rows of the tables in the corpus's own notes. */
function samples() {
  let folder = '';
  return readFileSync(corpusPath('tiled/SOURCES.md'), 'utf8')
    .split('\n')
    .flatMap((line) => {
      folder = /^## (\S+\/)$/.exec(line)?.[1] ?? folder;
      if (!line.startsWith('| `')) return [];
      const [, map, , tiles, features, hidden, picture] = line.split('|');
      // The whole canvas of a finite map starts at 0, 0 and cuts off what sticks out. Others are compared by their drawn part.
      const canvas = features.includes('infinite') ? null : /^ (\d+)x(\d+) $/.exec(picture);
      const crop = /region (\d+)x(\d+)\+(\d+)\+(\d+)/.exec(picture);
      const [width, height, x = 0, y = 0] = (crop ?? canvas)?.slice(1).map(Number) ?? [];
      return {
        name: folder + map.trim().slice(1, -1),
        tiles: parseInt(tiles),
        hidden: Array.from(hidden.matchAll(/`([^`]*)`/g), ([, name]) => name.trim()),
        suffix: picture.includes('none:') ? undefined : crop ? 'reference-crop' : 'reference',
        area: width && { x, y, width, height },
      };
    });
}

function referenceOf(name, suffix) {
  const paths = [name.replace(/\.\w+$/, ''), name].map((stem) => corpusPath(`tiled/${stem}.${suffix}.png`));
  return decodePng(readFileSync(paths.findLast((path) => existsSync(path))));
}

describe.skipIf(!hasCorpus)('Tiled samples', () => {
  test.each(hasCorpus ? samples() : [])('$name', { timeout: 60_000 }, async ({ name, tiles, hidden, suffix, area }) => {
    const { plan, output, scene, said, render } = await importFrom(new ContentStore(), corpusPath(`tiled/${name}`), {
      collisionLayers: [],
    });
    expect([...said('error'), ...said('missing-tile')]).toEqual([]);
    expect(scene.layers.map(({ id }) => id)).toEqual(expect.arrayContaining(hidden));
    expect(tileCount([{ layers: scene.layers.filter(({ id }) => !hidden.includes(id)) }])).toBe(tiles);
    if (!suffix || tiles === 0) return expect(drawnPart(await render())).toBeDefined();

    const location = { path: plan.files.find(({ path }) => path.endsWith('.gscn')).path };
    const layers = scene.layers.map((layer) => ({ ...layer, visible: layer.visible && !hidden.includes(layer.id) }));
    output.set(location, encodeToBytes({ format: 'gscn', members: [{ ...scene, layers }] }, location));
    let ours = await renderScene(output, location, { area });
    let theirs = referenceOf(name, suffix);
    if (!area) [ours, theirs] = [ours, theirs].map((picture) => cropPixels(picture, drawnPart(picture)));
    expect(likeness(ours, theirs, 1)).toBeGreaterThanOrEqual(0.995);
  });
});
