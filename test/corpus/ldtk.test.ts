import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { forEachTile } from '#shared/grid/tileGrid';
import { decodePng } from '#shared/pictures/png';
import { importFrom, likeness } from '#test/shared/importers/importing';
import { drawLevel } from '#test/shared/importers/ldtkDrawing';
import { corpusPath, hasCorpus } from '#test/support/corpus';

function samples() {
  const rows = readFileSync(corpusPath('ldtk/SOURCES.md'), 'utf8').matchAll(
    /^\| `(.+?)` \| \S+ \| (\d+) \| (\d+) \| (\d+)/gm,
  );
  return Array.from(rows, ([, name, levels, tiles, flipped]) => ({
    name,
    levels: +levels,
    tiles: +tiles,
    flipped: +flipped,
  }));
}

describe.skipIf(!hasCorpus)('LDtk samples', () => {
  test.each(hasCorpus ? samples() : [])('$name', { timeout: 60_000 }, async ({ name, levels, tiles, flipped }) => {
    const path = corpusPath(`ldtk/${name}`);
    const { plan, output, members, said, render } = await importFrom(new ContentStore(), path, { collisionLayers: [] });
    const scenes = members('gscn');
    let [turned, pictured] = [0, 0];
    for (const { tiles } of scenes.flatMap(({ layers }) => layers)) {
      forEachTile(tiles, (_x, _y, { transform, frame }) => {
        turned += +(transform !== 'Identity');
        pictured += +(frame !== undefined);
      });
    }
    expect([...said('error'), ...said('missing-tile'), ...said('draw-order')]).toEqual([]);
    expect([scenes.length, pictured, turned]).toEqual([levels, tiles, flipped]);
    await render();
    if (tiles === 0) return;

    for (const file of plan.files) if (file.path.endsWith('.gspr')) output.delete(file);
    const project = JSON.parse(readFileSync(path, 'utf8'));
    const tilesets = new Map();
    for (const { uid, relPath, identifier, tileGridSize: size } of project.defs.tilesets.filter(
      ({ relPath }) => relPath,
    )) {
      // The pixels of an Aseprite file are checked with that importer.
      const picture = relPath.endsWith('.png') ? join(dirname(path), relPath) : undefined;
      const { filePath } = members('gts').find(({ name }) => name === identifier).image;
      tilesets.set(uid, {
        size,
        pixels: decodePng(picture ? readFileSync(picture) : await output.read({ path: filePath })),
      });
    }
    for (const level of project.levels) {
      const area = { x: 0, y: 0, width: level.pxWid, height: level.pxHei };
      const ours = await render(
        { area },
        scenes.find(({ id }) => id === level.identifier),
      );
      const direct = drawLevel(level, (uid) => tilesets.get(uid));
      // Translucent pixels are rounded at each layer.
      expect(likeness(ours, direct, 1), level.identifier).toBe(1);
    }
  });
});
